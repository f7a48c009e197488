"""Three small projects in the manner of well-known courses, each with one planted fault."""

import json

# Doctests, and a library from the teacher. The fault: a leaf counts 0.
TREES = {
    "hw.py": '''from trees import branches, is_leaf, label, tree


def count_leaves(t):
    """
    >>> t = tree(1, [tree(2), tree(3, [tree(4)])])
    >>> count_leaves(t)
    2
    """
    if is_leaf(t):
        return 0
    return sum([count_leaves(b) for b in branches(t)])


def total(t):
    """
    >>> t = tree(1, [tree(2)])
    >>> t.append(tree(5))
    >>> total(t)
    8
    """
    return label(t) + sum([total(b) for b in branches(t)])
''',
    "trees.py": """def tree(label, branches=()):
    return [label, *branches]


def label(t):
    return t[0]


def branches(t):
    return t[1:]


def is_leaf(t):
    return not branches(t)
""",
}

# pytest with fixtures, parameters and a data file, and unittest. The fault: it never backtracks.
WORDS = {
    "lab/__init__.py": "from .split import split\n",
    "lab/loading.py": """def load(path):
    with open(path) as file:
        return set(file.read().split())
""",
    "lab/split.py": """LONGEST = 5


def split(text, words):
    if not text:
        return []
    for end in range(1, min(len(text), LONGEST) + 1):
        if text[:end] in words:
            rest = split(text[end:], words)
            return None if rest is None else [text[:end], *rest]
    return None
""",
    "resources/words.txt": "a\nan\nant\nate\ncat\n",
    "conftest.py": """import os

import pytest

from lab.loading import load


@pytest.fixture
def words():
    yield load(os.path.join(os.path.dirname(__file__), "resources", "words.txt"))
""",
    "test.py": """import unittest

import pytest

import lab


@pytest.mark.parametrize("text, expected", [("cat", ["cat"]), ("antate", ["ant", "ate"])])
def test_split(words, text, expected):
    result = lab.split(text, words)
    assert expected == result


@pytest.mark.skip
def test_later():
    pass


class SplitTest(unittest.TestCase):
    def setUp(self):
        self.words = {"a", "an"}

    def test_nothing(self):
        self.assertIsNone(lab.split("x", self.words))

    def test_longer_word(self):
        self.assertEqual(lab.split("an", self.words), ["an"])
""",
}

# A command line and a folder of data. The fault: a step stays on the path after a dead end.
ROUTES = {
    "routes.py": """import csv
import sys

from search import find

roads = {}


def main():
    if len(sys.argv) != 4:
        sys.exit("Usage: python routes.py folder start goal")
    with open(f"{sys.argv[1]}/roads.csv") as file:
        for row in csv.DictReader(file):
            roads.setdefault(row["from"], []).append(row["to"])
    print(find(roads, sys.argv[2], sys.argv[3]))


if __name__ == "__main__":
    main()
""",
    "search.py": """roads = "not those of routes.py"
found = []


def find(graph, start, goal):
    walk(graph, start, goal, [start])
    return found


def walk(graph, here, goal, path):
    if here == goal:
        found.append(path[:])
        return
    for town in graph.get(here, []):
        path.append(town)
        walk(graph, town, goal, path)
""",
    "small/roads.csv": "from,to\nA,B\nA,C\nC,D\n",
}


def saved(project, folder):
    for name, text in project.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def work_of(project, main, **fields):
    """As the page sends it, with every Python file followed."""
    others = {name: text for name, text in project.items() if name != main}
    follow = "\n".join(name for name in project if name.endswith(".py"))
    return {
        "source": project[main],
        "file": main,
        "files": json.dumps(others),
        "follow": follow,
        **fields,
    }
