"""The look of the dice: a palette, and a veneer over it that says what they are made of."""

from PIL import Image

from diedie.profile.settings import DiceSet, Vision
from diedie.ui.art.faces import dice_texture
from diedie.ui.engine import assets

_GLOSS = {DiceSet.WOOD: 0.3, DiceSet.MARBLE: 0.85, DiceSet.ENAMEL: 1.0}


def dress_dice(vision: Vision, dice_set: DiceSet) -> None:
    """All of them, wherever they are."""
    assets.fill(assets.texture(dice_texture(Vision.USUAL)), assets.mipmaps(dice_picture(vision, dice_set)))


def dice_picture(vision: Vision, dice_set: DiceSet) -> Image.Image:
    faces = assets.picture(dice_texture(vision))
    if dice_set is DiceSet.CLASSIC:
        return faces
    gloss = faces.getchannel("A").point(lambda value: round(value * _GLOSS[dice_set]))
    faces.putalpha(255)
    faces.alpha_composite(assets.picture(veneer_of(dice_set)))
    faces.putalpha(gloss)
    return faces


def veneer_of(dice_set: DiceSet) -> str:
    return f"veneer-{dice_set}"


def sample_of(dice_set: DiceSet) -> str:
    """The name of a small texture that shows some of its dice, three times as wide as high."""
    return f"sample-{dice_set}"
