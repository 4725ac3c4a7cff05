import json
from base64 import b64encode
from itertools import islice

import pytest

import pygames
from pygames.backup import calls, exporting, importing, versions
from pygames.core.game_view import summary_of
from pygames.local.calls import open_text
from pygames.local.results import read_results, write_results
from pygames.local.save import Save, read_save, write_save
from pygames.my_levels.calls import read_pasted
from pygames.quest.progress import LevelProgress, write_progress
from pygames.session.identity import identity
from tests.backup.devices import EMPTY, exported, games_to_store, imported, upload
from tests.monotron.positions import played

GAME = played("h12UU h4DR RRRR RRRR")
KEY = identity(GAME)


def save_of(game):
    return write_save(Save(game, ("person", 2)))


def device(*games, **parts):
    saves = {KEY if n == 1 else f"{KEY}-{n}": save_of(game) for n, game in enumerate(games, 1)}
    return {"games": saves, "parts": parts, "settings": {"theme": '"dark"'}, "aside": {}}


def results(number, score="won"):
    return write_results({f"monotron-{number:08x}": (2, score)})


@pytest.fixture
def replays(monkeypatch):
    """The saves that have been replayed."""
    saves = []
    for module in (exporting, versions):
        monkeypatch.setattr(module, "read_save", lambda save: saves.append(save) or read_save(save))
    return saves


def test_an_import_counts_the_results_and_campaign_levels_that_it_gains():
    def progress(**gems):
        return write_progress({level: LevelProgress(frozenset(each), 9, "1", None) for level, each in gems.items()})

    theirs = write_results({f"monotron-{number:08x}": (2, "won") for number in range(3)})
    upload(exported(device(results=theirs, progress=progress(same=[0], more=[0, 1], new=[]))))
    calls.check().finish()
    ours = device(results=results(1), progress=progress(same=[0, 1], more=[0], other=[]))
    assert calls.merge_data(ours)["gained"] == {"results": 2, "progress": 2}


@pytest.mark.parametrize("padding", [0, 2_000_000])
def test_an_export_of_any_size_that_is_opened_as_a_game_or_level_points_to_import(padding):
    file = exported(device(GAME) | {"aside": {"a": "?" * padding}})
    indented = json.dumps(json.loads(file), indent=4).encode("utf-16")
    for source in (file, {"base64": b64encode(indented).decode()}):
        with pytest.raises(pygames.RecordError, match="Open it with Import"):
            open_text(handle=1, source=source, now=0)
        with pytest.raises(pygames.RecordError, match="Open it with Import"):
            read_pasted(source=source, in_editor=True, now=0)


def test_everything_arrives_on_a_new_device():
    full = device(GAME, results=results(1))
    assert imported(exported(full)).items() >= full.items()


def test_a_game_arrives_with_its_summary_and_its_date():
    assert games_to_store(exported(device(GAME), changed=1234), {}) == [
        {"key": KEY, "save": save_of(GAME), "summary": summary_of(GAME), "changed": 1234}
    ]


@pytest.mark.parametrize("dates", [None, "x", {KEY: "7"}, {KEY: 1e300}])
def test_a_malformed_date_does_not_cost_the_game(dates):
    file = json.loads(exported(device(GAME))) | {"dates": dates}
    assert [game["changed"] for game in games_to_store(json.dumps(file), {})] == [None]


def test_importing_a_file_again_changes_nothing():
    full = device(GAME, GAME.at(2).play("LLLL"), results=results(1)) | {"aside": {"a": "?"}}
    assert imported(exported(full), full).items() >= EMPTY.items()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_reads_the_same_after_an_editor_has_saved_it(encoding):
    named = pygames.new_game("monotron", ["Zoë 🦊", 'A ": \\'], seed=1)
    text = exported(EMPTY | {"games": {identity(named): save_of(named)}, "aside": {'"odd": ': '": "'}})
    edited = json.dumps(json.loads(text), indent=2, sort_keys=True, ensure_ascii=False, separators=(",", " : "))
    upload(edited.replace("\n", "\r\n").encode(encoding), piece=7)
    assert calls.check().finish() == [identity(named)]
    assert calls.merge_games({identity(named): {}}).finish()[0]["summary"]["players"] == list(named.players)
    assert calls.merge_data(EMPTY)["changes"]["aside"] == {'"odd": ': '": "'}


@pytest.mark.parametrize(
    ("here", "keys"),
    [
        ([GAME.at(0)], [KEY]),
        ([GAME.at(2)], [KEY]),
        ([GAME], []),
        ([GAME.play("RRRDD")], []),
        ([GAME.at(2).play("LLLL")], [f"{KEY}-2"]),
        ([GAME.at(1), GAME.at(3), GAME.at(2).play("LLLL")], [f"{KEY}-2"]),
    ],
    ids=["not begun", "behind", "the same", "ahead", "another way", "the longest of several"],
)
def test_an_import_never_takes_a_move_away(here, keys):
    assert list(imported(exported(device(GAME)), device(*here))["games"]) == keys


