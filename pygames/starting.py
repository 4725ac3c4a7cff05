"""New games, from a program's arguments or from the tags of a record."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace

from pygames.catalogue import rules_of
from pygames.core.chance import SEEDS, fresh_seed
from pygames.core.errors import OptionError, RecordError
from pygames.core.game import Game
from pygames.core.record import FORMAT, Tag
from pygames.core.rules import AnyRules
from pygames.core.setup import Setup, one_line, player_name, read_time_control, whole
from pygames.core.texts import excerpt

# Any other unknown tag is refused: it is a misspelt option, or one of a later release that changes the rules.
_NOTES = ("event", "site", "date", "time", "round", "result", "annotator", "source", "comment")


def new_game(game: str, players: int | Sequence[str] = 2, *, seed: int | None = None, **options: object) -> Game:
    """Start a game for so many players, or for players of these names. A game with a deal is given a seed."""
    rules = rules_of(game)
    return _begin(rules, _setup(rules, players, seed, options), fresh_seed)


def with_id(game: Game, entropy: int) -> Game:
    """The game, told apart from others of the same set-up."""
    return replace(game, setup=replace(game.setup, id=f"{entropy >> 24:010x}"))


def rematch_of(game: Game, default_names: Sequence[str], entropy: Callable[[], int] = fresh_seed) -> Game:
    """Everybody moves up a seat. A name that is only a seat's colour stays with the seat."""
    own = [None if name in (*default_names, *game.rules.names) else name for name in game.players]
    names = [name or default for name, default in zip([*own[1:], own[0]], default_names, strict=False)]
    rules, given = game.rules, game.setup.options
    options = {name: value for name, value in given.items() if rules.option(name, value).kept_in_rematch}
    setup = replace(_setup(rules, names, None, options), time_control=game.setup.time_control)
    return with_id(_begin(rules, setup, entropy), entropy())


def game_from_tags(tags: Iterable[Tag]) -> Game:
    players: list[str] = []
    values: dict[str, str] = {}
    for name, value in tags:
        if name.lower() == "player":
            players.append(value)
        elif values.setdefault(name.lower(), value) != value:
            raise RecordError("core.tag_twice", tag=name)
    if whole(1, SEEDS)("Format", values.pop("format", FORMAT)) > FORMAT:
        raise RecordError("core.newer_record")
    if "game" not in values:
        raise RecordError("core.missing_tag", tag="Game")
    rules = rules_of(values.pop("game"))
    if not players:
        raise RecordError("core.missing_tag", tag="Player")
    game_id = one_line("Id", values.pop("id"), 64) if "id" in values else None
    notes = tuple((name.capitalize(), one_line(name, values.pop(name), 2000)) for name in _NOTES if name in values)
    time_control = read_time_control(values.pop("timecontrol", ""))
    setup = _setup(rules, players, values.pop("seed", None), values)
    if _lacks_seed(rules, setup):
        raise RecordError("core.missing_tag", tag="Seed")
    return Game.begin(rules, replace(setup, id=game_id, notes=notes, time_control=time_control))


def _begin(rules: AnyRules, setup: Setup, entropy: Callable[[], int]) -> Game:
    return Game.begin(rules, replace(setup, seed=entropy()) if _lacks_seed(rules, setup) else setup)


def _setup(rules: AnyRules, players: object, seed: object, options: Mapping[str, object]) -> Setup:
    for name in options:
        if name not in rules.options:
            known = ", ".join(["seed", *rules.options])
            raise OptionError("core.unknown_option", game=rules.title, name=excerpt(name), known=known)
    names, seed = _players(rules, players), None if seed is None else whole(-SEEDS + 1, SEEDS - 1)("seed", seed)
    given = {name: rules.option(name, value).check(name, value) for name, value in options.items() if value is not None}
    return Setup(
        names, seed, {name: value for name, value in given.items() if value != rules.option(name, value).omitted}
    )


def _players(rules: AnyRules, players: object) -> tuple[str, ...]:
    if isinstance(players, bool | str | bytes) or not isinstance(players, int | Sequence):
        raise OptionError("core.players_kind", value=excerpt(players))
    count = players if isinstance(players, int) else len(players)
    if not rules.fewest <= count <= len(rules.names):
        raise OptionError(
            "core.players_count", game=rules.title, low=rules.fewest, high=len(rules.names), n=excerpt(count)
        )
    return rules.names[:players] if isinstance(players, int) else tuple(player_name(name) for name in players)


def _lacks_seed(rules: AnyRules, setup: Setup) -> bool:
    return setup.seed is None and rules.secrets is not None and rules.secrets.needs_seed(setup)
