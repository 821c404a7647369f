"""This script paints the textures from noise and distance fields. Their alpha channel holds gloss, not transparency."""

from itertools import product
from pathlib import Path

import numpy as np
from PIL import Image

from diedie.match.board import FACES
from diedie.match.game import CellState
from diedie.profile.settings import DiceSet, Vision
from diedie.tower.dice import Colour
from diedie.tower.lattice import Floats
from diedie.ui.art import colours
from diedie.ui.art.dice_sets import sample_of, veneer_of
from diedie.ui.art.faces import (
    CASING,
    CLOUD_PUFF_RADIUS,
    CLOUD_PUFFS,
    CROSSED_OUT,
    DICE_ATLAS_ROWS,
    FACES_OF_DICE,
    FULL_CASING,
    PIP_PLACES,
    Face,
    FaceStyle,
    board_tile,
    dice_texture,
)
from diedie.ui.engine.mesh import ATLAS_BLEED, ATLAS_COLUMNS, ATLAS_ROWS
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.theme import Rgba, rgba

TILE = 256


def noise(size: int, seed: int, across: float, down: float) -> Floats:
    """Make smooth noise that tiles, with about so many bumps across and down."""
    waves = np.fft.fftfreq(size, 1 / size)
    blur = np.exp(-((waves[None] / across) ** 2 + (waves[:, None] / down) ** 2))
    field = np.fft.ifft2(np.fft.fft2(np.random.default_rng(seed).normal(size=(size, size))) * blur).real
    scaled: Floats = (field - field.mean()) / field.std()
    return scaled


def grid(size: int, reach: float = 0.5) -> tuple[Floats, Floats]:
    """Return each pixel's x and y, measured from the middle, with y up."""
    line = ((np.arange(size) + 0.5) / size * 2 - 1) * reach
    x, y = np.meshgrid(line, -line)
    return x, y


def inside(distance: Floats, soft: float = 0.006) -> Floats:
    return np.clip(0.5 - distance / soft, 0, 1)


def fill(image: Floats, colour: Rgba, cover: Floats, shade: Floats | float = 1.0) -> None:
    tone = np.array(colour) * np.stack(np.broadcast_arrays(shade, shade, shade, np.ones_like(cover)), axis=-1)
    image += (tone - image) * cover[..., None]


def stroke(x: Floats, y: Floats, start: tuple[float, float], end: tuple[float, float]) -> Floats:
    """Return each pixel's distance to a line segment."""
    x, y, dx, dy = x - start[0], y - start[1], end[0] - start[0], end[1] - start[1]
    along = np.clip((x * dx + y * dy) / (dx * dx + dy * dy + 1e-12), 0, 1)
    distance: Floats = np.hypot(x - along * dx, y - along * dy)
    return distance


def blank_face(colour: Rgba, has_rim: bool = True) -> tuple[Floats, Floats, Floats]:
    x, y = grid(TILE, 0.5 / (1 - 2 * ATLAS_BLEED))
    image = np.zeros((TILE, TILE, 4))
    # Darker towards the rim, where neighbouring dice keep the light out.
    rim = np.minimum((x**8 + y**8) ** (1 / 8), 0.53) * 2
    fill(image, colour, np.ones_like(x), 1.02 - 0.27 * has_rim * rim**10 / 1.06**10 - 0.05 * rim**2)
    return image, x, y


def bare_face(face: Face, vision: Vision = Vision.USUAL) -> tuple[Floats, Floats, Floats]:
    return blank_face(colours.DICE_FOR[vision][face.colour], has_rim=face.style is not FaceStyle.CASED)


def add_iron_frame(image: Floats, x: Floats, y: Floats) -> None:
    edge, corner = np.maximum(abs(x), abs(y)), abs(x) + abs(y)
    iron = np.minimum(0.425 - edge, (0.66 - corner) * 0.7)
    fill(image, rgba("000000"), inside(iron - 0.012, 0.04) * 0.35)
    fill(image, rgba("565a63"), inside(iron), 0.85 + 0.3 * y + 0.04 * noise(TILE, 5, 60, 6))
    rivet = np.hypot(abs(x) - 0.385, abs(y) - 0.385)
    fill(image, rgba("c9ccd3"), inside(rivet - 0.034), 1 - 9 * rivet)


