"""Monotron, a turn-based light-cycle duel by Brian Hilmers."""

from pygames.core.rules import Packing, Rules
from pygames.core.setup import Option
from pygames.monotron import diagram, entry, notation, position, rules, steps, view, wording

RULES = Rules(
    id="monotron",
    title="Monotron",
    fewest=2,
    names=("Red", "Blue", "Green", "Yellow"),
    options={"position": Option(position.option, kept_in_rematch=False)},
    start=position.start,
    read_move=notation.read_move,
    write_move=notation.write_move,
    apply=rules.apply,
    legal_moves=rules.legal_moves,
    to_move=lambda state: state.seat,
    outcome=lambda state: state.outcome,
    view=view.view,
    entry=entry.entry,
    step_tree=steps.step_tree,
    describe=diagram.write_diagram,
    packing=Packing(notation.pack, notation.unpack),
    wording=wording.WORDING,
    read_diagram=diagram.read_diagram,
)
