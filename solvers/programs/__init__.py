"""Traces and checks a student's own Python, in the page's worker and on the command line."""
