// Some games between bots, one of them on its board.

import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { HistoryCursor } from "../../game/HistoryCursor";
import { texts } from "../../platform/texts";
import { Dialog } from "../../ui/Dialog";
import { IconButton } from "../../ui/Icon";
import { Select } from "../../ui/Select";
import { GameViewer } from "../GameViewer";
import { WatchedGame } from "../WatchedGame";
import { type KeptGame, mishapText } from "./played";
import "./results.css";

const t = texts("ladder.replay");

const MOVE_MS = 700;

export interface ListedGame {
  id: number;
  label: string;
  /** By seat. */
  names: readonly string[];
  load: () => Promise<KeptGame | undefined>;
}

interface Props {
  title: string;
  games: readonly ListedGame[];
  first?: number;
  onClose: () => void;
}

export function GamesDialog({ title, games, first, onClose }: Props) {
  const [id, setId] = useState(first ?? games[0]?.id);
  const [shown, setShown] = useState<{ game: KeptGame; names: readonly string[]; id: number }>();
  useEffect(() => {
    const listed = games.find((each) => each.id === id);
    let wanted = true;
    void listed?.load().then((game) => wanted && setShown(game && { ...listed, game }));
    return () => {
      wanted = false;
    };
  }, [id]);
  const fault = shown?.game.fault;
  const status = fault ? t("forfeits", { name: shown.names[fault.seat] ?? "", why: mishapText(fault) }) : undefined;
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="replays">
        <div translate={false}>
          <Select
            label={t("game")}
            value={String(id)}
            options={games.map((each) => ({ value: String(each.id), label: each.label }))}
            onChange={({ value }) => setId(Number(value))}
          />
        </div>
        {shown?.game.record ? <Playback key={shown.id} record={shown.game.record} status={status} /> : <p>{status}</p>}
      </div>
    </Dialog>
  );
}

/** It shows the end at first, and plays from the start if asked to. */
function Playback({ record, status }: { record: string; status?: string }) {
  const session = useMemo(() => new WatchedGame(record), [record]);
  const cursor = useMemo(() => new HistoryCursor(session), [session]);
  const [playing, setPlaying] = useState(false);
  useLayoutEffect(() => session.start(), [session]);
  const { at, total } = cursor;
  useEffect(() => {
    if (!playing) return;
    if (at === total) return setPlaying(false);
    const timer = setTimeout(() => cursor.goTo(at + 1), MOVE_MS);
    return () => clearTimeout(timer);
  }, [playing, at]);
  const toggle = () => {
    if (!playing && at === total) cursor.goTo(0);
    setPlaying(!playing);
  };
  return (
    <>
      <IconButton
        icon={playing ? "pause" : "play"}
        class="primary"
        label={t(playing ? "pause" : "play")}
        off={!total}
        onClick={toggle}
      />
      <GameViewer session={session} status={status} />
    </>
  );
}
