"""Which symbols of a maze are walls, floor, start and goal. "" is a space or an empty cell."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from solvers.errors import BadInput, quoted
from solvers.kind import Remark, Settings

Counts = Mapping[str, int]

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
    starts: Sequence[str] = ()
    goals: Sequence[str] = ()
    remarks: Sequence[Remark] = ()
    walls: Sequence[str] = ()
    unknown: Sequence[str] = ()
    guesses: Mapping[str, str] = field(default_factory=dict)  # role: symbol


def legends(counts: Counts, settings: Settings, is_map: bool) -> list[Legend]:
    """The ways to read these symbols, the conventional one first."""
    walls = _named_by("wall", counts, settings)
    if is_map:  # MovingAI: G is ground and S is swamp
        return [Legend(walls=walls or [symbol for symbol in "@OTW" if symbol in counts])]
    unwalled = {s: count for s, count in counts.items() if s not in (walls or ())}
    marks = marks_in(unwalled, settings, has_wall=bool(walls))
    terrain = {s: count for s, count in unwalled.items() if s not in (*marks.starts, *marks.goals)}
    if walls is None:
        return [_with_guessed_marks(legend, counts) for legend in _wall_choices(marks, terrain)]
    lone = [s for s, count in terrain.items() if count == 1 and _score(s) == _UNKNOWN]
    guessed = _with_guessed_marks(replace(marks, walls=walls, unknown=lone), counts)
    return [replace(guessed, unknown=())]  # with the wall named, all else is floor


def _named_by(name: str, counts: Counts, settings: Settings) -> list[str] | None:
    """The symbols that an option names."""
    option = settings.get(name, "").upper()
    if not option or option == "NONE":
        return [] if option else None
    symbols = [""] if option in (" ", "SPACE") else [option] if option in counts else list(option)
    present = [symbol for symbol in dict.fromkeys(symbols) if symbol in counts]
    if not present and (name == "goal" or any(_score(symbol) >= _ONE for symbol in counts)):
        raise BadInput(f"The {name} {quoted(settings[name])} is not on the board.", name)
    return present


def _score(symbol: str) -> int:
    return _WALL_SCORES.get(symbol, _UNKNOWN)


def marks_in(counts: Counts, settings: Settings, has_wall: bool) -> Legend:
    """The start and the goals alone."""
    named_goals = _named_by("goal", counts, settings)
    has_wall |= any(_score(s) == _SURE or (_score(s) >= _ONE and counts[s] > 1) for s in counts)
    # A symbol that appears once may be a mark, unless it is needed as the only wall or floor.
    lone = {s for s in counts if counts[s] == 1 and (has_wall or _score(s) != _LIKELY)}
    lone -= {*(named_goals or ()), *(() if "." in counts or "" in counts else "O")}
    starts = ["S"] if "S" in counts else [symbol for symbol in _STARTS if symbol in lone][:1]
    if named_goals is not None:
        return Legend(starts, named_goals)
    is_pacman = starts == ["P"] and "%" in counts and "." in counts and "E" not in counts
    if is_pacman and ("" in counts or "G" not in counts):
        text = "As in Pac-Man layouts, . is read as food (a goal); it could also be floor."
        other = {"goal": "G" if "G" in counts else "none"}
        return Legend(starts, ["."], [Remark(text, "Read . as floor", other)])
    if not starts and {"E", "X"} <= lone:
        return Legend(["E"], ["X"])  # entrance and exit
    has_floor = any(_score(symbol) <= _ZERO for symbol in counts)
    most = max(4, sum(counts.values()) // 10) if has_floor and starts else 1
    others = [symbol for symbol in _GOALS if 0 < counts.get(symbol, 0) <= most]
    others += [symbol for symbol in _LONE_GOALS if symbol in lone]
    goals = [symbol for symbol in "EG" if symbol in counts] or others[:1]
    return Legend(starts, goals) if goals else _dots(starts, counts)


def _dots(starts: list[str], counts: Counts) -> Legend:
    """Among spaces, a lone dot is the goal; many are more likely a path that was drawn in."""
    if "." not in counts or "" not in counts or not any(_score(s) >= _ONE for s in counts):
        return Legend(starts)
    if counts["."] == 1:
        text = "The lone . is read as the goal; it could also be floor."
        return Legend(starts, ["."], [Remark(text, "Read . as floor", {"goal": "none"})])
    text = "Both . and the space are read as floor; each . could also be a goal."
    return Legend(starts, [], [Remark(text, "Read . as a goal", {"goal": "."})])


def _wall_choices(marks: Legend, terrain: Counts) -> list[Legend]:
    # A symbol that nobody uses is terrain only if there is a good deal of it.
    plenty = max(2, sum(terrain.values()) // 6)
    rare = [s for s in terrain if _score(s) == _UNKNOWN and terrain[s] < plenty]
    ranked = sorted(terrain.keys() - rare, key=lambda s: (-_score(s), -terrain[s], s))
    scores, odd = list(map(_score, ranked)), [s for s in ranked if _score(s) == _UNKNOWN]
    if len(ranked) == 2 and scores[1] >= _UNKNOWN:  # one of them must be the floor
        if ranked[0] in "*+" and scores[1] == _LIKELY:
            ranked.reverse()
    elif ranked and scores[0] >= _LIKELY:
        return [_with_sure_wall(marks, ranked, rare)]
    if len(ranked) < 2 or scores[2:3] == [_UNKNOWN]:
        is_floor = len(ranked) < 2 and marks.starts
        return [replace(marks, unknown=rare if is_floor else rare + odd)]
    if ranked[:2] != ["1", "0"] and {"1", "0"} <= {*ranked}:
        return [replace(marks, walls=["1"], unknown=[*rare, ranked[1]])]
    choices = [[symbol] for symbol in ranked[:2] if _score(symbol) > _FLOOR]
    choices = choices or [[], *([symbol] for symbol in ranked if symbol)]
    return [replace(marks, walls=walls, unknown=rare) for walls in choices]


def _with_sure_wall(marks: Legend, ranked: list[str], rare: list[str]) -> Legend:
    """The first symbol is a wall. Others may be walls too, or a path that was drawn in."""
    is_drawn = "|" in ranked and ("" in ranked or "." in ranked)  # +--+ drawn as blocks
    trails = [symbol for symbol in ranked[1:] if symbol == "*" or (symbol == "+" and not is_drawn)]
    walls = [symbol for symbol in ranked if _score(symbol) >= _LIKELY and symbol not in trails]
    walls += ["-"] if is_drawn and "-" in ranked else []
    odd = [symbol for symbol in ranked if _score(symbol) in (_ONE, _UNKNOWN)]
    unknown = rare + (odd[1:] if _score(ranked[-1]) > _ZERO else odd)  # something must be the floor
    unknown = [s for s in unknown if not (s == "G" and marks.goals == ["."])]  # Pac-Man's ghosts
    remarks = list(marks.remarks)
    for trail in trails:
        text = f"{trail} is read as a path drawn on the floor; it could also be a wall."
        remarks.append(Remark(text, f"Read {trail} as a wall", {"wall": "".join([*walls, trail])}))
    for extra in [] if is_drawn else walls[1:]:
        text = f"{extra} is read as a wall too; it could also be floor."
        others = "".join(symbol for symbol in walls if symbol != extra)
        remarks.append(Remark(text, f"Read {extra} as floor", {"wall": others}))
    return replace(marks, walls=walls, unknown=unknown, remarks=remarks)


def _with_guessed_marks(legend: Legend, counts: Counts) -> Legend:
    """Unknown symbols fill the roles that are still open, as 2 and 3 do among 0 and 1."""
    marks = {"start": legend.starts, "goal": legend.goals}
    roles, unknown = [role for role in marks if not marks[role]], sorted(legend.unknown)
    are_marks = all(counts[it] == 1 and (len(it) == 1 or it.isdigit()) for it in unknown)
    if not (0 < len(unknown) <= len(roles) and are_marks):
        return legend
    guesses = dict(zip(roles[-len(unknown) :], unknown, strict=True))
    marks |= {role: [symbol] for role, symbol in guesses.items()}
    text = " and ".join(f"{symbol} as the {role}" for role, symbol in guesses.items())
    remarks = [*legend.remarks, Remark(f"No usual letter marks it, so the guess is {text}.")]
    return Legend(marks["start"], marks["goal"], remarks, legend.walls, guesses=guesses)
