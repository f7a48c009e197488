"""Where a project's tests are, going by its text. pytest then says exactly which there are."""

import ast
import posixpath
import re
from collections.abc import Mapping

# At the start of a line or of a docstring, unlike the prompt of `input(">>> ")`.
_EXAMPLE = re.compile(r"""(?m)^[ \t]*(?:[rRuU]?(?:"{3}|'{3})[ \t]*)?>>> """)
_TEST = re.compile(r"(?m)^\s*(async )?def test")
_FRAMEWORK = re.compile(r"(?m)^\s*(import|from) (pytest|unittest)\b")
_TAKES_NOTHING = re.compile(r"(?m)^def test\w*\(\s*\)")


def files_with_tests(files: Mapping[str, str]) -> list[str]:
    return sorted(
        name
        for name, text in files.items()
        if name.endswith(".py") and (_EXAMPLE.search(text) or has_test_functions(name, text))
    )


def has_test_functions(name: str, text: str) -> bool:
    """In an ordinary module, `test_prime(n)` is a function like any other."""
    is_named = re.search(r"^test|_tests?\.py$", posixpath.basename(name))
    is_for_tests = is_named or _FRAMEWORK.search(text) or _TAKES_NOTHING.search(text)
    return bool(is_for_tests and _TEST.search(text))


def example_lines(lines: list[str]) -> list[int]:
    return [number for number, line in enumerate(lines, 1) if _EXAMPLE.match(line)]


def matching(wanted: str, names: list[str]) -> list[str]:
    """The test of that name; or else those of which it is the last part, or the part before
    their parameters, or their class."""
    pattern = re.compile(rf"(^|::|\.){re.escape(wanted)}($|\[|::)")
    return [wanted] if wanted in names else [name for name in names if pattern.search(name)]


def function_of(test: str) -> str:
    """The name of the test itself, or of the function whose examples it is."""
    return re.split(r"::|\.", test.partition("[")[0])[-1]


def called_by(test: str, tree: ast.Module) -> set[str]:
    """That name, and those that its code or its examples call."""
    own = function_of(test)
    tests = [node for node in ast.walk(tree) if getattr(node, "name", "") == own]
    texts = [ast.unparse(node) for node in tests] or [ast.get_docstring(tree) or ""]
    return {own, *(name for text in texts for name in re.findall(r"(\w+)\(", text))}