def test_a_damaged_save_on_the_device_keeps_its_key():
    assert list(imported(exported(device(GAME)), EMPTY | {"games": {KEY: "?"}})["games"]) == [f"{KEY}-2"]


def test_many_versions_of_one_game_are_each_replayed_once(replays):
    start = GAME.at(0)
    many = device(*map(start.play, islice(start.legal_moves(), 200)))
    half = EMPTY | {"games": dict(islice(many["games"].items(), 100))}
    file = exported(many, intact=True)
    assert half["games"] | imported(file, half)["games"] == many["games"]
    assert replays == list(many["games"].values())


def test_a_slice_of_the_check_is_no_longer_than_one_game(replays):
    upload(exported(device(GAME, GAME.at(2).play("LLLL")), intact=True))
    job, seen = calls.check(), []
    while not job.run(0):
        seen.append((len(replays), job.progress))
    assert seen[-3:] == [(0, None), (1, pytest.approx(0.5, abs=0.05)), (2, 1)]


def test_a_long_file_is_written_in_pieces():
    calls.start_export(EMPTY | {"aside": {str(n): "x" * 1000 for n in range(1000)}})
    pieces = list(iter(calls.next_piece, ""))
    assert max(map(len, pieces)) < 300_000
    assert len(json.loads("".join(pieces))["aside"]) == 1000


@pytest.mark.parametrize("intact", [False, True])
def test_a_game_that_the_first_release_cannot_read_does_not_spoil_the_file_for_it(intact):
    timed = pygames.load('[Game "monotron"]\n[TimeControl "180+2"]\n[Player "A"]\n[Player "B"]\n')
    saves = {KEY: save_of(GAME), identity(timed): save_of(timed)}
    text = exported(EMPTY | {"games": saves}, intact=intact)
    file = json.loads(text)
    assert (file["format"], file["kind"], list(file["games"])) == (1, "pygames", [KEY])
    assert imported(text)["games"] == saves


def test_results_add_up_and_count_once():
    theirs = exported(device(results=results(1)))
    once = imported(theirs, device(results=results(2)))
    assert once["tallies"]["monotron"]["levels"][1] == [2, 0, 0]
    assert imported(theirs, device(**once["parts"]))["tallies"] == once["tallies"]


def test_an_import_does_not_turn_a_loss_into_a_win():
    both = write_results(read_results(results(1)) | read_results(results(2)))
    merged = imported(exported(device(results=both)), device(results=results(1, "lost")))
    assert merged["tallies"]["monotron"]["levels"][1] == [1, 0, 1]


def test_what_is_damaged_on_a_device_travels_aside():
    damaged = device(GAME, progress="{oops")
    damaged["games"]["broken"] = "?"
    changes = imported(exported(damaged))
    assert (list(changes["games"]), sorted(changes["aside"].values())) == ([KEY], ["?", "{oops"])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: text[:-20], "The file is damaged"),
        (lambda text: text[:100], "The file is damaged"),
        (lambda text: text + text, "The file is damaged"),
        (lambda text: "", "not a file exported from pygames"),
        (lambda text: GAME.record(), "not a file exported from pygames"),
        (lambda text: text.replace('{"format":1,"kind"', '{"format":2,"kind"'), "newer release"),
        (lambda text: text.replace("h4DR", "h4DQ"), "none of it was imported. Bad move on line 7"),
        (lambda text: text.replace('"parts":{', '"parts":{"progress":"[]"'), "none of it was imported"),
        (lambda text: text.replace('"parts":{', '"parts":{"other":""'), "The file is damaged"),
        (lambda text: text.replace('"aside":{', '"aside":{"a":1'), "The file is damaged"),
        (lambda text: text.replace('"aside":{', '"aside":{"a":' + "[" * 100_000), "The file is damaged"),
    ],
)
def test_a_bad_file_is_refused_whole(change, cause):
    upload(change(exported(device(GAME))))
    with pytest.raises(pygames.RecordError, match=cause):
        calls.check().finish()


def test_a_file_over_the_limit_is_refused_with_the_limit(monkeypatch):
    monkeypatch.setattr(importing, "MAX_BACKUP_BYTES", 2_000_000)
    with pytest.raises(pygames.RecordError, match="limit of 2 MB"):
        upload(" " * 2_000_001, piece=1_000_000)


def test_an_engine_that_has_lost_the_import_says_so():
    upload(exported(device(GAME)))
    calls.end()
    with pytest.raises(pygames.RecordError, match="try again"):
        calls.check()
