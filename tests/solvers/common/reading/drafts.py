"""Hypothesis strategies for valid boards, as the editor holds them."""

from hypothesis import strategies as st

from solvers.editing import SOLID, Draft
from solvers.grid import cells_of

SHARES = st.sampled_from([0.3, 0, 0.7, 1])
# Drawing each cell through Hypothesis is several times slower than filling them from a seed.
CHANCES = st.randoms(use_true_random=True)


@st.composite
def jump_drafts(draw):
    rows, cols, chance = draw(st.integers(1, 7)), draw(st.integers(1, 7)), draw(CHANCES)
    top = draw(st.sampled_from([2, 6, 12, 120]))
    cells = [[str(chance.randint(0, top)) for _ in range(cols)] for _ in range(rows)]
    places = cells_of(rows, cols)
    start, end = draw(st.sampled_from([(places[0], places[-1]), chance.choices(places, k=2)]))
    return Draft(cells, start, [end])


@st.composite
def maze_drafts(draw):
    rows, cols, chance = draw(st.integers(1, 6)), draw(st.integers(2, 6)), draw(CHANCES)
    places, walled, fenced = cells_of(rows, cols), draw(SHARES), draw(st.sampled_from([0, 0.4]))
    start, *goals = draw(st.lists(st.sampled_from(places), min_size=2, max_size=4, unique=True))
    walls = [cell for cell in places if cell not in (start, *goals) and chance.random() < walled]
    sides = [((r, c), b) for r, c in places for b in ((r, c + 1), (r + 1, c)) if b in places]
    cells = [[SOLID * ((r, c) in walls) for c in range(cols)] for r in range(rows)]
    return Draft(cells, start, sorted(goals), [it for it in sides if chance.random() < fenced])


@st.composite
def letters_drafts(draw):
    rows, cols, chance = draw(st.integers(1, 7)), draw(st.integers(1, 7)), draw(CHANCES)
    holes, share = draw(st.integers(0, rows * cols // 4)), draw(SHARES)
    count = rows * cols - holes
    is_letters = count <= 26 and draw(st.booleans())
    symbols = [chr(65 + n) if is_letters else str(n + 1) for n in range(count)]
    cells = [symbol * (chance.random() < share) for symbol in symbols] + [SOLID] * holes
    chance.shuffle(cells)
    return Draft([cells[r * cols : (r + 1) * cols] for r in range(rows)])


@st.composite
def sudoku_drafts(draw):
    block, share, chance = draw(st.integers(2, 4)), draw(SHARES), draw(CHANCES)
    side = block * block
    full = [[(r * block + r // block + c) % side + 1 for c in range(side)] for r in range(side)]
    return Draft([[str(value) * (chance.random() < share) for value in row] for row in full])


DRAFTS = {
    "jump": jump_drafts(),
    "maze": maze_drafts(),
    "letters": letters_drafts(),
    "sudoku": sudoku_drafts(),
}


def essentials(draft):
    return draft.cells, draft.start, list(draft.goals), sorted(draft.fences)
