"""`wrongturn mark`. The files here are version 1 hand-ins, as the page saves them."""

import csv
import json
import subprocess
import sys
import zipfile

import pytest

TASK = "https://example.org/course/classics/factorial/?hand=1&step=7&utm_source=x"
# factorial(4): four calls, and five returns.
STEPS = (3, 5, 7, 9, 12, 14, 16, 18, 20)
MOVES = ("factorial(3)", "factorial(2)", "factorial(1)", "factorial(0)", "1", "1", "2", "6", "24")


def hand_in(student, link="/classics/factorial?hand=1", **changed):
    moves = [
        {"at": f"move {step}", "tries": changed.get(f"at_{step}", [text]), "ended": "right"}
        for step, text in zip(STEPS, MOVES, strict=True)
    ]
    parts = [{"link": link, "moves": moves}]
    saved = {"format": "wrongturn hand-in", "version": 1, "student": student, "parts": parts}
    return json.dumps(saved | {"points": 9})


def mark(*words):
    command = [sys.executable, "-m", "wrongturn", "mark", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True)


def test_every_file_of_a_download_gets_its_row(tmp_path):
    files = {
        "s1_101_assignsubmission_file_/s1.wrongturn.json": hand_in("s1").encode("utf-16"),
        "s2_102_x.json": hand_in("s2", at_18=["2", "6"], at_3=["factorial(n-1)", "factorial(3)"]),
        "s3.json": hand_in("=1+1\x1b[2J", at_18=["2"], at_20=[]),
        "s4.json": hand_in("s4", "/classics/fibonacci?hand=1"),
        "s5.json": hand_in("s5", "/classics/factorial?hand=trust"),
        "s6.json": hand_in("s6")[:90],
        "s7.pdf": b"%PDF\xff",
        "s8.json": hand_in("s8").replace('"version": 1', '"version": 2'),
        "s9.json": hand_in("S1"),
        "s9b.zip": b"PK no archive",
        "__MACOSX/._s3.json": b"",
    }
    with zipfile.ZipFile(download := tmp_path / "class.zip", "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    done = mark(download, "--task", TASK, "--csv", sheet := tmp_path / "marks.csv")
    heading, *rows = csv.reader(sheet.read_text("utf-8-sig").splitlines())
    assert heading[:3] == ["student", "points", "out_of"]
    assert {row[2] for row in rows} == {"9"}
    expected = [
        ("s1", "9", "2 files have this student's name"),
        ("s2", "8", ""),
        ("'=1+1\\x1b[2J", "7", ""),
        ("s4", "0", "another program or input (Fibonacci)"),
        ("s5", "0", "done with hand=trust, not hand=1"),
        ("s6", "0", "changed or cut short"),
        ("s7", "0", "not a hand-in"),
        ("s8", "0", "needs a newer wrongturn"),
        ("S1", "9", "2 files"),
        ("s9b", "0", "cannot be read"),
    ]
    for row, (student, points, note) in zip(rows, expected, strict=True):
        assert (row[0], row[1], bool(row[-1])) == (student, points, bool(note))
        assert note in row[-1]
    assert "\x1b" not in done.stdout
    ending = " ".join(done.stdout.split("most often got wrong:")[1].split())
    assert ending.startswith("2 of 4: move 8 factorial(3) is running.")
    assert ending.endswith("Right: return 6. 2 gave 2.")


@pytest.mark.parametrize(
    ("task", "cause"),
    [
        ("/classics/factorial", "asks nothing"),
        ("factorial", "not the link of a run"),
        ("missing.toml", "Cannot read missing.toml"),
        ("/lessons/missing", "no lesson named"),
        ("/code/run?hand=1", "cannot be read"),
        ("/queens?size=99&hand=1", "size"),
    ],
)
def test_a_task_that_cannot_be_used_is_refused(tmp_path, task, cause):
    done = mark(tmp_path, "--task", task)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
