"""Runs any solver, and turns what it yields into steps, records and windows."""
