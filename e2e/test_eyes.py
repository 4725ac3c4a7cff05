"""Every screen and panel at four sizes, through e2e/eyes.py.

A tour is a generator that goes from screen to screen. At each it yields the screen's name and what has to be in view
there without scrolling. To cover a new screen, add such a line; a name in `LARGE_FONT` is also seen at 32 pixels.
"""

import re
from itertools import cycle

import pytest
from playwright.sync_api import expect

import pygames
from e2e.eyes import SIZES, Eyes
from e2e.player import button, from_menu, give_seat_to_bot, log_lines, open_game, start_game, type_move
from e2e.quest_player import FakeDisplay, await_start, fastest, open_level, open_map_with
from e2e.slow import close_panel, start_over_days
from e2e.solver import open_puzzle, solve, verdict
from e2e.stored_games import put_entries, release_entries
from e2e.table import device, join, panel, play_online
from e2e.test_coach import lost_by_blue
from e2e.test_progress import RELEASE_RESULTS, open_games, resign
from e2e.workshop import bots, open_workshop, write
from pygames.quest.campaign import WORLDS
from tests.monad.positions import example, played
from tests.random_play import random_game
from tests.solving.samples import with_a_missed_win, with_several_steps, wrong_move

LARGE_FONT = {
    "home",
    "set-up of MONKY5",
    "settings",
    "menu",
    "Monad",
    "Monad offers",
    "Monad share",
    "Monotron",
    "MONKY5",
}
LARGE_FONT |= {
    "Monotron review",
    "progress",
    "lobby",
    "Quest map",
    "Quest medals",
    "puzzles",
    "solved puzzle of monky5",
}


def heading(page, name):
    return page.get_by_role("heading", name=name).first


def textbox(page, name):
    return page.get_by_role("textbox", name=name)


def close(page):
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()


def opened(page, game):
    open_game(page, game)
    expect(log_lines(page)).to_have_count(game.number)
    expect(page.locator(".board canvas")).to_be_visible()


def with_clocks(game, *names):
    players = "".join(f'[Player "{name}"]\n' for name in names)
    return pygames.load(f'[Game "{game}"]\n[TimeControl "600+5"]\n{players}')


def with_a_large_hand():
    """Nobody makes an exchange that they could avoid."""
    game = pygames.new_game("monad", seed=4)
    while len(game.state.player.hand) < 9:
        game = game.play(min(game.legal_moves(), key=lambda move: (not move.startswith(("draw", "flip")), len(move))))
    return game


def after_a_bonus(players):
    """The turn before had several exchanges, and took a bonus."""
    game, turn = pygames.new_game("monad", players, seed=4, goal=2), []
    while not (len(turn) > 2 and turn[-1] == "end" and "bonus" in " ".join(turn)):
        move = pygames.choose_move(game, level=2, seed=1)
        game, turn = game.play(move), [*turn, move] if game.state.exchanged else [move]
    return game


def pages(page):
    opened(page, pygames.new_game("monotron", ["Wolfgang Amadeus", "Maria Anna Thekla"]).play("h4UU"))
    button(page, "Menu").click()
    yield "menu", heading(page, "Menu")
    button(page, "Rules").click()
    yield "rules in a game", heading(page, "Rules")
    close(page)
    from_menu(page, "Change who plays")
    yield "who plays", page.get_by_role("combobox").last
    close(page)
    from_menu(page, "Resign")
    yield "resigning", button(page, "Cancel")
    page.goto("./#/")
    expect(heading(page, "Resume a game")).to_be_visible()
    yield "home", page.get_by_role("link", name="Settings")
    button(page, "Open a record or link").click()
    yield "opening a record", button(page, "Open")
    close(page)
    page.get_by_role("button", name="Delete").click()
    page.get_by_text("Bin (1)").click()
    button(page, "Empty the bin").click()
    yield "emptying the bin", button(page, "Delete for good")
    close(page)
    expect(button(page, "Empty the bin")).to_be_visible()
    yield ("bin",)
    for title, players in [("Monad", "4"), ("MONKY5", "6")]:
        page.goto(f"./#/new/{title.lower()}")
        expect(heading(page, title)).to_be_visible()
        page.get_by_role("group", name="Players").get_by_role("radio", name=players).check()
        yield f"set-up of {title}", button(page, "Start")
    page.get_by_role("radio", name="With a friend").check()
    page.get_by_role("radio", name="Own").check()
    yield "set-up with a friend", button(page, "Start")
    page.goto("./#/new/monotron/friend")
    expect(page.get_by_role("radio", name="With a friend")).to_be_checked()
    yield "set-up with a friend", button(page, "Start")
    page.goto("./#/rules/monad")
    expect(page.get_by_text("This version is unofficial")).to_be_visible()
    yield ("rules",)
    page.goto("./#/settings")
    yield "settings", heading(page, "Settings")


