"""Watch recursion run, from Python or a notebook. Public: the names in `__all__`."""

from collections.abc import Callable
from typing import Any

from solvers import BadInput, trace
from webapp import create_app
from wrongturn._player import Player

__all__ = ["BadInput", "create_app", "show", "trace"]


def show(subject: str | Callable[..., Any], /, *arguments: Any, **named: Any) -> Player:
    """A player for `show(fib, 5)`, `show("maze", text)` or `show("queens", size=6)`.

    It displays itself in a notebook, and `.save(path)` writes it as an HTML file.
    """
    from wrongturn import _runs  # late, so that `import wrongturn` does not wait for Flask

    if isinstance(subject, str):
        return _runs.of_puzzle(subject, arguments, named)
    return _runs.of_function(subject, arguments, named)


def load_ipython_extension(shell: Any) -> None:
    """What `%load_ext wrongturn` calls."""
    from wrongturn import _runs

    def wrongturn(line: str, cell: str) -> Player:
        """Run this cell step by step. A call may follow the name: `%%wrongturn fib(5)`."""
        return _runs.of_cell(cell, line.strip(), shell.user_ns)

    shell.register_magic_function(wrongturn, "cell")
