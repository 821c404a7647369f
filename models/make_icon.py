"""This script paints the game's icon, a stack of three dice: python -m models.make_icon"""

from pathlib import Path

import numpy as np
from PIL import Image, ImageFilter

from diedie.tower.dice import Colour
from diedie.tower.lattice import Floats
from diedie.ui.art.faces import Face, FaceStyle
from diedie.ui.toolkit import theme
from models.make_textures import TILE, die_face, grid, inside, picture

Stack = list[tuple[Colour, tuple[float, float, float]]]  # each die's colour and middle, from the back to the front

_THREE: Stack = [(Colour.BLUE, (0.53, 0, 0)), (Colour.YELLOW, (-0.53, 0, 0)), (Colour.RED, (0, 1, 0))]
_ONE: Stack = [(Colour.RED, (0, 0, 0))]
_SMALL_SIZES, _LARGE_SIZES = (16, 24), (32, 48, 64, 128, 256)  # three dice would be a blur at the small ones
_SIDE = 1024
# Where a step to the right, a step up and a step back each lead in the picture.
_VIEW = np.array([(0.92, -0.16), (0, -0.92), (-0.39, -0.37)])
# Each face that shows has a middle, a direction for its own right and its own down, and a share of the light.
_FACES = [
    ((-0.5, 0, 0), (0, 0, -1), (0, -1, 0), 0.68),
    ((0, 0.5, 0), (1, 0, 0), (0, 0, -1), 1.18),
    ((0, 0, -0.5), (1, 0, 0), (0, -1, 0), 1.0),
]


def icon(stack: Stack) -> Image.Image:
    middles = np.array([middle for _, middle in stack]) @ _VIEW
    least, most = middles.min(axis=0), middles.max(axis=0)
    scale = 0.95 * _SIDE / (most - least + abs(_VIEW).sum(axis=0)).max()
    image = Image.new("RGBA", (_SIDE, _SIDE))
    for (colour, _), middle in zip(stack, middles, strict=True):
        image.alpha_composite(_die(colour, (middle - (least + most) / 2) * scale + _SIDE / 2, _VIEW * scale))
    return image


def _die(colour: Colour, middle: Floats, view: Floats) -> Image.Image:
    texture = die_face(Face(colour, FaceStyle.PLAIN, room=colour.limit))
    x, y = grid(TILE)
    faces = Image.new("RGBA", (_SIDE, _SIDE))
    for centre, right, down, light in _FACES:
        lit = np.dstack([texture[..., :3] * light, inside((x**10 + y**10) ** 0.1 - 0.492)])
        across, along = np.array([right, down]) @ view
        corner = middle + np.array(centre) @ view - (across + along) / 2
        to_texture = np.linalg.inv(np.vstack([np.column_stack([across / TILE, along / TILE, corner]), (0, 0, 1)]))
        terms = tuple(to_texture[:2].flat)
        faces.alpha_composite(
            picture(lit).transform(faces.size, Image.Transform.AFFINE, terms, Image.Resampling.BICUBIC)
        )
    # A dark outline keeps the dice apart, and clear of any desktop.
    outline = Image.new("RGBA", faces.size, tuple(round(255 * each) for each in theme.INK))
    outline.putalpha(faces.getchannel("A").filter(ImageFilter.GaussianBlur(12)).point(lambda a: (a - 12) * 24))
    return Image.alpha_composite(outline, faces)


def write_all(folder: Path) -> None:
    one, three = icon(_ONE), icon(_THREE)
    images = [
        (one if size in _SMALL_SIZES else three).resize((size, size), Image.Resampling.LANCZOS)
        for size in (*_SMALL_SIZES, *_LARGE_SIZES)
    ]
    images[-1].save(folder / "icon.png", optimize=True)
    images[-1].save(folder / "icon.ico", sizes=[image.size for image in images], append_images=images[:-1])


if __name__ == "__main__":
    write_all(Path(__file__).resolve().parent / "textures")
