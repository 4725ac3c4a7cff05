"""The best ways to play one turn: a beam search over chains of exchanges."""

from __future__ import annotations

from collections.abc import Generator
from itertools import combinations
from operator import attrgetter
from typing import NamedTuple

from pygames.monad.bot.judge import SCORE_UNIT, WIN_SCORE, Evaluator, lead
from pygames.monad.bot.options import may_close, options
from pygames.monad.bot.position import Exchange, Position, Seating, after_closing, after_exchange
from pygames.monad.bot.winning import winning_chain
from pygames.search.budget import Budget

_BEAM_MARGIN = SCORE_UNIT // 8
"""How much worse than the best a chain may look and still be followed, for each unit of the beam's width."""
_WIN_SEARCH_HANDS = 20
"""Times the square of the width."""


class Plan(NamedTuple):
    lead: int
    """Of the seat that plays it."""
    chain: tuple[Exchange, ...]
    """Empty for a turn that is ended at once."""
    after: Position


class Planner(NamedTuple):
    evaluator: Evaluator
    seating: Seating
    budget: Budget

    def plans(self, position: Position, width: int, max_exchanges: int = 99) -> Generator[None, None, list[Plan]]:
        """The best first. Each further exchange extends the `width` best chains so far."""
        evaluator, seating, budget = self
        seat = position.seat
        identity = seating.identities[seat]
        if position.needs[seat] == 1:
            winning = yield from winning_chain(seating, position, budget, _WIN_SEARCH_HANDS * width * width)
            if winning:
                return [self.evaluated(position, winning)]
        found = [self.evaluated(position, ())] if may_close(position, identity) else []
        beam: list[tuple[int, tuple[Exchange, ...], Position]] = [(0, (), position)]
        seen = set()
        best = found[0].lead if found else -WIN_SCORE
        margin = _BEAM_MARGIN * (width + 1)
        while beam and len(beam[0][1]) < max_exchanges:
            longer = []
            for _, chain, before in beam:
                exchanges = options(before, identity)
                for exchange in exchanges:
                    now = after_exchange(seating, before, exchange)
                    key = now.hands[seat], now.piles, now.needs, now.bonus_used
                    if key in seen:
                        continue
                    seen.add(key)
                    after = after_closing(now)
                    plan = Plan(lead(evaluator, seating, after, seat), (*chain, exchange), after)
                    if plan.lead == WIN_SCORE:
                        return [plan]
                    found.append(plan)
                    longer.append((plan.lead, plan.chain, now))
                if not budget.spend(len(exchanges) + 1):
                    max_exchanges = 0
                    break
                yield
            longer.sort(key=lambda link: link[0], reverse=True)
            best = max(best, longer[0][0]) if longer else best
            beam = [link for link in longer[:width] if link[0] > best - margin]
        found.sort(key=attrgetter("lead"), reverse=True)
        return found

    def evaluated(self, position: Position, chain: tuple[Exchange, ...]) -> Plan:
        seat = position.seat
        for exchange in chain:
            position = after_exchange(self.seating, position, exchange)
        after = after_closing(position)
        return Plan(lead(self.evaluator, self.seating, after, seat), chain, after)

    def with_best_payment_order(self, position: Position, plan: Plan) -> Plan:
        """The plan with its Commons paid in a better order, which decides who draws which of them."""
        for link, exchange in enumerate(plan.chain):
            places = [place for place, card in enumerate(exchange.cards) if card < 6]
            for first, second in combinations(places[:6], 2):
                cards = bytearray(plan.chain[link].cards)
                cards[first], cards[second] = cards[second], cards[first]
                chain = (*plan.chain[:link], exchange._replace(cards=bytes(cards)), *plan.chain[link + 1 :])
                self.budget.spend()
                plan = max(plan, self.evaluated(position, chain), key=attrgetter("lead"))
        return plan
