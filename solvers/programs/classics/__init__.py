"""The programs that every course shows. Each is a file in texts/, with one or more versions."""

import tomllib
from importlib.resources import files

from solvers.kind import Option, Pair, Preset
from solvers.programs.kind import ProgramKind, Version

# In the order of a course.
_NAMES = (
    "factorial",
    "fibonacci",
    "binary-search",
    "merge-sort",
    "hanoi",
    "subsets",
    "permutations",
    "subset-sum",
    "coin-change",
    "grid-paths",
    "word-search",
    "flood-fill",
    "tree-height",
    "minimax",
    "tic-tac-toe",
    "fractal-tree",
)


def _read(name: str) -> ProgramKind:
    table = tomllib.loads((files(__name__) / "texts" / f"{name}.toml").read_text("utf-8"))
    first, *others = table["versions"]
    # A version that only changes the call leaves the source out.
    usual = {
        "source": table["versions"][first]["source"],
    }
    usual |= {key: table[key] for key in ("cost", "largest") if key in table}
    versions = {key: Version(**usual | fields) for key, fields in table["versions"].items()}
    titles = {key: version.title for key, version in versions.items()}
    return ProgramKind(
        name=f"classics/{name}",
        title=table["title"],
        blurb=table["blurb"],
        options=[Option("version", "Version", "Which way the program is written.", titles)],
        presets=[
            Preset(version.title, version.idea, options={} if key == first else {"version": key})
            for key, version in versions.items()
        ],
        pairs=[
            Pair(
                f"{titles[first]}, and {titles[key].lower()}", {"version": first}, {"version": key}
            )
            for key in others
        ],
        versions=versions,
    )


CLASSICS = {name: _read(name) for name in _NAMES}
