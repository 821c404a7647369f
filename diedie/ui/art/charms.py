"""These functions paint High Roller's charms, bags, tokens, coins and lives, each `size` points across.

All are pictures, so a shape that must cover one is painted inside `canvas.over_pictures()`.
"""

import json
from enum import StrEnum
from functools import cache

from panda3d.core import NodePath, SamplerState, Texture

from diedie.high_roller.wares import Token
from diedie.profile.settings import Vision
from diedie.tower.dice import Colour
from diedie.ui.art import colours
from diedie.ui.art.traits import TRAIT_LOOKS
from diedie.ui.engine import assets
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.geometry2d import Point2D, Rect

TILE, ATLAS_SIZE = 168, (2048, 1024)  # pixels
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


def _paint(canvas: Canvas, middle: Point2D, size: float, name: str) -> NodePath:
    area, scale = Rect(middle[0] - size / 2, middle[1] - size / 2, size, size), size / TILE
    (left, top), (width, height) = picture_corners()[name], ATLAS_SIZE
    whole = Rect(area.x - left * scale, area.y - top * scale, width * scale, height * scale)
    return canvas.picture(area, _atlas(), radius=1, spread=whole)


@cache
def _atlas() -> Texture:
    # This alpha is opacity, which `assets.texture` would take for gloss and drop where there are no shaders.
    atlas = Texture("charms")
    assets.fill(atlas, assets.mipmaps(assets.picture("charms")))
    atlas.set_keep_ram_image(False)
    sampler = SamplerState()
    sampler.set_minfilter(SamplerState.FT_linear_mipmap_linear)
    sampler.set_lod_bias(-0.5)  # which keeps small pictures sharp
    atlas.set_default_sampler(sampler)
    return atlas
