// Touch controls: the left thumb runs, the right one jumps and crouches, and either may slide between its two keys.

import { useSignal } from "@preact/signals";
import { texts } from "../../platform/texts";
import { Icon } from "../../ui/Icon";
import type { HeldKeys, Key } from "./heldKeys";
import "./touchControls.css";

const t = texts("quest.touchControls");

const ICONS = { L: "left", R: "right", U: "up", D: "down" } as const;

export function TouchControls({ heldKeys }: { heldKeys: HeldKeys }) {
  return (
    <div class="quest-touch-controls">
      <ButtonPair heldKeys={heldKeys} side="left" keys={["L", "R"]} />
      <ButtonPair heldKeys={heldKeys} side="right" keys={["D", "U"]} />
    </div>
  );
}

/** A touch anywhere in its area goes to the nearer key, since the player's eyes are on the game. */
function ButtonPair({ heldKeys, side, keys }: { heldKeys: HeldKeys; side: "left" | "right"; keys: [Key, Key] }) {
  const fingers = useSignal<Record<number, Key | undefined>>({});
  const hold = ({ pointerId }: PointerEvent, key?: Key) => {
    heldKeys.hold(`finger ${pointerId}`, key);
    const { [pointerId]: before, ...others } = fingers.value;
    if (before !== key) fingers.value = key ? { ...others, [pointerId]: key } : others;
  };
  const follow = (event: PointerEvent) => {
    const [first = 0, second = 0] = [...(event.currentTarget as Element).children].map((button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      return Math.hypot(x + width / 2 - event.clientX, y + height / 2 - event.clientY) - width / 2;
    });
    hold(event, keys[first < second ? 0 : 1]);
  };
  const press = (event: PointerEvent) => {
    event.preventDefault();
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    follow(event);
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it widens the reach of the buttons in it
    <div
      onPointerDown={press}
      onPointerMove={(event) => fingers.value[event.pointerId] && follow(event)}
      onPointerUp={hold}
      onPointerCancel={hold}
      onContextMenu={(event) => event.preventDefault()}
      // Safari zooms or shows its magnifier on quick taps, whatever touch-action says.
      onTouchStart={(event) => event.preventDefault()}
    >
      {keys.map((key) => (
        <button
          key={key}
          type="button"
          tabIndex={-1}
          aria-label={t(key)}
          data-key={key}
          data-covers={side}
          data-held={Object.values(fingers.value).includes(key)}
        >
          <Icon name={ICONS[key]} />
        </button>
      ))}
    </div>
  );
}
