import { BACKUP_START, MAX_BYTES } from "../engine/generated/constants";
import type { Upload } from "../engine/generated/core";
import { readFile } from "../platform/files";
import { refuse } from "../platform/notices";

/** The refusal of an export file, wherever it is given but to Import. */
export const IS_BACKUP = { key: "core.backup", values: {} };

/** A file that Python reads in one go; or null, with the reason in the alert. */
export async function readUpload(file: Blob): Promise<Upload | null> {
  const isLargeBackup = file.size > MAX_BYTES && (await file.slice(0, 200).text().catch(String)).match(BACKUP_START);
  if (!isLargeBackup) return readFile(file, MAX_BYTES);
  refuse(IS_BACKUP);
  return null;
}
