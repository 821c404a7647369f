"""A gamepad's buttons are written into text as single letters, which a canvas draws as shapes.

The fonts have no such symbols. The letters are rare ones that look somewhat like their buttons in a log or a test.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from diedie.ui.engine.gamepads import PadButton
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.geometry2d import Point2D, Rect, rounded
from diedie.ui.toolkit.theme import Rgba

_LEAST_LETTER = 14  # points


class PadSymbol(NamedTuple):
    """A symbol is a plate with a label or some bars on it. Its measures are in heights of the plate."""

    letter: str
    label: str = ""
    colour: Rgba = theme.CREAM
    width: float = 1.0
    radius: float = 0.49
    bars: Sequence[tuple[Rect, Rgba]] = ()  # from its middle


def _bar(middle: complex, width: float, height: float, colour: Rgba = theme.INK) -> tuple[Rect, Rgba]:
    return Rect(middle.real - width / 2, middle.imag - height / 2, width, height), colour


def _cross(colour: Rgba) -> list[tuple[Rect, Rgba]]:
    return [_bar(0, 0.76, 0.26, colour), _bar(0, 0.26, 0.76, colour)]


_WINDOWS = _bar(-0.08 - 0.08j, 0.4, 0.32), _bar(0.08 + 0.08j, 0.52, 0.44, theme.CREAM), _bar(0.08 + 0.08j, 0.4, 0.32)
PAD_SYMBOLS: dict[str, PadSymbol] = {
    PadButton.A: PadSymbol("Ⓐ", "A", theme.GOOD),
    PadButton.B: PadSymbol("Ⓑ", "B", theme.BAD),
    PadButton.X: PadSymbol("Ⓧ", "X", theme.HINT),
    PadButton.Y: PadSymbol("Ⓨ", "Y", theme.GOLD),
    PadButton.LEFT_SHOULDER: PadSymbol("⫍", "LB", width=1.5, radius=0.3),
    PadButton.RIGHT_SHOULDER: PadSymbol("⫎", "RB", width=1.5, radius=0.3),
    PadButton.LEFT_TRIGGER: PadSymbol("⸦", "LT", width=1.4, radius=0.14),
    PadButton.RIGHT_TRIGGER: PadSymbol("⸧", "RT", width=1.4, radius=0.14),
    PadButton.LEFT_STICK: PadSymbol("ⓛ", "L3", width=1.4),
    PadButton.RIGHT_STICK: PadSymbol("ⓡ", "R3", width=1.4),
    PadButton.VIEW: PadSymbol("⧉", bars=_WINDOWS),
    PadButton.START: PadSymbol("☰", bars=[_bar(row * 0.18j, 0.5, 0.09) for row in (-1, 0, 1)]),
    PadButton.LEFT: PadSymbol("⮘", radius=0.2, bars=[*_cross(theme.MUTED), _bar(-0.25, 0.3, 0.3)]),
}
LEFT_STICK = PadSymbol("Ⓛ", "L", theme.MUTED, 1.1)
RIGHT_STICK = PadSymbol("Ⓡ", "R", theme.MUTED, 1.1)
WHOLE_D_PAD = PadSymbol("✜", radius=0.2, bars=_cross(theme.INK))
SYMBOL_OF = {each.letter: each for each in (*PAD_SYMBOLS.values(), LEFT_STICK, RIGHT_STICK, WHOLE_D_PAD)}

_ANY_SYMBOL = re.compile(f"([{''.join(SYMBOL_OF)}])")


def symbol(button: str) -> str:
    """Return the letter that stands for this button in text."""
    return PAD_SYMBOLS[button].letter


def split_at_symbols(text: str) -> list[str]:
    """Cut the text into symbols and the runs of other letters between them."""
    return list(filter(None, _ANY_SYMBOL.split(text)))


def label_size(text_size: float) -> float:
    return max(_LEAST_LETTER, 0.78 * text_size)


def symbol_width(letter: str, text_size: float) -> float:
    """Return the room that a symbol takes in a line, with a little to spare on each side."""
    return SYMBOL_OF[letter].width * _height(text_size) + 4


def symbol_shapes(letter: str, middle: Point2D, text_size: float) -> Iterator[tuple[Sequence[Point2D], Rgba]]:
    """Yield the corners and the colour of each shape of a symbol. Its dark rim sets it off from a light card."""
    look, height = SYMBOL_OF[letter], _height(text_size)
    plate = Rect(middle[0] - look.width * height / 2, middle[1] - height / 2, look.width * height, height)
    yield rounded(plate.inset(-1.2), look.radius * height + 1.2), theme.INK
    yield rounded(plate, look.radius * height), look.colour
    for bar, colour in look.bars:
        yield rounded(Rect(*(height * side for side in bar)).moved(*middle), 0.5), colour


def _height(text_size: float) -> float:
    return 1.36 * label_size(text_size)
