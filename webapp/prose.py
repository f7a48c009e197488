"""An author's text as HTML. Whatever HTML they typed stays text."""

import re
from functools import cache
from typing import TYPE_CHECKING

from markupsafe import Markup

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_EXAMPLE = re.compile(r"(?m)(?<![^\n]\n)(?:^>>> .*\n?(?:^(?!```).+\n?)*)")


def markdown(text: str, is_inline: bool = False) -> Markup:
    """A formula stays as TeX, which static/js/features/lesson/formulas.js sets."""
    if is_inline:
        return Markup(_renderer().renderInline(text))
    # A doctest would be a quotation three deep.
    fenced = _EXAMPLE.sub(lambda found: re.sub(r"(?m)^(?=.)", "    ", found[0]), text)
    return Markup(_renderer().render(fenced))


def plain(text: str, is_inline: bool = False) -> Markup:
    """The text of a version 1 lesson, in which only blank lines and backticks mean anything."""
    if not is_inline:
        paragraphs = (part for part in re.split(r"\n\s*\n", text) if part)
        return Markup().join(Markup("<p>%s</p>") % plain(part, True) for part in paragraphs)
    pieces = enumerate(re.split(r"`([^`]+)`", text))
    return Markup().join(Markup("<code>%s</code>") % it if at % 2 else it for at, it in pieces)


@cache
def _renderer() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # late, so that no other page waits for it
    from mdit_py_plugins.dollarmath.index import dollarmath_plugin

    # A picture from elsewhere would be refused by the page's policy, so it is a link.
    renderer = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
    return renderer.use(
        dollarmath_plugin,
        allow_labels=False,
        allow_space=False,
        allow_digits=False,
        double_inline=True,
    )
