// Changing who has which seat on this device.

import type { TableGame } from "../boards/kit/board";
import { Swatch } from "../boards/kit/Swatch";
import type { LocalView } from "../engine/generated/local";
import { Confirm } from "../game/Confirm";
import { SeatSelect } from "../game/SeatSelect";
import { texts } from "../platform/texts";
import { Dialog } from "../ui/Dialog";
import type { LocalSession } from "./LocalSession";

const t = texts("local.seats");

interface Props {
  session: LocalSession;
  view: LocalView;
  onClose: () => void;
}

export function SeatsDialog({
  game,
  session,
  view,
  askToTake,
  onClose,
}: Props & { game: TableGame; askToTake: (seat: number) => void }) {
  return (
    <Dialog title={t("title")} onClose={onClose}>
      {view.game?.view.players.map((name, seat) => (
        <div key={seat} class="seat">
          <Swatch look={game.seats[seat]} />
          <bdi>{name}</bdi>
          <SeatSelect
            name={name}
            seat={view.seats[seat] ?? "person"}
            onChange={(who) =>
              who === "person" && view.hidden ? askToTake(seat) : session.attempt({ kind: "seat", seat, who })
            }
          />
        </div>
      ))}
    </Dialog>
  );
}

/** Taking a seat may show a hand, or fork a game that a friend plays by link. It also corrects a wrong seat. */
export function TakeSeatDialog({ session, view, seat, onClose }: Props & { seat: number }) {
  const players = view.game?.view.players ?? [];
  const [name, own] = [players[seat] ?? "", players.filter((_, other) => view.seats[other] === "person")];
  const take = { label: t("take"), run: () => session.attempt({ kind: "seat", seat, who: "person" }) };
  const swap = { label: t("swap", { name, own }), run: () => session.attempt({ kind: "keep_only", seat }) };
  return (
    <Confirm
      title={t("takeTitle", { name })}
      text={[view.hidden && t("showsHand"), view.seats[seat] === "away" && t("forks", { name })]
        .filter(Boolean)
        .join(" ")}
      choices={own.length ? [swap, take] : [take]}
      onClose={onClose}
    />
  );
}
