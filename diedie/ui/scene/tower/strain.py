"""Works out how near a structure is to tipping, and over which edge of its footing."""

from typing import NamedTuple

import numpy as np

from diedie.tower.balance import TEETER, Balance
from diedie.tower.lattice import Floats, Lattice
from diedie.tower.structure import Structure

STRAIN_BEGINS = 0.3  # the margin at which the strain begins to show

_BRACED = 0.3  # the strain of a structure that leans on stone, which leaves it little room to move


class Hinge(NamedTuple):
    """Describes the edge of the footing that the structure would tip over."""

    ends: Floats
    outward: Floats

    @classmethod
    def of(cls, structure: Structure) -> "Hinge | None":
        if not structure.footing.corners:
            return None
        edges, corners = structure.footing.edges, footing_corners(structure)
        margins = edges @ (*structure.plumb_point, 1)
        if structure.level.lattice is Lattice.HEX and not structure.ground.pull[1]:
            margins[np.abs(edges[:, 1]) > 0.99] = np.inf  # a wall cannot tip across itself
        nearest = int(margins.argmin())
        ends = corners[[nearest, (nearest + 1) % len(corners)]]
        return cls(ends, -np.insert(edges[nearest, :2], 1, 0))

    def tipped(self, radians: float) -> Floats:
        """Return the matrix that tips a point over this edge by the angle given."""
        out, up = self.outward, np.array([0, 1, 0])
        pose = np.eye(4)
        pose[:3, :3] += np.sin(radians) * (np.outer(up, out) - np.outer(out, up))
        pose[:3, :3] += (np.cos(radians) - 1) * (np.outer(up, up) + np.outer(out, out))
        pose[3, :3] = self.ends[0] - self.ends[0] @ pose[:3, :3]
        return pose


def strain_of(structure: Structure) -> float:
    """Return 0 for a structure that is well within its footing, rising to 1 at the edge."""
    if structure.balance is Balance.TOPPLE:
        return _BRACED
    return float(np.interp(structure.margin, (TEETER, STRAIN_BEGINS), (1, 0)))


def footprint_of(structure: Structure) -> Floats:
    """Return the footing's corners where they really lie, with the wind's slide taken off."""
    corners: Floats = np.reshape(structure.footing.corners, (-1, 2)) - slide_of(structure)
    return corners


def footing_corners(structure: Structure) -> Floats:
    """Return the footing's corners as points in the row that the structure rests in."""
    return np.insert(footprint_of(structure), 1, structure.resting_rows[0], axis=1)


def slide_of(structure: Structure) -> Floats:
    """Return how far the wind slides a point in the row that the structure rests in."""
    return np.array(structure.ground.slid((0, structure.resting_rows[0], 0)))
