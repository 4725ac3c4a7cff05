import json
import re

import pytest
from playwright.sync_api import expect

import pygames
from e2e.axe import assert_accessible
from e2e.player import (
    alert,
    button,
    from_menu,
    game_link,
    give_seat_to_bot,
    log_lines,
    move_box,
    moves,
    open_game,
    paste,
    start_game,
    status,
    to_move,
    wait_for_game,
)
from e2e.stored_games import put_entries
from pygames.core.texts import say
from pygames.monad.cards import card_name
from pygames.monad.lessons import LESSONS
from tests.monad.positions import DEAL, HIGHER, example


def hand(page):
    return page.get_by_role("group", name="Your hand").get_by_role("button")


def offers(page):
    return page.get_by_role("group", name="Moves on offer").get_by_role("button")


def seats(page):
    return page.get_by_role("list", name="Seats").get_by_role("listitem")


def tap_card(page, card):
    """Near its top left corner, which is the part that shows in a crowded hand."""
    selected = hand(page).and_(page.get_by_role("button", pressed=True))
    count = selected.count()
    page.get_by_role("button", name=f"{say(card_name(card))},", pressed=False).first.tap(position={"x": 14, "y": 14})
    expect(selected).to_have_count(count + 1)


def tap_move(page, game, move):
    cards = re.findall(r"[A-Z]\d", move)
    for card in cards:
        tap_card(page, card)
    entry = game.rules.entry(game.view(game.to_move)["board"], cards)
    (label,) = (say(offer["label"]) for offer in entry["offers"] if offer["move"] == move)
    button(page, label).tap()
    expect(log_lines(page)).to_have_count(game.number + 1)


def short_game():
    """The shortest of a few games between bots."""
    games = []
    for seed in range(6):
        game = pygames.new_game("monad", seed=seed, goal=1)
        while not game.over:
            game = game.play(pygames.choose_move(game, level=3, seed=seed))
        games.append(game)
    return min(games, key=lambda game: game.number)


def test_two_people_play_a_game_to_its_end_by_touch_on_one_phone(new_device):
    page, final = new_device(phone=True, reduced_motion="reduce"), short_game()
    open_game(page, final.at(0))
    from_menu(page, "Change who plays")
    page.get_by_role("combobox", name="Who plays").nth(1).select_option("person")
    button(page, "Take the seat").tap()
    for game, move in zip(final.history(), final.moves, strict=False):
        if not game.state.exchanged:
            curtain = button(page, "Show my hand")
            expect(curtain).to_be_visible()
            expect(page.locator("[aria-label='Your hand'] button")).to_have_count(0)
            curtain.tap()
        expect(hand(page)).to_have_count(len(game.state.player.hand))
        tap_move(page, game, move)
    expect(status(page)).to_contain_text(f"{final.players[final.winners[0]]} wins. First to 1 Monad.")
    assert moves(page) == list(final.moves)
    expect(button(page, f"Identity and Bonus of {final.players[0]}.")).to_be_visible()

    page.get_by_role("log").press("Home")
    for seat, player in enumerate(final.at(0).state.players):
        expect(seats(page).nth(seat)).to_contain_text(", ".join(say(card_name(card)) for card in player.hand))


