"""Turns a modelled place into pictures. Blender renders it, and it is blurred and made darker and greyer than dice."""

import subprocess
import tempfile
from collections.abc import Sequence
from math import cos, radians, sin
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from diedie.tower.lattice import Floats
from diedie.ui.art.places import PANORAMA_ELEVATIONS
from diedie.ui.toolkit.theme import rgba
from models.make_textures import grid, picture
from models.scenery.solids import Solid

_RENDERED = 1280, 320, 20  # width, height and samples. The blur hides the grain
_KEPT = 2048, 512
_BLUR = 0.95  # degrees
_BRIGHTEST = 0.55  # of white, in linear light
_MOST_COLOUR = 0.27  # between the strongest and the weakest of red, green and blue
_LUMINANCE = np.array([0.2126, 0.7152, 0.0722])


class Lamp(NamedTuple):
    bearing: float
    distance: float
    height: float
    power: float  # watts
    colour: str = "ffd9a8"
    radius: float = 0.15


class Set(NamedTuple):
    """Holds all that is round the table, in metres. Bearings are in degrees, and a level opens facing about -24."""

    solids: Solid
    lamps: Sequence[Lamp]
    sky: Floats  # all the way round, in linear light
    middle_light: float = 0.04  # the exposure brings the middle pixel above the table to this
    haze: tuple[str, float] = ("000000", 1e9)  # its colour, and how far can be seen
    eye: float = 1.2


def linear(colour: str) -> Floats:
    return np.array([each**2.2 for each in rgba(colour)[:3]])


def rendered(scene: Set, size: tuple[int, int, int] = _RENDERED) -> Floats:
    """Render the set's panorama with Blender, and return it in linear light."""
    lamps = [
        (distance * sin(radians(bearing)), height, distance * cos(radians(bearing)), radius, power, *linear(colour))
        for bearing, distance, height, power, colour, radius in scene.lamps
    ]
    with tempfile.TemporaryDirectory() as folder:
        given, made = Path(folder, "set.npz"), Path(folder, "light.npy")
        np.savez(
            given,
            **scene.solids.mesh._asdict(),
            lamps=lamps,
            sky=scene.sky,
            haze=[*linear(scene.haze[0]), 1 / scene.haze[1]],
            eye=scene.eye,
            size=size,
            elevations=PANORAMA_ELEVATIONS,
        )
        script = Path(__file__).with_name("in_blender.py")
        command = ["blender", "-b", "--python-exit-code", "1", "-P", str(script), "--", str(given), str(made)]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        light: Floats = np.load(made).astype(np.float64)
    return light


def pictures(light: Floats, middle_light: float) -> dict[str, Image.Image]:
    height, width, _ = light.shape
    light = light * middle_light / np.median(light[: height * 6 // 10] @ _LUMINANCE)
    sharp = _blurred(light, _BLUR / 2)
    left = round(width * (0.5 - 84 / 360))
    postcard = picture(_developed(1.5 * sharp)[height // 9 :, left:][: width // 9, : width // 3])
    thrice = picture(np.tile(_developed(_blurred(light, _BLUR)), (1, 3, 1)))  # so that its ends are enlarged alike
    return {
        "panorama": thrice.resize(_KEPT, Image.Resampling.BICUBIC, (width, 0, 2 * width, height)),
        "postcard": postcard.resize((384, 128), Image.Resampling.LANCZOS),
        "reflection": picture(_mirrored(_blurred(light, 2.5))),
    }


def _blurred(light: Floats, degrees: float) -> Floats:
    """Blur the picture as a lens does, so that each point of light becomes a disc."""
    margin = 16
    padded = np.pad(light, ((margin, margin), (0, 0), (0, 0)), mode="edge")
    down, across = (np.fft.fftfreq(side, 1 / side) for side in padded.shape[:2])
    disc = np.clip(degrees / 360 * light.shape[1] + 0.5 - np.hypot(down[:, None], across), 0, 1)
    waves = np.fft.rfft2(padded, axes=(0, 1)) * np.fft.rfft2(disc / disc.sum())[..., None]
    return np.maximum(np.fft.irfft2(waves, padded.shape[:2], axes=(0, 1))[margin:-margin], 0)


def _developed(light: Floats) -> Floats:
    brightness = (light @ _LUMINANCE)[..., None]
    shown = (light / (1 + brightness / _BRIGHTEST) + 0.003) ** (1 / 2.2)
    grey, colour = (shown @ _LUMINANCE)[..., None], np.ptp(shown, axis=-1, keepdims=True) + 1e-6
    quiet: Floats = grey + (shown - grey) * np.tanh(colour / _MOST_COLOUR) * _MOST_COLOUR / colour
    return quiet


def _mirrored(light: Floats, size: int = 128) -> Floats:
    """Return the place as a mirror ball shows it from above. Over the panorama's top it fades to the colour there."""
    x, z = grid(size, 1)
    elevation = 90 - 2 * np.degrees(np.arcsin(np.minimum(np.hypot(x, z), 1)))
    (low, high), (height, width, _) = PANORAMA_ELEVATIONS, light.shape
    rows = np.clip((high - elevation) / (high - low) * height, 0, height - 1).astype(int)
    columns = ((0.5 + np.arctan2(x, z) / (2 * np.pi)) * width).astype(int) % width
    above = np.clip((elevation - high) / 15, 0, 1)[..., None]
    seen = light[rows, columns] * (1 - above) + light[0].mean(axis=0) * above
    shown: Floats = (seen / (seen + 0.25)) ** 0.8
    return shown
