import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { tableGame } from "../boards/catalogue";
import type { TableGame } from "../boards/kit/board";
import { call } from "../engine";
import type { LocalView } from "../engine/generated/local";
import { GameScreen } from "../game/GameScreen";
import type { SeatNote } from "../game/Players";
import { ResultPanel } from "../game/ResultPanel";
import { tallies } from "../game/results";
import { seatLabel } from "../game/SeatSelect";
import { SharePanel } from "../game/SharePanel";
import { keep } from "../game/saves";
import type { PlayOnline } from "../game/session";
import { useShared } from "../game/shared";
import { Tool } from "../game/Tool";
import { go } from "../platform/router";
import { texts, translate } from "../platform/texts";
import { Panel } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { report } from "../ui/report";
import { Asking, type Question } from "./dialogs";
import { LocalSession } from "./LocalSession";

const t = texts("local.localGame");

export function LocalGame({ saveKey, playOnline }: { saveKey: string; playOnline: PlayOnline }) {
  const session = useMemo(() => new LocalSession(saveKey), [saveKey]);
  useLayoutEffect(() => session.start(), [session]);
  const [question, ask] = useState<Question | null>(null);
  const [sharing, setSharing] = useState(false);
  const standing = session.standing.value;
  const game = tableGame(standing?.scene.view.game);
  const shared = useShared(sharing ? standing?.save : undefined, async (save) => save);

  const tools = (
    <>
      <Tool icon="undo" label={t("undo")} off={!standing?.can_undo} onClick={() => session.act("undo")} />
      <Tool icon="redo" label={t("redo")} off={!standing?.can_redo} onClick={() => session.act("redo")} />
      <Tool icon="share" label={t("share")} off={!standing} onClick={() => setSharing(true)} />
      <Tool icon="globe" label={t("online")} off={!standing} onClick={() => game && playOnline(game, session)} />
    </>
  );
  if (!standing || !game) return <GameScreen session={session} tools={tools} />;

  const { scene, seats, curtain, leaver } = standing;
  const { players, to_move } = scene.view;
  const quit = standing.two_sided ? "resign" : "leave";
  return (
    <GameScreen
      session={session}
      seats={seatNotes(standing)}
      tools={tools}
      cover={
        curtain !== null && (
          <div class="card stack">
            <h2>{t("pass", { name: players[curtain] ?? "" })}</h2>
            <button type="button" class="primary" onClick={() => session.drawCurtain(curtain)}>
              <Icon name="eye" />
              {t("reveal")}
            </button>
          </div>
        )
      }
      panels={
        <>
          {scene.over && <Result game={game} standing={standing} />}
          {sharing && <SharePanel game={game} shared={shared} over={scene.over} onClose={() => setSharing(false)} />}
          {!sharing && to_move !== null && seats[to_move] === "away" && (
            <Panel title={t("waiting", { name: players[to_move] ?? "" })}>
              <div class="row result">
                <button type="button" class="primary" onClick={() => setSharing(true)}>
                  {t("send")}
                </button>
                {standing.secret && (
                  <button type="button" onClick={() => ask({ kind: "take", seat: to_move })}>
                    {t("take", { name: players[to_move] ?? "" })}
                  </button>
                )}
              </div>
            </Panel>
          )}
          {question && <Asking question={question} game={game} session={session} standing={standing} ask={ask} />}
        </>
      }
      menu={
        <>
          <a class="button" href={`#/new/${game.id}`}>
            <Icon name="play" />
            {t("newGame")}
          </a>
          <button type="button" onClick={() => ask({ kind: "seats" })}>
            <Icon name="person" />
            {t("seats")}
          </button>
          {leaver !== null && (
            <button type="button" class="danger" onClick={() => ask({ kind: quit, seat: leaver })}>
              <Icon name="flag" />
              {t(quit)}
            </button>
          )}
        </>
      }
    />
  );
}

function onlyPerson({ seats }: LocalView): number | undefined {
  const seat = seats.indexOf("person");
  return seat >= 0 && seat === seats.lastIndexOf("person") ? seat : undefined;
}

function seatNotes(standing: LocalView): SeatNote[] {
  return standing.seats.map((who, seat) => ({
    text: seat === onlyPerson(standing) ? t("you") : seatLabel(who),
    busy: typeof who === "number" && seat === standing.scene.view.to_move,
  }));
}

function Result({ game, standing }: { game: TableGame; standing: LocalView }) {
  const rematch = (level?: number) => {
    const default_names = game.seats.map((seat) => translate(seat.name));
    call("local.rematch", { save: standing.save, default_names, level }).then(keep).then(go, report);
  };
  const me = onlyPerson(standing);
  const suggested = tallies.value[game.id]?.suggested;
  const againstBots = standing.seats.every((who, seat) => seat === me || typeof who === "number");
  return (
    <ResultPanel winners={standing.scene.view.winners} me={me} onRematch={() => rematch()}>
      {me !== undefined && againstBots && suggested && !standing.seats.includes(suggested) && (
        <button type="button" onClick={() => rematch(suggested)}>
          {t("nextLevel", { n: suggested })}
        </button>
      )}
    </ResultPanel>
  );
}
