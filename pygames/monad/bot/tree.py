"""A best-first search over whole turns, in which each seat chooses among its few best plans."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from math import sqrt

from pygames.monad.bot.judge import SCORE_UNIT, lead
from pygames.monad.bot.planning import Plan, Planner
from pygames.monad.bot.position import HIGH_SHIFT, Position
from pygames.search.bot import Steps

_ROOT_PLANS, _PLANS = 10, 4
_MAX_SIMILAR = 1
"""How many of them may differ only in the colours of the Commons that they pay."""
_REORDERED_PLANS = 2
_EXPLORATION = 0.15
_MEAN_SHARE = 0.4
"""A node's value lies between its best child's and the mean of those tried, since a maximum is biased."""
_FEW_VISITS_PENALTY = 0.02
_CLEAR_LEAD, _CLEAR_AFTER = 0.1, 0.25
"""A move that is this far ahead of all others, with this much of the budget gone, is made at once."""
_DISCOUNT = 0.9999
"""A win is better the sooner it comes."""
_SCALE = 3.2 * SCORE_UNIT * SCORE_UNIT


@dataclass(slots=True)
class Node:
    position: Position
    value: float
    """To the searching side, from -1 to 1."""
    solved: bool = False
    visits: int = 0
    children: tuple[Node, ...] = ()


class Tree:
    def __init__(self, planner: Planner, position: Position) -> None:
        self._planner, self._position = planner, position
        self._ours = [side == planner.seating.side_of[position.seat] for side in planner.seating.side_of]

    def best(self, plans: list[Plan], positions: int) -> Steps[Plan]:
        """Of these plans for the first turn, after a look into at most so many positions."""
        planner, budget = self._planner, self._planner.budget
        plans = shortlist(plans, _ROOT_PLANS, _MAX_SIMILAR + 1)
        for at, plan in enumerate(plans[:_REORDERED_PLANS]):
            plans[at] = planner.with_best_payment_order(self._position, plan) if budget.used() < 1 else plan
            yield
        root = Node(self._position, 0, children=tuple(self._leaf(plan, self._position.seat) for plan in plans))

        def ranked() -> list[tuple[float, Plan]]:
            values = (
                child.value - (0 if child.solved else _FEW_VISITS_PENALTY / sqrt(child.visits + 0.1))
                for child in root.children
            )
            return sorted(zip(values, plans, strict=True), key=lambda pair: pair[0], reverse=True)

        def is_clear() -> bool:
            (top, best), *others = ranked()
            rivals = [value for value, plan in others if plan.chain[:1] != best.chain[:1]]
            return not rivals or (budget.used() > _CLEAR_AFTER and rivals[0] < top - _CLEAR_LEAD)

        while not root.solved and root.visits < positions and budget.used() < 1:
            if root.visits % 16 == 0 and is_clear():
                break
            yield from self._visit(root)
        return ranked()[0][1]

    def _visit(self, root: Node) -> Steps[None]:
        node, path = root, [root]
        while node.children:
            sign, exploration = 1 if self._ours[node.position.seat] else -1, _EXPLORATION * sqrt(sqrt(node.visits + 1))
            most = -3.0
            for child in node.children:
                if not child.solved and (priority := sign * child.value + exploration / sqrt(1 + child.visits)) > most:
                    node, most = child, priority
            path.append(node)
        yield from self._expand(node)
        self._planner.budget.spend(len(path) // 3)
        for node in reversed(path):
            self._back_up(node)

    def _expand(self, node: Node) -> Steps[None]:
        seat = node.position.seat
        plans = yield from self._planner.plans(node.position, width=1)
        if self._planner.budget.used() >= 1:
            return  # a turn that was cut short would look harmless
        # Of several rivals, each plays only its own best plan.
        plans = (
            shortlist(plans, _PLANS, _MAX_SIMILAR)
            if self._ours[seat] or len(self._planner.seating.sides) == 2
            else plans[:1]
        )
        node.children = tuple(self._leaf(plan, seat) for plan in plans)

    def _leaf(self, plan: Plan, mover: int) -> Node:
        evaluator, seating, _ = self._planner
        if self._ours[mover]:
            score = plan.lead
        elif len(seating.sides) == 2:
            score = -plan.lead
        else:
            score = lead(evaluator, seating, plan.after, self._position.seat)
        # This is shaped like tanh, which does not give the same bits on every machine.
        return Node(plan.after, score / sqrt(score * score + _SCALE), solved=0 in plan.after.needs)

    def _back_up(self, node: Node) -> None:
        if not node.children:
            return
        sign, best = 1 if self._ours[node.position.seat] else -1, node.children[0]
        total, visits, solved = 0.0, 0, True
        for child in node.children:
            total += child.value * child.visits
            visits += child.visits
            solved &= child.solved
            if sign * child.value > sign * best.value:
                best = child
        node.visits += 1
        node.solved = solved or (best.solved and sign * best.value > 0)
        if node.solved or not visits:
            node.value = best.value * _DISCOUNT
        else:
            node.value = best.value + _MEAN_SHARE * (total / visits - best.value)


def shortlist(plans: list[Plan], most: int, max_similar: int) -> list[Plan]:
    """The best plans, of which only so many may be similar, and the turn without an exchange."""
    kept: list[Plan] = []
    seen: Counter[object] = Counter()
    for plan in plans:
        if len(kept) < most:
            after = plan.after
            kind = after.hands[after.seat - 1] >> HIGH_SHIFT, len(after.discard), after.needs
            seen[kind] += 1
            if seen[kind] <= max_similar or not plan.chain:
                kept.append(plan)
        elif not plan.chain:
            kept.append(plan)
    return kept
