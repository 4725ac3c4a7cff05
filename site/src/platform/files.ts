// Text in and out of the page: the clipboard and files.

import { notify, refuse } from "./notices";
import { texts } from "./texts";

const t = texts("platform.files");

export async function copy(text: string): Promise<void> {
  try {
    if (isSecureContext) await navigator.clipboard.writeText(text);
    else if (!copyByCommand(text)) throw new Error("The browser did not copy.");
    notify(t("copied"));
  } catch {
    refuse(t("notCopied"));
  }
}

/** A page on plain HTTP, as in a club with no internet, has no `navigator.clipboard`. */
export function copyByCommand(text: string): boolean {
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return copied;
}

export function download(name: string, content: string | Blob, type = "text/plain;charset=utf-8"): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A file's bytes, for Python to read; or null, with the reason in the alert. */
export async function readFile(file: Blob, mostBytes: number): Promise<{ base64: string } | null> {
  if (file.size > mostBytes) {
    refuse(t("tooLarge", { mb: mostBytes / 1e6 }));
    return null;
  }
  const reader = new FileReader();
  reader.readAsDataURL(file.slice());
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  if (typeof reader.result === "string") return { base64: reader.result.split(",")[1] ?? "" };
  refuse(t("unreadable"));
  return null;
}
