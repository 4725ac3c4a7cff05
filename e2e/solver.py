"""What a player does with a puzzle."""

from playwright.sync_api import expect

from e2e.player import move_box, type_move
from tests.solving.samples import link_of, own_moves


def verdict(page):
    return page.get_by_role("region", name="Puzzle", exact=True)


def open_puzzle(page, puzzle):
    page.goto(f"./{link_of(puzzle)}")
    expect(move_box(page)).to_be_editable()


def solve(page, puzzle):
    for move in own_moves(puzzle):
        type_move(page, move)
    expect(verdict(page)).to_contain_text("Solved")
