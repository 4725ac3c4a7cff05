"""A slow game on the screen. What arrives is merged into the stored game, and the session reloads that."""

from __future__ import annotations

from dataclasses import replace
from typing import Literal, NotRequired, TypedDict

from pygames.core.errors import IllegalMove
from pygames.core.game import Game
from pygames.core.game_view import game_view
from pygames.core.texts import Message, message
from pygames.search.bot import STAND_IN
from pygames.session.match import Seat
from pygames.session.session import Session, SessionView
from pygames.session.sharing import Recipient, recipients_of
from pygames.slow.invite import Invite, write_invite
from pygames.slow.replica import Replica
from pygames.slow.save import SlowSave, SlowStored, read_slow_save, to_stored

MAX_REPLAY = 12
"""Of the moves that are new to the player, so many are shown one by one."""


class SlowAction(TypedDict):
    kind: Literal[
        "move", "bot_move", "resign", "propose", "agree", "decline", "idle", "stop_idle", "fetched", "reload", "replay"
    ]
    position: NotRequired[int]
    text: NotRequired[str]
    seat: NotRequired[int]


class SlowSeat(TypedDict):
    joined: bool
    left: bool
    awaited: bool
    agreed: bool
    """To the take-back or the rematch that is asked for."""
    link: str | None
    """The fragment with this seat's key, if this device has that."""
    key: str
    """Under which the game is stored on that player's devices."""


class TwoMoves(TypedDict):
    seat: int
    number: int
    """Of the move, from 1."""
    kept: str
    dropped: str


class SlowView(SessionView):
    seats: list[SlowSeat]
    watch_link: str | None
    fetched: bool
    replaying: bool
    mid_turn: bool
    """The player has begun a turn of several moves, which is sent when it ends."""
    can_take_back: bool
    take_back: int | None
    """How many moves would be left after the take-back that is asked for."""
    two_moves: list[TwoMoves]


