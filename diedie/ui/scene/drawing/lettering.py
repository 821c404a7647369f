"""Sets the words and numbers that stand in the scene."""

from functools import cache

from panda3d.core import NodePath, SamplerState, TextNode

from diedie.ui.engine import assets
from diedie.ui.toolkit.theme import Rgba


def letter(parent: NodePath, text: str, at: tuple[float, float], size: float, colour: Rgba) -> None:
    setter = _typesetter()
    setter.set_text(text)
    setter.set_text_color(colour)
    line = parent.attach_new_node(setter.generate())
    line.set_pos(*at, -0.1)
    line.set_scale(size)


@cache
def _typesetter() -> TextNode:
    font = assets.font(is_bold=True)
    font.set_pixels_per_unit(48)
    font.set_minfilter(SamplerState.FT_linear_mipmap_linear)
    setter = TextNode("lettering")
    setter.set_font(font)
    setter.set_align(TextNode.A_center)
    return setter