def returning(page):
    put_entries(page, RELEASE_RESULTS | release_entries(open_games(4)))
    page.goto("./#/progress")
    expect(page.get_by_text("20 games")).to_be_visible()
    yield "progress", page.get_by_role("img").first
    page.goto("./#/")
    yield "home for somebody who comes back", heading(page, "Resume a game")
    page.goto("./#/about")
    yield "about", heading(page, "Credits")
    start_game(page, "Monotron", "person", 2)
    resign(page)
    yield "rated result", page.get_by_role("link", name="Rating"), button(page, "Rematch")
    page.goto("./#/new/monotron")
    page.get_by_role("link", name="Your rating").scroll_into_view_if_needed()
    yield ("results and ratings",)


def monad(page):
    opened(page, example())
    yield "Monad", button(page, "Select cards")
    page.get_by_role("button", name="Bi column").click()
    yield "Monad offers", button(page, "Clear the selection")
    button(page, "Share").click()
    yield "Monad share", textbox(page, "Game link")
    button(page, "Close").click()
    type_move(page, "trade Y1 B1")
    type_move(page, "end")
    yield "Monad waiting", button(page, "Send the link")
    button(page, "Play as West here").click()
    yield "taking a seat", button(page, "Take the seat")
    button(page, "Take the seat").click()
    yield "passing the device", button(page, "Show my hand")
    opened(page, game := with_a_large_hand())
    give_seat_to_bot(page, 1 - game.to_move)
    button(page, "Hint").click()
    yield "Monad hint with a large hand", button(page, "Make this move")
    game = random_game("monad", 4, seed=4, goal=1)
    opened(page, game.at(12))
    yield ("Monad for four",)
    yield from ending(page, "Monad", example("trade Y1 B1", "end", "flip", "resign 0"))
    page.goto("./#/learn/monad")
    yield "Monad lesson", button(page, "Show me")


def monad_under_way(page):
    page.goto("./#/new/monad")
    page.get_by_role("radio", name="Even start").check()
    yield "set-up with an even start", button(page, "Start")
    opened(page, after_a_bonus(2))
    yield "Monad after a bonus", button(page, "Share")
    page.get_by_role("button", name="Identity and Bonus of South").click()
    yield "a seat of Monad explained", heading(page, "In front of South")
    close(page)
    button(page, "Previous move").click()
    yield "looking back", page.get_by_text("Looking back")
    opened(page, after_a_bonus(4))
    yield "Monad for four after a bonus", button(page, "Share")
    opened(page, pygames.new_game("monad", seed=4, spare=12).play("draw"))
    give_seat_to_bot(page, 0)
    yield "Monad with a deck", button(page, "Keep drawing")
    opened(page, random_game("monad", 2, seed=1, goal=1))
    button(page, "Review").click()
    page.get_by_role("group", name="Moves that turned the game").get_by_role("button").first.click()
    expect(page.get_by_role("progressbar")).to_be_hidden()
    expect(page.get_by_text("In the game")).to_be_attached()
    yield "Monad turning point", button(page, "Try again from here")


def monotron(page):
    game = random_game("monotron", 4, seed=4)
    opened(page, game.at(6))
    yield "Monotron", page.get_by_role("application")
    button(page, "Explain the round tracker").click()
    yield "the round tracker explained", heading(page, "The round tracker")
    close(page)
    opened(page, pygames.load(game.at(6).record().replace("\n\n", '\n[TimeControl "3600+5"]\n\n')))
    yield "Monotron with clocks", page.get_by_role("timer").last
    button(page, "Hint").click()
    yield "Monotron hint", button(page, "Make this move"), page.get_by_role("button", name=re.compile("^Ride"))
    opened(page, with_clocks("monotron", "Ann", "Wolfgang Amadeus", "Cem"))
    button(page, "Share").click()
    yield "Monotron with clocks", page.get_by_role("timer").first, textbox(page, "Game link")
    yield from ending(page, "Monotron", lost_by_blue())
    page.get_by_role("group", name="Moves that turned the game").get_by_role("button").first.click()
    yield "Monotron turning point", button(page, "Try again from here")
    page.goto("./#/learn/monotron")
    yield "Monotron lesson", button(page, "Show me")