def test_a_link_shows_one_hand_and_offers_what_the_selected_cards_can_get(new_device):
    page = new_device(phone=True)
    open_game(page, example())
    expect(seats(page).nth(1)).to_have_text("West: blue Identity, 0 of 5 Monads, 6 cards.")
    tap_card(page, "R1")
    tap_card(page, "O1")
    expect(page.get_by_text("Both cards are warm")).to_be_visible()
    tap_card(page, "O1")
    tap_card(page, "G1")
    expect(offers(page).first).to_have_text("Buy blue Bi, 1 point wasted")
    assert_accessible(page)

    page.get_by_role("button", name="Quint column").tap()
    expect(alert(page)).to_contain_text("36 points in lower cards. You have 6.")
    button(page, "Clear the selection").tap()
    expect(offers(page)).to_have_text(["Select cards"])
    page.get_by_role("button", name="Bi column").tap()
    button(page, "Trade for blue Bi").dblclick(delay=40)
    expect(button(page, "End turn")).to_be_enabled()
    expect(log_lines(page)).to_have_count(1)
    button(page, "Undo").tap()
    expect(hand(page)).to_have_count(6)

    tap_move(page, example(), "trade Y1 B1")
    tap_move(page, example("trade Y1 B1"), "trade R1 G1")
    expect(button(page, "yellow Bi, warm, 3 points, wild")).to_be_visible()
    button(page, "End turn").tap()
    expect(log_lines(page)).to_have_count(3)
    expect(move_box(page)).not_to_be_editable()

    # The friend's answer comes back as a link, and this device still shows its own seat alone.
    page.goto(pygames.load(game_link(page)).play("flip").link("./"))
    expect(hand(page)).to_have_count(4)
    button(page, "Deck, 4 cards").tap()
    expect(hand(page)).to_have_count(5)
    expect(button(page, "Undo")).to_be_disabled()
    expect(seats(page).nth(1)).to_have_text("West: blue Identity, 0 of 5 Monads, 6 cards.")


def test_a_newcomer_gets_a_short_game_and_the_second_seat(page):
    start_game(page, "Monad")
    expect(seats(page).first).to_contain_text("0 of 1 Monad")
    expect(move_box(page)).to_be_editable()
    expect(status(page)).to_have_text(to_move("Silver"))
    expect(log_lines(page).first).to_contain_text("Gold")


def test_a_game_against_a_bot_by_keyboard(page):
    start_game(page, "Monad", "person", 2)
    page.get_by_role("button", name="Bi column").press("Enter")
    expect(offers(page).first).to_contain_text("Bi")
    page.keyboard.press("Escape")
    expect(offers(page)).to_have_text(["Select cards"])

    hand(page).first.focus()
    for count in range(1, 4):
        page.keyboard.press("Space")
        expect(page.get_by_role("button", pressed=True)).to_have_count(count)
        page.keyboard.press("ArrowRight")
    offers(page).first.press("Enter")
    expect(page.get_by_text("Gold bought:")).to_be_attached()
    page.keyboard.press("Enter")
    expect(log_lines(page).nth(2)).to_contain_text("Silver")
    expect(move_box(page)).to_be_editable()
    expect(offers(page).first).to_be_focused()


def test_an_even_start_and_keep_drawing_against_a_bot_that_only_draws(page):
    bot = {"name": "Zed", "game": "monad"}
    code = "def choose(game):\n    return 'draw'\n"
    put_entries(page, {"bot/1": bot | {"text": json.dumps({"format": 1, **bot, "code": code})}})
    page.goto("./#/new/monad")
    page.get_by_role("radio", name="Even start").check()
    button(page, "Start").click()
    expect(page.get_by_role("button", name=re.compile("^Deck, 1[12] cards"))).to_be_visible()

    # Each seat draws only colours that it holds, so nothing new opens to either.
    deal = f"R1 R1 O1 O1 Y1 Y1 / P1 P1 B1 B1 G1 G1 / {HIGHER} / R1 P1 O1 B1 Y1 G1"
    open_game(page, pygames.new_game("monad", deal=deal, identities="Y B", spare=6).play("draw"))
    from_menu(page, "Change who plays")
    page.get_by_role("combobox", name="Who plays").first.select_option("bot/1")
    button(page.get_by_role("dialog"), "Close").click()
    button(page, "Keep drawing").press("Enter")
    expect(page.get_by_role("log")).to_contain_text("6 cards drawn in turn")
    expect(hand(page)).to_have_count(9)
    expect(button(page, "Stop drawing")).to_be_hidden()
    assert moves(page) == ["draw"] * 6


def test_the_holder_of_a_shared_device_stops_the_drawing_of_the_other_person(page):
    page.goto("./#/new/monad")
    page.get_by_role("radio", name="On this device").check()
    page.get_by_role("radio", name="Even start").check()
    for name in ("Start", "Show my hand", "Keep drawing", "Show my hand", "Stop drawing for others", "Draw"):
        button(page, name).press("Enter")
        expect(button(page, name)).to_be_hidden()
    expect(page.get_by_text("Pass the device to Gold")).to_be_visible()
    assert moves(page) == ["draw"] * 2


