"""The forms in which a maze is written: blocks of characters, or thin walls."""
