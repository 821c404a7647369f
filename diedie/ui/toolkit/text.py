"""This module measures, wraps and draws text. There is no markup, so a player's text is shown as typed."""

from bisect import bisect
from functools import lru_cache
from typing import NamedTuple

from panda3d.core import PandaNode, SamplerState, TextNode

from diedie.language.phrase import translated
from diedie.ui.engine import assets
from diedie.ui.toolkit.pad_symbols import SYMBOL_OF, split_at_symbols, symbol_width
from diedie.ui.toolkit.theme import Rgba
from diedie.words import printable


class TextStyle(NamedTuple):
    size: float
    is_bold: bool = False

    @property
    def leading(self) -> float:
        return self.size * 1.32


class Typesetter(NamedTuple):
    """This measures and draws text at one scale. Each size is rounded to whole pixels, which keeps it crisp."""

    scale: float  # pixels to a point

    def pixels(self, style: TextStyle) -> int:
        return max(4, round(style.size * self.scale))

    def width(self, text: str, style: TextStyle) -> float:
        pixels = self.pixels(style)
        return sum(
            symbol_width(part, style.size) if part in SYMBOL_OF else _width(part, style.is_bold, pixels) / self.scale
            for part in split_at_symbols(translated(text))
        )

    def set(self, text: str, style: TextStyle, colour: Rgba) -> PandaNode:
        """Return a node that draws the text one unit tall."""
        return _line(text, style.is_bold, self.pixels(style), colour).copy_subgraph()

    def fitted(self, text: str, style: TextStyle, width: float) -> str:
        text = printable(translated(text)[:400])
        if self.width(text, style) <= width:
            return text
        return text[: self._fitting(text, style, width - self.width("...", style))].rstrip() + "..."

    def largest(self, text: str, width: float, *styles: TextStyle) -> TextStyle:
        """Return the first of the styles in which the text fits, or else the last."""
        return next((style for style in styles if self.width(translated(text)[:400], style) <= width), styles[-1])

    def wrapped(self, text: str, style: TextStyle, width: float, most_lines: int = 4) -> list[str]:
        rest, lines = " ".join(printable(translated(text)[:1500]).split()), list[str]()
        while len(lines) < most_lines - 1 and self.width(rest, style) > width:
            fits = self._fitting(rest, style, width)
            if " " in rest[: fits + 1]:
                fits = rest.rindex(" ", 0, fits + 1)
            lines.append(rest[:fits])
            rest = rest[fits:].lstrip()
        return [*lines, self.fitted(rest, style, width)] if rest else lines

    def _fitting(self, text: str, style: TextStyle, width: float) -> int:
        """Return how many of the text's letters fit in the width, but at least one."""
        return max(1, bisect(range(1, len(text) + 1), width, key=lambda count: self.width(text[:count], style)))


def _typesetter_for(text: str, is_bold: bool, pixels: int) -> TextNode:
    # The bold font has Western letters only.
    return _typesetter(is_bold and max(text, default="") <= "\xff", pixels)


@lru_cache(maxsize=32)
def _typesetter(is_bold: bool, pixels: int) -> TextNode:
    font = assets.font(is_bold)
    font.set_pixels_per_unit(pixels)
    font.set_scale_factor(1)
    page = 1 << (pixels * 10).bit_length()
    font.set_page_size(min(page, 2048), min(page, 2048))
    font.set_minfilter(SamplerState.FT_linear)
    font.set_magfilter(SamplerState.FT_linear)
    setter = TextNode("text")
    setter.set_font(font)
    # A letter that is first met in play is added to a texture in use, and that stalls a frame.
    setter.calc_width("".join(map(chr, range(32, 127))))
    return setter


@lru_cache(maxsize=256)  # a panel that is painted again mostly has the same lines
def _line(text: str, is_bold: bool, pixels: int, colour: Rgba) -> PandaNode:
    setter = _typesetter_for(text, is_bold, pixels)
    setter.set_text(printable(text))
    setter.set_text_color(colour)
    return setter.generate()


@lru_cache(maxsize=2048)
def _width(text: str, is_bold: bool, pixels: int) -> float:
    return _typesetter_for(text, is_bold, pixels).calc_width(printable(text)) * pixels
