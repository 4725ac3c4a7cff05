"""A best-first search over whole turns, in which every rider takes what is best for itself."""

from __future__ import annotations

from dataclasses import dataclass, field
from math import sqrt
from operator import add

from pygames.core.chance import Chance
from pygames.monotron.bot.beam import Beam, best_of, rides
from pygames.monotron.bot.ending import most_steps
from pygames.monotron.bot.race import Path, Race
from pygames.monotron.bot.territory import lead
from pygames.monotron.bot.value import Chances, duel, duel_chance, glance, shelter, squash
from pygames.search.bot import Steps
from pygames.search.budget import Budget

_FIRST_WIDTH, _ROOT_WIDTH, _LAST_WIDTH = 3, 12, 96
_WIDEN_AT = 2
"""A position gets a beam twice as wide when it has had this many visits for each ride of its width."""
_CURIOSITY = 0.08
_DOUBT = 0.08
_GLANCE_SHARE = 0.5
"""Of a position's value, this much stays its value at a glance, since the best of many guesses is too good."""
_SETTLED_SHARE = 0.3
"""The same where the result is known, so that a win is hurried and a loss put off."""
_MOST_NODES = 40_000
"""About 30 MB."""


@dataclass(slots=True)
class Node:
    race: Race
    path: Path
    """The ride that led here."""
    first: Chances
    value: Chances
    settled: bool = False
    whim: float = 0.0
    visits: int = 0
    width: int = 0
    children: list[Node] = field(default_factory=list)

    def best(self) -> Node:
        seat = self.race.seat
        return max(self.children, key=lambda child: child.value[seat])


class Tree:
    def __init__(self, race: Race, budget: Budget, chance: Chance, whim: float = 0.0) -> None:
        """Each ride from here is liked by up to `whim` more than it deserves, so that games vary."""
        self.root = Node(race, (), first := glance(race), first)
        self._budget, self._chance, self._whim, self._size = budget, chance, whim, 0

    def grow(self) -> Steps[None]:
        """Search until the budget is spent or the result is known."""
        yield from self._widen(self.root, _ROOT_WIDTH, None)
        self._back_up(self.root)
        while not self.root.settled and self._size < _MOST_NODES and self._budget.used() < 1:
            yield from self._visit(self.root, None)

    def verdict(self) -> Steps[Chances]:
        """Each seat's chance, after a search."""
        if final := self._walled_off(self.root.race):
            return final
        yield from self.grow()
        return self._chosen().value

    def choice(self) -> Path:
        return self._chosen().path

    def _chosen(self) -> Node:
        """The best ride, where one whose answers have hardly been looked at is taken to be worse than it seems."""

        def trusted(child: Node) -> float:
            doubt = 0 if child.settled else _DOUBT / sqrt(child.visits) if child.visits else 3 * _DOUBT
            return child.value[self.root.race.seat] + child.whim - doubt

        return max(self.root.children, key=trusted)

    def _visit(self, node: Node, parent: Node | None) -> Steps[None]:
        seat = node.race.seat
        open_ = [child for child in node.children if not child.settled]
        if not node.children and (final := self._walled_off(node.race)):
            node.value, node.settled = final, True
            return
        if not open_ or (node.visits >= _WIDEN_AT * node.width and node.width < _LAST_WIDTH):
            yield from self._widen(node, 2 * node.width or _FIRST_WIDTH, parent)
        else:
            urge = _CURIOSITY * sqrt(sqrt(node.visits + 1))
            yield from self._visit(max(open_, key=lambda c: c.value[seat] + c.whim + urge / sqrt(1 + c.visits)), node)
        if node.children:
            node.visits += 1
            self._back_up(node)

    def _back_up(self, node: Node) -> None:
        best = node.best()
        pairs = zip(best.value, node.first, strict=True)
        won = best.settled and best.value[node.race.seat] > 0.8
        share = _SETTLED_SHARE if best.settled else _GLANCE_SHARE
        node.value = tuple(deep + share * (first - deep) for deep, first in pairs)
        node.settled = won or (node.width >= _LAST_WIDTH and all(child.settled for child in node.children))

    def _widen(self, node: Node, width: int, parent: Node | None) -> Steps[None]:
        race, seat = node.race, node.race.seat
        # What answered one ride often answers its siblings too.
        answers = dict.fromkeys(other.best().path for other in parent.children if other.children) if parent else {}
        found = yield from rides(race, Beam(width), self._budget, self._chance, answers)
        if parent and self._budget.used() >= 1:
            return  # a beam that was cut short would make this position look harmless
        node.width = width if len(found) > 1 else _LAST_WIDTH
        after = {len(path): path for path, _ in found}
        ahead = {length: race.after(path) for length, path in after.items()}
        is_duel = len(race.riding) == 2 and min(after) >= race.round and not any(r.winners for r in ahead.values())
        if is_duel:
            scores = [duel_chance(ground, r := ahead[len(path)], seat, r.seat) for path, ground in found]
        else:
            scores = [float(shelter(ground) + lead(ground)) for _, ground in found]
        had = {(child.race.free, child.path[-1:]) for child in node.children}
        whims = [0.0] * len(found) if parent else [self._whim * self._chance.fraction() for _ in found]
        liked = list(map(add, scores, whims))
        for at in best_of(liked, [path[-1] if path else 0 for path, _ in found], 2 * width if is_duel else width):
            path = found[at][0]
            following = race.after(path)
            if (following.free, path[-1:]) in had:
                continue
            if is_duel:
                first = duel(following, seat, scores[at])
            else:
                first = glance(following)
                self._budget.spend(4 * len(race.riding))
                yield
            node.children.append(Node(following, path, first, first, bool(following.winners), whims[at]))
            self._budget.spend()
            self._size += 1

    def _walled_off(self, race: Race) -> Chances | None:
        """The result of a duel in which the riders can no longer meet."""
        riding = race.riding
        if len(riding) != 2 or not all(map(race.walled_off, riding)):
            return None
        self._budget.spend(race.free.bit_count() // 6)
        early, late = (most_steps(race.free, race.heads[seat]) for seat in riding)
        margin = early - late + (race.round if race.seat == riding[1] else 0)
        return duel(race, riding[0], 0.5 + 0.5 * squash(margin * 0.7))
