"""Every colour in the game."""

from typing import NamedTuple

from diedie.profile.settings import Vision
from diedie.tower.balance import Balance
from diedie.tower.dice import Colour
from diedie.ui.faces import Mark

Paint = tuple[float, float, float, float]


def paint(code: str, alpha: float = 1.0) -> Paint:
    red, green, blue = (byte / 255 for byte in bytes.fromhex(code))
    return red, green, blue, alpha


def faded(colour: Paint, alpha: float) -> Paint:
    return *colour[:3], colour[3] * alpha


def mixed(one: Paint, other: Paint, share: float) -> Paint:
    red, green, blue, alpha = (a + (b - a) * share for a, b in zip(one, other, strict=True))
    return red, green, blue, alpha


CREAM = paint("fff4df")
MUTED = paint("cdbca3")
FAINT = paint("fff4df", 0.16)
INK = paint("2b1c14")
GOLD = paint("ffc53d")
GOOD = paint("7fe09a")
WARY = paint("ffcf5c")
BAD = paint("ff7b6b")
HINT = paint("6fe3ff")
PANEL = paint("1f1512", 0.86)
SHEET = paint("251915")
CARD = paint("3b2a22")
TRACK = paint("54433a")
SHADE = paint("0c0706", 0.55)

IVORY = paint("fffaf0")
# All light, so that black pips can be read on any of them.
SWATCHES = ("ffdf4f", "ffa53d", "f0645a", "ff8fc4", "c592ff", "5aa9ff", "4fdbe0", "55d077", "b8e05a", "b9b4ad")

# White, then red down to purple. Each palette keeps its hues near their names, and parts them by lightness.
_DICE = {
    Vision.USUAL: "f7f1e3 e0302c fb8418 fdd835 2fb457 2478ec 9145dc",
    Vision.PROTAN: "f7f1e3 d91b25 f27e0f fad833 27bb78 578aff 5d12b7",
    Vision.DEUTAN: "f7f1e3 990002 d97000 fced32 00b96c 177efc a93cb9",
    Vision.TRITAN: "f7f1e3 de2d29 fb8318 f2c200 33bb5e 2b62cd 9145dc",
}
DICE_FOR = {vision: dict(zip(Colour, map(paint, codes.split()), strict=True)) for vision, codes in _DICE.items()}
DICE = DICE_FOR[Vision.USUAL]
# Can be picked, picked, locked, and in a line.
BOARD_COLOURS = {
    Vision.USUAL: ("ffdf4f", "5aa9ff", "f0645a", "55d077"),
    Vision.PROTAN: ("fcdc4a", "55a9ff", "ea5c5c", "50ce75"),
    Vision.DEUTAN: ("ffdf4f", "5ca9ff", "f3675a", "20af8d"),
    Vision.TRITAN: ("eac019", "8b9be8", "f0645a", "50df86"),
}
PIPS = {colour: paint("fffaf0") for colour in Colour} | {Colour.YELLOW: INK, Colour.WHITE: paint("b98322")}
MARKS = {  # each with the colour of its strokes
    Mark.SAFE: (paint("45d17c"), INK),
    Mark.SLIGHT: (paint("f5e05a"), INK),
    Mark.RISKY: (paint("ff9838"), INK),
    Mark.GRAVE: (paint("e8352e"), CREAM),
    Mark.UNKNOWN: (paint("b9b4ad"), INK),
}
BALANCE = {Balance.STEADY: GOOD, Balance.TEETER: WARY, Balance.TOPPLE: HINT}  # a standing one is braced


class Palette(NamedTuple):
    felt: Paint
    stone: Paint
    dusk: Paint  # the backdrop's darkness
    glow: Paint  # and its lights


def _palette(*codes: str) -> Palette:
    return Palette(*map(paint, codes))


_PALETTES = {
    "tabletop": _palette("2c6e55", "e6e0d4", "10191a", "b8925c"),
    "balance": _palette("2b5c8f", "cfd8e2", "111c2e", "6fa8dc"),
    "chimneys": _palette("7c2f2a", "a9a29e", "1f1314", "e8713c"),
    "reach": _palette("1f7a80", "ecd6a6", "0f2429", "7fd6c2"),
    "brickwork": _palette("56682f", "d99772", "221d10", "d9c069"),
    "loaded-dice": _palette("4d2a75", "9c98b3", "170f24", "d069c9"),
    "match": _palette("2c6e55", "e6e0d4", "10191a", "b8925c"),
    "bingo": _palette("6b2a55", "e6e0d4", "1c0f1a", "c9799b"),
    "endless": _palette("27336b", "c9cde6", "0b0e22", "8c96f0"),
    "daily": _palette("9c4a3c", "efe0c8", "2b1720", "f5a86e"),
}


def palette_of(world: str) -> Palette:
    return _PALETTES.get(world, _PALETTES["tabletop"])
