"""Which symbols of a maze are walls, floor, start and goal. "" is a space or an empty cell."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from solvers.common.reading.cells import MISSING
from solvers.errors import BadInput, quoted
from solvers.kind import Remark, Settings

# How much each symbol looks like a wall. Of those on a board, the likeliest is one.
_SURE, _LIKELY, _ONE, _UNKNOWN, _ZERO, _FLOOR = 5, 4, 3, 2, 1, 0
_WALL_SCORES = (
    dict.fromkeys([*"#%█▓▒■▇▉⬛🧱", "-1"], _SURE)
    | dict.fromkeys("@XTWH+*|=", _LIKELY)
    | {"1": _ONE}
    | dict.fromkeys("0O░", _ZERO)
    | dict.fromkeys([*".-_·□⬜", ""], _FLOOR)
)
_STARTS = "APRM@O"  # besides S: point A, player, rat, mouse, a roguelike's hero, origin
_GOALS = "BCFD$"  # besides E and G: point B, cheese, finish, destination, treasure
_LONE_GOALS = "XT*"  # these are walls unless they stand alone beside another wall


@dataclass(frozen=True)
class Legend:
    walls: Sequence[str] = ()
    start: str | None = None
    goals: Sequence[str] = ()
    unknown: Sequence[str] = ()
    remarks: Sequence[Remark] = ()
    guesses: Mapping[str, str] = field(default_factory=dict)  # role: symbol


def legends(counts: Mapping[str, int], settings: Settings, is_map: bool) -> list[Legend]:
    """The ways to read these symbols, the conventional one first."""
    if MISSING in counts:
        rest = {symbol: count for symbol, count in counts.items() if symbol != MISSING}
        return [replace(legends(rest, settings, is_map)[0], unknown=[MISSING])]
    walls = _symbols_from_option("wall", counts, settings)
    if is_map:  # MovingAI: G is ground and S is swamp
        return [Legend(walls or [symbol for symbol in "@OTW" if symbol in counts])]
    unwalled = {symbol: count for symbol, count in counts.items() if symbol not in (walls or ())}
    marks = _marks(unwalled, _symbols_from_option("goal", counts, settings), has_wall=bool(walls))
    terrain = {
        s: count for s, count in unwalled.items() if s != marks.start and s not in marks.goals
    }
    if walls is not None:
        lone = [s for s, count in terrain.items() if count == 1 and _score(s) == _UNKNOWN]
        guessed = _with_guessed_marks(replace(marks, walls=walls, unknown=lone), counts)
        return [replace(guessed, unknown=())]  # with the wall named, all else is floor
    return [_with_guessed_marks(legend, counts) for legend in _wall_choices(marks, terrain)]


def marks_in(counts: Mapping[str, int], settings: Settings) -> Legend:
    """Start and goals alone, for a maze whose walls are not symbols."""
    return _marks({**counts, "": 1}, _symbols_from_option("goal", counts, settings), has_wall=True)


def _symbols_from_option(
    name: str, counts: Mapping[str, int], settings: Settings
) -> list[str] | None:
    """The symbols that an option names."""
    option = settings.get(name, "").upper()
    if not option or option == "NONE":
        return [] if option else None
    symbols = [""] if option in (" ", "SPACE") else [option] if option in counts else list(option)
    present = [symbol for symbol in dict.fromkeys(symbols) if symbol in counts]
    has_others = any(_score(symbol) >= _ONE for symbol in counts)
    if not present and (name == "goal" or has_others):
        raise BadInput(f"The {name} {quoted(settings[name])} is not on the board.", name)
    return present


def _score(symbol: str) -> int:
    return _WALL_SCORES.get(symbol, _UNKNOWN)


def _marks(counts: Mapping[str, int], named_goals: list[str] | None, has_wall: bool) -> Legend:
    def is_single_mark(symbol: str) -> bool:
        """Once on the board, and not needed as its only wall or floor."""
        if counts.get(symbol) != 1 or symbol in (named_goals or ()):
            return False
        if _score(symbol) == _LIKELY:
            walls = (
                s for s in counts if _score(s) == _SURE or (_score(s) >= _ONE and counts[s] > 1)
            )
            return has_wall or any(walls)
        return symbol != "O" or "." in counts or "" in counts

    start = "S" if "S" in counts else next(filter(is_single_mark, _STARTS), None)
    if named_goals is not None:
        return Legend(start=start, goals=named_goals)
    if start == "P" and "%" in counts and "." in counts and "E" not in counts:
        return _pacman(counts)
    if start is None and counts.get("E") == 1 and is_single_mark("X"):
        return Legend(start="E", goals=["X"])  # entrance and exit
    has_floor = any(_score(symbol) <= _ZERO for symbol in counts)
    most = max(4, sum(counts.values()) // 10) if has_floor and start else 1
    goals = [symbol for symbol in "EG" if symbol in counts]
    goals = goals or [symbol for symbol in _GOALS if 0 < counts.get(symbol, 0) <= most][:1]
    goals = goals or list(filter(is_single_mark, _LONE_GOALS))[:1]
    return Legend(start=start, goals=goals) if goals else _dots(start, counts)


def _pacman(counts: Mapping[str, int]) -> Legend:
    if "G" in counts and "" not in counts:
        return Legend(start="P", goals=["G"])
    text = "As in Pac-Man layouts, . is read as food (a goal); it could also be floor."
    other = {"goal": "G" if "G" in counts else "none"}
    return Legend(start="P", goals=["."], remarks=[Remark(text, "Read . as floor", other)])


def _dots(start: str | None, counts: Mapping[str, int]) -> Legend:
    """Among spaces, a lone dot is the goal; many are more likely a path that was drawn in."""
    if "." not in counts or "" not in counts or not any(_score(s) >= _ONE for s in counts):
        return Legend(start=start)
    if counts["."] == 1:
        text = "The lone . is read as the goal; it could also be floor."
        return Legend((), start, ["."], (), [Remark(text, "Read . as floor", {"goal": "none"})])
    text = "Both . and the space are read as floor; each . could also be a goal."
    return Legend(start=start, remarks=[Remark(text, "Read . as a goal", {"goal": "."})])


def _wall_choices(marks: Legend, terrain: Mapping[str, int]) -> list[Legend]:
    # A symbol that nobody uses is terrain only if there is a good deal of it.
    plenty = max(2, sum(terrain.values()) // 6)
    rare = [s for s in terrain if _score(s) == _UNKNOWN and terrain[s] < plenty]
    ranked = sorted(terrain.keys() - rare, key=lambda s: (-_score(s), -terrain[s], s))
    if len(ranked) == 2 and _score(ranked[1]) >= _UNKNOWN:  # one of them must be the floor
        if ranked[0] in "*+" and _score(ranked[1]) == _LIKELY:
            ranked.reverse()
    elif ranked and _score(ranked[0]) >= _LIKELY:
        return [_with_sure_wall(marks, ranked, rare)]
    if len(ranked) < 2:
        odd = [s for s in ranked if _score(s) == _UNKNOWN and marks.start is None]
        return [replace(marks, unknown=rare + odd)]
    first, second, *rest = ranked
    if rest and _score(rest[0]) == _UNKNOWN:
        return [replace(marks, unknown=rare + [s for s in ranked if _score(s) == _UNKNOWN])]
    if _score(first) == _FLOOR:
        choices = [[], *([symbol] for symbol in ranked if symbol)]
    elif _score(second) == _FLOOR:
        choices = [[first]]
    elif (first, second) != ("1", "0") and "0" in ranked and "1" in ranked:
        return [replace(marks, walls=["1"], unknown=[*rare, second])]
    else:
        choices = [[first], [second]]
    return [replace(marks, walls=walls, unknown=rare) for walls in choices]


def _with_sure_wall(marks: Legend, ranked: list[str], rare: list[str]) -> Legend:
    """The first symbol is a wall. Others may be walls too, or a path that was drawn in."""
    is_drawn = "|" in ranked and ("" in ranked or "." in ranked)  # +--+ drawn as blocks
    trails = [symbol for symbol in ranked[1:] if symbol == "*" or (symbol == "+" and not is_drawn)]
    walls = [
        s for s in ranked if (_score(s) >= _LIKELY and s not in trails) or (is_drawn and s == "-")
    ]
    odd = [symbol for symbol in ranked if _score(symbol) in (_ONE, _UNKNOWN)]
    if all(_score(symbol) > _ZERO for symbol in ranked):
        odd = odd[1:]  # something must be the floor
    if marks.goals == ["."]:
        rare, odd = [s for s in rare if s != "G"], [s for s in odd if s != "G"]  # ghosts
    remarks = list(marks.remarks)
    for trail in trails:
        text = f"{trail} is read as a path drawn on the floor; it could also be a wall."
        remarks.append(Remark(text, f"Read {trail} as a wall", {"wall": "".join([*walls, trail])}))
    for extra in [] if is_drawn else walls[1:]:
        text = f"{extra} is read as a wall too; it could also be floor."
        others = "".join(symbol for symbol in walls if symbol != extra)
        remarks.append(Remark(text, f"Read {extra} as floor", {"wall": others}))
    return replace(marks, walls=walls, unknown=rare + odd, remarks=remarks)


def _with_guessed_marks(legend: Legend, counts: Mapping[str, int]) -> Legend:
    """Unknown symbols fill the roles that are still open, as 2 and 3 do among 0 and 1."""

    def is_mark(symbol: str) -> bool:
        return counts[symbol] == 1 and (len(symbol) == 1 or symbol.isdigit())

    roles = ["start"] * (legend.start is None) + ["goal"] * (not legend.goals)
    unknown = sorted(legend.unknown)
    if not 0 < len(unknown) <= len(roles) or not all(map(is_mark, unknown)):
        return legend
    guesses = dict(zip(roles[-len(unknown) :], unknown, strict=True))
    text = " and ".join(f"{symbol} as the {role}" for role, symbol in guesses.items())
    return Legend(
        legend.walls,
        guesses.get("start", legend.start),
        [guesses["goal"]] if "goal" in guesses else legend.goals,
        remarks=[*legend.remarks, Remark(f"No usual letter marks it, so the guess is {text}.")],
        guesses=guesses,
    )
