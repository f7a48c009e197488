"""The jump maze lab: an exercise that brings its own cases and its own causes."""