def monky5(page):
    opened(page, random_game("monky5", 6, seed=4).at(14))
    yield "MONKY5", page.get_by_role("application")
    button(page, "Share").click()
    yield "MONKY5 share", textbox(page, "Game link")
    won = played(pygames.new_game("monky5"), "0,1", "1,0", "1,1", "-1,0", "2,1", "0,-1", "3,1", "0,-2", "4,1")
    yield from ending(page, "MONKY5", won)


def ending(page, title, game):
    opened(page, game)
    yield f"{title} result", button(page, "Rematch")
    button(page, "Share a picture").click()
    yield f"{title} picture", page.get_by_role("dialog").get_by_role("img"), button(page, "Copy its link")
    close(page)
    button(page, "Review").click()
    expect(page.get_by_role("slider")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_hidden()
    yield f"{title} review", page.get_by_role("slider")


def puzzles(page):
    page.goto("./#/puzzles")
    expect(page.get_by_text(re.compile(r"0 of \d+ solved"))).to_have_count(3)
    yield "puzzles", page.get_by_role("link", name="Solve a Monotron puzzle")
    page.get_by_text("Practise a theme").first.click()
    yield ("puzzle themes",)
    for game in ("monotron", "monky5", "monad"):
        open_puzzle(page, puzzle := with_several_steps(game))
        yield f"first puzzle of {game}", button(page, "How to play")
        button(page, "How to play").click()
        yield f"{game} in brief", page.get_by_role("link", name="Learn to play")
        close(page)
        type_move(page, wrong_move(puzzle))
        expect(verdict(page)).not_to_contain_text(re.compile("Watch|Checking"))
        yield f"wrong move in {game}", button(page, "Try again")
        button(page, "Hint").click()
        yield f"puzzle hint in {game}", button(page, "Show move"), verdict(page)
        solve(page, puzzle)
        yield f"solved puzzle of {game}", button(page, "Next")
    open_game(page, with_a_missed_win())
    button(page, "Review").click()
    yield "missed win", button(page, "Try again from here"), page.get_by_role("link", name="Solve your missed win")


def monad_quest(page):
    page.goto("./#/quest")
    expect(page.get_by_role("link", name=re.compile("^1-1"))).to_be_visible()
    yield "Quest map", page.get_by_role("link", name=re.compile("^Play"))
    page.goto("./#/quest/editor")
    expect(page.get_by_text("Pencil:")).to_be_visible()
    yield "Quest editor", button(page, "Pencil"), page.get_by_role("application")
    for name in ("Share", "Import and export", "Title, world and size"):
        button(page, name).click()
        yield f"Quest editor: {name}", button(page, "Close")
        close(page)
    page.get_by_role("link", name="My levels").click()
    yield "My levels", button(page, "New level"), button(page, "More for Untitled level")
    page.goto("./#/quest/play")
    await_start(page)
    yield "Quest level", button(page, "Pause"), button(page, "Jump")
    button(page, "Pause").click()
    yield "Quest paused", button(page, "Resume")
    open_level(page, "#.......#\n#.......#\n#.......#\n#.......#\n#...@O..#\n#########\n")
    display = FakeDisplay(page)
    display.play(["R"] * 20)
    display.results()
    yield "Quest results", button(page, "Play again")


def quest_mastery(page):
    first, *others = (level for world in WORLDS[:2] for level in (*world.levels, world.secret))
    open_map_with(page, {first: None} | dict(zip(others, cycle(["gold", "silver", None, "bronze"]))))
    yield "Quest medals", page.get_by_role("link", name=re.compile("^1-1"))
    page.goto(f"./#/quest/play/{first}/gold")
    await_start(page)
    button(page, "Pause").click()
    yield "Quest paused with medals", button(page, "Resume")
    button(page, "Resume").click()
    display = FakeDisplay(page)
    display.play(fastest(first))
    display.results()
    yield "Quest medal won", button(page, "Play again")
    page.goto("./#/quest/run/meadow")
    await_start(page)
    display.show(1)
    display.play(fastest(first))
    yield "Quest splits", button(display.results("World run"), "Next level")


def workshop(page):
    open_workshop(page)
    yield "workshop", bots(page), button(page, "Run")
    button(page, "Share").click()
    yield "sharing a bot", textbox(page, "Bot link")
    close(page)
    button(page, "This bot").click()
    yield "a bot's menu", button(page, "Delete")
    close(page)
    write(page, "def choose(game): return None")
    button(page, "Play against it").click()
    yield "a seated bot's fault", page.get_by_role("link", name="Open its code")


def follow(tour, *eyes):
    for screen, *wanted in tour:
        looking = next(each for each in eyes if not wanted or each.page is wanted[0].page)
        looking.look(screen, *wanted, large_font=screen in LARGE_FONT)


def phone(new_device):
    return device(new_device, has_touch=True, viewport={"width": 375, "height": 553})


@pytest.mark.parametrize(
    "tour", [pages, returning, monad, monad_under_way, monotron, monky5, puzzles, workshop, monad_quest, quest_mastery]
)
def test_all_that_a_screen_needs_is_in_sight(new_device, tour):
    eyes = Eyes(phone(new_device))
    follow(tour(eyes.page), eyes)
    eyes.assert_no_flaws()


def test_run_brings_the_board_and_a_fault_into_sight(new_device):
    """Run scrolls a phone's page, so it is pressed at each size."""
    eyes = Eyes(phone(new_device))
    page = eyes.page
    open_workshop(page)
    write(page, "def choose(game):\n    print(game.moves)\n    return 1 / 0 if game.moves else game.random_move()")
    for (width, height), game in zip(SIZES, ("monotron", "monad", "monky5", "monad"), strict=True):
        eyes.sizes = [(width, height)]
        page.set_viewport_size({"width": width, "height": height})
        page.get_by_role("combobox", name="Game", exact=True).select_option(game)
        button(page, "Run").click()
        expect(button(page, "Go to line 3")).to_be_visible()
        eyes.look("workshop after Run", button(page, "Run"))
    eyes.assert_no_flaws()


def online(host, guest):
    opened(host, example())
    invite = play_online(host)
    yield "lobby", textbox(host, "Invite link")
    guest.goto(invite)
    yield "invitation", button(guest, "Join")
    join(guest, invite, "Maria Anna Thekla")
    expect(textbox(host, "Invite link")).to_be_hidden()
    button(guest, "React").click()
    yield "reactions", button(guest, "Good game")
    type_move(host, "trade Y1 B1")
    button(host, "Take back").click()
    yield "asked to take back", button(guest, "Agree")
    button(guest, "Decline").click()
    guest.goto("about:blank")
    yield "waiting for a player", button(host, "Give the seat away")
    button(panel(host, "Waiting for"), "Give the seat away").click()
    yield "giving a seat away", host.get_by_role("combobox").last
    from_menu(host, "Network settings")
    yield "network settings", heading(host, "Network")


@pytest.mark.usefixtures("relay")
def test_all_that_an_online_screen_needs_is_in_sight(new_device):
    host, guest = Eyes(phone(new_device)), Eyes(phone(new_device))
    follow(online(host.page, guest.page), host, guest)
    host.flaws += guest.flaws
    host.assert_no_flaws()


def slow(page):
    for game in ("monotron", "monky5"):
        start_over_days(page, game, "Wolfgang Amadeus", "Maria Anna Thekla")
    yield "invite link", textbox(page, "Invite link")
    close_panel(page)
    type_move(page, "1,0")
    expect(page.get_by_text("Sent", exact=True)).to_be_visible()
    yield "slow game", button(page, "Remind")
    button(page, "Take back").click()
    yield "slow take-back", button(page, "Withdraw")
    button(page, "Withdraw").click()
    button(page, "Links").click()
    yield "links of a slow game", textbox(page, "Invite link")
    start_over_days(page, "monad", "Ann", "Bob", "Cem")
    yield "invite links", textbox(page, "Invite link").first
    close_panel(page)
    yield "slow Monad", heading(page, "This game rests on trust")
    page.get_by_role("link", name="Home").click()
    yield "inbox", heading(page, "Your turn")


@pytest.mark.usefixtures("relay")
def test_all_that_a_slow_game_s_screens_need_is_in_sight(new_device):
    eyes = Eyes(phone(new_device))
    follow(slow(eyes.page), eyes)
    eyes.assert_no_flaws()
