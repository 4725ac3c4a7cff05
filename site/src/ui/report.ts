import { EngineLost, NotLoaded, Refusal } from "../engine";
import { refuse } from "../platform/notices";
import { retryInNewerRelease } from "../platform/offline";
import { texts } from "../platform/texts";

const t = texts("platform.notices");

/** Shows why a call failed. Anything but a refusal or a restart of Python is a fault of ours, and also goes to the console. */
export function report(error: unknown, names: readonly string[] = []): void {
  if (error instanceof Refusal) {
    refuse(error.reason, names);
    if (error instanceof NotLoaded) void retryInNewerRelease();
    return;
  }
  if (error instanceof EngineLost) {
    refuse(t("interrupted"));
    return;
  }
  refuse(t("fault", { detail: String(error).trim().split("\n").at(-1) ?? "" }));
  reportError(error);
}
