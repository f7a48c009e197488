"""Writes a site to a folder, and never over anything but an earlier site."""

import contextlib
import json
from collections.abc import Iterable, Mapping
from pathlib import Path

from solvers.errors import BadInput

_INVENTORY = "wrongturn-site.json"


def earlier_files(folder: Path) -> list[str]:
    """Those of the site that is in this folder. Raises BadInput if it holds something else."""
    if folder.exists() and not folder.is_dir():
        raise BadInput(f"{folder} is a file. Name a new or empty folder.", "folder")
    if not folder.exists() or not any(folder.iterdir()):
        return []
    try:
        names = json.loads((folder / _INVENTORY).read_bytes())["files"]
        if isinstance(names, list) and all(_is_inside(folder, name) for name in names):
            return names
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        pass
    raise BadInput(
        f"{folder} is not empty, and is not a site that wrongturn built, so nothing in it was "
        "touched. Name a new or empty folder.",
        "folder",
    )


def replace_site(folder: Path, files: Mapping[str, bytes]) -> None:
    """What the teacher has added to a site, such as .git or CNAME, stays."""
    earlier = set(earlier_files(folder))
    for name in files.keys() - earlier:
        if (folder / name).exists() or not _is_inside(folder, name):
            raise BadInput(f"The site needs the name {folder / name}. Move that away.", "folder")
    folder.mkdir(parents=True, exist_ok=True)
    _write_inventory(folder, earlier | files.keys())  # first, in case the build is interrupted
    # Pages last: a folder that is being served never names a file that it lacks.
    for name in sorted(files, key=lambda name: name.endswith("index.html")):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(files[name])
    for name in earlier - files.keys():
        _remove(folder, name)
    _write_inventory(folder, files)


def _is_inside(folder: Path, name: str) -> bool:
    return folder.resolve() in (folder / name).resolve().parents


def _write_inventory(folder: Path, names: Iterable[str]) -> None:
    (folder / _INVENTORY).write_text(json.dumps({"files": sorted(names)}, indent=0))


def _remove(folder: Path, name: str) -> None:
    """The file, and the folders that this leaves empty."""
    (folder / name).unlink(missing_ok=True)
    with contextlib.suppress(OSError):
        for parent in Path(name).parents[:-1]:
            (folder / parent).rmdir()
