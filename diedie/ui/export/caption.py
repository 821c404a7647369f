"""Writes the caption in a picture's corner."""

from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from diedie.ui.engine import assets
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
    label, margin = _label(caption, picture.size), round(_MARGIN * min(picture.size) / 100)
    picture.paste(label, (margin, picture.height - margin - label.height), label)
    return picture


@lru_cache(maxsize=1)
def _label(caption: Caption, size: tuple[int, int]) -> Image.Image:
    unit = min(size) / 100 * _FINENESS
    title, pad, height = shortened(printable(caption.title), 100), _PAD * unit, round(_HEIGHT * unit)
    large, small = (
        ImageFont.truetype(_font_for(text), round(points * unit)) for text, points in ((title, _TITLE), ("", _REMARK))
    )
    room = size[0] * _FINENESS - 2 * _MARGIN * unit
    remark = _fitted(caption.remark, small, room - 3 * pad - large.getlength(shortened(title, _LEAST_TITLE)))
    beside = small.getlength(remark) + 3 * pad
    title = _fitted(title, large, room - beside)

    label = Image.new("RGBA", (round(large.getlength(title) + beside), height))
    pen, baseline = ImageDraw.Draw(label), 0.7 * height
    pen.rounded_rectangle((0, 0, label.width - 1, height - 1), round(0.3 * height), _bytes_of(theme.PANEL))
    pen.text((pad, baseline), title, _bytes_of(theme.CREAM), large, anchor="ls")
    pen.text((label.width - pad, baseline), remark, _bytes_of(caption.colour), small, anchor="rs")
    return label.reduce(_FINENESS)


def _fitted(text: str, font: ImageFont.FreeTypeFont, width: float) -> str:
    while len(text) > 4 and font.getlength(text) > width:
        text = shortened(text, len(text) - 1)
    return text


def _bytes_of(colour: Rgba) -> tuple[int, ...]:
    return tuple(round(255 * part) for part in colour)


@cache
def _font_for(text: str) -> str:
    """Return the bold font's path, or the plain one's if the text has letters that the bold one lacks."""
    font = ImageFont.truetype(str(assets.font_path(is_bold=True)), 12)
    missing, *letters = (bytes(font.getmask(letter)) for letter in "\uffff" + text.replace(" ", ""))
    return str(assets.font_path(is_bold=missing not in letters))