def add_cloud(image: Floats, x: Floats, y: Floats) -> None:
    """Leave the die's colour as a cloud, on a matt white ground."""
    puffs = [np.hypot(x - puff.real, y - puff.imag) - CLOUD_PUFF_RADIUS for puff in CLOUD_PUFFS]
    cloud = np.min([*puffs, np.hypot(x, y) - 0.3], axis=0)
    fill(image, colours.CLOUD_EDGE, inside(-cloud - 0.028, 0.012) * 0.7)
    fill(image, theme.faded(colours.WEIGHTLESS, 0.25), inside(-cloud), 1.04 - 0.45 * (x * x + y * y))


def add_pips(image: Floats, x: Floats, y: Floats, face: Face) -> None:
    ink = colours.PIPS[face.colour]
    for number, (across, up, radius) in enumerate(face.pips):
        dx, dy = x - across, y - up
        distance = np.hypot(dx, dy) - radius
        if number >= face.room:
            # A spent pip is an empty socket: it can still be counted, but has lost its ink.
            fill(image, rgba("000000", 0), inside(distance) * (0.1 if face.colour is Colour.YELLOW else 0.42))
            fill(image, theme.faded(ink, 0.1), inside(abs(distance + 0.008) - radius / 10) * 0.6)
            continue
        fill(image, rgba("000000", 0.3), inside(distance - 0.008, 0.016) * 0.3)
        # Drilled in, so shaded under the upper lip.
        lip = inside(0.012 - (np.hypot(dx, dy + radius / 3) - radius), 0.05)
        fill(image, theme.faded(ink, 0.2), inside(distance), 1 - 0.25 * lip)


def dull(image: Floats) -> None:
    """Make a face look full. It is grey and matt as well as dark, so that it is not taken for a die in shadow."""
    grey = image[..., :3] @ (0.3, 0.55, 0.15)
    image[..., :3] = (0.6 * image[..., :3] + 0.4 * grey[..., None]) * 0.6
    image[..., 3] = 0.3


def die_face(face: Face, vision: Vision = Vision.USUAL) -> Floats:
    image, x, y = bare_face(face, vision)
    if face.style is FaceStyle.HEAVY:
        add_iron_frame(image, x, y)
    elif face.style is FaceStyle.WEIGHTLESS:
        add_cloud(image, x, y)
    if face.colour is Colour.WHITE:
        # A star in a ring: it shines on every side, as white takes neighbours on every side.
        star = (np.sqrt(abs(x)) + np.sqrt(abs(y))) ** 2 - 0.33
        emblem = np.maximum(inside(star, 0.015), inside(abs(np.hypot(x, y) - 0.235) - 0.014))
        # On a full die the emblem has lost its gilt, as a spent pip has lost its ink.
        fill(image, colours.PIPS[face.colour] if face.room else rgba("55504a"), emblem, 1 + 0.3 * y)
    else:
        add_pips(image, x, y, face)
    if not face.room:
        dull(image)
    if not face.room or (vision is not Vision.USUAL and face.colour is not Colour.WHITE):
        # Its colour is dull, or looks so to these eyes. Pale edges keep its outline against scenery of that colour.
        pale = theme.mixed(colours.DICE_FOR[vision][face.colour], rgba("ffffff" if face.room else "c8c4c0"), 0.55)
        strength = {FaceStyle.PLAIN: 1, FaceStyle.HEAVY: 0.5}.get(face.style, 0)
        fill(image, theme.faded(pale, image[0, 0, 3]), inside(0.472 - np.maximum(abs(x), abs(y)), 0.03) * strength)
    return image


def casing_face(is_full: bool) -> Floats:
    """Paint the surface of a special die's casing. It is white, to be tinted by each trait's material."""
    image, _, _ = blank_face(rgba("ffffff"))
    return image * (0.72, 0.72, 0.72, 0.3) if is_full else image