def test_a_long_last_round_takes_the_room_of_the_prompt_until_a_card_is_selected(new_device):
    hands = " / ".join(["R1 O1 Y1 P1 B1 G1"] * 4)
    game = pygames.new_game("monad", players=4, deal=f"{hands} / {HIGHER}", identities="R O P B")
    for _ in range(3):
        game = game.play("buy bi R1 O1 Y1").play("buy bi P1 B1 G1").play("end")
    page = new_device(phone=True, viewport={"width": 320, "height": 568})
    open_game(page, game)
    last_round = page.locator(".monad-round > div")
    expect(last_round).to_be_in_viewport(ratio=0.95)
    tap_card(page, "R1")
    expect(page.get_by_text("One card gets nothing")).to_be_in_viewport(ratio=0.95)
    expect(last_round).not_to_be_in_viewport()


def test_a_tap_on_the_deck_says_why_there_is_no_draw_when_an_exchange_is_due(page):
    game = pygames.new_game("monad", deal=DEAL, identities="Y B")
    with pytest.raises(pygames.IllegalMove) as refusal:
        game.play("draw")
    open_game(page, game)
    expect(page.get_by_text("you must trade or buy")).to_be_visible()
    page.get_by_role("button", name=re.compile("^Deck, ")).click()
    expect(alert(page)).to_have_text(str(refusal.value))


def test_a_finished_record_does_not_say_that_its_players_played_by_link(page):
    final = short_game()
    page.goto("./#/")
    expect(page.get_by_role("link", name="Settings")).to_be_visible()
    paste(page, final.record())
    wait_for_game(page)
    expect(status(page)).to_contain_text("wins")
    expect(page.get_by_role("main")).not_to_contain_text("By link")


def test_a_hint_selects_its_cards_and_the_finished_game_gets_a_review(new_device):
    page = new_device(phone=True, reduced_motion="reduce")
    final = short_game()
    last = final.at(final.number - 1)
    open_game(page, last)
    expect(button(page, "Hint")).to_be_hidden()  # against a person by link
    give_seat_to_bot(page, 1 - last.to_move)
    button(page, "Hint").tap()
    hint = page.get_by_role("region", name="Hint")
    expect(hint).to_contain_text("ends the game")
    hinted = hint.get_by_role("code").inner_text().strip()
    expect(hand(page).and_(page.get_by_role("button", pressed=True))).to_have_count(len(re.findall(r"[A-Z]\d", hinted)))
    assert_accessible(page)
    button(page, "Make this move").tap()
    expect(status(page)).to_contain_text(f"{final.players[last.to_move]} wins")

    button(page, "Review").tap()
    review = page.get_by_role("region", name="Who was ahead")
    expect(review.get_by_role("slider")).to_have_attribute(
        "aria-valuetext", re.compile(f"{final.players[last.to_move]} 100%")
    )
    expect(review.get_by_role("progressbar")).to_be_hidden()
    review.get_by_role("slider").press("Home")
    button(review, "Try again from here").tap()
    expect(button(page, "Hint")).to_be_enabled()
    assert len(moves(page)) < 20 < last.number


def test_every_lesson_can_be_shown_and_the_rules_have_their_pictures(new_device):
    page = new_device(phone=True, reduced_motion="reduce")
    page.goto("./#/learn/monad")
    for number in range(1, len(LESSONS) + 1):
        expect(page.get_by_text(f"Lesson {number} of")).to_be_visible()
        button(page, "Show me").tap()
        page.get_by_role("link", name=re.compile("Next lesson|Play a game")).tap()
    page.get_by_role("link", name="Rules").tap()
    expect(page.get_by_text("This version is unofficial")).to_be_visible()
    page.wait_for_function("document.images.length > 5 && [...document.images].every((image) => image.naturalWidth)")


def test_four_seats_on_a_phone_say_in_full_who_plays(new_device):
    page = new_device(phone=True)
    start_game(page, "Monad", "person", 2, 2, 2)
    notes = page.get_by_role("list", name="Players").get_by_text("Bot, level 2")
    assert notes.evaluate_all("(all) => all.map((note) => note.scrollWidth - note.clientWidth)") == [0, 0, 0]
