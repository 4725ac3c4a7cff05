"""One device's copy of a slow game. It is a pure state machine: every action and every merge gives a new replica.

A merge keeps the signed line of the highest rank, so devices that have seen the same bundles, in any order and any
number of times, hold the same game. No clock has a say.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256

from pygames.core.chance import SEEDS
from pygames.core.errors import GameError, IllegalMove
from pygames.core.game import Game
from pygames.core.texts import Message
from pygames.core.undo import before_last_move
from pygames.slow.bundle import Contents
from pygames.slow.invite import SlowSetup
from pygames.slow.line import Line, Mark
from pygames.slow.statement import Claims, Statement, new_statement
from pygames.slow.verify import Fork, evidence, forks_off, is_legal, leavers, signed_part
from pygames.starting import rematch_of


@dataclass(frozen=True)
class Proposal:
    """A take-back or a rematch that somebody has asked for."""

    target: Line
    agreed: frozenset[int]


@dataclass(frozen=True, eq=False)
class Replica:
    setup: SlowSetup
    line: Line
    """Its end may be unsigned, if that came in an ordinary game link."""
    statements: tuple[Statement, ...] = ()
    forks: tuple[Fork, ...] = ()

    @staticmethod
    def begin(setup: SlowSetup) -> Replica:
        return Replica(setup, Line(setup.start))

    @property
    def contents(self) -> Contents:
        return Contents(self.line, self.statements, self.forks)

    @cached_property
    def latest(self) -> dict[int, Statement]:
        return {each.player: each for each in sorted(self.statements)}

    @cached_property
    def left(self) -> dict[int, Statement]:
        return leavers(self.line, self.statements)

    @cached_property
    def game(self) -> Game:
        """A resignation is no part of the line, so that it cannot clash with a move that is made at the same time."""
        game = self.line.game
        if not self.left or not game.two_sided:
            return game
        seat = self.line.seat_of(min(self.left, key=lambda player: (self.left[player].mark.at, player)))
        if game.winners and seat not in game.winners:
            return game
        return game.at(game.number - game.over).resign(seat)

    @property
    def mover(self) -> int | None:
        return None if self.game.to_move is None else self.line.player_in(self.game.to_move)

    @property
    def playing(self) -> frozenset[int]:
        return frozenset(range(len(self.game.players))).difference(self.left)

    @property
    def voters(self) -> frozenset[int]:
        return frozenset(range(len(self.game.players))) if self.game.over else self.playing

    @cached_property
    def proposal(self) -> Proposal | None:
        """Of two take-backs, the one that goes further."""
        votes = {player: vote for player in self.voters if (vote := self._open_vote(player))}
        for vote in sorted(set(votes.values()), key=lambda vote: vote.at):
            target = self._rematch() if self.game.over else self._take_back_at(vote.at)
            if target and target.end == vote:
                return Proposal(target, frozenset(player for player in votes if votes[player] == vote))
        return None

    def is_idle(self, player: int) -> bool:
        """Whether the idle move is being made for this player."""
        return self._idle_since(player) is not None and not self.new_choice(player)

    def new_choice(self, player: int) -> Message | None:
        """What has opened to the player, if that alone keeps the idle move from being made for them."""
        since = self._idle_since(player)
        return None if since is None else self.line.new_choice(player, since)

    def can_idle(self, player: int) -> bool:
        return player in self.playing and self._after_idle_move is not None

    def take_back_for(self, player: int) -> Line | None:
        if self.game.over or player in self.left:
            return None
        earlier = before_last_move(self.game, [self.line.seat_of(player)])
        return self.line.taken_back(earlier.number) if earlier else None

    def merge(self, other: Contents, player: int | None) -> Replica:
        """`player` is this device's. What they have taken from an ordinary link and answered on another device counts
        here too, since this device's event is about to replace that one's."""
        statements = {*self.statements, *other.statements}
        line, forks = self.line, [*self.forks]
        forks += (fork for fork in other.forks if fork not in self.forks and is_legal(fork, other.line))
        ours, theirs = (signed_part(self.setup.start, each, statements) for each in (line, other.line))
        if theirs and not line.has(theirs[0].end):
            lost = theirs[0]
            if not ours or theirs[0].rank > ours[0].rank:
                line, lost = lost, line
            forks += forks_off(line, lost, statements)
        own = (each.mark.at for each in statements if each.player == player and other.line.has(each.mark))
        if (reach := max(own, default=0)) > line.game.number and other.line.has(line.end):
            line = other.line.up_to(reach)
        return self._settled(line, statements, forks)

    def follow(self, game: Game, player: int | None) -> Replica:
        """With the moves of an ordinary game link. They are unsigned, and count here because the player opened it.
        Other devices do not take them on this one's word, and a signed move replaces them."""
        replica = self
        for at, event in enumerate(game.events()):
            if at < replica.game.number:
                if replica.game.at(at + 1).last != event:
                    raise IllegalMove("slow.link_differs")
            elif replica.line.player_in(event.seat) == player and player not in replica.left:
                raise IllegalMove("slow.link_has_own_move")
            elif replica.game.over:
                raise IllegalMove("slow.link_differs")
            else:
                replica = replica._settled(replica.line.play(event.text), replica.statements, replica.forks)
        return replica

    def join(self, player: int) -> Replica:
        """Tells the others that the link has arrived."""
        return self if player in self.latest else self._sign(player, self._claims(player))

    def play(self, player: int, move: str) -> Replica:
        """The player's own move, or one for a seat that was left to a bot."""
        if self.game.over:
            raise IllegalMove("core.over")
        if player in self.left or (self.mover != player and self.mover not in self.left):
            raise IllegalMove("slow.not_your_turn")
        line, claims = self.line.play(move), self._claims(player)
        if line.game.last and line.game.last.kind != "move":
            raise IllegalMove("session.no_move")
        if line.moves[-1] != line.idle_move:
            claims.pop("idle", None)
        return replace(self, line=line)._sign(player, {**claims, "mark": line.end})

    def leave(self, player: int) -> Replica:
        """Resigns, or with more than two sides leaves the seat to a bot."""
        if self.game.over or player in self.left:
            raise IllegalMove("core.over")
        return self._sign(player, {**self._claims(player), "left": True})

    def propose(self, player: int) -> Replica:
        """A rematch if the game is over, and else to take back the player's last move."""
        target = self._rematch() if self.game.over else self.take_back_for(player)
        if not target:
            raise IllegalMove("local.no_undo")
        return self._sign(player, {**self._claims(player), "vote": target.end})

    def answer(self, player: int, *, agree: bool) -> Replica:
        """Whoever has asked withdraws by not agreeing."""
        if not self.proposal or player not in self.voters:
            raise IllegalMove("session.stale")
        if agree:
            return self._sign(player, {**self._claims(player), "vote": self.proposal.target.end})
        serials = [self.latest[each].serial if each in self.latest else 0 for each in range(len(self.game.players))]
        return self._sign(player, {**self._claims(player), "refused": serials})

    def set_idle(self, player: int, *, idle: bool) -> Replica:
        if not self.can_idle(player):
            raise IllegalMove("session.stale")
        claims = self._claims(player)
        claims.pop("idle", None)
        return self._sign(player, {**claims, "idle": True} if idle else {**claims, "stopped": self.game.number})

    def _idle_since(self, player: int) -> int | None:
        latest, line = self.latest.get(player), self.line
        if not (latest and latest.claims.get("idle") and line.has(latest.mark) and self.can_idle(player)):
            return None
        return latest.mark.at if line.idle_until(latest.mark.at) == line.game.number else None

    @cached_property
    def _after_idle_move(self) -> Line | None:
        try:
            return self.line.play(self.line.idle_move) if self.line.idle_move and not self.game.over else None
        except GameError:
            return None

    def _open_vote(self, player: int) -> Mark | None:
        """A vote for a take-back lapses with the next move."""
        latest = self.latest.get(player)
        if not latest or any(other.refuses(latest) for other in self.latest.values()):
            return None
        return latest.vote if self.game.over or latest.mark == self.line.end else None

    def _take_back_at(self, at: int) -> Line | None:
        return self.take_back_for(self.line.movers[at]) if 0 <= at < self.line.game.number else None

    def _rematch(self) -> Line:
        """Every device has to come to the same deal."""
        number = self.line.round + 1
        entropy = int.from_bytes(sha256(self.setup.secret + str(number).encode()).digest()) % SEEDS
        return Line(rematch_of(self.line.game, self.setup.default_names, lambda: entropy), number)

    def _claims(self, player: int) -> Claims:
        """Of the player's next statement: the position now, and what still holds of the last one."""
        latest = self.latest.get(player)
        claims: Claims = {"serial": latest.serial + 1 if latest else 1, "mark": self.line.end}
        if latest and latest.mark.round == self.line.round:
            if "refused" in latest.claims:
                claims["refused"] = latest.claims["refused"]
            if "stopped" in latest.claims:
                claims["stopped"] = latest.claims["stopped"]
        if self.is_idle(player):
            claims["idle"] = True
        elif self.new_choice(player):
            claims["stopped"] = self.game.number  # an older release knows of no such end, and may have moved on
        return claims

    def _sign(self, player: int, claims: Claims) -> Replica:
        return self._settled(self.line, [*self.statements, new_statement(player, claims)], self.forks)

    def _settled(self, line: Line, statements: Iterable[Statement], forks: Iterable[Fork]) -> Replica:
        """With all that follows by itself: what everybody has agreed to, and the idle moves."""
        replica = Replica(self.setup, line, tuple(statements), tuple(forks))
        if (proposal := replica.proposal) and proposal.agreed == replica.voters:
            replica = replace(replica, line=proposal.target)
        while replica.mover is not None and replica.is_idle(replica.mover) and replica._after_idle_move:
            replica = replace(replica, line=replica._after_idle_move)
        return replica._pruned()

    def _pruned(self) -> Replica:
        """With only the statements that still say or prove something, so that a bundle does not grow with the game."""
        signed = signed_part(self.setup.start, self.line, self.statements)
        kept = {*self.latest.values(), *self.left.values(), *(signed[1] if signed else ())}
        forks: dict[int, Fork] = {}
        for fork in sorted(set(self.forks), reverse=True):
            if (found := evidence(fork, self.line, self.statements)) and found.player not in forks:
                forks[found.player] = fork
                kept.add(found)
        return Replica(self.setup, self.line, tuple(sorted(kept)), tuple(sorted(forks.values())))
