"""What a release has offered stays. A line here, or a file in fixtures/format1 or 2, may be added and never changed."""

import inspect
from pathlib import Path

import pytest

import pygames
from pygames import puzzles, quest, rl
from pygames.backup import calls as backup
from pygames.cli import main
from pygames.local import turns
from pygames.local.results import read_results, tallies
from pygames.local.save import read_save
from pygames.my_levels.saved import entry_of, read_saved
from pygames.rating.history import read_history
from pygames.session.identity import identity
from pygames.slow.invite import read_invite
from pygames.slow.save import SlowSave, read_slow_save
from pygames.solving.task import from_library, read_task
from pygames.training.attempt import Attempt, read_attempt
from pygames.training.daily import read_daily, summary_of
from pygames.training.own import own_summary
from pygames.workshop.bot_file import from_link, read_bot
from tests.backup.devices import imported
from tests.my_levels.made import read as read_levels

FORMAT1 = Path(__file__).parent / "fixtures" / "format1"


def stored(name):
    return (FORMAT1 / name).read_text("utf-8")


def test_the_public_names():
    errors = ["GameError", "IllegalMove", "NotationError", "OptionError", "RecordError"]
    assert pygames.__all__ == ["Game", *errors, "choose_move", "load", "new_game"]
    assert quest.__all__ == ["Run", "levels", "solution", "start"]
    assert rl.__all__ == ["QuestEnv", "TableEnv", "choose_move", "env", "quest_env"]
    assert puzzles.__all__ == ["Puzzle", "by_id", "daily", "every"]
    game, run = pygames.new_game("monotron"), quest.start("@ O\n###")
    assert (game.players, game.moves, game.to_move) == (("Red", "Blue"), (), 0)
    assert (game.over, game.winners, game.reason) == (False, (), None)
    assert (run.done, run.gems, run.deaths, run.cell) == (False, 0, 0, (0, 0))


@pytest.mark.parametrize(
    ("function", "signature"),
    [
        (pygames.new_game, "(game, players=2, *, seed=None, **options)"),
        (pygames.load, "(text)"),
        (pygames.choose_move, "(game, level=3, seed=None, seconds=None)"),
        (pygames.Game.play, "(self, move)"),
        (pygames.Game.resign, "(self, seat)"),
        (pygames.Game.legal_moves, "(self)"),
        (pygames.Game.random_move, "(self, rng=None)"),
        (pygames.Game.draft, "(self)"),
        (pygames.Game.view, "(self, seat=None)"),
        (pygames.Game.record, "(self)"),
        (pygames.Game.link, "(self, base_url)"),
        (quest.start, "(level)"),
        (quest.levels, "()"),
        (quest.solution, "(level_id)"),
        (quest.Run.step, "(self, keys='')"),
    ],
)
def test_the_public_signatures(function, signature):
    parameters = [each.replace(annotation=each.empty) for each in inspect.signature(function).parameters.values()]
    assert str(inspect.Signature(parameters)) == signature


@pytest.mark.parametrize(
    ("command", "flags"),
    [
        ("serve", "--host --port --open --relay"),
        ("export", "--url"),
        ("play", "--players --seed --option --save"),
        ("show", "--players --seed --option --as --site --seat --at"),
        ("move", "--players --seed --option --as --site --seat --bot"),
        ("arena", "--games --players --seed --option --seconds --limit --jobs --records"),
        ("tournament", "--games --seed --option --seconds --limit --jobs --records --json --csv"),
    ],
)
def test_the_command_line_s_flags(command, flags, capsys):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    assert set(flags.split()) <= set(capsys.readouterr().out.split())


@pytest.mark.parametrize(
    ("name", "moves", "winners"),
    [
        ("monotron", 22, (1,)),
        ("monotron-position", 4, ()),
        ("monky5", 17, (1,)),
        ("monad", 160, ()),
        ("monad-whole", 311, (1,)),
    ],
)
def test_a_record_and_a_link_of_format_1_open_whole(name, moves, winners):
    game = pygames.load(stored(f"{name}.record"))
    assert (len(game.moves), game.winners) == (moves, winners)
    assert list(game.moves) == stored(f"{name}.record").partition("\n\n")[2].splitlines()
    assert pygames.load(stored(f"{name}.link")) == game


def test_format_2_keeps_the_time_control_and_the_loss_on_time():
    record, link = (
        (FORMAT1.with_name("format2") / f"monotron-timeout.{form}").read_text() for form in ("record", "link")
    )
    for game in (pygames.load(record), pygames.load(link)):
        assert (game.moves[-2:], game.winners, game.reason) == (("RRRR", "timeout 1"), (0,), "Bob ran out of time.")
        assert '[TimeControl "180+2"]' in record == game.record()


