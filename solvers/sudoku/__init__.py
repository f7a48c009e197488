"""Sudoku: the textbook example of MRV, on the same search as the letters."""