class SlowSession(Session):
    def __init__(self, save: SlowSave) -> None:
        super().__init__()
        self.save, self.player = save, save.invite.player
        self.fetched = False
        """Until the relays have been asked, the player might repeat a turn that they have made on another device."""
        self._replayed: int | None = None
        self._news: Message | None = None
        self._replay_from(save.seen)

    @property
    def game(self) -> Game:
        return self.save.replica.game

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(
            STAND_IN if self._has_bot(player) else "person" if player == self.player else "away"
            for player in self._players
        )

    @property
    def position(self) -> int:
        """The same in every session, so that an action can be tried again after the game was opened anew."""
        end = self.save.replica.line.end
        return int(end.digest[:12], 16) + 2 * end.undone + self.game.over

    def bot_to_move(self) -> int | None:
        replica = self.save.replica
        return STAND_IN if self.fetched and self.player in replica.playing and replica.mover in replica.left else None

    def recipients(self) -> list[Recipient]:
        every = recipients_of(self.game, self.seats, self.save.seat)
        return [each for each in every if each != "watch" or not self.game.has_secrets] or [self.save.seat or 0]

    def perform(self, action: SlowAction, now: float) -> None:
        if action["kind"] == "reload":
            self._reload(read_slow_save(action["text"]))
        elif action["kind"] == "fetched":
            self.fetched = True
            if self.player is not None:
                self._act(self.save.replica.join(self.player))
        elif action["kind"] == "replay":
            if self.at is not None and self.at == self._replayed:
                at = max(self.at + 1, self.save.replica.line.idle_until(self.at))
                self.at = self._replayed = at if at < self.game.number else None
        else:
            self._act(self._after(action))

    def flush(self, now: float) -> list[tuple[str, str]]:
        if self.fetched or self.save.seen is not None:
            self.save = replace(self.save, seen=self.game.number)
        return []

    def news(self) -> Message | None:
        news, self._news = self._news, None
        return news

    def stored(self, now: float) -> SlowStored:
        return to_stored(self.save)

    def view(self) -> SlowView:
        replica, game, me, line = self.save.replica, self.game, self.save.seat, self.save.replica.line
        plays = self.fetched and self.player in replica.playing and not game.over
        can_move, proposal = plays and replica.mover == self.player, replica.proposal
        player = self.player if plays else None
        latest = None if player is None else replica.latest.get(player)
        only_moved = latest is not None and latest.mark == line.end and not latest.vote
        return {
            "game": game_view(game, me, can_move=can_move, at=self.at),
            "position": self.position,
            "me": me,
            "result_seat": me,
            "bot_to_move": self.bot_to_move() is not None and self.at is None,
            "can_look": True,
            "can_hint": False,
            "can_review": game.over,
            "hidden": game.has_secrets,
            "resigner": me if plays else None,
            "two_sided": game.two_sided,
            "clock": None,
            "seats": [self._seat(each) for each in self._players],
            "watch_link": None if game.rules.secrets else write_invite(Invite(replica.setup, None, "")),
            "fetched": self.fetched,
            "replaying": self.at is not None and self.at == self._replayed,
            "mid_turn": can_move and only_moved and line.movers[-1:] == (player,),
            "can_take_back": player is not None and not proposal and replica.take_back_for(player) is not None,
            "take_back": proposal.target.game.number if proposal and not game.over else None,
            "idle": replica.is_idle(player) if player is not None and replica.can_idle(player) else None,
            "new_choice": None if player is None else replica.new_choice(player),
            "two_moves": [
                {"seat": line.seat_of(line.movers[at]), "number": at + 1, "kept": line.moves[at], "dropped": moves[0]}
                for at, moves in replica.forks
            ],
        }

    @property
    def _players(self) -> list[int]:
        """By seat."""
        return [self.save.replica.line.player_in(seat) for seat in range(len(self.game.players))]

    def _has_bot(self, player: int) -> bool:
        return player in self.save.replica.left and not self.game.two_sided

    def _seat(self, player: int) -> SlowSeat:
        save, replica = self.save, self.save.replica
        token = save.invite.token if player == self.player else save.tokens[player] if save.tokens else None
        return {
            "joined": player in replica.latest,
            "left": self._has_bot(player),
            "awaited": player in save.awaited,
            "agreed": replica.proposal is not None and player in replica.proposal.agreed,
            "link": write_invite(Invite(replica.setup, player, token)) if token else None,
            "key": save.key_for(player),
        }

    def _after(self, action: SlowAction) -> Replica:
        replica, player, kind = self.save.replica, self.player, action["kind"]
        if player is None or action.get("seat", self.save.seat) != self.save.seat:
            raise IllegalMove("local.not_your_seat")
        if not self.fetched:
            raise IllegalMove("slow.not_fetched")
        if kind == "resign":
            return replica.leave(player)
        if kind == "stop_idle":  # the draws may well have gone on, or ended, since the player looked
            return replica.set_idle(player, idle=False) if replica.is_idle(player) else replica
        if action.get("position") != self.position:
            raise IllegalMove("session.stale")
        match kind:
            case "move" if replica.mover in replica.left:
                raise IllegalMove("slow.not_your_turn")
            case "move" | "bot_move":
                return replica.play(player, action["text"])
            case "propose":
                return replica.propose(player)
            case "agree" | "decline":
                return replica.answer(player, agree=kind == "agree")
            case "idle":
                return replica.set_idle(player, idle=True)
            case _:
                raise IllegalMove("session.stale")

    def _act(self, replica: Replica) -> None:
        if replica is not self.save.replica:
            self.save, self.at = replace(self.save.with_replica(replica), actions=self.save.actions + 1), None

    def _reload(self, save: SlowSave) -> None:
        old, new, seen = self.save.replica, save.replica, self.save.with_replica(save.replica).seen
        if new.line.round != old.line.round:
            self._news, self.at = message("slow.rematch_begun"), None
        elif new.line.undone > old.line.undone:
            self._news, self.at = message("slow.taken_back"), None
        elif seen is not None and self.player in old.line.movers[seen:]:
            self._news, self.at = message("slow.move_replaced"), None
        elif old.proposal and not new.proposal and self.player in old.proposal.agreed:
            self._news = message("slow.no_rematch" if old.game.over else "slow.no_take_back")
        self.save = save
        if self.at is None and seen is not None and seen + 1 < new.game.number:
            self._replay_from(seen + 1)

    def _replay_from(self, number: int | None) -> None:
        if number is not None and number < self.game.number:
            self.at = self._replayed = max(0, number, self.game.number - MAX_REPLAY)
