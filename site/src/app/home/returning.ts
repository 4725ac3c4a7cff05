import { getEntries } from "../../platform/database";
import { setting, THIS_DEVICE } from "../../platform/settings";
import { onChange } from "../../platform/storage";

/** Whether this device has played anything. It is remembered, so that the home page is in order from its first frame. */
export const isReturning = setting(`${THIS_DEVICE}returning`, false, [true, false], { expendable: true });

onChange(() => {
  isReturning.value = true;
});

if (!isReturning.peek()) {
  getEntries("", 1).then(
    (entries) => {
      isReturning.value ||= entries.length > 0;
    },
    () => {},
  );
}
