"""Geometry predicts whether a structure stands, from how far inside its footing its centre of mass lies."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache
from math import hypot, inf

import numpy as np

from diedie.tower.lattice import Floats

Corner = tuple[float, float]  # x and z: a point as seen from above

# Margins of exactly 0.03 occur and count as teetering, so rounding must not tip them either way.
TEETER = 0.03 + 1e-9


class Balance(StrEnum):
    STEADY = "steady"
    TEETER = "teeter"
    TOPPLE = "topple"

    @classmethod
    def at(cls, margin: float) -> "Balance":
        return cls.STEADY if margin > TEETER else cls.TEETER if margin >= -TEETER else cls.TOPPLE


@dataclass(frozen=True)
class Footing:
    """A footing is the convex hull of where dice rest on stone. In a wind, each corner is slid by `Ground.slid`."""

    corners: tuple[Corner, ...] = ()

    def widened(self, corners: Iterable[Corner]) -> "Footing":
        return _hull(frozenset(corners).union(self.corners))

    @cached_property
    def edges(self) -> Floats:
        """Each edge is a row (a, b, c), such that a point lies a * x + b * z + c inside it."""
        rows = []
        for (x0, z0), (x1, z1) in zip(self.corners, self.corners[1:] + self.corners[:1], strict=True):
            length = hypot(x1 - x0, z1 - z0)
            a, b = (z0 - z1) / length, (x1 - x0) / length
            rows.append((a, b, -a * x0 - b * z0))
        return np.array(rows)

    def margins(self, x: Floats, z: Floats) -> Floats:
        """Measure how far inside the nearest edge each centre of mass lies."""
        if not self.corners:
            return np.full(len(x), -inf)
        a, b, c = self.edges.T[:, :, None]
        margins: Floats = (a * x + b * z + c).min(axis=0)
        return margins

    def margin(self, x: float, z: float) -> float:
        return float((self.edges @ (x, z, 1.0)).min()) if self.corners else -inf


@lru_cache(maxsize=1024)
def _hull(corners: frozenset[Corner]) -> Footing:
    """Find the convex hull by Andrew's monotone chain. It is exact in a calm, where corners are multiples of a half."""

    def chain(points: Iterable[Corner]) -> list[Corner]:
        kept: list[Corner] = []
        for x, z in points:
            while len(kept) > 1:
                (x0, z0), (x1, z1) = kept[-2:]
                if (x1 - x0) * (z - z0) > (z1 - z0) * (x - x0):
                    break
                kept.pop()
            kept.append((x, z))
        return kept[:-1]

    ordered = sorted(corners)
    return Footing(tuple(chain(ordered) + chain(reversed(ordered))))