def board_face(face: int, state: CellState) -> Floats:
    """Paint the face of a board game's die. It is white, to be tinted by its state's colour, and glossy all over."""
    image, x, y = blank_face(rgba("ffffff"))
    edge, nearer = np.maximum(abs(x), abs(y)), np.minimum(abs(x), abs(y))
    patterns = {
        CellState.FREE: 0 * x,
        CellState.PICKABLE: inside(abs(edge - 0.385) - 0.022) * inside(0.24 - nearer),  # corner brackets
        CellState.PICKED: inside(abs(edge - 0.4) - 0.035),  # a whole frame
        CellState.LOCKED: inside(abs((x - y) % 0.24 - 0.12) - 0.045, 0.012) * 0.45,  # hatching
        CellState.IN_LINE: inside(0.44 - np.hypot(x, y)) * 0.72,  # a medal: dark outside a circle
    }
    fill(image, rgba("1a1210"), patterns[state])
    for across, up in PIP_PLACES[face]:
        distance = np.hypot(x - across * 0.205, y - up * 0.215) - (0.12 if face == 1 else 0.082)
        fill(image, rgba("ffffff"), inside(distance - 0.022) * (state is CellState.LOCKED))
        fill(image, rgba("1a1210"), inside(distance))
    return image


def crossed_out_face() -> Floats:
    image, x, y = blank_face(rgba("f1e7dc"))
    cross = np.minimum(stroke(x, y, (-0.3, -0.3), (0.3, 0.3)), stroke(x, y, (-0.3, 0.3), (0.3, -0.3)))
    fill(image, rgba("d8170f"), inside(cross - 0.075))
    return image


