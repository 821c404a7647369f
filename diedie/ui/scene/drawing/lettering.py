"""Sets the words and numbers that stand in the scene."""

from functools import cache

from panda3d.core import NodePath, SamplerState, TextNode

from diedie.language.phrase import translated
from diedie.ui.engine.fonts import Typeface, runs
from diedie.ui.toolkit.theme import Rgba


def letter(parent: NodePath, text: str, at: tuple[float, float], size: float, colour: Rgba) -> None:
    """Set the text centred on `at` from side to side."""
    parts = [(_typesetter(face), run) for face, run in runs(translated(text), is_bold=True)]
    x = at[0] - size * sum(setter.calc_width(run) for setter, run in parts) / 2
    for setter, run in parts:
        setter.set_text(run)
        setter.set_text_color(colour)
        line = parent.attach_new_node(setter.generate())
        line.set_pos(x, at[1], -0.1)
        line.set_scale(size)
        x += size * setter.calc_width(run)


@cache
def _typesetter(face: Typeface) -> TextNode:
    font = face.new_font()
    font.set_pixels_per_unit(48)
    font.set_minfilter(SamplerState.FT_linear_mipmap_linear)
    setter = TextNode("lettering")
    setter.set_font(font)
    return setter
