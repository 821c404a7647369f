"""Writes the caption in a picture's corner."""

from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from diedie.language.phrase import translated
from diedie.ui.engine.fonts import Typeface, runs
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.theme import Rgba
from diedie.words import printable, shortened

# In hundredths of the picture's shorter side.
_MARGIN, _HEIGHT, _PAD, _TITLE, _REMARK = 2.4, 6.6, 2.3, 3.7, 2.9
_LEAST_TITLE = 12  # letters that a long remark leaves room for
_FINENESS = 3  # Pillow does not smooth a rounded corner


class Caption(NamedTuple):
    title: str
    remark: str
    colour: Rgba = theme.MUTED  # of the remark


def strip_height(size: tuple[int, int]) -> float:
    """Return how many pixels the caption takes at the foot of a picture of this size."""
    return (_MARGIN + _HEIGHT) * min(size) / 100


def captioned(picture: Image.Image, caption: Caption) -> Image.Image:
    caption = caption._replace(title=translated(caption.title), remark=translated(caption.remark))
    label, margin = _label(caption, picture.size), round(_MARGIN * min(picture.size) / 100)
    picture.paste(label, (margin, picture.height - margin - label.height), label)
    return picture


@lru_cache(maxsize=1)
def _label(caption: Caption, size: tuple[int, int]) -> Image.Image:
    unit = min(size) / 100 * _FINENESS
    pad, height, room = _PAD * unit, round(_HEIGHT * unit), size[0] * _FINENESS - 2 * _MARGIN * unit
    title = _Line(shortened(printable(caption.title), 100), round(_TITLE * unit))
    least_title = title._replace(text=shortened(title.text, _LEAST_TITLE))
    remark = _Line(caption.remark, round(_REMARK * unit)).fitted(room - 3 * pad - least_title.width)
    title = title.fitted(room - remark.width - 3 * pad)
    label = Image.new("RGBA", (round(title.width + remark.width + 3 * pad), height))
    pen, baseline = ImageDraw.Draw(label), 0.7 * height
    pen.rounded_rectangle((0, 0, label.width - 1, height - 1), round(0.3 * height), _bytes_of(theme.PANEL))
    title.draw(pen, pad, baseline, theme.CREAM)
    remark.draw(pen, label.width - pad - remark.width, baseline, caption.colour)
    return label.reduce(_FINENESS)


class _Line(NamedTuple):
    """This is one line of bold text, which may need several fonts."""

    text: str
    pixels: int

    @property
    def width(self) -> float:
        return sum(_font(face, self.pixels).getlength(run) for face, run in runs(self.text, is_bold=True))

    def fitted(self, width: float) -> "_Line":
        line = self
        while len(line.text) > 4 and line.width > width:
            line = line._replace(text=shortened(line.text, len(line.text) - 1))
        return line

    def draw(self, pen: ImageDraw.ImageDraw, x: float, baseline: float, colour: Rgba) -> None:
        for face, run in runs(self.text, is_bold=True):
            font = _font(face, self.pixels)
            pen.text((x, baseline), run, _bytes_of(colour), font, anchor="ls")
            x += font.getlength(run)


def _bytes_of(colour: Rgba) -> tuple[int, ...]:
    return tuple(round(255 * part) for part in colour)


@cache
def _font(face: Typeface, pixels: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(face.path), pixels)