def atlas(tiles: dict[int, Floats], rows: int = ATLAS_ROWS) -> Floats:
    """Lay the tiles out in one image. Tile 0 is at the bottom left, where texture coordinates begin."""
    image = np.full((rows * TILE, ATLAS_COLUMNS * TILE, 4), (0.5, 0.5, 0.5, 1))
    for number, tile in tiles.items():
        top, left = (rows - 1 - number // ATLAS_COLUMNS) * TILE, number % ATLAS_COLUMNS * TILE
        image[top : top + TILE, left : left + TILE] = tile
    return image


def dice(vision: Vision) -> Floats:
    tiles = {tile: die_face(face, vision) for tile, face in enumerate(FACES_OF_DICE)}
    tiles |= {CROSSED_OUT: crossed_out_face(), CASING: casing_face(False), FULL_CASING: casing_face(True)}
    return halved(atlas(tiles, DICE_ATLAS_ROWS))


def wood(size: int = 1024, planks: int = 6, dark: str = "74431f", light: str = "cf9455") -> Floats:
    down = np.arange(size)[:, None] / size * planks
    plank, across = down.astype(int), down % 1
    shifts = np.random.default_rng(2).integers(size, size=planks)[plank]

    def per_plank(field: Floats) -> Floats:
        return np.take_along_axis(field, (np.arange(size) + shifts) % size, axis=1)

    rings = np.sin(across * 26 + shifts + 4.2 * per_plank(noise(size, 3, 1.6, 9)) + 0.25 * noise(size, 7, 9, 70))
    grain = 0.5 + 0.13 * rings + 0.07 * rings**2 + 0.075 * per_plank(noise(size, 4, 6, 330))
    grain += 0.05 * per_plank(noise(size, 6, 3, 40)) + 0.1 * np.sin(shifts)
    image: Floats = np.array(rgba(dark, 0.3)) + grain[..., None] * (np.array(rgba(light, 0.4)) - rgba(dark, 0.3))
    seam = np.broadcast_to(np.minimum(across, 1 - across), grain.shape)
    fill(image, rgba("33190a", 0), inside(seam - 0.006, 0.014) * 0.75)
    return image


def veins(size: int, seed: int, bumps: float) -> Floats:
    """Make a pattern of marble's veins, with strengths from 0 to 1."""
    rough = noise(size, seed, bumps, bumps * 1.6) + 0.16 * noise(size, seed + 1, bumps * 6, bumps * 6)
    lines: Floats = np.exp(-abs(rough) * 14) + 0.4 * np.exp(-abs(rough - 1) * 22) + 0.2 * np.exp(-abs(rough) * 2)
    return np.minimum(lines, 1)


def veneer(face: Face, dice_set: DiceSet) -> Floats:
    """Paint a dice set's overlay for a face, with opacity in alpha. It leaves the pips and most of the colour."""
    image, x, y = blank_face(rgba("000000", 0))
    # A casing hides the die's edges, and its window may reach past them.
    seed, edge = FACES_OF_DICE.index(face), (x**8 + y**8) ** (1 / 8) * (face.style is not FaceStyle.CASED)
    if dice_set is DiceSet.WOOD:
        rings = np.sin(80 * np.hypot(x + 0.3 * np.sin(seed), 0.22 * y + 0.1) + noise(TILE, seed, 3, 1.5)) / 2 + 0.5
        fibres = np.clip(0.01 + 0.2 * rings**4 + 0.06 * noise(TILE, seed, 60, 3), 0, 1)
        worn = inside(0.45 - edge + 0.012 * noise(TILE, seed, 30, 10), 0.04)
        image[...] = rgba("4a2810")
        fill(image, rgba("d8b078"), worn)
        image[..., 3] = np.maximum(fibres, 0.85 * worn)
    elif dice_set is DiceSet.MARBLE:
        image[...] = rgba("6b6258" if face.colour in (Colour.WHITE, Colour.YELLOW) else "fff8f0")
        image[..., 3] = veins(TILE, seed, 1.5) ** 2 * 0.85
    else:
        rim = inside(0.435 - edge)
        image[...] = rgba("ffffff")
        fill(image, rgba("e8bc58"), rim, 0.9 + 0.25 * (y - x) + 0.12 * np.cos((edge - 0.46) * 70))
        rays = np.clip(np.sin(np.arctan2(y, x) * 20) * np.sin(np.hypot(x, y) * 50), 0, 1)
        image[..., 3] = np.maximum(rim, 0.17 * rays)
    drawn, bare = die_face(face._replace(room=face.colour.limit)), bare_face(face)[0]
    image[..., 3] *= np.clip(1 - 12 * abs(drawn - bare).max(axis=-1), 0, 1)
    if not face.room:
        image[..., :3] *= 0.6
    return image


def sample(dice_set: DiceSet) -> Image.Image:
    """Paint three dice of a set, face on, to show what it looks like."""
    strip = Image.new("RGBA", (3 * TILE, TILE), tuple(round(255 * each) for each in theme.INK))
    x, y = grid(TILE, 0.5 / (1 - 2 * ATLAS_BLEED))
    outline = picture(inside((x**8 + y**8) ** (1 / 8) - 0.5))
    for number, colour in enumerate((Colour.RED, Colour.YELLOW, Colour.BLUE)):
        face = Face(colour, FaceStyle.PLAIN, room=colour.limit)
        die = picture(die_face(face)[..., :3]).convert("RGBA")
        if dice_set is not DiceSet.CLASSIC:
            die.alpha_composite(picture(veneer(face, dice_set)))
        strip.paste(die, (number * TILE, 0), outline)
    return strip.reduce(2)


def picture(image: Floats) -> Image.Image:
    return Image.fromarray((np.clip(image, 0, 1) * 255).round().astype(np.uint8))


def halved(image: Floats) -> Floats:
    return (image[::2, ::2] + image[1::2, ::2] + image[::2, 1::2] + image[1::2, 1::2]) / 4


def write_all(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    images = {
        **{dice_texture(vision): dice(vision) for vision in Vision},
        "faces": atlas({board_tile(*kind): board_face(*kind) for kind in product(FACES, CellState)}),
        "wood": wood(),
        "gloss": np.array([[(1, 1, 1, 0.0), (1, 1, 1, 1.0)]]),
    }
    for name, image in images.items():
        picture(image).save(folder / f"{name}.png", optimize=True)
    for dice_set in DiceSet:
        sample(dice_set).save(folder / f"{sample_of(dice_set)}.png", optimize=True)
        if dice_set is not DiceSet.CLASSIC:
            tiles = {tile: veneer(face, dice_set) for tile, face in enumerate(FACES_OF_DICE)}
            clear = dict.fromkeys((CROSSED_OUT, CASING, FULL_CASING), np.zeros((TILE, TILE, 4)))
            veneers = halved(atlas(tiles | clear, DICE_ATLAS_ROWS))
            picture(veneers).save(folder / f"{veneer_of(dice_set)}.png", optimize=True)
