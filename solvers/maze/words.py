"""What the page says about a walled maze."""

from solvers.picture import Follows, Layer, Picture, Scene, Topic

_VARIABLES: dict[str, Follows] = {"count": "count", "there": "next-cell"}
_SENTENCES = {
    "first": "The first call starts at {cell}.",
    "order": "Unmarked cells are tried in the order left, up, right, down.",
    "visit": "The way {direction} from {from} is open and unmarked, so a call goes to {cell}.",
    "found": "{cell} is a way out: the calls on the stack spell out the path.",
    "solved": "A way out is a base case, so this call returns {value} to {caller}.",
    "succeed": "A step from {cell} led out, so this call passes True on to {caller}.",
    "counted": "All is tried from {cell}: it returns {value|way|ways} out to {caller}.",
    "dead-end": "{cell} has no unmarked way on, so this call returns {value} to {caller}.",
    "backtrack": "No way on from {cell} led out, so this call returns {value} to {caller}.",
}


def backtracking(scene: Scene) -> Picture:
    marked = Layer(
        "marked",
        "fill",
        "path",
        "Marked",
        "{cell} is marked on the way in, so that this path cannot cross itself.",
        "{cell} is unmarked on the way out, so that other paths may use it.",
    )
    on_path = Topic("conflict", "{cell} is already on this path, so the call at {other} skips it.")
    return Picture(scene, (marked,), _SENTENCES, {"on-path": on_path}, _VARIABLES)


def depth_first(scene: Scene) -> Picture:
    visited = Layer("visited", "fill", "memo", "Visited", "{cell} is marked, and the mark stays.")
    seen = Topic("memo", "{cell} was visited before, so the call at {other} skips it.")
    return Picture(scene, (visited,), _SENTENCES, {"already-visited": seen}, _VARIABLES)


def following(scene: Scene, hand: str) -> Picture:
    visited = Layer(
        "visited",
        "fill",
        "memo",
        "Walked",
        "The walker notes that it stood on {cell}, {facing}wards.",
    )
    sentences = _SENTENCES | {
        "order": f"The walker, who now faces the way of its last step, tries its {hand} side, "
        "then ahead, then the other side, then back.",
        "visit": f"Following the {hand}-hand rule, the walker steps {{direction}} to {{cell}}.",
        "found": "{cell} is a way out; without its detours, the walk is this path.",
        "dead-end": "{cell} is walled in on every side, so this call returns False to {caller}.",
        "backtrack": "The walk from {cell} never got out, so False is passed on to {caller}.",
    }
    circling = Topic(
        "memo",
        "The walker has stood on {cell} facing {0} before, so it is going in circles.",
        "Walking on would only repeat the circle, so this call returns False to {caller}.",
    )
    return Picture(scene, (visited,), sentences, {"circling": circling})
