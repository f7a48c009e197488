"""Australia as a map. The outlines are rough sketches, in degrees east and south."""

from dataclasses import replace

from solvers.picture import Graph, Point

_BORDERS = "WA-NT WA-SA NT-SA NT-Q SA-Q SA-NSW SA-V Q-NSW NSW-V"
_FULL_NAMES = {
    "WESTERNAUSTRALIA": "WA",
    "NORTHERNTERRITORY": "NT",
    "SOUTHAUSTRALIA": "SA",
    "QUEENSLAND": "Q",
    "QLD": "Q",
    "NEWSOUTHWALES": "NSW",
    "VICTORIA": "V",
    "VIC": "V",
    "TASMANIA": "T",
    "TAS": "T",
}
# For each state: where its node stands, then the corners of its outline.
_STATES = {
    "WA": "121.5,25.5 129,15 127,13.8 125,15 123.5,17.2 122.3,17.2 121,19.6 117,20.7 114,22 "
    "113.4,24.5 113.6,26.5 115,29.5 115.7,32.5 115,34.2 118,35.1 120,34 123.5,34 126,32.3 129,31.7",
    "NT": "133.5,19 129,15 130.3,12.9 132.5,12.1 132.2,11.2 135,12.1 136.9,12.2 135.5,14.8 "
    "138,16.5 138,26 129,26",
    "SA": "135,28.8 129,26 141,26 141,38.1 139.8,37.2 139.2,35.7 138.2,35.6 138,33.2 135.8,35 "
    "134,32.5 131.3,31.5 129,31.7",
    "Q": "144.5,22 138,16.5 140.6,17.6 141.6,15 141.7,12.5 142.5,10.7 143.7,14.2 145.3,15 "
    "146.3,18.9 149,20.6 150.8,22.8 153.1,25.3 153.6,28.3 151,28.8 149,29 141,29 141,26 138,26",
    "NSW": "148,31.6 141,29 149,29 151,28.8 153.6,28.3 152.9,31.5 151.2,33.9 150,37.5 148.1,36.7 "
    "147.8,36 144.7,36 143,34.7 141,34",
    "V": "143.2,36.9 141,34 143,34.7 144.7,36 147.8,36 148.1,36.7 150,37.5 148,38.1 146.4,39.3 "
    "145,38.7 143.5,39.2 141,38.1",
    "T": "149.6,42.3 147.3,40.3 149.6,40.8 151.9,40.4 151.9,43.6 150.2,45.2 148.4,44.2",
}


def with_outlines(graph: Graph) -> Graph:
    """The graph as a map, if it has Australia's states and borders and no layout of its own."""
    short = ["".join(filter(str.isalpha, name)).upper() for name in graph.names]
    states = [_FULL_NAMES.get(name, name) for name in short]
    borders = {frozenset((states[a], states[b])) for a, b in graph.edges}
    has_its_borders = borders == {frozenset(border.split("-")) for border in _BORDERS.split()}
    has_only_its_states = len(set(states) & set(_STATES)) == len(states)
    if graph.positions or not (has_its_borders and has_only_its_states):
        return graph
    points = [[_point(text) for text in _STATES[state].split()] for state in states]
    positions, outlines = [each[0] for each in points], [each[1:] for each in points]
    return replace(graph, positions=positions, outlines=outlines)


def _point(text: str) -> Point:
    east, south = map(float, text.split(","))
    return round(east * 0.9, 2), south  # here a degree of longitude is a tenth shorter
