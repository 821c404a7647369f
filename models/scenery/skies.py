"""Paints skies all the way round, in linear light."""

from collections.abc import Mapping

import numpy as np

from diedie.tower.lattice import Floats
from models.make_textures import noise
from models.scenery.panorama import linear

_WIDTH = 1024
BEARING, ELEVATION = np.meshgrid(np.linspace(-180, 180, _WIDTH), np.linspace(90, -90, _WIDTH // 2))


def gradient(colours: Mapping[int, str]) -> Floats:
    """Paint a sky that blends between colours, which are keyed by their elevation, lowest first."""
    channels = np.array([linear(each) for each in colours.values()]).T
    return np.dstack([np.interp(ELEVATION, list(colours), each) for each in channels])


def disc(bearing: float, elevation: float, radius: float, colour: str, strength: float, halo: float = 0.1) -> Floats:
    away = np.hypot((BEARING - bearing + 180) % 360 - 180, ELEVATION - elevation)
    light = np.clip((radius - away) * 2, 0, 1) + halo * np.exp(-away / (4 * radius))
    painted: Floats = strength * light[..., None] * linear(colour)
    return painted


def clouded(sky: Floats, seed: int, lit: str, shaded: str, cover: float = 0.0, flatness: float = 5.0) -> Floats:
    field = sum(_noise(seed + step, 7 * 2**step, 7 * flatness * 2**step / 2) / 1.9**step for step in range(4))
    thickness = np.clip((field - 0.6 + cover) * 1.6, 0, 1)[..., None] * np.clip(ELEVATION / 4, 0, 1)[..., None]
    top = np.clip(0.5 + (field - np.roll(field, 4, axis=0)), 0, 1)[..., None]
    painted: Floats = sky + (linear(shaded) + (linear(lit) - linear(shaded)) * top - sky) * thickness
    return painted


def stars(count: int, lowest: float = 4.0) -> Floats:
    rng, light = np.random.default_rng(count), np.zeros((*BEARING.shape, 3))
    rows, columns = (rng.integers(side, size=count) for side in BEARING.shape)
    light[rows, columns] = (0.15 + 3 * rng.random((count, 1)) ** 6) * rng.uniform(0.7, 1, (count, 3))
    painted: Floats = light * (lowest < ELEVATION)[..., None]
    return painted


def ribbon(seed: int, elevation: float, colour: str, rays: float = 0.0) -> Floats:
    """Paint a wavering band of light. With rays, it is an aurora."""
    above = ELEVATION - elevation - 3.5 * _noise(seed, 5, 0.01)
    light = np.exp(np.minimum(above / 1.2, -above / 7)) * np.maximum(0.7 + rays * _noise(seed + 1, 70, 2), 0)
    painted: Floats = (light * np.clip(0.8 + 0.4 * _noise(seed + 2, 6, 6), 0, 2))[..., None] * linear(colour)
    return painted


def _noise(seed: int, across: float, down: float) -> Floats:
    return noise(_WIDTH, seed, across, down * 2)[: _WIDTH // 2]
