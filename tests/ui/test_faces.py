"""What is told by colour is told without it too."""

from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from diedie.match.game import CellState
from diedie.tower.dice import RAINBOW, Colour, Die
from diedie.ui.art.faces import board_tile, tile_of
from diedie.ui.engine.mesh import ATLAS_COLUMNS
from tests.support import ROOT


def grey_tiles(name, tiles):
    """As small as they are ever seen, and with their overall brightness taken out."""
    with Image.open(ROOT / "models" / "textures" / f"{name}.png") as image:
        rows = ATLAS_COLUMNS * image.height // image.width
        atlas = np.asarray(image.convert("RGB").convert("L").resize((24 * ATLAS_COLUMNS, 24 * rows)), dtype=float)[::-1]
    cut = [atlas[24 * (tile // ATLAS_COLUMNS) :, 24 * (tile % ATLAS_COLUMNS) :][:24, :24] for tile in tiles]
    return [tile / tile.mean() for tile in cut]


@pytest.mark.parametrize(
    ("name", "tiles"),
    [
        ("dice", [tile_of(Die(colour)) for colour in Colour]),
        *(("dice", [tile_of(Die(colour), room) for room in range(colour.limit + 1)]) for colour in RAINBOW),
        ("faces", [board_tile(3, state) for state in CellState]),
    ],
    ids=["the seven dice", *(f"the room on {colour}" for colour in RAINBOW), "a board die's states"],
)
def test_they_differ_in_grey(name, tiles):
    for one, other in combinations(grey_tiles(name, tiles), 2):
        assert (np.abs(one - other) > 0.2).sum() >= 8
