"""A game goes on by itself when Python's worker is ended, crashes or hangs."""

from playwright.sync_api import expect

import pygames
from e2e.first_move import new_game, play_next, start_on_one_device
from e2e.player import alert, log_lines, moves, start_game, try_move, type_move
from e2e.snapshot import STORED, wait_for_snapshot
from e2e.table import all_show, device, join, play, play_online

# With `onCall` set, that happens in place of the next call that has this word in it.
TAMPER = """
  window.Worker = class extends Worker {
    constructor(...options) { super(...options); window.worker = this; }
  };
  const post = MessagePort.prototype.postMessage;
  MessagePort.prototype.postMessage = function (message, ...rest) {
    const { word, action } = window.onCall ?? {};
    if (!word || message?.[1] !== "call" || !message[2][0].includes(word)) return post.call(this, message, ...rest);
    window.onCall = undefined;
    action(() => post.call(this, [message[0], "call", ["no JSON"]]));
  };
"""


def tampered(page):
    page.add_init_script(TAMPER)
    return page


def end_worker(page):
    with page.expect_worker():
        page.evaluate("worker.terminate()")


def test_a_game_goes_on_when_the_worker_is_ended_at_any_moment(page):
    tampered(page).add_init_script("window.onCall = { word: 'open_text', action: () => worker.terminate() }")
    game = start_on_one_device(page)
    end_worker(page)
    game = play_next(page, game)
    page.evaluate("window.onCall = { word: 'session.act', action: () => worker.terminate() }")
    game = play_next(page, game)
    assert page.evaluate("window.onCall") is None
    assert moves(page) == list(game.moves)
    expect(alert(page)).to_be_empty()


def test_a_bot_moves_although_its_worker_hangs(page):
    tampered(page).clock.install()
    start_game(page, "Monotron", "person", 1)
    page.evaluate("window.onCall = { word: 'session.think', action: () => { window.hung = worker } }")
    type_move(page, next(pygames.new_game("monotron").legal_moves()))
    page.wait_for_function("Boolean(window.hung)")
    with page.expect_worker():
        for _ in range(600):
            if page.evaluate("worker !== hung"):
                break
            page.clock.fast_forward(1000)
    expect(log_lines(page)).to_have_count(2)
    expect(alert(page)).to_be_empty()


def test_a_fault_after_a_start_from_the_snapshot_drops_it_and_the_move_is_made(page, problems):
    game = start_on_one_device(tampered(page))
    assert not page.evaluate(f"{STORED}.then(Boolean)")  # it started from the shared one
    page.evaluate("window.onCall = { word: 'session.act', action: (sendNonsense) => sendNonsense() }")
    with page.expect_worker():
        try_move(page, next(game.legal_moves()))
    expect(log_lines(page)).to_have_count(2)
    expect(alert(page)).to_be_empty()
    wait_for_snapshot(page)
    assert "JSONDecodeError" in problems.pop()


def test_a_table_goes_on_when_the_host_s_worker_and_the_guest_s_are_ended(new_device, relay):
    pages, game = [tampered(device(new_device)) for _ in range(2)], new_game()
    join(pages[1], play_online(pages[0], game))
    all_show(pages, game)
    for page in pages:
        game = play(pages, game, [next(game.legal_moves())])
        end_worker(page)
    for _ in pages:
        game = play(pages, game, [next(game.legal_moves())])
