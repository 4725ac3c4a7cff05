import json
from base64 import b64encode
from pathlib import Path

import pytest

import pygames
from pygames.local.save import Save, read_save, write_save
from pygames.session.identity import identity
from pygames.table.invite import write_invite
from tests.monotron.positions import played
from tests.page import Device, Tab, call, start

GAME = played("h12UU h4DR RRRR RRRR")
KEY = identity(GAME)
INVITE = write_invite("https://example.org/", {"game": "monad", "secret": "01" * 16, "host": "ef" * 32})


def arrive(game, *saves):
    tab = Device(zip([KEY, f"{KEY}-2"], saves, strict=False)).open(game.link(""))
    return tab.opened["key"].removeprefix(KEY), tab.opened["relation"], read_save(tab.save)


def saved(number, seats=("person", "away")):
    return write_save(Save(GAME.at(number), seats))


def test_a_new_link_gives_this_device_the_seat_to_move():
    assert arrive(GAME.at(1)) == ("", "new", Save(GAME.at(1), ("away", "person")))


def test_a_pasted_record_is_for_the_people_here():
    assert Device().open(GAME.record()).view["seats"] == ["person", "person"]


def test_a_link_that_continues_a_game_updates_it_and_counts_the_new_moves():
    assert arrive(GAME, saved(3)) == ("", "continued", Save(GAME, ("person", "away")))
    opened = Device({KEY: saved(3)}).open(GAME.link("")).opened
    assert (opened["new_moves"], opened["since"]["number"]) == (1, 3)


def test_whoever_made_the_new_moves_plays_elsewhere():
    assert arrive(GAME, saved(3, ("person", "person")))[2].seats == ("person", "away")
    assert arrive(GAME, saved(2, ("person", "person")))[2].seats == ("person", "person")


def test_an_older_link_never_rewinds():
    assert arrive(GAME.at(2), saved(4)) == ("", "older", read_save(saved(4)))


def test_a_link_that_diverges_opens_as_a_copy_and_later_links_find_the_copy():
    other = GAME.at(3).play("UUUR")
    key, arrival, copy = arrive(other, saved(4))
    assert (key, arrival, copy.game) == ("-2", "diverged", other)
    assert arrive(other.play("RRRDD"), saved(4), write_save(copy))[:2] == ("-2", "continued")


def test_a_damaged_save_is_not_overwritten():
    assert arrive(GAME, "{")[:2] == ("-2", "new")


def test_each_game_that_the_page_starts_has_an_id_of_its_own():
    first, second = (start("monotron", "person", 1) for _ in range(2))
    assert first.opened["key"] != second.opened["key"]
    assert "[Id " in read_save(first.save).game.record()


def test_a_rematch_rotates_the_seats_and_leaves_the_colours():
    save = write_save(Save(played("", ["Ann", "Blau", "Green"]), ("person", 2, "away")))
    source = Tab("local.resume", save=save).handle
    again = read_save(Tab("local.rematch", source=source, default_names=["Rot", "Blau", "Grün", "Gelb"]).save)
    assert (again.game.players, again.seats) == (("Rot", "Blau", "Ann"), (2, "away", "person"))
    assert Tab("local.rematch", source=source, default_names=["R", "B", "G"], level=3).view["seats"] == [
        3,
        "away",
        "person",
    ]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "newer release"),
        ({"format": "1"}, "damaged"),
        ({"record": None}, "damaged"),
        ({"record": "?"}, "no game record"),
        ({"seats": ["person"]}, "Each seat"),
        ({"seats": ["person", 6]}, "Each seat"),
        ({"seats": ["person", True]}, "damaged"),
        ({"clock": [1]}, "damaged"),
        ({"redo": [1]}, "damaged"),
    ],
)
def test_a_damaged_save_names_the_cause(change, cause):
    with pytest.raises(pygames.GameError, match=cause):
        read_save(json.dumps(json.loads(saved(4)) | change))


@pytest.mark.parametrize(
    "text", ["{}", "#round3-again join me: {}", "#game2-rematch? <{}>.", "> {}\r\n", "#round3-1st {} see you"]
)
def test_an_invite_in_any_text_leads_to_its_own_screen(text):
    assert call("local.open_text", handle=1, source=text.format(INVITE), now=0) == {"fragment": INVITE[20:]}


def test_a_record_counts_before_a_link_of_another_kind():
    assert Device().open(f"Or live: {INVITE}\n\n{GAME.record()}").game["moves"] == list(GAME.moves)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_comes_as_bytes(encoding):
    upload = {"base64": b64encode(played("", ["Zoë", "Bo"]).record().encode(encoding)).decode()}
    assert Device().open(upload).game["view"]["players"] == ["Zoë", "Bo"]


def test_an_export_points_to_import():
    with pytest.raises(pygames.GameError, match="with Import"):
        Device().open((Path(__file__).parents[1] / "fixtures" / "format1" / "export.json").read_text("utf-8"))
