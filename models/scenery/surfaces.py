"""Paints each place's table top, which repeats, and its stone, which has a block to a cell so cells can be counted."""

from collections.abc import Callable
from functools import partial

import numpy as np

from diedie.tower.lattice import Floats
from diedie.ui.engine.mesh import ATLAS_BLEED, ATLAS_COLUMNS, ATLAS_ROWS
from diedie.ui.toolkit.theme import rgba
from models.make_textures import TILE, atlas, fill, grid, halved, inside, noise, veins, wood

_TOP = 512
X, Y = grid(TILE, 0.5 / (1 - 2 * ATLAS_BLEED))


def _plain(colour: str, gloss: float, tone: Floats) -> Floats:
    image = np.zeros((*tone.shape, 4))
    fill(image, rgba(colour, gloss), np.ones_like(tone), tone)
    return image


def _rough(colour: str, coarse: float, fine: float, stretch: float = 1.0) -> Floats:
    tone = 1 + coarse * (noise(_TOP, 1, 5, 5) + noise(_TOP, 2, 18, 18) / 2) + fine * noise(_TOP, 3, 170, 170 / stretch)
    return _plain(colour, 0.05, tone)


def _marble_top() -> Floats:
    image = _plain("504e50", 0.8, 1 + 0.08 * noise(_TOP, 1, 6, 6))
    fill(image, rgba("8c8a88", 0.8), veins(_TOP, 4, 4) * 0.5)
    return image


def _grass() -> Floats:
    image = _rough("5c6034", 0.07, 0.12, 3)
    fill(image, rgba("c4c4a8", 0), np.clip(noise(_TOP, 5, 70, 70) - 2.9, 0, 0.25) * 4)
    return image


def _lead() -> Floats:
    image, (across, _) = _rough("68605c", 0.05, 0.015), grid(_TOP)
    seam = (across * 4) % 1 - 0.5
    image[..., :3] *= (1 + 9 * seam * np.exp(-((seam / 0.05) ** 2)))[..., None]
    return image


def tops() -> dict[str, Callable[[], Floats]]:
    return {
        "games-room": partial(wood, _TOP, 4, "5c3418", "a8743f"),
        "conservatory": partial(wood, _TOP, 8, "5c4630", "9c8058"),
        "apothecary": partial(wood, _TOP, 2, "33200f", "6b4626"),
        "jewellers": _marble_top,
        "rooftops": _lead,
        "hill": _grass,
        "harbour": partial(wood, _TOP, 9, "463c32", "8c7c66"),
        "pond": partial(_rough, "747e90", 0.035, 0.018),
        "yard": partial(_rough, "80705a", 0.05, 0.06),
        "casino": partial(wood, _TOP, 1, "2c0e0c", "5c2418"),
        "study": partial(wood, _TOP, 3, "2e1a10", "664026"),
    }


def _block(seed: int, colour: str, gloss: float = 0.06, grain: float = 0.016, variety: float = 0.045) -> Floats:
    tone = 1 + variety * np.sin(seed * 2.4) + 0.02 * noise(TILE, seed, 4, 5) + grain * noise(TILE, 100 + seed, 45, 45)
    return _plain(colour, gloss, tone)


def _edge(seed: int, squareness: int = 24, wear: float = 0.004) -> Floats:
    """Return each pixel's distance inside the worn edge of a block."""
    edge: Floats = 0.5 - (X**squareness + Y**squareness) ** (1 / squareness) + wear * noise(TILE, seed, 9, 9)
    return edge


def _jointed(image: Floats, edge: Floats, mortar: str, bevel: float = 0.045) -> Floats:
    image[..., :3] *= (1 + 0.2 * inside(edge - bevel, 0.03) * (Y - X))[..., None]
    fill(image, rgba(mortar, 0), inside(edge - 0.012, 0.02) * 0.9)
    return image


def _sandstone(seed: int) -> Floats:
    return _jointed(_block(seed, "c9b898"), _edge(seed), "746650")


def _mossy(seed: int) -> Floats:
    edge = _edge(seed, 14, 0.006)
    image = _jointed(_block(seed, "b8b0a0", grain=0.025), edge, "4f5840")
    growth = edge + 0.05 * noise(TILE, 30 + seed, 4, 4) + 0.02 * noise(TILE, seed, 36, 36) + 0.1 * Y
    fill(image, rgba("5c7040", 0), inside(growth + 0.005, 0.05) * 0.75, 1 + 0.1 * noise(TILE, seed, 60, 60))
    return image


def _marble(seed: int) -> Floats:
    image = _block(seed, "a8b4bc", 0.7, 0.004, 0.025)
    fill(image, rgba("566474", 0.7), veins(TILE, seed, 1.6) * 0.6)
    return _jointed(image, _edge(seed, 40, 0), "566068")