def test_only_a_game_that_needs_format_2_is_written_in_it():
    plain = pygames.new_game("monky5").play("1,0")
    timed = pygames.load('[TimeControl "60"]\n' + plain.record())
    for game, version in ((plain, 1), (plain.resign(0), 1), (plain.play("timeout 0"), 2), (timed, 2)):
        assert f'[Format "{version}"]' in game.record()
        assert game.link("").startswith(f"#game{version}-")
        assert pygames.load(game.link("")) == pygames.load(game.record()) == game


def test_names_and_a_seed_of_format_1_mean_what_they_did():
    assert pygames.load(stored("monotron.record")).players == ("Zoë", 'Red "R" \\', "Green")
    board = pygames.load(stored("monad.record")).at(0).view(0)["board"]
    assert board["seats"][0]["hand"] == ["R1", "O1", "O1", "Y1", "P1", "G1"]
    assert board["columns"][0] == ["B2", "Y2", "O2", "R2", "G2", "P2"]


def test_a_saved_game_of_format_1_opens_whole_and_later_links_find_it():
    save = read_save(stored("saved-game.json"))
    assert (save.seats, identity(save.game)) == (("person", 3, "away"), "monotron-dbaf64f4")
    assert turns.redo(save).game == pygames.load(stored("monotron.record")).at(8)


def test_results_and_an_export_of_format_1_open_whole():
    assert tallies(read_results(stored("results.json")))["monky5"]["levels"][3] == [1, 0, 0]
    merged = imported(stored("export.json"))
    assert read_save(merged["games"]["monotron-dbaf64f4"]) == read_save(stored("saved-game.json"))
    (draft,) = backup.merge_entries("levels", {}).finish()["entries"].values()
    assert read_saved(draft["text"]).spec.rows == ("@.O", "###")
    assert merged["settings"] == {"theme": '"dark"'}
    assert merged["tallies"]["monky5"]["suggested"] == 5


def test_a_rating_of_format_1_opens_whole():
    history = read_history(stored("rating.json"))
    assert (list(history.attempts), history.unrated) == (["monad-1", "monad-2"], {"monad-3"})
    assert history.summary()["graph"] == [(0, 1500), (1, 1599), (2, 1563)]


def test_a_puzzle_s_links_an_attempt_and_the_daily_results_of_format_1_open_whole():
    own = own_summary(stored("own-puzzle.json"))
    task = read_task(own["link"])
    assert (own["id"], task.turns, task.game.moves) == (
        "own-67f630be",
        2,
        ("0,1", "0,-1", "1,1", "1,0", "-1,1", "0,-2"),
    )
    assert read_attempt(stored("puzzle-attempt.json")) == Attempt(own["id"], ("2,1", "3,1"), mistakes=1, hinted=True)
    daily = summary_of(read_daily(stored("daily.json")))
    assert daily["days"]["2027-01-04"]["puzzles"] == {"monad": {"mistakes": 2, "hinted": False, "solved": True}}
    assert (daily["days"]["2027-01-05"]["ticks"], daily["streaks"]["2027-01-06"]) == (1234, 2)
    first = puzzles.every("monad")[0]
    assert from_library(first).payload == b"\0" + first.id.encode()


def test_a_cleared_level_a_pack_and_a_stored_level_of_format_1_open_whole():
    def brief(levels):
        return [(each["title"]["en"], each["pack"], each["cleared"], each["best"]) for each in levels]

    assert brief(read_levels(stored("quest-cleared.link"))) == [("Tür", None, 55, None)]
    for pack in (stored("quest-pack.txt"), stored("quest-pack.link")):
        assert brief(read_levels(pack)) == [("Tür", "Sunday", 55, None), ("Second", "Sunday", None, None)]
    assert brief([entry_of(read_saved(stored("quest-saved-level.json")))]) == [("Tür", "Sunday", 55, 51)]


def test_a_slow_game_s_links_and_save_of_format_1_open_whole_and_merge():
    seat, watch = (read_invite(stored(f"slow-{name}.link")) for name in ("seat", "watch"))
    assert (seat.player, seat.token, watch.player, watch.token) == (1, "22" * 32, None, "")
    save = read_slow_save(stored("slow-game.json"))
    assert (save.invite, save.key) == (seat, "monotron-cbf915f49dafc68150ce7d79-1")
    game = SlowSave.begin(watch).merge_save(save).replica.game
    assert (game.players, game.moves) == (("Zoë", "Bob"), ("h12UU", "h4DR"))


def test_a_bot_s_link_and_entry_of_format_1_open_whole():
    bot = {"name": "Zoë", "game": "monky5", "code": "def choose(game):\n    return game.random_move()\n"}
    assert from_link(stored("bot.link")) == bot
    assert read_bot(stored("bot.json")) == {"format": 1, **bot}
