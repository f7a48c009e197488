"""What holds for every reader: encodings, limits, round trips, and no crash on any text."""

import tracemalloc
from random import Random

import pytest

from solvers.common.reading.text import MAX_BYTES, decode
from solvers.editing import SOLID, Draft
from solvers.engine.runs import open_run
from solvers.errors import BadInput
from solvers.grid import cells_of
from solvers.registry import KINDS

EDITED = [name for name, kind in KINDS.items() if kind.editor]
every_kind = pytest.mark.parametrize("name", EDITED)


def draft_of(name, text):
    return KINDS[name].editor.read(text, {})


@every_kind
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "  \n", "\t\n", "\n\n"])
def test_the_way_a_file_was_saved_makes_no_difference(name, encoding, line_end):
    board = KINDS[name].presets[0].board
    saved = f"Übung für Montag\n\n{board.lower()}\n\n".replace("\n", line_end).encode(encoding)
    assert draft_of(name, decode(saved)) == draft_of(name, board)


@every_kind
def test_a_megabyte_of_comments_and_blank_lines_is_taken(name):
    board = KINDS[name].presets[0].board
    padding = ("// " + "many words " * 50 + "\n") * 1500 + "\n" * 200_000
    assert draft_of(name, padding + board) == draft_of(name, board)


def random_jump(chance):
    rows, cols = chance.randint(1, 7), chance.randint(1, 7)
    top = chance.choice([2, 6, 12, 120])
    cells = [[str(chance.randint(0, top)) for _ in range(cols)] for _ in range(rows)]
    places = cells_of(rows, cols)
    start, end = chance.choice([(places[0], places[-1]), chance.choices(places, k=2)])
    return Draft(cells, start, [end])


def random_maze(chance):
    rows, cols = chance.randint(1, 6), chance.randint(2, 6)
    places = cells_of(rows, cols)
    start, *goals = chance.sample(places, chance.randint(2, min(4, len(places))))
    share = chance.choice([0, 0.3, 1])
    walls = [cell for cell in places if cell not in (start, *goals) and chance.random() < share]
    sides = [((r, c), b) for r, c in places for b in ((r, c + 1), (r + 1, c)) if b in places]
    share = chance.choice([0, 0.4])
    fences = [side for side in sides if chance.random() < share]
    cells = [[SOLID * ((r, c) in walls) for c in range(cols)] for r in range(rows)]
    return Draft(cells, start, sorted(goals), fences)


def random_letters(chance):
    rows, cols = chance.randint(1, 7), chance.randint(1, 7)
    holes = chance.randint(0, rows * cols // 4)
    count = rows * cols - holes
    is_letters = count <= 26 and chance.random() < 0.5
    symbols = [chr(65 + n) if is_letters else str(n + 1) for n in range(count)]
    share = chance.random()
    cells = [symbol * (chance.random() < share) for symbol in symbols] + [SOLID] * holes
    chance.shuffle(cells)
    return Draft([cells[r * cols : (r + 1) * cols] for r in range(rows)])


def random_sudoku(chance):
    block, share = chance.randint(2, 4), chance.random()
    side = block * block
    full = [[(r * block + r // block + c) % side + 1 for c in range(side)] for r in range(side)]
    return Draft([[str(value) * (chance.random() < share) for value in row] for row in full])


RANDOM = {
    "jump": random_jump,
    "maze": random_maze,
    "letters": random_letters,
    "sudoku": random_sudoku,
}


def essentials(draft):
    return draft.cells, draft.start, list(draft.goals), sorted(draft.fences)


@pytest.mark.parametrize("name", RANDOM)
def test_write_then_read_is_the_identity(name):
    for seed in range(300):
        draft = RANDOM[name](Random(seed))
        text = KINDS[name].editor.write(draft)
        assert essentials(draft_of(name, text)) == essentials(draft), text


PIECES = [
    *"#.SE01 2\n\n\n\t,;/|+-_[]{}()\"'=:*xGAo█─┼\u2423²ß",
    *("+--+", "start ", "end ", "rows ", "3 3\n", "Maze\n", "[[", "]]", '"""', "16", "-1", "\\"),
]


def mangled(chance, name):
    text = KINDS[name].editor.write(RANDOM[name](chance)) if chance.random() < 0.6 else ""
    for _ in range(chance.randint(1, 4 if text else 25)):
        at = chance.randint(0, len(text))
        text = text[:at] + chance.choice(PIECES) + text[at + chance.choice([0, 0, 1, 5]) :]
    return text


def assert_board_or_message(name, text):
    try:
        run = open_run(KINDS[name], text, {})
    except BadInput as refusal:
        assert str(refusal).endswith(".") and len(str(refusal)) < 250
        return
    scene = run.search.picture.scene
    assert run.remarks[0].text.startswith(f"{scene.rows}x{scene.cols}; ")
    marked = [*scene.goals, *filter(None, [scene.start])]
    assert set(marked) <= set(cells_of(scene.rows, scene.cols)) - set(scene.walls)


@pytest.mark.parametrize("name", RANDOM)
def test_any_text_gives_a_board_or_a_message(name):
    for seed in range(800):
        assert_board_or_message(name, mangled(Random(seed), name))


FUZZ_FINDS = ["+---+---+---+\n|     S |\n+---+-#-+", "+---+---+\n|#S   E |\n+---+---+"]


@every_kind
def test_texts_that_once_broke_a_reader(name):
    for text in FUZZ_FINDS:
        assert_board_or_message(name, text)


@every_kind
@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        (" \n\n", "empty"),
        ("[" * 100_000, "nested"),
        ("[[1, 0], [1, 0]", "never closed"),
        ("[[0] * 4] * 4", "never run"),
        ("[[0, 0] for _ in range(2)]", "never run"),
        ("[__import__('os').getcwd()]", None),
        ("1 " + "9" * 5000 + "\n1 0", None),
        ("999999999 999999999\n1 0 1", None),
        ("." * (MAX_BYTES + 1), "limit"),
        ("1\n" * 200_000, "limit"),
        ("1 " * 20_000 + "\n1 1" * 400, None),
        ("PK\x03\x04\x00", "not a text file"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_what_is_past_the_limits_is_refused_in_little_memory(name, text, message):
    tracemalloc.start()
    try:
        with pytest.raises(BadInput, match=message):
            open_run(KINDS[name], text, {})
        assert tracemalloc.get_traced_memory()[1] < 20_000_000
    finally:
        tracemalloc.stop()
