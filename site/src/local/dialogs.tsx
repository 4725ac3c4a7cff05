// The dialogs of a game on this device.

import type { TableGame } from "../boards/kit/board";
import { Swatch } from "../boards/kit/Swatch";
import type { LocalView } from "../engine/generated/local";
import { Confirm } from "../game/Confirm";
import { SeatSelect } from "../game/SeatSelect";
import { texts } from "../platform/texts";
import { Dialog } from "../ui/Dialog";
import type { LocalSession } from "./LocalSession";

const t = texts("local.dialogs");

export type Question = { kind: "seats" } | { kind: "resign" | "leave" | "take"; seat: number };

interface Props {
  question: Question;
  game: TableGame;
  session: LocalSession;
  standing: LocalView;
  ask: (question: Question | null) => void;
}

export function Asking({ question, game, session, standing, ask }: Props) {
  const { players } = standing.scene.view;
  const close = () => ask(null);
  if (question.kind === "seats") {
    return (
      <Dialog key="seats" title={t("seats")} onClose={close}>
        {players.map((name, seat) => (
          <div key={seat} class="seat">
            <Swatch look={game.seats[seat]} />
            <bdi>{name}</bdi>
            <SeatSelect
              name={name}
              seat={standing.seats[seat] ?? "person"}
              onChange={(who) =>
                who === "person" && standing.secret ? ask({ kind: "take", seat }) : session.setSeat(seat, who)
              }
            />
          </div>
        ))}
      </Dialog>
    );
  }
  const { kind, seat } = question;
  const agree = () => {
    if (kind === "take") session.setSeat(seat, "person");
    else session.act("resign");
  };
  return <Confirm kind={kind} name={players[seat] ?? ""} agree={agree} onClose={close} />;
}
