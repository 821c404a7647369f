"""This table gives each trait its look and its sentence. The tower's dice and the flat icons are both drawn from it.

A special die is a plain one in a casing. Its colour and pips show through a window, whose shape tells the trait.
"""

from typing import NamedTuple

from diedie.tower.dice import Trait
from diedie.ui.art.colours import CLOUD_EDGE, WEIGHTLESS
from diedie.ui.art.outlines import Outline, bar, box, circle, grown, mirrored, turned
from diedie.ui.toolkit.theme import Rgba, rgba
from diedie.words import tr

_TRIM_WIDTH = 0.034


class Material(NamedTuple):
    """A casing has a trim of the opposite lightness, so that its window shows in grey on a die of any colour."""

    body: Rgba
    trim: Rgba


class TraitLook(NamedTuple):
    sentence: str  # must fit on one line of the hand's panel
    material: Material
    window: tuple[Outline, ...]  # convex parts, which may overlap
    details: tuple[Outline, ...] = ()  # drawn over the rest, in the trim's colour
    pips_at: complex = 0

    @property
    def layers(self) -> list[tuple[tuple[Outline, ...], Rgba | None]]:
        """Return what is drawn on the casing, lowest first, each with its colour. The window has the die's own."""
        trim = tuple(grown(part, _TRIM_WIDTH) for part in self.window)
        return [(trim, self.material.trim), (self.window, None), (self.details, self.material.trim)]


_IVORY = Material(rgba("fff6e2"), rgba("2b1c14"))
_EBONY = Material(rgba("2c2428"), rgba("fff6e2"))
_IRON = Material(rgba("9399a6"), rgba("16171c"))
_GOLD = Material(rgba("e6ab30"), rgba("3a2006"))
_DOWN = Material(WEIGHTLESS, CLOUD_EDGE)

_ARROW = (0.45j, -0.43 + 0.04j, 0.43 + 0.04j), box(-0.235 - 0.42j, 0.235 + 0.1j)
_HEART_HALF = -0.43j, 0.25 - 0.26j, 0.39 - 0.06j, 0.43 + 0.14j, 0.38 + 0.31j, 0.24 + 0.39j, 0.1 + 0.35j, -0.1 + 0.15j
_VANE = 0.51, 0.33 + 0.17j, 0.13 + 0.265j, -0.14 + 0.26j, -0.35, -0.14 - 0.26j, 0.13 - 0.265j, 0.33 - 0.17j
_QUILL = bar(-0.55, -0.29, 0.07), bar(0.3, 0.5, 0.035)
_STAR_POINT = -0.05j, 0.166 + 0.229j, 0.48j, -0.166 + 0.229j

TRAIT_LOOKS = {
    Trait.RISING: TraitLook(tr("Its cascade climbs if it can."), _IVORY, _ARROW, pips_at=-0.07j),
    Trait.SINKING: TraitLook(tr("Its cascade drops if it can."), _EBONY, turned(180, *_ARROW), pips_at=0.07j),
    # A band, like the one on a spirit level.
    Trait.FLAT: TraitLook(tr("Its cascade tries to stay level."), _IVORY, (box(-0.46 - 0.25j, 0.46 + 0.25j),)),
    Trait.HUGGING: TraitLook(tr("Its cascade packs in tightly."), _IVORY, mirrored(_HEART_HALF), pips_at=0.01j),
    # A die that has been cut down, with dashes where its top was.
    Trait.SHORT: TraitLook(
        tr("Its cascade ends with green."),
        _EBONY,
        (box(-0.38 - 0.4j, 0.38 + 0.09j),),
        tuple(box(x - 0.09 + 0.27j, x + 0.09 + 0.36j) for x in (-0.3, 0, 0.3)),
        pips_at=-0.155j,
    ),
    # One die behind another.
    Trait.TWIN: TraitLook(
        tr("Its cascade repeats its colour."),
        _EBONY,
        (box(-0.38 - 0.12j, 0.12 + 0.38j), box(-0.15 - 0.38j, 0.38 + 0.15j)),
        (box(-0.2 - 0.14j, -0.15 + 0.2j), box(-0.2 + 0.15j, 0.14 + 0.2j)),
        pips_at=0.115 - 0.115j,
    ),
    # A weight with a handle.
    Trait.LEAD: TraitLook(
        tr("It is heavy and comes alone."),
        _IRON,
        ((-0.42 - 0.4j, 0.42 - 0.4j, 0.25 + 0.17j, -0.25 + 0.17j),),
        (box(-0.15 + 0.35j, 0.15 + 0.43j), *mirrored(box(0.07 + 0.18j, 0.15 + 0.4j), circle(0.36 + 0.35j, 0.055, 8))),
        pips_at=-0.12j,
    ),
    Trait.FEATHER: TraitLook(tr("It and its cascade weigh 0."), _DOWN, turned(62, _VANE), turned(62, *_QUILL)),
    Trait.GOLD: TraitLook(
        tr("It pays triple when it fills."), _GOLD, tuple(turned(72 * point, _STAR_POINT)[0] for point in range(5))
    ),
}
