"""The best ways to play one turn: a beam search over chains of exchanges."""

from __future__ import annotations

from collections.abc import Generator
from itertools import combinations
from operator import attrgetter
from typing import NamedTuple

from pygames.monad.bot.judge import ONE, WON, Scales, lead
from pygames.monad.bot.options import may_close, options
from pygames.monad.bot.table import Exchange, Seating, Table, closed, exchanged
from pygames.monad.bot.winning import winning_chain
from pygames.search.budget import Budget

_PATIENCE = ONE // 8
"""How much worse than the best a chain may look and still be followed, for each unit of the beam's width."""
_HANDS_FOR_A_WIN = 20
"""Times the square of the width."""


class Plan(NamedTuple):
    lead: int
    """Of the seat that plays it."""
    chain: tuple[Exchange, ...]
    """Empty for a turn that is ended at once."""
    after: Table


class Planner(NamedTuple):
    scales: Scales
    seating: Seating
    budget: Budget

    def plans(self, table: Table, width: int, longest: int = 99) -> Generator[None, None, list[Plan]]:
        """The best first. Each link of a chain goes on from the `width` best chains so far."""
        scales, seating, budget = self
        seat = table.seat
        identity = seating.identities[seat]
        if table.needs[seat] == 1:
            winning = yield from winning_chain(seating, table, budget, _HANDS_FOR_A_WIN * width * width)
            if winning:
                return [self.judged(table, winning)]
        found = [self.judged(table, ())] if may_close(table, identity) else []
        beam: list[tuple[int, tuple[Exchange, ...], Table]] = [(0, (), table)]
        seen = set()
        best = found[0].lead if found else -WON
        patience = _PATIENCE * (width + 1)
        while beam and len(beam[0][1]) < longest:
            longer = []
            for _, chain, before in beam:
                exchanges = options(before, identity)
                for exchange in exchanges:
                    now = exchanged(seating, before, exchange)
                    key = now.hands[seat], now.piles, now.needs, now.bonus_used
                    if key in seen:
                        continue
                    seen.add(key)
                    after = closed(now)
                    plan = Plan(lead(scales, seating, after, seat), (*chain, exchange), after)
                    if plan.lead == WON:
                        return [plan]
                    found.append(plan)
                    longer.append((plan.lead, plan.chain, now))
                if not budget.spend(len(exchanges) + 1):
                    longest = 0
                    break
                yield
            longer.sort(key=lambda link: link[0], reverse=True)
            best = max(best, longer[0][0]) if longer else best
            beam = [link for link in longer[:width] if link[0] > best - patience]
        found.sort(key=attrgetter("lead"), reverse=True)
        return found

    def judged(self, table: Table, chain: tuple[Exchange, ...]) -> Plan:
        seat = table.seat
        for exchange in chain:
            table = exchanged(self.seating, table, exchange)
        after = closed(table)
        return Plan(lead(self.scales, self.seating, after, seat), chain, after)

    def polished(self, table: Table, plan: Plan) -> Plan:
        """The plan with its Commons paid in a better order, which decides who draws which of them."""
        for link, exchange in enumerate(plan.chain):
            places = [place for place, card in enumerate(exchange.cards) if card < 6]
            for first, second in combinations(places[:6], 2):
                cards = bytearray(plan.chain[link].cards)
                cards[first], cards[second] = cards[second], cards[first]
                chain = (*plan.chain[:link], exchange._replace(cards=bytes(cards)), *plan.chain[link + 1 :])
                self.budget.spend()
                plan = max(plan, self.judged(table, chain), key=attrgetter("lead"))
        return plan
