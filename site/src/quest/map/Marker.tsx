// A level on the map: as a marker in a world's picture, or as a row below it.

import type { ComponentChildren } from "preact";
import type { MapLevel } from "../../engine/generated/quest";
import { refuse } from "../../platform/notices";
import { say, texts } from "../../platform/texts";
import { Icon } from "../../ui/Icon";
import { MedalIcon, medalName } from "../MedalIcon";
import { levelRoute } from "../routes";
import { timeText } from "../time";

const t = texts("quest.marker");

/** More gems than this are shown as a number. */
const MAX_GEM_DOTS = 5;

export function describe({ label, title, secret, locked, taken, gems, best, medal }: MapLevel): string {
  if (locked) return t("locked", { label, title: secret ? t("secret") : title, reason: locked });
  const values = { label, title, n: taken.length, all: gems };
  if (best === null) return t("open", values);
  const level = t("done", { ...values, time: timeText(best) });
  return medal ? t("withMedal", { level, medal: medalName(medal) }) : level;
}

interface Props {
  level: MapLevel;
  isNext: boolean;
}

export function Marker({ level, isNext, onPoint }: Props & { onPoint: () => void }) {
  return (
    <>
      <Way level={level} isNext={isNext} class="quest-stop" name={describe(level)} onPoint={onPoint}>
        <Face level={level} />
      </Way>
      {level.best !== null && (
        <span class="quest-best" aria-hidden="true">
          {timeText(level.best)}
        </span>
      )}
    </>
  );
}

/** `kind` says what sort of level it is. The row is named by its words, with what its face only pictures. */
export function LevelRow({ level, isNext, kind }: Props & { kind: string }) {
  const { label, title, locked, best, taken, gems, medal } = level;
  return (
    <Way level={level} isNext={isNext} class="quest-way">
      {locked && <span class="visually-hidden">{label} </span>}
      <Face level={level} />
      <span class="grow">
        <b>{say(title)}</b> <small>{locked ? t("kindLocked", { kind, reason: locked }) : kind}</small>
      </span>
      {!locked && <span class="visually-hidden"> {t("gems", { n: taken.length, all: gems })} </span>}
      {best !== null && <span>{timeText(best)}</span>}
      {medal && <span class="visually-hidden"> {medalName(medal)}</span>}
    </Way>
  );
}

interface WayProps extends Props {
  class: string;
  name?: string;
  onPoint?: () => void;
  children: ComponentChildren;
}

/** Leads to the level, or says what opens it. */
function Way({ level, isNext, class: look, name, onPoint, children }: WayProps) {
  const { id, locked } = level;
  const common = { class: `button ${look}`, "aria-label": name, onPointerEnter: onPoint, onFocus: onPoint };
  return locked ? (
    <button type="button" onClick={() => refuse(locked)} {...common}>
      {children}
    </button>
  ) : (
    <a href={levelRoute(id)} aria-current={isNext ? "step" : undefined} {...common}>
      {children}
    </a>
  );
}

function Face({ level: { label, locked, gems, taken, done, secret, medal } }: { level: MapLevel }) {
  if (locked) return <span class="quest-marker">{secret ? "?" : <Icon name="lock" />}</span>;
  return (
    <span class="quest-marker">
      {label}{" "}
      <small>
        {gems > MAX_GEM_DOTS
          ? `${taken.length}/${gems}`
          : Array.from({ length: gems }, (_, number) => <i key={number} data-taken={taken.includes(number)} />)}
      </small>
      {medal ? <MedalIcon medal={medal} /> : done && <Icon name="check" />}
    </span>
  );
}