def _inlaid(seed: int) -> Floats:
    image, edge = _block(seed, "a09898", 0.7, 0.005, 0.025), _edge(seed, 60, 0)
    fill(image, rgba("888080", 0.7), inside(abs(X) + abs(Y) - 0.36))
    fill(image, rgba("c9ac70", 1), inside(abs(abs(X) + abs(Y) - 0.36) - 0.009))
    return _jointed(image, edge, "483c50")


def _bricks(seed: int) -> Floats:
    image, row = _block(seed, "b4846c", grain=0.035), (Y + 0.5) * 4
    along = (X + 0.5) * 2 + np.floor(row) / 2
    image[..., :3] *= (1 + 0.11 * np.sin(np.floor(along) * 5.1 + np.floor(row) * 2.3 + seed))[..., None]
    joint = np.minimum((0.5 - abs(row % 1 - 0.5)) / 4, (0.5 - abs(along % 1 - 0.5)) / 2)
    fill(image, rgba("c8b8a4", 0), inside(joint - 0.011, 0.012) * 0.75)
    return _jointed(image, _edge(seed, 40), "3c302c")


def _boulder(seed: int) -> Floats:
    image, edge = _block(seed, "a8a89c", grain=0.035, variety=0.08), _edge(seed, 6, 0.009)
    fill(
        image,
        rgba("b8b078", 0),
        np.clip(noise(TILE, 60 + seed, 8, 8) + 0.4 * noise(TILE, seed, 40, 40) - 1.7, 0, 0.3) * 2,
    )
    return _jointed(image, edge, "484840", bevel=0.09)


def _quay(seed: int) -> Floats:
    image = _block(seed, "c0ac90", grain=0.02)
    image[..., :3] *= (
        1 + 0.03 * noise(TILE, seed, 12, 12) - 0.12 * inside(Y + 0.3 + 0.04 * noise(TILE, seed, 5, 5), 0.2)
    )[..., None]
    ring = inside(abs(np.hypot(X, Y + 0.03) - 0.13) - 0.025) + inside(np.hypot(X, Y - 0.12) - 0.05)
    fill(image, rgba("4a4440", 0.4), np.minimum(ring, 1) * (seed % 5 == 0))
    return _jointed(image, _edge(seed, 12, 0.007), "4f5c4c")


def _frosted(seed: int) -> Floats:
    image = _jointed(_block(seed, "787070", grain=0.07), _edge(seed, 14), "38343c")
    fill(image, rgba("c9d4e4", 0.1), inside(0.3 - Y + 0.035 * noise(TILE, seed, 6, 0.01), 0.03) * 0.9)
    return image


def _concrete(seed: int) -> Floats:
    image = _block(seed, "b8a890", grain=0.03, variety=0.03)
    hollow = ((abs(X) - 0.2) / 0.13) ** 8 + (Y / 0.3) ** 8
    fill(image, rgba("a4947c", 0), inside(hollow - 1, 0.6), 1 - 0.3 * Y)
    return _jointed(image, _edge(seed, 60, 0.002), "5c5852")


def _fluted(seed: int) -> Floats:
    image, edge = _block(seed, "988c80", 0.7, 0.005, 0.02), _edge(seed, 60, 0)
    image[..., :3] *= (1 + 0.16 * np.sin(X * np.pi * 12) * (edge > 0.08))[..., None]
    fill(image, rgba("c4a460", 1), inside(abs(edge - 0.065) - 0.014))
    return _jointed(image, edge, "302824")


def _panelled(seed: int) -> Floats:
    image, edge = _block(seed, "c4baa4", 0.3, 0.008, 0.02), _edge(seed, 40, 0)
    image[..., :3] *= (1 - 0.05 * (edge > 0.17) + inside(abs(edge - 0.15) - 0.02, 0.02) * (0.45 * (X - Y) - 0.1))[
        ..., None
    ]
    return _jointed(image, edge, "6b604c")


def _walled(block: Callable[[int], Floats]) -> Floats:
    """Paint a different block in every tile of an atlas, so that neighbouring cells differ."""
    return halved(atlas({seed: block(seed) for seed in range(ATLAS_COLUMNS * ATLAS_ROWS)}))


def stones() -> dict[str, Callable[[], Floats]]:
    blocks = {
        "games-room": _sandstone,
        "conservatory": _mossy,
        "apothecary": _marble,
        "jewellers": _inlaid,
        "rooftops": _bricks,
        "hill": _boulder,
        "harbour": _quay,
        "pond": _frosted,
        "yard": _concrete,
        "casino": _fluted,
        "study": _panelled,
    }
    return {name: partial(_walled, block) for name, block in blocks.items()}
