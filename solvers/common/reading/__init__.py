"""From the text that users bring to boards. Every reader raises BadInput or returns a board."""
