"""This module translates, measures, wraps and draws text. There is no markup, so a player's text is shown as typed."""

from bisect import bisect
from functools import lru_cache
from typing import NamedTuple

from panda3d.core import NodePath, PandaNode, SamplerState, TextNode

from diedie.language.phrase import translated
from diedie.ui.engine.fonts import Typeface, runs
from diedie.ui.toolkit.line_breaks import line_end
from diedie.ui.toolkit.pad_symbols import SYMBOL_OF, split_at_symbols, symbol_width
from diedie.ui.toolkit.theme import Rgba
from diedie.words import printable

# At 1280x800 this size makes a small "x" 9 pixels high, the least that the Steam Deck allows.
SMALLEST_SIZE = 14
SMALLEST_COMPACT_SIZE = 11.5  # for the layouts of larger text, whose points are larger too
_MOST_SHRINKING, _NARROWEST = 0.8, 0.65  # of the size, and then of the width, of a line that is too long


class TextStyle(NamedTuple):
    size: float
    is_bold: bool = False
    narrowing: float = 1.0  # the share of its natural width

    @property
    def leading(self) -> float:
        return self.size * 1.32


class Typesetter(NamedTuple):
    """This measures and draws text at one scale. Each size is rounded to whole pixels, which keeps it crisp."""

    scale: float  # pixels to a point
    smallest: float = SMALLEST_SIZE  # to which any smaller style is raised

    def pixels(self, style: TextStyle) -> int:
        return max(4, round(max(style.size, self.smallest) * self.scale))

    def width(self, text: str, style: TextStyle) -> float:
        pixels = self.pixels(style)
        return style.narrowing * sum(
            symbol_width(part, style.size) if part in SYMBOL_OF else _width(part, style.is_bold, pixels) / self.scale
            for part in split_at_symbols(translated(text))
        )

    def set(self, text: str, style: TextStyle, colour: Rgba) -> PandaNode:
        """Return a node that draws the text one unit tall, at its natural width."""
        return _line(text, style.is_bold, self.pixels(style), colour).copy_subgraph()

    def fitted(self, text: str, style: TextStyle, width: float) -> tuple[str, TextStyle]:
        """Make one line fit the width: a little smaller, then narrower, or failing that with its end cut off."""
        text = printable(translated(text)[:400])
        if (natural := self.width(text, style)) <= width:
            return text, style
        least = min(style.size, max(self.smallest, _MOST_SHRINKING * style.size))
        smaller = style._replace(size=max(least, style.size * width / natural), narrowing=1.0)
        if (narrowing := min(1.0, (width - 0.01) / self.width(text, smaller))) >= _NARROWEST:
            return text, smaller._replace(narrowing=narrowing)
        return self._cut(text, style, width), style

    def largest(self, text: str, width: float, *styles: TextStyle) -> TextStyle:
        """Return the first of the styles in which the text fits, or else the last."""
        return next((style for style in styles if self.width(translated(text)[:400], style) <= width), styles[-1])

    def wrapped(self, text: str, style: TextStyle, width: float, most_lines: int = 4) -> list[str]:
        rest, lines = " ".join(filter(None, printable(translated(text)[:1500]).split(" "))), list[str]()
        while len(lines) < most_lines - 1 and self.width(rest, style) > width:
            end = line_end(rest, self._fitting(rest, style, width))
            lines.append(rest[:end].rstrip(" "))
            rest = rest[end:].lstrip(" ")
        return [*lines, self._cut(rest[:400], style, width)] if rest else lines

    def block(self, text: str, style: TextStyle, width: float, most_lines: int) -> tuple[list[str], TextStyle]:
        """Wrap the text, narrowed if it would otherwise need more lines. Return the lines and their style."""
        for narrowing in (1.0, 0.9, 0.8, _NARROWEST):
            narrowed = style._replace(narrowing=narrowing)
            if len(lines := self.wrapped(text, narrowed, width, most_lines + 1)) <= most_lines:
                return lines, narrowed
        return self.wrapped(text, style, width, most_lines), style

    def _cut(self, text: str, style: TextStyle, width: float) -> str:
        if self.width(text, style) <= width:
            return text
        return text[: self._fitting(text, style, width - self.width("...", style))].rstrip() + "..."

    def _fitting(self, text: str, style: TextStyle, width: float) -> int:
        """Return how many of the text's letters fit in the width, but at least one."""
        return max(1, bisect(range(1, len(text) + 1), width, key=lambda count: self.width(text[:count], style)))


@lru_cache(maxsize=64)
def _typesetter(face: Typeface, pixels: int) -> TextNode:
    font = face.new_font()
    font.set_pixels_per_unit(pixels)
    font.set_scale_factor(1)
    page = 1 << (pixels * 10).bit_length()
    font.set_page_size(min(page, 2048), min(page, 2048))
    font.set_minfilter(SamplerState.FT_linear)
    font.set_magfilter(SamplerState.FT_linear)
    setter = TextNode("text")
    setter.set_font(font)
    setter.set_preserve_trailing_whitespace(True)
    if face is not Typeface.CHINESE:
        # A letter that is first met in play is added to a texture in use, and that stalls a frame.
        setter.calc_width("".join(map(chr, range(32, 127))))
    return setter


@lru_cache(maxsize=256)  # a panel that is painted again mostly has the same lines
def _line(text: str, is_bold: bool, pixels: int, colour: Rgba) -> PandaNode:
    line, x = NodePath("line"), 0.0
    for face, run in runs(printable(text), is_bold):
        setter = _typesetter(face, pixels)
        setter.set_text(run)
        setter.set_text_color(colour)
        line.attach_new_node(setter.generate()).set_x(x)
        x += setter.calc_width(run)
    return line.node()


@lru_cache(maxsize=2048)
def _width(text: str, is_bold: bool, pixels: int) -> float:
    return sum(_typesetter(face, pixels).calc_width(run) for face, run in runs(printable(text), is_bold)) * pixels
