import { useEffect, useState } from "preact/hooks";
import { read } from "../../platform/storage";
import { PROGRESS } from "../progress";
import { openingSeen } from "../settings";

/** Whether the opening is on, and how to end it. A newcomer sees it once, and it does not wait for Python. */
export function useOpening(wanted: boolean): [isOn: boolean, end: () => void] {
  const [isOn, setOn] = useState(false);
  useEffect(() => {
    if (!wanted || openingSeen.peek()) return;
    void read(PROGRESS).then((progress) => {
      if (progress !== undefined) return;
      openingSeen.value = true;
      setOn(true);
    });
  }, []);
  return [isOn, () => setOn(false)];
}
