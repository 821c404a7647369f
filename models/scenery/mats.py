"""Paints the mat that a level stands on in each place. Each has a plain middle, so that shadows and marks show."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np

from diedie.tower.lattice import Floats
from diedie.ui.art.places import SQUARE_MAT
from diedie.ui.toolkit.theme import rgba
from models.make_textures import fill, grid, inside, noise, stroke

_SIZE = 1024
X, Y = grid(_SIZE, 1)
_RADIUS, _ANGLE = np.hypot(X, Y), np.arctan2(Y, X)
_SQUARE = (X**SQUARE_MAT + Y**SQUARE_MAT) ** (1 / SQUARE_MAT)


def _cloth(colour: str, gloss: float = 0.0, nap: float = 0.025) -> Floats:
    image = np.zeros((_SIZE, _SIZE, 4))
    tone = 1 + nap * noise(_SIZE, 8, 300, 300) + 0.012 * noise(_SIZE, 9, 12, 12) - 0.1 * _RADIUS**2
    fill(image, rgba(colour, gloss), np.ones_like(X), tone)
    return image


def _line(distance: Floats, width: float = 0.003) -> Floats:
    return inside(abs(distance) - width, 0.003)


def _every(along: Floats, step: float) -> Floats:
    """Return the signed distance to the nearest multiple of `step`."""
    return (along + step / 2) % step - step / 2


def _beyond(reach: Floats, edge: float) -> Floats:
    return inside(edge - reach, 0.004)


def _random_by(across: Floats, down: Floats) -> Floats:
    """Return random values from -1 to 1, each the same all over one square of a unit grid."""
    column, row = np.floor(across), np.floor(down)
    value: Floats = np.sin(column * 127.1 + row * 311.7 + column * row * 7.3)
    return value


def games_room() -> Floats:
    image = _cloth("1c4438")
    fill(image, rgba("4a2c1a", 0.3), _beyond(_RADIUS, 0.93), 1 + 0.04 * noise(_SIZE, 2, 150, 150))
    fill(image, rgba("c9b080"), _line(_RADIUS - 0.96) * (np.sin(_ANGLE * 110) > -0.4))
    fill(image, rgba("5c8068"), np.maximum(_line(_RADIUS - 0.86, 0.002), _line(_RADIUS - 0.72, 0.001)))
    lozenge = abs(_every(_ANGLE, np.pi / 12)) * 0.5 + abs(_RADIUS - 0.79) - 0.035
    fill(image, rgba("5c8068"), inside(lozenge, 0.004) * 0.8)
    return image


def conservatory() -> Floats:
    image, across, down = _cloth("444c44", 0.2, 0.012), abs(_every(X, 0.25)), abs(_every(Y, 0.25))
    image[..., :3] *= 1 + 0.06 * _random_by(X * 4 + 0.5, Y * 4 + 0.5)[..., None]
    petals = np.hypot(across, down) - 0.075 * abs(np.sin(2 * np.arctan2(down, across)))
    fill(image, rgba("5c665a", 0.2), inside(petals, 0.004))
    fill(image, rgba("80563e", 0.2), inside(0.2 - across - down, 0.004))
    fill(
        image,
        rgba("303c34"),
        np.maximum(_line(0.2 - across - down), _line(np.maximum(across, down) - 0.125, 0.002) * (across + down < 0.2)),
    )
    fill(image, rgba("80563e", 0.2), _beyond(_SQUARE, 0.91), 1 + 0.08 * _random_by(X * 8, Y * 8))
    fill(image, rgba("303c34"), _line(_SQUARE - 0.91, 0.004))
    return image


def apothecary() -> Floats:
    image, brass = _cloth("283034", 0.3, 0.012), rgba("a88a4c", 0.8)
    ticks = np.maximum(
        *(
            _line(_every(_ANGLE, np.pi / count) * _RADIUS, 0.002) * (start < _RADIUS)
            for count, start in ((60, 0.85), (12, 0.76))
        )
    )
    fill(image, brass, np.maximum(ticks, np.maximum(_line(_RADIUS - 0.76), _line(_RADIUS - 0.73, 0.001))))
    rose = _RADIUS - 0.68 / (1 + 7 * abs(_every(_ANGLE, np.pi / 4)))
    fill(image, rgba("3a464c", 0.3), inside(rose, 0.006) * (0.5 + 0.5 * (_every(_ANGLE, np.pi / 4) > 0)))
    fill(image, brass, _beyond(_RADIUS, 0.92), 0.66 + 0.1 * np.sin(_ANGLE * 4) + 0.07 * np.sin(_RADIUS * 160))
    return image


def jewellers() -> Floats:
    image, one, other = _cloth("2c2230"), _every(X + Y, 0.36), _every(X - Y, 0.36)
    puff = (np.sin(abs(one) * np.pi / 0.36) * np.sin(abs(other) * np.pi / 0.36)) ** 0.4
    image[..., :3] *= (0.62 + 0.45 * puff + 0.9 * one * (0.18 - abs(one)) * 10)[..., None]
    fill(image, rgba("a8905c", 1), inside(np.hypot(one, other) - 0.018, 0.005))
    fill(image, rgba("201828", 0.6), _beyond(_SQUARE, 0.9))
    fill(image, rgba("b8964c", 1), np.maximum(_line(_SQUARE - 0.9, 0.006), _line(_SQUARE - 0.96)))
    return image


def rooftops() -> Floats:
    image, row = _cloth("4a4c52", 0.3, 0.02), Y * 7
    along = X * 6 + np.floor(row) / 2
    lip = row % 1 - 0.42 * (1 - np.sqrt(np.maximum(1 - (2 * (along % 1) - 1) ** 2, 0)))
    is_below = lip < 0
    tone = _random_by(along - 0.5 * is_below, row - is_below)
    image[..., :3] *= (1.05 + 0.07 * tone - 0.2 * (lip % 1) - 0.3 * is_below * inside(-lip - 0.08, 0.12))[..., None]
    fill(image, rgba("24242e"), inside(abs(lip) - 0.015, 0.03) * 0.7)
    fill(image, rgba("70747c", 0.4), _beyond(_SQUARE, 0.94), 0.9 + 0.05 * noise(_SIZE, 3, 30, 30))
    return image


def hill() -> Floats:
    image = _cloth("7c7464", nap=0.035)
    for along in (X, Y):
        fill(
            image,
            rgba("583434"),
            inside(abs(_every(along, 0.25)) - 0.0625, 0.005) * (0.52 + 0.06 * np.sin((X + Y) * 420)),
        )
    image[..., :3] *= (0.92 + 0.03 * noise(_SIZE, 4, 4, 9))[..., None]
    fill(image, rgba("8c8470"), _beyond(_SQUARE, 0.955), 0.9 + 0.1 * np.sin(_ANGLE * 300))
    return image


def harbour() -> Floats:
    image = _cloth("14444e", 1, 0)
    swell = noise(_SIZE, 5, 9, 22) + 0.4 * noise(_SIZE, 6, 24, 52) + 0.3 * np.sin(_RADIUS * 46) * np.exp(-2 * _RADIUS)
    image[..., :3] *= (1 + 0.07 * swell)[..., None]
    image[..., 3] = np.clip(0.6 + 0.3 * np.gradient(swell, axis=0) * 12, 0.1, 1)
    fill(
        image,
        rgba("5c9498", 1),
        inside(abs(swell - 0.7) - 0.05, 0.25) * np.clip(0.35 + 0.2 * noise(_SIZE, 7, 16, 16), 0, 1),
    )
    fill(image, rgba("a8c8c8", 0.4), inside(0.925 - _RADIUS + 0.008 * noise(_SIZE, 3, 50, 50), 0.02) * 0.6)
    twist = np.sin(_ANGLE * 90 + _RADIUS * 130)
    fill(image, rgba("a08858"), _beyond(_RADIUS, 0.945), 0.8 + 0.2 * twist - 180 * (_RADIUS - 0.972) ** 2)
    return image


def pond() -> Floats:
    image, rng = _cloth("1a2836", 1, 0.004), np.random.default_rng(3)
    image[..., :3] *= (1 + 0.06 * noise(_SIZE, 5, 6, 6))[..., None]
    for x, y, radius, start in rng.uniform((-0.7, -0.7, 0.2, 0), (0.7, 0.7, 0.7, 6), (16, 4)):
        fading = np.clip(np.sin(np.arctan2(Y - y, X - x) + start), 0, 1)
        fill(image, rgba("8cacc9", 0.3), _line(np.hypot(X - x, Y - y) - radius, 0.001) * fading * 0.6)
    fill(
        image,
        rgba("5c687c", 0.1),
        inside(0.9 - _RADIUS + 0.022 * noise(_SIZE, 2, 14, 14) + 0.005 * noise(_SIZE, 6, 120, 120), 0.07),
    )
    return image


def yard() -> Floats:
    image, ink = _cloth("1a263c", nap=0.012), rgba("a8c0dc")
    for step, strength in ((0.05, 0.13), (0.25, 0.3)):
        fill(image, ink, np.maximum(_line(_every(X, step), 0.001), _line(_every(Y, step), 0.001)) * strength)
    plan = [
        (-0.75, -0.6),
        (0.2, -0.6),
        (0.2, -0.75),
        (0.75, -0.75),
        (0.75, 0.5),
        (0.5, 0.75),
        (-0.75, 0.75),
        (-0.75, -0.6),
    ]
    walls = np.stack([stroke(X, Y, *ends) for ends in pairwise(plan)]).min(axis=0)
    doors = _line(np.hypot(abs(X) - 0.75, Y + 0.1) - 0.22, 0.002) * (abs(X) < 0.75) * (Y > -0.1)
    fill(image, ink, np.maximum(_line(walls - 0.014, 0.002), doors) * 0.7)
    fill(image, rgba("b8963a", 0.3), _beyond(_SQUARE, 0.93))
    fill(image, rgba("24221e", 0.3), _beyond(_SQUARE, 0.93) * inside(abs(_every(X + Y, 0.16)) - 0.04, 0.005))
    return image


def casino() -> Floats:
    image, gold = _cloth("38161e"), rgba("b8964c", 0.6)
    band = _beyond(_RADIUS, 0.66) * (1 - _beyond(_RADIUS, 0.87))
    fill(image, rgba("1c1620"), band)
    fill(image, rgba("64242a"), band * inside(np.sin(_ANGLE * 18), 0.08))
    fill(image, gold, _line(_every(_ANGLE, np.pi / 18) * _RADIUS, 0.002) * band)
    fill(
        image,
        rgba("948468"),
        inside(np.hypot(_every(_ANGLE + np.pi / 36, np.pi / 18) * _RADIUS, _RADIUS - 0.8) - 0.018, 0.004),
    )
    fill(image, gold, np.maximum(_line(_RADIUS - 0.66), _line(_RADIUS - 0.87)))
    fill(image, rgba("461c26"), inside(np.sin(_ANGLE * 12), 0.1) * (_RADIUS < 0.64))
    fill(image, rgba("241418", 0.7), _beyond(_RADIUS, 0.92), 1.3 - 400 * (_RADIUS - 0.96) ** 2)
    return image


def study() -> Floats:
    """Paint the study's mat. It is pale, since each chapter of puzzles dyes it."""
    image = _cloth("c4c0b8", 0.2, 0.018)
    fill(image, rgba("aca49c", 0.2), inside(np.sin(X * np.pi * 5) * np.sin(Y * np.pi * 5), 0.02))
    edge = np.maximum(abs(X), abs(Y))
    fill(image, rgba("807468", 0.3), _beyond(edge, 0.8), 1 + 0.04 * noise(_SIZE, 2, 200, 200))
    fill(image, rgba("ffe0a0", 0.8), np.maximum(_line(edge - 0.815), _line(_SQUARE - 0.95, 0.002)))
    return image


def painters() -> dict[str, Callable[[], Floats]]:
    places = games_room, conservatory, apothecary, jewellers, rooftops, hill, harbour, pond, yard, casino, study
    return {each.__name__.replace("_", "-"): each for each in places}
