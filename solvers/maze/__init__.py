"""A maze with walls, and every way out of it."""
