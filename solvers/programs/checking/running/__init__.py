"""Runs a submission many times over, quickly, and stops what would not stop by itself."""
