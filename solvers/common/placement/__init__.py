"""Filling blanks with values under constraints: what letters and Sudoku have in common."""
