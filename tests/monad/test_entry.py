from itertools import combinations

import pytest

from pygames import GameError
from pygames.core.texts import say
from pygames.monad.entry import entry
from tests.monad.positions import board, position


def after(game, *picks):
    return entry(board(game), picks)


def moves(game, *picks):
    return [offer["move"] for offer in after(game, *picks)["offers"]]


@pytest.mark.parametrize(
    ("turn", "move"),
    [({"deck": "B1"}, "draw"), ({"discard": "B1"}, "flip"), ({}, "pass"), ({"exchanged": True}, "end")],
)
def test_with_nothing_selected_the_turn_ends_with_one_tap(turn, move):
    assert moves(position("R1", **turn)) == [move]


def test_a_seat_that_must_exchange_is_told_so():
    assert moves(position("R1 B1")) == []
    assert "must trade or buy" in say(after(position("R1 B1"))["prompt"])


def test_a_bonus_pair_is_offered_with_and_without_the_bonus():
    offers = after(position("G3 Y3", deck="B1"), "G3", "Y3")["offers"]
    assert [say(offer["label"]) for offer in offers] == ["Trade for red Quad + 2 bonus cards", "Trade for red Quad"]


def test_a_bonus_that_brings_nothing_is_not_offered():
    assert moves(position("R2 P2"), "R2", "P2") == ["trade R2 P2"]


def test_a_leap_is_offered_before_a_buy_and_a_buy_names_its_waste():
    offers = after(position("R1 O1 Y1 P1", exchanged=True), "R1", "O1", "Y1", "P1")["offers"]
    assert [say(offer["label"]) for offer in offers] == ["Leap to red Tri", "Buy red Bi, 1 point wasted"]


@pytest.mark.parametrize(
    ("picks", "why"),
    [
        ("R1", "One card gets nothing"),
        ("R1 O1", "Both cards are warm"),
        ("R1 B2", "one rank"),
        ("R1 O1 B2", "A Tri costs 7 points, and these cards make 5"),
    ],
)
def test_when_nothing_is_on_offer_it_says_why(picks, why):
    found = after(position("R1 O1 B2"), *picks.split())
    assert found["offers"] == []
    assert why in say(found["prompt"])


@pytest.mark.parametrize(
    ("held", "rank", "move"),
    [
        ("R1 R1 O1 B1", "bi", "trade R1 B1"),
        ("R1 R1 O1 Y1", "bi", "buy bi R1 R1 O1"),
        ("R1 R2 O2 Y2", "tri", "buy tri R2 O2 R1"),
        ("Y2 R5 P5", "monad", "trade R5 P5 bonus"),
        ("Y2 R5 B5", "monad", "trade Y2 B5"),
        ("R1 O1 Y1 P1 B1 R3 B3", "quad", "leap R1 O1 Y1 P1 B1"),
    ],
)
def test_a_card_on_the_table_proposes_the_cheapest_payment(held, rank, move):
    assert moves(position(held, exchanged=True), rank)[0] == move


def test_tapping_it_again_goes_through_the_other_payments():
    game = position("R1 O1 B1")
    ways = [after(game, *["bi"] * taps)["selected"] for taps in range(1, 5)]
    assert sorted(map(sorted, ways[:3])) == [["B1", "O1"], ["B1", "O1", "R1"], ["B1", "R1"]]
    assert ways[3] == ways[0]


@pytest.mark.parametrize(
    ("pick", "why"),
    [("quint", "36 points in lower cards. You have 4"), ("tri", "only after"), ("G5", "no G5"), ("?", "no card")],
)
def test_a_pick_that_cannot_be_says_why(pick, why):
    with pytest.raises(GameError, match=why):
        after(position("R1 O1 Y1 P1"), pick)


@pytest.mark.parametrize("exchanged", [False, True])
def test_the_cards_that_may_follow_are_exactly_those_that_lead_to_an_offer(exchanged):
    held = ["R1", "O1", "P1", "G1", "Y2", "B3", "R4"]
    game = position(" ".join(held), exchanged=exchanged)
    selections = [cards for count in range(8) for cards in combinations(held, count)]
    payments = [set(cards) for cards in selections if cards and moves(game, *cards)]
    for cards in selections:
        expected = {card for payment in payments if payment >= set(cards) for card in payment - set(cards)}
        assert set(after(game, *cards)["next"]) & set(held) == expected


def test_wild_cards_are_marked():
    assert board(position("Y1 Y2 B2 Y5"))["seats"][0]["wild"] == ["Y2", "Y5"]
