"""One level as people save it, and levels with any words in them."""

from dataclasses import replace

from hypothesis import strategies as st

from diedie.tower.level import Prompt
from tests.support.levels import levels

CLEAN = """format = 1
title = "Café"
lattice = "cube"
goal_height = 10
deck = ["red", "blue"]

[[stone]]
from = [-1, 0, -1]
to = [1, 2, 1]

[[die]]
at = [0, 3, 0]
colour = "white"
weight = 6
"""


def changed(old, new):
    assert old in CLEAN
    return CLEAN.replace(old, new)


AS_SAVED = {
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "CRLF": changed("\n", "\r\n").encode(),
    "CR": changed("\n", "\r").encode(),
    "UTF-16": changed("\n", "\r\n").encode("utf-16"),
    "UTF-16, big end first": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "UTF-16, unmarked": CLEAN.encode("utf-16-le"),
    "color": changed("colour", "color").encode(),
    "case and spaces": changed('"white"', '" White "').replace('"cube"', '"CUBE "').replace('"red"', '"Red"').encode(),
    "corners swapped": changed("[-1, 0, -1]\nto = [1, 2, 1]", "[1, 0, 1]\nto = [-1, 2, -1]").encode(),
    "decimals": changed("10", "10.0").replace("[0, 3, 0]", "[0.0, 3.0, 0]").replace("= 1\n", "= 1.0\n").encode(),
    "single brackets": changed("[[stone]]", "[stone]").encode(),
}
texts = st.text(min_size=1).map(str.strip).filter(bool)


@st.composite
def worded_levels(draw):
    prompts = draw(st.dictionaries(st.integers(1, 99), texts, max_size=3))
    return replace(
        draw(levels()),
        title=draw(texts),
        tip=draw(st.text().map(str.strip)),
        par=draw(st.none() | st.integers(1, 10**6)),
        prompts=tuple(Prompt(*each) for each in prompts.items()),
    )
