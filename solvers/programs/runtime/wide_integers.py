"""Makes NumPy's default whole number one of 64 bits in Pyodide, as it is on a student's computer.

That it has 32 there is compiled in. So NumPy's functions, and the methods that can make such a
number, get a wrapper that widens what goes in and comes out. NumPy's calls of itself are left as
they are, since it needs its narrow indexes.
"""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from importlib import import_module
from typing import Any

_Function = Callable[..., Any]

# NumPy, and two of its functions with no wrapper. `widen` sets them, since NumPy comes late.
np: Any = None
_asarray: Any = None
_astype: Any = None

_TOTALS = "sum prod cumsum cumprod trace nansum nanprod nancumsum nancumprod".split()  # noqa: SIM905
_TOTALS += ["cumulative_sum", "cumulative_prod", "reduce", "accumulate", "reduceat"]
# These could overflow on a list before their result is widened.
_PRODUCTS = "dot", "vdot", "inner", "outer", "cross", "kron", "convolve", "correlate", "tensordot"
_ARITHMETIC = dict.fromkeys([*_PRODUCTS, "polyval", "polymul"], 2)  # so many are data
_ARITHMETIC |= dict.fromkeys([*_TOTALS, "diff", "vander", "matrix_power"], 1) | {"einsum": 9}
# These give places or counts, whatever the type of their data.
_PLACES = {"argmax", "argmin", "argsort", "argpartition", "nonzero", "searchsorted", "argwhere"}
_PLACES |= {"flatnonzero", "bincount", "digitize", "lexsort", "count_nonzero"}
_METHODS = {*_TOTALS, *_PLACES, "astype", "view", "dot", "take", "repeat", "choose", "put"}
_OPERATORS = "add", "sub", "mul", "floordiv", "mod", "pow", "lshift", "rshift", "and", "or", "xor"
_TYPE_SECOND = {"astype", "view", "zeros", "ones", "empty", "array", "asarray", "fromiter"}
_NARROW_NAMES = frozenset({"int32", "i4", "<i4", "i", "intc"})
_PLACE_OF_FLAGS, _IS_IMMUTABLE = 21, 1 << 8  # in CPython's struct for a type


def widen() -> None:
    global np, _asarray, _astype
    np = import_module("numpy")
    _asarray, _astype = np.asarray, np.ndarray.astype
    np.random.randint = _drawing_large(np.random.randint)
    for module in (np, np.linalg, np.random):
        for name in module.__all__:
            thing = vars(module).get(name)
            if isinstance(thing, np.ufunc):
                if any("q" in loop.partition("->")[2] for loop in thing.types):
                    setattr(module, name, _WideUfunc(thing))
            elif callable(thing) and not isinstance(thing, type) and hasattr(thing, "__name__"):
                setattr(module, name, _wide(thing, name))
    for name in _METHODS & vars(np.ndarray).keys():
        _replace(np.ndarray, name, _wide)
    for name in ("astype", "sum"):
        _replace(np.generic, name, _wide)
    for name in ("choice", "permutation", "binomial", "poisson", "multinomial"):
        _replace(np.random.Generator, name, _wide)
        _replace(np.random.RandomState, name, _wide)
    _replace(np.random.RandomState, "randint", lambda it, name: _wide(_drawing_large(it), name))
    np.matrix.__new__ = staticmethod(_from_wide_data(np.matrix.__new__))
    for kind in (np.ndarray, np.bool):
        for operator in _OPERATORS:
            _replace(kind, f"__{operator}__", _counting_truths)
            _replace(kind, f"__r{operator}__", _counting_truths)
    for name in ("__eq__", "__ne__"):
        _replace(np.dtype, name, _knowing_int)
    _replace(np.iinfo, "__init__", _knowing_int)
    _replace(np.vectorize, "__call__", _wide)
    for grid in (np.r_, np.mgrid):
        _replace(type(grid).__base__, "__getitem__", _wide)
    np.int_, np.uint = np.int64, np.uint64
    unsaid = import_module("numpy._core.arrayprint")._typelessdata  # the types that `repr` omits
    unsaid[:] = [np.int64 if each is np.intp else each for each in unsaid]


def _replace(kind: Any, name: str, wrap: Callable[[_Function, str], _Function]) -> None:
    """Python lets no one change a type that is written in C, unless a flag of it says so."""
    import ctypes  # late, or it would be in every page's snapshot

    flags = ctypes.c_ulong.from_address(id(kind) + _PLACE_OF_FLAGS * ctypes.sizeof(ctypes.c_size_t))
    assert flags.value == kind.__flags__
    was_immutable = flags.value & _IS_IMMUTABLE
    flags.value &= ~_IS_IMMUTABLE
    setattr(kind, name, wrap(getattr(kind, name), name))
    flags.value |= was_immutable


def _wide(function: _Function, name: str, operands: int = 0) -> _Function:
    """`operands` is how many a ufunc takes."""

    @wraps(function)
    def wrapper(*given: Any, **named: Any) -> Any:
        if sys._getframe(1).f_globals.get("__name__", "").startswith("numpy"):
            return _with_narrow_indexes(function, given, named)
        given = tuple(
            _meant(each, at > 0 and name in _TYPE_SECOND) for at, each in enumerate(given)
        )
        named = {key: _meant(value, key == "dtype") for key, value in named.items()}
        is_asked = name not in _PLACES and any(map(_asks_for_narrow, (*given, *named.values())))
        if operands or name in _ARITHMETIC:
            given = _as_operands(given, operands or _ARITHMETIC[name], bool(operands))
        if name in _TOTALS and given and len(given) < 3 and named.get("dtype") is None:
            named |= _type_of_total(given[0], function)
        result = _with_narrow_indexes(function, given, named)
        return result if is_asked else _widened(result)

    wrapper.__module__ = "numpy"  # or the recorder would take it for ours, which changes no data
    return wrapper


