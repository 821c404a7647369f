"""Colours as they look with each kind of colour blindness.

The matrices are those of Machado, Oliveira and Fernandes (2009) at full severity, and act on linear RGB.
"""

from itertools import combinations

import numpy as np

from diedie.ui.engine.mesh import ATLAS_BLEED, ATLAS_COLUMNS

SIMULATIONS = {
    "usual": np.eye(3),
    "protan": [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
    "deutan": [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.011820, 0.042940, 0.968881]],
    "tritan": [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.303900]],
}
_TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def seen(colours, vision):
    """In CIELAB, from sRGB between 0 and 1."""
    rgb = np.asarray(colours, dtype=float)[..., :3]
    linear = np.where(rgb > 0.04045, ((rgb + 0.055) / 1.055) ** 2.4, rgb / 12.92)
    xyz = np.clip(linear @ np.transpose(SIMULATIONS[vision]), 0, 1) @ _TO_XYZ.T / _TO_XYZ.sum(axis=1)
    x, y, z = np.moveaxis(np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116), -1, 0)
    return np.stack([116 * y - 16, 500 * (x - y), 200 * (y - z)], axis=-1)


def nearest_pair(colours, vision):
    """The least difference between any two, as CIE76 measures it: about 2 can just be seen."""
    return min(float(np.linalg.norm(one - other)) for one, other in combinations(seen(colours, vision), 2))


def face_in(atlas, tile):
    """That tile of a picture of the dice's faces, in sRGB between 0 and 1."""
    side, (row, column) = atlas.width // ATLAS_COLUMNS, divmod(tile, ATLAS_COLUMNS)
    face = slice(round(side * ATLAS_BLEED), round(side * (1 - ATLAS_BLEED)))
    return np.asarray(atlas)[::-1][row * side :, column * side :][face, face, :3] / 255
