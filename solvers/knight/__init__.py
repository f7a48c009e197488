"""A knight's tour: visit every square of a rectangle exactly once."""
