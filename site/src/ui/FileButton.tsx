import { useRef } from "preact/hooks";
import { MAX_BYTES } from "../engine/generated/constants";
import type { Upload } from "../engine/generated/core";
import { readFile } from "../platform/files";
import { Icon } from "./Icon";

interface Props {
  label: string;
  mostBytes?: number;
  onFile: (upload: Upload) => void;
}

export function FileButton({ label, mostBytes = MAX_BYTES, onFile }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const take = async (element: HTMLInputElement) => {
    const file = element.files?.[0];
    const upload = file ? await readFile(file, mostBytes) : null;
    element.value = "";
    if (upload) onFile(upload);
  };
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        <Icon name="open" />
        {label}
      </button>
      <input ref={input} type="file" hidden onChange={(event) => take(event.currentTarget)} />
    </>
  );
}
