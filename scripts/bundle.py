"""Packs our scripts and styles with esbuild, for pages that must carry them in one file."""

import json
import re
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from environment import ROOT, fail

STATIC = ROOT / "static"
_NAMED_SCRIPT = re.compile(r"""(?<=["'])js/[\w/-]+\.js(?=["'])""")


def bundle_pages(vendor: Path) -> None:
    """Write bundle.json, which webapp/serving/assets.py reads.

    Every script that a template names is an entry point. What they share is split into chunks,
    so an export carries only what its own page asks for.
    """
    templates = "".join(file.read_text("utf-8") for file in (ROOT / "templates").rglob("*.html"))
    entries = [STATIC / path for path in sorted(set(_NAMED_SCRIPT.findall(templates)))]
    code, built = esbuild(
        [*entries, *sorted((STATIC / "css").rglob("*.css"))],
        "--splitting",
        "--outbase=.",
        "--public-path=wrongturn",  # a module in a data: URL can import only by a bare name
        "--legal-comments=inline",
        "--loader:.woff2=dataurl",
        "--loader:.svg=dataurl",
    )
    imports = {
        path: [each["path"] for each in source["imports"] if each["kind"] == "import-statement"]
        for path, source in built["inputs"].items()
    }
    needs = {
        path.removeprefix(built["folder"]): [
            each["path"].removeprefix(built["folder"])
            for each in output["imports"]
            if each["path"].startswith(built["folder"])
        ]
        for path, output in built["outputs"].items()
    }
    bundle = {"imports": imports, "code": code, "needs": needs}
    (vendor / "bundle.json").write_text(json.dumps(bundle, sort_keys=True))


def esbuild(entries: Sequence[Path], *flags: str) -> tuple[dict[str, str], dict[str, Any]]:
    """The text of each output, and esbuild's account of them, with paths relative to static/."""
    # The program itself, from its platform's package, since a checkout may have no Node.
    programs = [*(ROOT / "node_modules" / "@esbuild").glob("*/bin/esbuild")]
    programs += (ROOT / "node_modules" / "@esbuild").glob("*/esbuild.exe")
    if not programs:
        fail("static/vendor is out of date, and esbuild is missing. Run: npm ci")
    with tempfile.TemporaryDirectory(prefix=".vendor", dir=ROOT) as scratch:
        out, report = Path(scratch, "out"), Path(scratch, "report.json")
        usual = ["--bundle", "--minify", "--format=esm", "--log-level=error", "--preserve-symlinks"]
        command = [programs[0], *entries, *usual, *flags, f"--outdir={out}", f"--metafile={report}"]
        if subprocess.run(list(map(str, command)), cwd=STATIC).returncode:
            fail("esbuild could not pack the scripts, for the reason above.")
        files = filter(Path.is_file, out.rglob("*"))
        code = {file.relative_to(out).as_posix(): file.read_text("utf-8") for file in files}
        return code, json.loads(report.read_bytes()) | {"folder": f"../{Path(scratch).name}/out/"}
