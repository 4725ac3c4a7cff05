"""MONKY5: five in a row with no board, since the tiles are the board."""

from pygames.core.rules import Packing, Rules
from pygames.core.setup import Option, whole
from pygames.monky5 import diagram, entry, notation, rules, steps, view, wording

RULES = Rules(
    id="monky5",
    title="MONKY5",
    fewest=2,
    names=("Red", "Blue", "Green", "Yellow", "Purple", "Orange"),
    options={"youngest": Option(whole(0, 5)), "tiles": Option(whole(rules.FEWEST_TILES, rules.MOST_TILES))},
    start=rules.start,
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
)
