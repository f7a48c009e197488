"""What several puzzles use: breadth-first search, placement, and the reading of text."""
