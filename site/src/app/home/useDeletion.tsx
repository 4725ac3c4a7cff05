import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Confirm } from "../../game/Confirm";
import { BIN_DAYS, bin, deleteForGood, moveToBin } from "../../platform/bin";
import { read } from "../../platform/storage";
import { texts } from "../../platform/texts";
import { restoreItem } from "./Bin";
import { newestFirst } from "./gameList";
import { type GameRow, titleOf } from "./gameRow";

const t = texts("home.deletion");

export interface Deletion {
  /** With those that were deleted here. They keep their places, so that no other game moves under the finger. */
  rows: readonly GameRow[];
  isDeleted: (row: GameRow) => boolean;
  remove: (row: GameRow) => void;
  restore: (row: GameRow) => void;
  /** A dialog, while there is something to ask. */
  question: ComponentChildren;
}

/** Deletes games from a list, and brings them back. */
export function useDeletion(stored: readonly GameRow[]): Deletion {
  const [held, setHeld] = useState<readonly GameRow[]>([]);
  const [asking, setAsking] = useState<{ about: "hosting" | "noRoom"; row: GameRow } | null>(null);
  const deleted = useMemo(() => {
    const keys = new Set(held.length > 0 ? stored.map((row) => row.key) : []);
    return held.filter((row) => !keys.has(row.key));
  }, [stored, held]);
  // What has left the bin for good gives up its place.
  const binned = bin.rows.value;
  const binnedBefore = useRef(binned);
  useLayoutEffect(() => {
    const gone = [...binnedBefore.current.values()].filter(({ id }) => !binned.has(id));
    binnedBefore.current = binned;
    for (const { key } of gone) void read(key).then((back) => back === undefined && release(key));
  }, [binned]);
  const release = (key: string) => setHeld((rows) => rows.filter((row) => row.key !== key));

  const toBin = async (row: GameRow) => {
    setHeld((rows) => [...rows.filter(({ key }) => key !== row.key), row]);
    if ((await moveToBin(row.key, titleOf(row), row.online || Boolean(row.slow))) !== "failed") return;
    release(row.key);
    setAsking({ about: "noRoom", row });
  };
  const inBin = ({ key }: GameRow) =>
    [...bin.rows.value.values()].filter((item) => item.key === key).sort((a, b) => b.deleted - a.deleted)[0];

  return {
    rows: deleted.length > 0 ? [...stored, ...deleted].sort(newestFirst) : stored,
    isDeleted: (row) => deleted.includes(row),
    remove: (row) => (row.hosting ? setAsking({ about: "hosting", row }) : void toBin(row)),
    restore: async (row) => {
      await bin.refresh();
      const item = inBin(row);
      if (item) await restoreItem(item);
    },
    question: asking && (
      <Confirm
        title={t(`${asking.about}Title`)}
        text={t(`${asking.about}Text`, { game: titleOf(asking.row), days: BIN_DAYS })}
        choices={[
          {
            label: t(`${asking.about}Action`),
            run: () => (asking.about === "hosting" ? toBin(asking.row) : deleteForGood([asking.row.key])),
          },
        ]}
        onClose={() => setAsking(null)}
      />
    ),
  };
}
