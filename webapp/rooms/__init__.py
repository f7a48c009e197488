"""A presenter steers, and a room follows. docs/presenting.md explains how."""

from webapp.rooms.routes import blueprint

__all__ = ["blueprint"]
