import { alertText } from "../../platform/notices";

/** The page's alert lies behind a modal dialog. */
export function DialogAlert() {
  return (
    <p class="danger quest-dialog-alert" aria-live="assertive">
      {alertText.value}
    </p>
  );
}
