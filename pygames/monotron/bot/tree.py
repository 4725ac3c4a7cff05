"""A best-first search over whole turns, in which every rider takes what is best for itself."""

from __future__ import annotations

from dataclasses import dataclass, field
from math import sqrt
from operator import add

from pygames.core.chance import Chance
from pygames.monotron.bot.beam import Beam, best_indices, candidate_rides
from pygames.monotron.bot.ending import max_steps
from pygames.monotron.bot.position import Path, Position
from pygames.monotron.bot.territory import territory_lead
from pygames.monotron.bot.value import Chances, duel_chance, duel_chances, squash, static_value, weighted_room
from pygames.search.bot import Steps
from pygames.search.budget import Budget

_FIRST_WIDTH, _ROOT_WIDTH, _LAST_WIDTH = 3, 12, 96
_WIDEN_AT = 2
"""A position gets a beam twice as wide when it has had this many visits for each ride of its width."""
_EXPLORATION = 0.08
_FEW_VISITS_PENALTY = 0.08
_STATIC_SHARE = 0.5
"""Of a position's value, this much stays its static value, since the maximum of many estimates is biased."""
_SOLVED_STATIC_SHARE = 0.3
"""The same where the result is known, so that an early win and a late loss are preferred."""
_MAX_NODES = 40_000
"""About 30 MB."""


@dataclass(slots=True)
class Node:
    position: Position
    path: Path
    """The ride that led here."""
    static: Chances
    value: Chances
    solved: bool = False
    noise: float = 0.0
    visits: int = 0
    width: int = 0
    children: list[Node] = field(default_factory=list)

    def best(self) -> Node:
        seat = self.position.seat
        return max(self.children, key=lambda child: child.value[seat])


class Tree:
    def __init__(self, position: Position, budget: Budget, chance: Chance, noise: float = 0.0) -> None:
        """Each ride from here gets a random bonus of up to `noise`, so that games vary."""
        self.root = Node(position, (), static := static_value(position), static)
        self._budget, self._chance, self._noise, self._size = budget, chance, noise, 0

    def search(self) -> Steps[None]:
        """Search until the budget is spent or the result is known."""
        yield from self._widen(self.root, _ROOT_WIDTH, None)
        self._back_up(self.root)
        while not self.root.solved and self._size < _MAX_NODES and self._budget.used() < 1:
            yield from self._visit(self.root, None)

    def win_chances(self) -> Steps[Chances]:
        """Each seat's chance, after a search."""
        if final := self._walled_off(self.root.position):
            return final
        yield from self.search()
        return self._best_child().value

    def best_path(self) -> Path:
        return self._best_child().path

    def _best_child(self) -> Node:
        """The best ride, with a penalty for one whose replies have hardly been searched."""

        def lower_bound(child: Node) -> float:
            penalty = _FEW_VISITS_PENALTY / sqrt(child.visits) if child.visits else 3 * _FEW_VISITS_PENALTY
            return child.value[self.root.position.seat] + child.noise - (0 if child.solved else penalty)

        return max(self.root.children, key=lower_bound)

    def _visit(self, node: Node, parent: Node | None) -> Steps[None]:
        seat = node.position.seat
        open_ = [child for child in node.children if not child.solved]
        if not node.children and (final := self._walled_off(node.position)):
            node.value, node.solved = final, True
            return
        if not open_ or (node.visits >= _WIDEN_AT * node.width and node.width < _LAST_WIDTH):
            yield from self._widen(node, 2 * node.width or _FIRST_WIDTH, parent)
        else:
            exploration = _EXPLORATION * sqrt(sqrt(node.visits + 1))
            yield from self._visit(
                max(open_, key=lambda c: c.value[seat] + c.noise + exploration / sqrt(1 + c.visits)), node
            )
        if node.children:
            node.visits += 1
            self._back_up(node)

    def _back_up(self, node: Node) -> None:
        best = node.best()
        pairs = zip(best.value, node.static, strict=True)
        won = best.solved and best.value[node.position.seat] > 0.8
        share = _SOLVED_STATIC_SHARE if best.solved else _STATIC_SHARE
        node.value = tuple(deep + share * (static - deep) for deep, static in pairs)
        node.solved = won or (node.width >= _LAST_WIDTH and all(child.solved for child in node.children))

    def _widen(self, node: Node, width: int, parent: Node | None) -> Steps[None]:
        position, seat = node.position, node.position.seat
        # The best reply to one ride is often good against its siblings too.
        replies = dict.fromkeys(other.best().path for other in parent.children if other.children) if parent else {}
        found = yield from candidate_rides(position, Beam(width), self._budget, self._chance, replies)
        if parent and self._budget.used() >= 1:
            return  # a beam that was cut short would make this position look harmless
        node.width = width if len(found) > 1 else _LAST_WIDTH
        after = {len(path): path for path, _ in found}
        ahead = {length: position.after(path) for length, path in after.items()}
        is_duel = (
            len(position.riding) == 2 and min(after) >= position.round and not any(r.winners for r in ahead.values())
        )
        if is_duel:
            scores = [duel_chance(counts, r := ahead[len(path)], seat, r.seat) for path, counts in found]
        else:
            scores = [float(weighted_room(counts) + territory_lead(counts)) for _, counts in found]
        existing = {(child.position.free, child.path[-1:]) for child in node.children}
        noises = [0.0] * len(found) if parent else [self._noise * self._chance.fraction() for _ in found]
        noisy_scores = list(map(add, scores, noises))
        for at in best_indices(
            noisy_scores, [path[-1] if path else 0 for path, _ in found], 2 * width if is_duel else width
        ):
            path = found[at][0]
            following = position.after(path)
            if (following.free, path[-1:]) in existing:
                continue
            if is_duel:
                static = duel_chances(following, seat, scores[at])
            else:
                static = static_value(following)
                self._budget.spend(4 * len(position.riding))
                yield
            node.children.append(Node(following, path, static, static, bool(following.winners), noises[at]))
            self._budget.spend()
            self._size += 1

    def _walled_off(self, position: Position) -> Chances | None:
        """The result of a duel in which the riders can no longer meet."""
        riding = position.riding
        if len(riding) != 2 or not all(map(position.walled_off, riding)):
            return None
        self._budget.spend(position.free.bit_count() // 6)
        early, late = (max_steps(position.free, position.heads[seat]) for seat in riding)
        margin = early - late + (position.round if position.seat == riding[1] else 0)
        return duel_chances(position, riding[0], 0.5 + 0.5 * squash(margin * 0.7))
