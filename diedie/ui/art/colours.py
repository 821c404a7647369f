"""These are the colours of the dice, the pieces and the marks, in each palette."""

from collections.abc import Iterable
from dataclasses import replace

from diedie.match.game import CellState
from diedie.profile.settings import Settings, Vision
from diedie.tower.balance import Balance
from diedie.tower.dice import Colour
from diedie.ui.toolkit.theme import GOOD, HINT, INK, WARY, Rgba, rgba
from diedie.words import tr_as

IVORY = rgba("fffaf0")
WEIGHTLESS, CLOUD_EDGE = rgba("f2faff"), rgba("27384d")  # round the colour of a die that weighs nothing
# These are all light, so that black pips can be read on any of them.
SWATCHES = ("ffdf4f", "ffa53d", "f0645a", "ff8fc4", "c592ff", "5aa9ff", "4fdbe0", "55d077", "b8e05a", "b9b4ad")

# White, then red down to purple. Each palette keeps its hues near their names, and parts them by lightness.
_DICE = {
    Vision.USUAL: "f7f1e3 e0302c fb8418 fdd835 2fb457 2478ec 9145dc",
    Vision.PROTAN: "f7f1e3 d91b25 f27e0f fad833 27bb78 578aff 5d12b7",
    Vision.DEUTAN: "f7f1e3 990002 d97000 fced32 00b96c 177efc a93cb9",
    Vision.TRITAN: "f7f1e3 de2d29 fb8318 f2c200 33bb5e 2b62cd 9145dc",
}
DICE_FOR = {vision: dict(zip(Colour, map(rgba, codes.split()), strict=True)) for vision, codes in _DICE.items()}
DICE = DICE_FOR[Vision.USUAL]
STATE_NAMES = {
    CellState.PICKABLE: tr_as("a die on the board", "Can be picked"),
    CellState.PICKED: tr_as("a die on the board", "Picked"),
    CellState.LOCKED: tr_as("a die on the board", "Locked"),
    CellState.IN_LINE: tr_as("a die on the board", "In a line"),
}
# Each palette's colours are in the order of STATE_NAMES.
BOARD_COLOURS = {
    Vision.USUAL: ("ffdf4f", "5aa9ff", "f0645a", "55d077"),
    Vision.PROTAN: ("fcdc4a", "55a9ff", "ea5c5c", "50ce75"),
    Vision.DEUTAN: ("ffdf4f", "5ca9ff", "f3675a", "20af8d"),
    Vision.TRITAN: ("eac019", "8b9be8", "f0645a", "50df86"),
}
PIPS = {colour: rgba("fffaf0") for colour in Colour} | {Colour.YELLOW: INK, Colour.WHITE: rgba("b98322")}
DANGER = rgba("e8352e")  # whatever the pointed move may break or shut off
LEGAL = rgba("7ff0f5", 0.95)  # a cell where the die in hand can go
GEM, ICE, GLASS, BREEZE = rgba("ff4fa8"), rgba("a9e2ff"), rgba("7fe8cf"), rgba("e8f6ff")
STAINED_GLASS = tuple(map(rgba, ("7fe8cf", "ffb3d1", "9ff0e8", "7fe8cf", "b9a8ff")))
BALANCE = {
    Balance.STEADY: GOOD,
    Balance.TEETER: WARY,
    Balance.TOPPLE: HINT,
}  # a tower that topples but stands is braced


def state_colours(settings: Settings) -> dict[CellState, Rgba]:
    """Return the colour of a board game's die in each state, as the player has set them."""
    return {CellState.FREE: IVORY} | {state: rgba(code) for state, code in state_codes(settings).items()}


def state_codes(settings: Settings) -> dict[CellState, str]:
    codes = settings.pickable_colour, settings.picked_colour, settings.locked_colour, settings.line_colour
    return dict(zip(STATE_NAMES, codes, strict=True))


def with_state_codes(settings: Settings, codes: Iterable[str]) -> Settings:
    """Return the settings with these hex codes as the board's colours, given in the order of STATE_NAMES."""
    pickable, picked, locked, line = codes
    return replace(settings, pickable_colour=pickable, picked_colour=picked, locked_colour=locked, line_colour=line)
