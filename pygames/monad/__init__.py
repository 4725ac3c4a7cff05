"""Monad, Sid Sackson's card game of trading up."""

from pygames.core.rules import Packing, Rules, Secrets
from pygames.monad import dealing, entry, hidden, moves, notation, rules, steps, view, wording
from pygames.monad.state import sides_of

RULES = Rules(
    id="monad",
    title="Monad",
    fewest=2,
    names=("South", "West", "North", "East"),
    options=dealing.OPTIONS,
    sides=lambda setup: sides_of(len(setup.players), setup.flag("teams")),
    start=dealing.start,
    read_move=notation.read_move,
    write_move=notation.write_move,
    apply=rules.apply,
    legal_moves=moves.legal_moves,
    to_move=lambda state: state.seat,
    outcome=rules.outcome,
    view=view.view,
    entry=entry.entry,
    step_tree=steps.step_tree,
    describe=view.describe,
    packing=Packing(notation.pack, notation.unpack),
    wording=wording.WORDING,
    secrets=Secrets(dealing.needs_seed, view.open_view, hidden.reveals, hidden.redeal),
)