class _WideUfunc:
    __module__ = "numpy"

    def __init__(self, ufunc: Any) -> None:
        self._ufunc, self._call = ufunc, _wide(ufunc, ufunc.__name__, ufunc.nin)
        for name in ("reduce", "accumulate", "reduceat", "outer", "at"):
            setattr(self, name, _wide(getattr(ufunc, name), name))

    # A property, so that the wrapper sees who calls.
    __call__ = property(lambda self: self._call)
    __class__ = property(lambda self: np.ufunc)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._ufunc, name)

    def __repr__(self) -> str:
        return repr(self._ufunc)

    def __reduce__(self) -> str:
        return str(self._ufunc.__name__)


def _counting_truths(operator: _Function, _: str) -> _Function:
    """As in `mask * 2` and `count += a[i] > 0`."""

    def wrapper(self: Any, other: Any, *modulus: Any) -> Any:
        if type(other) is int and self.dtype.kind == "b":
            other = np.int64(other)
        elif type(other) is list:
            other = _as_array(other)
        return operator(self, other, *modulus)

    return wrapper


def _from_wide_data(new: _Function) -> _Function:
    def wrapper(kind: type, data: Any, *given: Any, **named: Any) -> Any:
        named = {key: _meant(value, key == "dtype") for key, value in named.items()}
        return new(kind, _as_array(data), *map(_meant, given), **named)

    return wrapper


def _drawing_large(randint: _Function) -> _Function:
    @wraps(randint)
    def wrapper(*given: Any, **named: Any) -> Any:
        try:
            return randint(*given, **named)
        except ValueError as error:
            if "out of bounds for int32" not in str(error) or "dtype" in named:
                raise
        drawn = randint(*given, **named, dtype=np.int64)
        return drawn if drawn.ndim else int(drawn)

    return wrapper


def _knowing_int(method: _Function, _: str) -> _Function:
    """As in `a.dtype == int`."""
    return lambda self, kind: method(self, _meant(kind))


def _meant(thing: Any, is_type: bool = True) -> Any:
    """Elsewhere than in a type's place, "int" is a text like any other."""
    is_int = thing is int or (is_type and type(thing) is str and thing == "int")
    return np.int64 if is_int else thing


def _asks_for_narrow(thing: Any) -> bool:
    """Whether 32 bits were named, or come from data that has no more."""
    while type(thing) in (list, tuple) and thing:
        thing = thing[0]
    if isinstance(thing, np.ndarray | np.generic | np.dtype):
        kind = getattr(thing, "dtype", thing)
        return kind.kind in "iu" and kind.itemsize < 8
    return thing is np.int32 or thing is np.intc or (type(thing) is str and thing in _NARROW_NAMES)


def _as_operands(given: tuple[Any, ...], count: int, is_ufunc: bool) -> tuple[Any, ...]:
    """A number beside an array takes that array's type, so it is widened only among numbers."""
    data = given[:count]
    if is_ufunc and all(type(each) is int for each in data):
        with suppress(OverflowError):
            data = tuple(map(np.int64, data))
    return (*map(_as_array, data), *given[count:])


def _as_array(thing: Any) -> Any:
    """Only if it holds whole numbers."""
    if type(thing) in (list, range, tuple) and not _asks_for_narrow(thing):
        with suppress(ValueError):
            if (array := _asarray(thing)).dtype == np.int32:
                return _widened(array)
    return thing


def _type_of_total(data: Any, function: _Function) -> dict[str, Any]:
    """Sums and products of truth values and small numbers have the default type."""
    if getattr(getattr(function, "__self__", None), "__name__", "add") not in ("add", "multiply"):
        return {}
    kind = _asarray(data).dtype if type(data) in (list, tuple) else getattr(data, "dtype", None)
    wide = {"b": np.int64, "i": np.int64, "u": np.uint64}.get(getattr(kind, "kind", ""))
    return {"dtype": wide} if wide else {}


def _with_narrow_indexes(function: _Function, given: tuple[Any, ...], named: dict[str, Any]) -> Any:
    """Some refuse 64 bits for places and counts. Most take those after the data."""
    try:
        return function(*given, **named)
    except TypeError as error:
        if "from dtype('int64') to dtype('int32')" not in str(error):
            raise
    at = 0 if function.__name__ in ("bincount", "choose") else 1
    given = tuple(_narrowed(each) if place == at else each for place, each in enumerate(given))
    places = {key: _narrowed(named[key]) for key in named.keys() & {"indices", "repeats"}}
    return function(*given, **named | places)


def _narrowed(thing: Any) -> Any:
    return _astype(_asarray(thing), np.intp)


def _widened(result: Any) -> Any:
    if type(result) is tuple:
        return tuple(map(_widened, result))
    if type(result) is list and result and type(result[0]) is np.ndarray:
        return list(map(_widened, result))
    if isinstance(result, np.ndarray) and result.dtype == np.int32:
        return _astype(result, np.int64)
    return np.int64(result) if type(result) is np.int32 else result
