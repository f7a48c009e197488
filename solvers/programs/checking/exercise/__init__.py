"""Checks any function against a teacher's solution."""
