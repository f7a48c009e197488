"""The functions of a program, and where each of their names lives."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp

# Where a name lives. From 0 up, it is in an enclosing function, counted outwards.
LOCAL, GLOBAL = -1, -2


# What a search keeps, if not a variable: the choices on the way to the call, a better value
# for the variable that follows the mark, or what it has put together on the way back.
WAY, BEST, BACK = "<way>", "<best>", "<back>"


@dataclass(eq=False)
class Function:
    """A `def`, a lambda, or the top level. evidence.py fills in the second half."""

    node: Definition | ast.Module
    name: str
    qualified: str
    parent: "Function | None"
    index: int
    parameters: tuple[str, ...] = ()
    nodes: list[ast.AST] = field(default_factory=list)  # its own code, in no set order
    locals: set[str] = field(default_factory=set)
    closure: dict[str, int] = field(default_factory=dict)
    globals: list[str] = field(default_factory=list)
    declared_global: set[str] = field(default_factory=set)
    has_inner: bool = False

    is_helper: bool = False
    cycle: frozenset[str] = frozenset()  # the functions through which it can call itself
    failures: frozenset[str] = frozenset()  # the answers that fail, if it is a search
    memo_reads: set[ast.AST] = field(default_factory=set)
    is_wrapper: bool = False  # as a decorator makes round a recursive function
    builds: list[str] = field(default_factory=list)  # the variables that hold a search's choices
    keeps: dict[ast.AST, str] = field(default_factory=dict)  # where one of those is kept
    flags: list[str] = field(default_factory=list)  # those of them that only mark what is taken
    choice: tuple[str, ...] = ()  # the variables of one call's choice, if nothing may list them
    total: tuple[str, int] | None = None  # or a number that each choice moves, and which way
    pointers: list[tuple[str, str]] = field(default_factory=list)
    cells: list[tuple[str, str, str]] = field(default_factory=list)
    position: tuple[str, ...] = ()
    is_position_guessed: bool = False

    def __post_init__(self) -> None:
        self.line: int = getattr(self.node, "lineno", 0)
        self.depth: int = self.parent.depth + 1 if self.parent else 0

    @property
    def is_generator(self) -> bool:
        return any(isinstance(node, ast.Yield | ast.YieldFrom) for node in self.nodes)

    @property
    def returned(self) -> list[ast.expr]:
        """The value of each `return` that has one."""
        return [node.value for node in self.nodes if isinstance(node, ast.Return) and node.value]

    def home_of(self, name: str) -> int:
        function, steps = self, LOCAL
        while function.parent and name not in function.declared_global:
            if name in function.locals:
                return steps
            function, steps = function.parent, steps + 1
        return GLOBAL


def functions_of(tree: ast.Module) -> tuple[Function, list[Function]]:
    """The top level, and every function in the order of the file."""
    top, functions = Function(tree, "", "", None, -1), list[Function]()
    _explore(top, functions)
    for function in functions:
        for name in dict.fromkeys(_used_names(function.node.body)):
            _note_use(function, name, top)
    return top, functions


def _explore(function: Function, functions: list[Function]) -> None:
    inner = list(_walk(function, function.node.body, function.qualified))
    function.declared_global = _declared(function, ast.Global)
    function.locals = {*function.parameters, *bound_names(function.node.body)}
    function.locals -= function.declared_global | _declared(function, ast.Nonlocal)
    function.has_inner = bool(inner)
    lambda_names = {
        node.value: node.targets[0].id
        for node in function.nodes
        if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name)
    }
    for node, around in inner:
        name = lambda_names.get(node, "<lambda>") if isinstance(node, ast.Lambda) else node.name
        qualified = f"{around}.{name}" if around else name
        child = Function(node, name, qualified, function, len(functions), _parameters(node.args))
        functions.append(child)
        _explore(child, functions)


def _walk(function: Function, code: object, around: str) -> Iterator[tuple[Definition, str]]:
    """Collects a function's own nodes, and yields the functions defined directly in it."""
    for node in _as_nodes(code):
        function.nodes.append(node)
        if isinstance(node, Definition):
            yield from _walk(function, _header(node), around)
            yield node, around
        else:
            within = f"{around}.{node.name}" if isinstance(node, ast.ClassDef) else around
            yield from _walk(function, list(ast.iter_child_nodes(node)), within.lstrip("."))


def _as_nodes(code: Any) -> list[ast.AST]:
    return [node for node in (code if isinstance(code, list) else [code]) if node is not None]


def _header(node: Definition) -> list[ast.AST]:
    """What is evaluated where the function is defined."""
    defaults = [*node.args.defaults, *node.args.kw_defaults]
    return _as_nodes([*getattr(node, "decorator_list", ()), *defaults])


def _parameters(given: ast.arguments) -> tuple[str, ...]:
    every = [*given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs, given.kwarg]
    return tuple(parameter.arg for parameter in every if parameter)


def _declared(function: Function, kind: type[ast.Global | ast.Nonlocal]) -> set[str]:
    return {name for node in function.nodes if isinstance(node, kind) for name in node.names}


def bound_names(code: object) -> Iterator[str]:
    """The names that some code assigns or deletes in the scope where it stands."""
    for node in _as_nodes(code):
        match node:
            case ast.Name(name, ast.Store() | ast.Del()):
                yield name
            case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
                yield name
            case ast.alias(module, alias):
                yield alias or module.partition(".")[0]
            case ast.Lambda():
                pass
            case ast.comprehension(_, source, tests):
                yield from bound_names([source, *tests])
            case _:
                if isinstance(node, ast.ExceptHandler | ast.MatchAs | ast.MatchStar) and node.name:
                    yield node.name
                elif isinstance(node, ast.MatchMapping) and node.rest:
                    yield node.rest
                yield from bound_names(list(ast.iter_child_nodes(node)))


def _used_names(code: object) -> Iterator[str]:
    for node in _as_nodes(code):
        if isinstance(node, ast.Name):
            yield node.id
        elif isinstance(node, ast.Nonlocal):
            yield from node.names
        elif isinstance(node, Definition):
            yield from _used_names(_header(node))
        elif isinstance(node, Comprehension):
            own = {name for loop in node.generators for name in bound_names(loop.target)}
            yield from _used_names(node.generators[0].iter)
            yield from (n for n in _used_names(list(ast.iter_child_nodes(node))) if n not in own)
        else:
            yield from _used_names(list(ast.iter_child_nodes(node)))


def _note_use(function: Function, name: str, top: Function) -> None:
    home = function.home_of(name)
    if home == GLOBAL and name in top.locals | function.declared_global:
        function.globals.append(name)
    while home >= 0 and function.parent:  # the functions in between hand it on
        function.closure[name] = home
        function, home = function.parent, home - 1
