// The slow games that go on, with those first that wait for the player.

import { computed } from "@preact/signals";
import { tableGame } from "../../boards/catalogue";
import { Canvas, type Frame } from "../../boards/kit/Canvas";
import { SLOW_GAMES, slowGames } from "../../game/storedSlowGames";
import { texts } from "../../platform/texts";
import { GameItem } from "./GameItem";
import { type GameRow, toGameRow } from "./gameRow";
import { PagedList } from "./PagedList";
import { useDeletion } from "./useDeletion";

const t = texts("home.inbox");

const inbox = computed(() =>
  [...slowGames.rows.value.values()].flatMap((game) => {
    const row = toGameRow(SLOW_GAMES + game.key, game);
    return row?.slow?.inInbox ? [row] : [];
  }),
);

/** Whoever has waited longest comes first. */
const oldestFirst = (a: GameRow, b: GameRow) => (a.changed ?? 0) - (b.changed ?? 0) || (a.key < b.key ? -1 : 1);

export function Inbox() {
  const deletion = useDeletion(inbox.value);
  const rows = [...deletion.rows].sort(oldestFirst);
  const groups = {
    yourTurn: rows.filter(({ slow }) => slow?.ownTurn),
    ended: rows.filter(({ slow, over }) => !slow?.ownTurn && over),
    waiting: rows.filter(({ slow, over }) => !slow?.ownTurn && !over).reverse(),
  };
  return (
    <>
      {(["yourTurn", "ended", "waiting"] as const).map(
        (name) =>
          groups[name].length > 0 && (
            <section key={name} class={`stack inbox inbox-${name}`} aria-label={t(name)}>
              <h2>{t(name)}</h2>
              <PagedList items={groups[name]}>
                {(row) => <GameItem key={row.key} row={row} deletion={deletion} picture={<Thumbnail row={row} />} />}
              </PagedList>
            </section>
          ),
      )}
      {deletion.question}
    </>
  );
}

function Thumbnail({ row }: { row: GameRow }) {
  const draw = (frame: Frame) => {
    try {
      tableGame(row.game)?.drawThumbnail?.(frame, row.slow?.board);
    } catch {
      // Another release has stored it in another shape. The next move brings a new one.
    }
    return false;
  };
  return (
    <span class="thumbnail">
      <Canvas draw={draw} />
    </span>
  );
}
