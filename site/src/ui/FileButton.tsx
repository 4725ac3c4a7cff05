import { useRef } from "preact/hooks";
import type { Upload } from "../engine/generated/core";
import { Icon } from "./Icon";
import { readUpload } from "./readUpload";

/** For a file that Python reads in one go. */
export function FileButton({ label, onFile }: { label: string; onFile: (upload: Upload) => void }) {
  const read = async (file: File) => {
    const upload = await readUpload(file);
    if (upload) onFile(upload);
  };
  return <FilePicker label={label} onFile={read} />;
}

export function FilePicker({ label, off, onFile }: { label: string; off?: boolean; onFile: (file: File) => void }) {
  const input = useRef<HTMLInputElement>(null);
  const take = (element: HTMLInputElement) => {
    const file = element.files?.[0];
    element.value = "";
    if (file) onFile(file);
  };
  return (
    <>
      <button type="button" aria-disabled={off} onClick={() => off || input.current?.click()}>
        <Icon name="open" />
        {label}
      </button>
      <input ref={input} type="file" hidden onChange={(event) => take(event.currentTarget)} />
    </>
  );
}
