"""The look of the dice: a palette, and what they are made of."""

from diedie.profile.settings import DiceSet, Vision
from diedie.ui.art.faces import dice_texture
from diedie.ui.engine import assets


def dress_dice(vision: Vision, dice_set: DiceSet) -> None:
    """All of them, wherever they are."""
    assets.fill(assets.texture(dice_texture(Vision.USUAL)), dice_texture(vision))


def sample_of(dice_set: DiceSet) -> str:
    """The name of a small texture that shows some of its dice, three times as wide as high."""
    return "wood"
