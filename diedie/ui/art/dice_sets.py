"""The dice's texture is made from a palette's faces, with a veneer over them that shows their material."""

from PIL import Image

from diedie.profile.settings import DiceSet, Vision
from diedie.ui.art.faces import dice_texture
from diedie.ui.engine import assets
from diedie.words import tr_as

SET_NAMES = {
    DiceSet.CLASSIC: tr_as("dice set", "classic"),
    DiceSet.WOOD: tr_as("dice set", "wood"),
    DiceSet.MARBLE: tr_as("dice set", "marble"),
    DiceSet.ENAMEL: tr_as("dice set", "enamel"),
}
_GLOSS = {DiceSet.WOOD: 0.3, DiceSet.MARBLE: 0.85, DiceSet.ENAMEL: 1.0}


def repaint_dice(vision: Vision, dice_set: DiceSet) -> None:
    """Repaint the texture that all dice share, so that every die on screen changes at once."""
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
    """Return the name of a small texture, three times as wide as high, that shows some dice of this set."""
    return f"sample-{dice_set}"
