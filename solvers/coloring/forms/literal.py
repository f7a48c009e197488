"""A Python or JSON dictionary of neighbours, list of edges, or matrix. It is never run."""

import ast
import re
import warnings
from collections.abc import Sequence

from solvers.coloring.forms.sketch import Sketch, fault
from solvers.common.reading.lines import SYNTAX, Entry
from solvers.errors import BadInput

_LONGEST = 400_000  # characters; a syntax tree takes far more room than its text
_OPENS = re.compile(r"(?m)^[ \t]*+(?:\w++[ \t]*+(?::[^=\n]*+)?=[^\n{\[]*+[{\[]|\{|\[\s*+[(\[{])")
_NODE_LISTS = re.compile("node|vert|variable|region|state|name|label", re.IGNORECASE)


def is_literal(text: str) -> bool:
    return bool(_OPENS.search(text))


def read_literal(lines: Sequence[Entry], sketch: Sketch) -> str:
    """`lines` holds every line of the file, blank ones too."""
    values = _values(lines)
    graphs = [value for _, value in values if _is_nested(value)]
    if not graphs:
        raise BadInput("No dictionary of neighbours, list of edges or matrix was found.")
    graph = next((value for value in graphs if isinstance(value, ast.Dict)), graphs[0])
    lists = [v for name, v in values if _NODE_LISTS.search(name) and not _is_nested(v)]
    listed = next((value for value in lists if _items(value)), None)
    for line in lines:
        line.role = SYNTAX if re.match(r"\s*(#|$)", line.text) else "other code"
    for value, role in ((listed, "nodes"), (graph, "neighbours")):
        for line in lines[value.lineno - 1 : value.end_lineno] if value else ():
            line.role = role
    names = _names(listed, lines) if listed else []
    for name in names:
        sketch.add(name, lines[(listed or graph).lineno - 1])
    if not isinstance(graph, ast.Dict):
        return _read_rows(_items(graph) or [], names, lines, sketch)
    heads = zip(_items(graph) or [], graph.values, strict=True)
    sketch.add_lists([(lines[k.lineno - 1], _name(k, lines), _names(v, lines)) for k, v in heads])
    return "a dictionary"


def _read_rows(
    rows: list[ast.expr], names: list[str], lines: Sequence[Entry], sketch: Sketch
) -> str:
    table = [(lines[row.lineno - 1], _names(row, lines)) for row in rows]
    are_pairs = all(len(row) == 2 for _, row in table)
    if all({*row} <= {"0", "1"} for _, row in table) and (not are_pairs or len(table) == 2):
        labels = names if len(names) == len(table) else [str(at) for at in range(len(table))]
        sketch.add_matrix(labels, [(line, list(map(float, row))) for line, row in table])
        return "an adjacency matrix"
    if are_pairs or all(isinstance(row, ast.Tuple) for row in rows):
        for line, row in table:
            if len(row) not in (2, 3):  # the third is a weight
                raise fault(line, f"has an edge with {len(row):,} ends")
            sketch.join(row[0], row[1], line)
        return "a list of edges"
    sketch.add_lists([(line, str(at), row) for at, (line, row) in enumerate(table)])
    return "the neighbours of nodes 0, 1, …"


def _values(lines: Sequence[Entry]) -> list[tuple[str, ast.expr]]:
    """What the file assigns or states at its top level, each with its name."""
    indent = min(len(it.text) - len(it.text.lstrip()) for it in lines if it.text.strip())
    text = "\n".join(line.text[indent:] for line in lines)
    if len(text) > _LONGEST:
        raise BadInput(f"Python text is over the limit of {_LONGEST:,} characters.")
    try:
        with warnings.catch_warnings(action="ignore"):
            statements = ast.parse(text).body
    except SyntaxError as error:
        line = lines[min(error.lineno or 1, len(lines)) - 1]
        raise fault(line, f"is not Python: {error.msg}") from None
    except (MemoryError, RecursionError, ValueError):
        raise BadInput("The brackets are nested too deeply.") from None
    return [
        (lines[it.lineno - 1].text.partition("=")[0][:80], it.value)
        for it in statements
        if isinstance(it, ast.Assign | ast.AnnAssign | ast.Expr) and it.value
    ]


def _items(value: ast.expr) -> list[ast.expr] | None:
    """Of a collection, or of a dictionary its keys."""
    match value:
        case ast.List(items) | ast.Tuple(items) | ast.Set(items):
            return items
        case ast.Dict(keys):
            return [key or value for key in keys]
        case ast.Call(ast.Name("set" | "list" | "tuple" | "frozenset"), arguments):
            return _items(arguments[0]) if arguments else []
        case ast.Call(ast.Attribute(attr="array"), [rows, *_]):
            return _items(rows)
    return None


def _is_nested(value: ast.expr) -> bool:
    if isinstance(value, ast.Dict):
        return any(_items(each) is not None or _is_text(each) for each in value.values)
    return any(_items(each) is not None for each in _items(value) or ())


def _is_text(value: ast.expr) -> bool:
    return isinstance(value, ast.Constant) and isinstance(value.value, str)


def _names(value: ast.expr, lines: Sequence[Entry]) -> list[str]:
    if isinstance(value, ast.Constant) and isinstance(value.value, str):
        return value.value.replace(",", " ").split()
    if (items := _items(value)) is None:
        raise fault(lines[value.lineno - 1], "has something other than a list of neighbours")
    return [_name(item, lines) for item in items]


def _name(value: ast.expr, lines: Sequence[Entry]) -> str:
    match value:
        case ast.Constant(str(name)) | ast.Name(name):
            return name
        case ast.Constant(int(number)) if number < 10**18:
            return str(int(number))
        case ast.Tuple([ast.Constant(str(name)), ast.Constant(int() | float())]):  # with a weight
            return name
        case ast.Tuple([ast.Constant(int()), ast.Constant(int())] as pair):
            return f"({_name(pair[0], lines)}, {_name(pair[1], lines)})"
    raise fault(lines[value.lineno - 1], "has a node that is not a string, a number or a cell")
