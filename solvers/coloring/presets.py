"""Graphs that each show one idea."""

from solvers.common.placement.choices import BACKJUMP_PAIR, LCV_PAIR, inference_pairs
from solvers.kind import Pair, Preset

# Listed in an order that leads the plainer methods astray.
_AUSTRALIA = """\
WA: NT SA
NT: SA Q
NSW: Q SA V
T:
V: SA
Q: SA
SA:"""

_PETERSEN = "A: B E F\nB: C G\nC: D H\nD: E I\nE: J\nF: H I\nG: I J\nH: J"

# The 48 adjoining states. Those that meet only at a corner are not neighbours.
_STATES = """\
AL: FL GA MS TN
AR: LA MO MS OK TN TX
AZ: CA NM NV UT
CA: NV OR
CO: KS NE NM OK UT WY
CT: MA NY RI
DE: MD NJ PA
FL: GA
GA: NC SC TN
IA: IL MN MO NE SD WI
ID: MT NV OR UT WA WY
IL: IN KY MO WI
IN: KY MI OH
KS: MO NE OK
KY: MO OH TN VA WV
LA: MS TX
MA: NH NY RI VT
MD: PA VA WV
ME: NH
MI: OH WI
MN: ND SD WI
MO: NE OK TN
MS: TN
MT: ND SD WY
NC: SC TN VA
ND: SD
NE: SD WY
NH: VT
NJ: NY PA
NM: OK TX
NV: OR UT
NY: PA VT
OH: PA WV
OK: TX
OR: WA
PA: WV
SD: WY
TN: VA
UT: WY
VA: WV"""

_AS_LISTED = {"pick": "order"}

PRESETS = (
    Preset(
        "Australia",
        "Red is wrong for NSW, and forward checking finds that out only much later.",
        _AUSTRALIA,
        _AS_LISTED,
    ),
    Preset(
        "Leave room for the neighbours",
        "The least constraining colour is right at once: 8 calls instead of 21.",
        _AUSTRALIA,
        _AS_LISTED | {"try": "lcv"},
    ),
    Preset(
        "AC-3 sees further",
        "Each loss is followed up, so no wrong colour is tried: 8 calls instead of 21.",
        _AUSTRALIA,
        _AS_LISTED | {"infer": "ac3"},
    ),
    Preset(
        "Tasmania is not to blame",
        "Backjumping leaps over the calls that cannot help: 12 calls instead of 21.",
        _AUSTRALIA,
        _AS_LISTED | {"back": "jump"},
    ),
    Preset("Every colouring", "Three colours give 18 solutions.", _AUSTRALIA, {"find": "all"}),
    Preset(
        "Forward checking pays",
        "Four colours for 48 states take 540 calls instead of 2,388.",
        _STATES,
        _AS_LISTED | {"colors": "4"},
    ),
    Preset(
        "The tightest state first",
        "MRV never turns back: 49 calls instead of 540.",
        _STATES,
        {"colors": "4"},
    ),
    Preset(
        "The busiest state first",
        "Even with no inference, degree takes 49 calls instead of 2,388.",
        _STATES,
        {"colors": "4", "pick": "degree", "infer": "none"},
    ),
    Preset("MRV on Australia", "The busiest state, then the tightest: 8 calls.", _AUSTRALIA),
    Preset(
        "AC-3 for nothing",
        "On the Petersen graph it saves no call, and makes 227 checks instead of 39.",
        _PETERSEN,
        {"infer": "ac3"},
    ),
)

PAIRS = (
    Pair("MRV against the listed order", {"pick": "mrv"}, {"pick": "order"}),
    Pair("Degree against the listed order", {"pick": "degree"}, {"pick": "order"}),
    LCV_PAIR,
    *inference_pairs(),
    BACKJUMP_PAIR,
)
