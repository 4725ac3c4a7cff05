"""Mines, proves and grades the puzzles. docs/puzzles.md says how."""
