"""These functions paint High Roller's charms, bags, tokens, coins and lives, each `size` points across.

All are pictures, so a shape that must cover one is painted inside `canvas.over_pictures()`.
"""

import json
from enum import StrEnum
from functools import cache

from panda3d.core import NodePath, SamplerState, Texture
from PIL import Image

from diedie.high_roller.wares import Token
from diedie.profile.settings import Vision
from diedie.tower.dice import Colour
from diedie.ui.art import colours
from diedie.ui.art.traits import TRAIT_LOOKS
from diedie.ui.engine import assets
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.geometry2d import Point2D, Rect

TILE = 168  # pixels across a picture
_SILHOUETTE = (0.07, 0.06, 0.05, 0.85)  # not quite black, or a family's charms would all look the same


class Counter(StrEnum):
    """These are the names of the atlas's pictures that are neither charms nor bags."""

    COIN = "a coin"
    LIFE = "a life"
    LOST_LIFE = "a lost life"
    TRAIT_CHIP = "a chip for a trait"
    NEW_HAND_CHIP = "a chip for a new hand"


def bag_picture(bag_id: str) -> str:
    return f"{bag_id} bag"


def paint_charm(canvas: Canvas, middle: Point2D, size: float, charm_id: str, is_found: bool = True) -> None:
    """Paint a charm, or only its dark silhouette if the player has not found it."""
    picture = _paint(canvas, middle, size, charm_id)
    if not is_found:
        picture.set_color_scale(_SILHOUETTE)


def paint_bag(canvas: Canvas, middle: Point2D, size: float, bag_id: str) -> None:
    _paint(canvas, middle, size, bag_picture(bag_id))


def paint_coin(canvas: Canvas, middle: Point2D, size: float) -> None:
    _paint(canvas, middle, size, Counter.COIN)


def paint_life(canvas: Canvas, middle: Point2D, size: float, is_left: bool) -> None:
    _paint(canvas, middle, size, Counter.LIFE if is_left else Counter.LOST_LIFE)


def paint_token(canvas: Canvas, middle: Point2D, size: float, token: Token, vision: Vision) -> None:
    """Paint a chip that bears its trait's casing and window. It has no pips, since it is not for one colour of die."""
    _paint(canvas, middle, size, Counter.TRAIT_CHIP if token.trait else Counter.NEW_HAND_CHIP)
    if not token.trait:
        return
    (x, y), look, across = middle, TRAIT_LOOKS[token.trait], size * 0.52
    with canvas.over_pictures():
        canvas.disc(middle, size * 0.325, look.material.body)
        for outlines, colour in look.layers:
            for outline in outlines:
                corners = [(x + each.real * across, y - each.imag * across) for each in outline]
                canvas.polygon(corners, colour or colours.DICE_FOR[vision][Colour.BLUE])


@cache
def picture_corners() -> dict[str, list[int]]:
    """Return the top left pixel of each picture in the atlas, by the picture's name."""
    corners: dict[str, list[int]] = json.loads(assets.model_path("textures", "charms.json").read_bytes())
    return corners


def picture_named(name: str) -> Image.Image:
    left, top = picture_corners()[name]
    return _atlas().crop((left, top, left + TILE, top + TILE))


def _paint(canvas: Canvas, middle: Point2D, size: float, name: str) -> NodePath:
    return canvas.picture(Rect(middle[0] - size / 2, middle[1] - size / 2, size, size), _texture(name), radius=1)


@cache
def _atlas() -> Image.Image:
    return assets.picture("charms")


@cache
def _texture(name: str) -> Texture:
    """Make a texture of one picture. A run shows few, and a texture of the whole atlas takes far more memory."""
    texture, sampler = Texture(name), SamplerState()
    assets.fill(texture, assets.mipmaps(picture_named(name)))
    texture.set_keep_ram_image(False)
    sampler.set_minfilter(SamplerState.FT_linear_mipmap_linear)
    sampler.set_lod_bias(-0.5)  # which keeps small pictures sharp
    texture.set_default_sampler(sampler)
    return texture
