"""Packs our scripts and styles with esbuild: for pages to fetch, and for exports to carry."""

import json
import re
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from environment import ROOT, fail

STATIC = ROOT / "static"
_BUILT = "vendor/built/"
_SHARING = "css/features/sharing.css"
_SPLIT = ("--splitting", "--outbase=.", "--legal-comments=inline")
_NAMED_SCRIPT = re.compile(r"""(?<=["'])js/[\w/-]+\.js(?=["'])""")
_LAZY_SCRIPT = re.compile(r'import\("(\./[\w-]+\.js)"\)(?!\.[A-Z])')
_NOT_IMPORTED = shutil.ignore_patterns("built", "pyodide*", "*.gz", "*.json", "*.zip", "*.whl")


def bundle_pages(vendor: Path) -> None:
    """Write built/, and bundle.json, which webapp/serving/assets.py reads.

    Every script that a template names is an entry point. What they share is split into chunks,
    so a page fetches, and an export carries, only what it asks for.
    """
    templates = "".join(file.read_text("utf-8") for file in (ROOT / "templates").rglob("*.html"))
    entries = [STATIC / path for path in sorted(set(_NAMED_SCRIPT.findall(templates)))]
    served, built = _bundle_served(entries)
    imports = _imports(built, lazy_too=False)

    code, built = esbuild(
        [*entries, *sorted((STATIC / "css").rglob("*.css"))],
        *_SPLIT,
        "--public-path=wrongturn",  # a module in a data: URL can import only by a bare name
        "--loader:.woff2=dataurl",
        "--loader:.svg=dataurl",
    )
    # The player's styles. Any other feature's own template links its sheet.
    sheets = [*sorted(path for path in code if path.startswith("css/views/")), _SHARING]
    code[f"{_BUILT}player.css"] = served["player.css"] = "".join(code[path] for path in sheets)

    bundle = {"imports": imports, "code": code, "needs": _imports(built, lazy_too=True)}
    (vendor / "bundle.json").write_text(json.dumps(bundle, sort_keys=True))
    for path, text in served.items():
        (vendor / "built" / path).parent.mkdir(parents=True, exist_ok=True)
        (vendor / "built" / path).write_bytes(text.encode())
    for file in (STATIC / _BUILT).rglob("*.js*"):  # chunks are named by their content
        if file.relative_to(STATIC / _BUILT).as_posix() not in served:
            file.unlink(missing_ok=True)


def _bundle_served(entries: Sequence[Path]) -> tuple[dict[str, str], dict[str, Any]]:
    """esbuild makes a chunk for each set of entry points that share code, which would cut the
    player into many. A feature runs only beside the player, so here each imports all of it.
    """
    with tempfile.TemporaryDirectory(prefix=".vendor", dir=ROOT) as scratch:
        copy = Path(scratch)
        shutil.copytree(STATIC, copy, dirs_exist_ok=True, ignore=_NOT_IMPORTED)
        copied = [copy / entry.relative_to(STATIC) for entry in entries]
        features = [*(copy / "js/features").rglob("*.js")]
        lazy = [
            (file.parent / name).resolve()
            for file in features
            for name in _LAZY_SCRIPT.findall(file.read_text("utf-8"))
        ]
        for file in features:
            if file in copied or file.resolve() in lazy:
                up = "../" * (len(file.relative_to(copy / "js").parts) - 1)
                file.write_text(f'import "{up}page/assemble.js";{file.read_text("utf-8")}', "utf-8")
        # With maps, so that a browser's tools can show a stack trace in our own names.
        return esbuild(copied, *_SPLIT, "--sourcemap", folder=copy)


def _imports(built: dict[str, Any], lazy_too: bool) -> dict[str, list[str]]:
    """The outputs that each output imports."""
    folder = built["folder"]
    return {
        path.removeprefix(folder): [
            each["path"].removeprefix(folder)
            for each in output["imports"]
            if each["path"].startswith(folder) and (lazy_too or each["kind"] != "dynamic-import")
        ]
        for path, output in built["outputs"].items()
    }


def esbuild(
    entries: Sequence[Path], *flags: str, folder: Path = STATIC
) -> tuple[dict[str, str], dict[str, Any]]:
    """The text of each output, and esbuild's account of them, with paths relative to `folder`."""
    # The program itself, from its platform's package, since a checkout may have no Node.
    programs = [*(ROOT / "node_modules" / "@esbuild").glob("*/bin/esbuild")]
    programs += (ROOT / "node_modules" / "@esbuild").glob("*/esbuild.exe")
    if not programs:
        fail("static/vendor is out of date, and esbuild is missing. Run: npm ci")
    with tempfile.TemporaryDirectory(prefix=".vendor", dir=ROOT) as scratch:
        out, report = Path(scratch, "out"), Path(scratch, "report.json")
        usual = ["--bundle", "--minify", "--format=esm", "--log-level=error", "--preserve-symlinks"]
        command = [programs[0], *entries, *usual, *flags, f"--outdir={out}", f"--metafile={report}"]
        if subprocess.run(list(map(str, command)), cwd=folder).returncode:
            fail("esbuild could not pack the scripts, for the reason above.")
        files = filter(Path.is_file, out.rglob("*"))
        code = {file.relative_to(out).as_posix(): file.read_text("utf-8") for file in files}
        return code, json.loads(report.read_bytes()) | {"folder": f"../{Path(scratch).name}/out/"}
