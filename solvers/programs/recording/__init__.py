"""Records what a plain program does."""
