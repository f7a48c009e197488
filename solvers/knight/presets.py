"""Tours that each show one idea."""

from solvers.kind import Growth, Pair, Preset

PRESETS = (
    Preset("Five by five", "Warnsdorff's rule never has to turn back.", options={"size": "5"}),
    Preset(
        "Wrong turns",
        "In plain order even twelve squares take backtracking.",
        options={"size": "3x4", "start": "1,3", "order": "plain"},
    ),
    Preset("The chessboard", "All 64 squares, and back to the start.", options={"closed": "yes"}),
    Preset(
        "The wrong colour",
        "An argument settles at once what the search needs millions of steps for.",
        options={"size": "5", "start": "0,1"},
    ),
)

PAIRS = (Pair("Warnsdorff against plain order", {"order": "warnsdorff"}, {"order": "plain"}),)


def _growth(label: str, order: str) -> Growth:
    return Growth(label, range(5, 21), lambda size: ("", {"size": str(size), "order": order}))


GROWTH = (_growth("Warnsdorff", "warnsdorff"), _growth("Plain order", "plain"))
