"""This module says what each face of a die shows, and which tile of a texture holds it."""

from enum import Enum, auto
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from diedie.match.game import CellState
from diedie.profile.settings import Vision
from diedie.tower.dice import RAINBOW, Colour, Die
from diedie.ui.engine.mesh import ATLAS_COLUMNS, Mesh

# A pip's place is counted in steps from the middle of the face.
_PAIRS = [[(-1, -1), (1, 1)], [(-1, 1), (1, -1)], [(-1, 0), (1, 0)]]
PIP_PLACES = {
    value: [(0, 0)] * (value % 2) + [pip for pair in _PAIRS[: value // 2] for pip in pair] for value in range(1, 7)
}
# A die that weighs nothing has its colour in the shape of a cloud.
CLOUD_PUFFS = [puff * 1j**turn for puff in (0.27, 0.235 + 0.235j) for turn in range(4)]
CLOUD_PUFF_RADIUS = 0.145

DICE_ATLAS_ROWS = 16
CROSSED_OUT, CASING, FULL_CASING = (ATLAS_COLUMNS * DICE_ATLAS_ROWS - place for place in (1, 2, 3))


class FaceStyle(Enum):
    PLAIN = auto()
    HEAVY = auto()
    WEIGHTLESS = auto()
    CASED = auto()  # as seen through the window of any special die

    @classmethod
    def of(cls, die: Die) -> "FaceStyle":
        return cls.CASED if die.trait else {0: cls.WEIGHTLESS, 1: cls.PLAIN}.get(die.weight, cls.HEAVY)


class Face(NamedTuple):
    colour: Colour
    style: FaceStyle
    room: int  # pips that are not spent. White has no pips, and shows only whether it has any room

    @property
    def pips(self) -> list[tuple[float, float, float]]:
        """Return each pip's x, y and radius, on a face that is one unit wide. The last are spent first."""
        across, up, radius = _PIP_SPACING[self.style]
        radius *= {1: 1.65, 2: 1.17}.get(self.colour.limit, 1)
        return [(x * across, y * up, radius) for x, y in PIP_PLACES[self.colour.limit]]


# Each style has a step across, a step up and a radius.
_PIP_SPACING = {
    FaceStyle.PLAIN: (0.235, 0.235, 0.09),
    FaceStyle.HEAVY: (0.2, 0.2, 0.09),
    FaceStyle.WEIGHTLESS: (0.18, 0.185, 0.076),
    FaceStyle.CASED: (0.125, 0.157, 0.066),
}
FACES_OF_DICE = [
    Face(colour, style, room)
    # White is only ever a starting die, so it has no trait and always has weight.
    for colours, styles in (
        (tuple(Colour), (FaceStyle.PLAIN, FaceStyle.HEAVY)),
        (RAINBOW, (FaceStyle.WEIGHTLESS, FaceStyle.CASED)),
    )
    for colour in colours
    for style in styles
    for room in ((0, colour.limit) if colour is Colour.WHITE else range(colour.limit + 1))
]
_TILES = {face: tile for tile, face in enumerate(FACES_OF_DICE)}
_CASING_TILES = np.array([CASING if face.room else FULL_CASING for face in FACES_OF_DICE])


def tile_of(die: Die, room: int | None = None) -> int:
    """Return the tile that shows this die with room for `room` more neighbours, or by default with all its room."""
    is_whole = room is None or (die.colour is Colour.WHITE and room > 0)
    return _TILES[Face(die.colour, FaceStyle.of(die), die.colour.limit if is_whole else max(room or 0, 0))]


def casing_tiles(tiles: ArrayLike) -> ArrayLike:
    """Return the tile for the casing round each of these faces. A full die's casing is dulled, as its face is."""
    casings: ArrayLike = _CASING_TILES[np.asarray(tiles, dtype=int)]
    return casings


def dice_mesh(
    model: Mesh, places: ArrayLike, tiles: ArrayLike, sizes: ArrayLike | None = None, rotations: ArrayLike | None = None
) -> Mesh:
    """Return a copy of the die's model at each place, mapped to its tile of the dice's texture."""
    return model.copies(places, sizes, rotations, tiles, atlas_rows=DICE_ATLAS_ROWS)


def dice_texture(vision: Vision) -> str:
    return "dice" if vision is Vision.USUAL else f"dice-{vision}"


def board_tile(face: int, state: CellState) -> int:
    """Return the tile of faces.png for a board game's die. Each state has its own pattern as well as a colour."""
    return (state.value - 1) * 6 + face - 1
