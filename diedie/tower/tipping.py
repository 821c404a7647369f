"""These functions tell how near a structure is to tipping, in the terms that a player needs."""

from diedie.tower.lattice import Lattice, as_array
from diedie.tower.structure import Structure

_HEAVIEST_TURN = 6  # the weight of a red die and its whole cascade
_CASCADE_REACH = 3  # cells beyond the dice at which the middle of that weight may land


def tipping_margin(structure: Structure) -> float:
    """Give the structure's margin. A wall cannot tip across itself, so its margin is measured along it."""
    if not structure.has_footing or not _tips_only_along_x(structure):
        return structure.margin
    x, ends = structure.plumb_point[0], [x for x, _ in structure.footing.corners]
    return min(x - min(ends), max(ends) - x)


def does_balance_matter(structure: Structure) -> bool:
    """Tell whether the wind, the thaw or a single turn could bring the weight to the edge of the footing."""
    level = structure.level
    if level.winds or level.ice or not structure.has_footing:
        return True
    middles = level.lattice.middles(as_array(list(structure.dice.keys())))
    overhang = max(0.0, -float(structure.footing.margins(middles[:, 0], middles[:, 2]).min()))
    return tipping_margin(structure) * structure.mass < _HEAVIEST_TURN * (overhang + _CASCADE_REACH)


def _tips_only_along_x(structure: Structure) -> bool:
    return structure.level.lattice is Lattice.HEX and not structure.ground.pull[1]
