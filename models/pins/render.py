"""This module turns a drawing into the picture of a pin, with a gold rim, lit from the upper left."""

from functools import reduce

import numpy as np
from PIL import Image, ImageChops, ImageFilter

from diedie.tower.lattice import Floats
from diedie.ui.art.charms import TILE
from diedie.ui.toolkit.theme import Rgba, mixed
from models.pins.parts import GOLD, INK, WHITE, Drawing, Part
from models.pins.shapes import MIDDLE, Shape, heading

_SIDE = 2 * TILE
_UNIT = _SIDE / 108  # pixels, which leaves a margin for the rim
_OUTLINE, _RIM = 1.3, 1.7


def pin(drawing: Drawing, plate: Part | None = None) -> Image.Image:
    """Paint the drawing, on a plate if there is one."""
    image = np.zeros((_SIDE, _SIDE, 4))
    image[..., :3] = INK[:3]  # also under the clear pixels, which filtering blends into the edge
    masks = [_mask(part.shape) for part in drawing]
    body = reduce(ImageChops.lighter, (mask for mask, part in zip(masks, drawing, strict=True) if part.is_raised))
    outlined = _grown(body, _OUTLINE)
    if plate:
        field = _mask(plate.shape)
        _add_rim(image, _grown(field, 1))
        _lay(image, INK, _cover(_grown(field, 0.7)))
        _lay(image, plate.colour, _cover(field))
        glow = _blurred(body, 12) * _cover(field)
        _lay(image, mixed(plate.colour, WHITE, 0.35), glow * 0.7)
        _lay(image, INK, _cover(field) * (1 - _blurred(_shifted(field, 1 + 2j), 3)) * 0.7)
        _lay(image, INK, _blurred(_shifted(outlined, 1.5 + 3j), 1.5) * image[..., 3] * 0.55)
        _add_rim(image, outlined, 1.0)
    else:
        _add_rim(image, outlined)
    for part, mask in zip(drawing, masks, strict=True):
        if part.is_raised:
            _lay(image, mixed(part.colour, INK, 0.88), _cover(_grown(mask, _OUTLINE)))
            _add_dome(image, part.colour, mask)
        else:
            _lay(image, part.colour, _cover(mask) * _cover(body) * part.colour[3])
    halved = image.reshape(TILE, 2, TILE, 2, 4).mean(axis=(1, 3))
    return Image.fromarray((halved.clip(0, 1) * 255).round().astype(np.uint8))


def _add_rim(image: Floats, inside: Image.Image, width: float = _RIM) -> None:
    rim = _grown(inside, width)
    _lay(image, INK, _cover(_grown(rim, 0.6)))
    _lay(image, GOLD, _cover(rim))
    sheen = np.cos(np.add.outer(np.arange(_SIDE), np.arange(_SIDE) * 0.6) / _UNIT / 11 - 3.2)
    _lay(image, WHITE, _cover(rim) * sheen.clip(0) * 0.5)
    _lay(image, (0.55, 0.3, 0.05, 1), _cover(rim) * (-sheen).clip(0) * 0.5)


def _add_dome(image: Floats, colour: Rgba, mask: Image.Image) -> None:
    cover, shadow = _cover(mask), (colour[0] * 0.5, colour[1] * 0.36, colour[2] * 0.46, 1.0)
    # A broad part curves away more slowly than a thin one.
    depth = float(np.clip(cover.sum() / np.hypot(*np.gradient(cover)).sum() / _UNIT * 0.5, 0.6, 5))
    _lay(image, colour, cover)
    _lay(image, shadow, cover * (1 - _blurred(_shifted(mask, -depth * (0.6 + 1j)), depth)) * 0.62)
    _lay(image, WHITE, cover * (1 - _blurred(_shifted(mask, depth * (1 + 1.6j)), depth * 1.5)) * 0.2)
    inner = ImageChops.invert(_grown(ImageChops.invert(mask), 0.5 + depth * 0.3))
    glint = ImageChops.subtract(inner, _shifted(inner, (0.5 + depth * 0.3) * (0.7 + 1j)))
    facing = (_blurred(mask, depth) - _blurred(_shifted(mask, depth * (0.7 + 1j)), depth)) * 3 - 0.3
    _lay(image, WHITE, _blurred(glint, 0.3) * facing.clip(0, 1) * 0.7)


def _lay(image: Floats, colour: Rgba, cover: Floats) -> None:
    covered = cover > 0
    image[covered] += (np.array((*colour[:3], 1)) - image[covered]) * cover[covered, None]


def _mask(shape: Shape) -> Image.Image:
    """Draw the shape at twice the size and halve it, since Pillow does not smooth edges."""
    return shape.mask(lambda point: (point - MIDDLE) * 2 * _UNIT + _SIDE * (1 + 1j), 2 * _SIDE).reduce(2)


def _cover(mask: Image.Image) -> Floats:
    return np.asarray(mask, dtype=np.float64) / 255


def _blurred(mask: Image.Image, radius: float) -> Floats:
    return _cover(mask.filter(ImageFilter.GaussianBlur(radius * _UNIT)))


def _shifted(mask: Image.Image, by: complex) -> Image.Image:
    return ImageChops.offset(mask, round(by.real * _UNIT), round(by.imag * _UNIT))


def _grown(mask: Image.Image, by: float) -> Image.Image:
    return reduce(ImageChops.lighter, (_shifted(mask, by * heading(angle)) for angle in range(0, 360, 15)), mask)
