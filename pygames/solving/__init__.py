"""Solving puzzles in the page. It reaches the page with the puzzles, apart from the rest of the engine."""
