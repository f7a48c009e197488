"""Slow, plain answers to check the solvers against. Nothing here comes from `solvers`."""

from functools import cache
from itertools import pairwise, permutations, product
from string import ascii_uppercase


def cells(rows, cols):
    return list(product(range(rows), range(cols)))


def gap(a, b):
    return sorted((abs(a[0] - b[0]), abs(a[1] - b[1])))


def touch(a, b, diagonals=False):
    return gap(a, b) == [0, 1] or (diagonals and gap(a, b) == [1, 1])


def distance(links, start, goals):
    """The fewest links from the start to a goal, or None."""
    reached, length = {start}, 0
    while not reached & set(goals):
        wider = reached | {b for a, b in links if a in reached}
        if wider == reached:
            return None
        reached, length = wider, length + 1
    return length


def simple_paths(links, start, goals=()):
    """Every path from the start that repeats no cell and goes no further than a goal."""
    onward = {a: [b for other, b in links if other == a] for a, _ in links}
    paths = [(start,)]
    for path in paths:
        if path[-1] not in goals:
            paths += [(*path, b) for b in onward.get(path[-1], ()) if b not in path]
    return paths


def is_route(route, links, start, goals):
    follows_links = set(pairwise(route)) <= set(links)
    repeats_none = len(set(route)) == len(route)
    return route[0] == start and route[-1] in goals and follows_links and repeats_none


def jump_links(numbers, right_down=False):
    return [
        (a, b)
        for a, b in permutations(cells(len(numbers), len(numbers[0])), 2)
        if gap(a, b) == [0, numbers[a[0]][a[1]]] and (a < b or not right_down)
    ]


def maze_links(rows):
    floor = [(r, c) for r, c in cells(len(rows), len(rows[0])) if rows[r][c] != "#"]
    return [(a, b) for a, b in permutations(floor, 2) if touch(a, b)]


def ways_out(rows, start, goals):
    return [path for path in simple_paths(maze_links(rows), start, goals) if path[-1] in goals]


@cache
def knight_links(rows, cols):
    return [(a, b) for a, b in permutations(cells(rows, cols), 2) if gap(a, b) == [1, 2]]


def tours(rows, cols, start):
    paths = simple_paths(knight_links(rows, cols), start)
    return [path for path in paths if len(path) == rows * cols]


def is_closed(tour):
    return gap(tour[0], tour[-1]) == [1, 2]


def queens(size):
    return [
        rows
        for rows in permutations(range(size))
        if len({r + c for c, r in enumerate(rows)}) == size
        and len({r - c for c, r in enumerate(rows)}) == size
    ]


def obeys(rows, rule="neighbor", diagonals=False):
    """Does a full board of letters keep the rule?"""
    places = {letter: (r, c) for r, row in enumerate(rows) for c, letter in enumerate(row)}
    joined = [touch(places[a], places[b], diagonals) for a, b in pairwise(sorted(places))]
    if rule == "chain":
        return all(joined)
    return all(before or after for before, after in pairwise([False, *joined, False]))


def fillings(rows):
    """Every way to put the unused letters on the blanks, whatever the rule."""
    text, width = "".join(rows), len(rows[0])
    unused = [letter for letter in ascii_uppercase[: len(text)] if letter not in text]
    for order in permutations(unused):
        full = text.replace("-", "{}").format(*order)
        yield tuple(tuple(full[at : at + width]) for at in range(0, len(full), width))


def letter_solutions(rows, rule="neighbor", diagonals=False):
    return [full for full in fillings(rows) if obeys(full, rule, diagonals)]


def colourings(nodes, edges, colours):
    every = product(range(colours), repeat=nodes)
    return [each for each in every if all(each[a] != each[b] for a, b in edges)]
