"""A structure may lean past its footing if stone braces it, and this finds how far."""

from functools import lru_cache

import numpy as np

from diedie.tower.balance import Corner, Footing
from diedie.tower.dice import Colour, Die
from diedie.tower.lattice import Cell, Floats, Lattice
from diedie.tower.level import Level
from diedie.tower.physics.verdict import Body
from diedie.tower.structure import Structure

_LEANS = (0.3, 0.7, 1.4, 2.8)  # tried in turn, beyond the footing's edge
_TRUST = 0.8  # of a lean that stood: the real structure is taller than the part that was tried


@lru_cache(maxsize=4)
def braced_footing(structure: Structure) -> Footing:
    """Estimate where the centre of mass may go, by widening the footing as far as Bullet allows."""
    level, is_solid, neighbours = structure.level, structure.ground.is_solid, structure.level.lattice.neighbours
    rests_or_braces = sorted(cell for cell in structure.dice if any(map(is_solid, neighbours(cell))))
    is_braced = any(is_solid(other) and other[1] >= cell[1] for cell in rests_or_braces for other in neighbours(cell))
    if is_braced and structure.has_footing:
        latest_change = max((turn for turn in level.changes if turn <= structure.turns), default=0)
        return _probe(level, latest_change, tuple(rests_or_braces))
    return structure.footing


def braced_corners(held_dice: Structure, ways: Floats) -> list[Corner]:
    """Find how far these dice's centre of mass may go in each direction (x, z), where that is beyond their footing."""
    body, footing = Body.of(held_dice), held_dice.footing
    middle = np.mean(footing.corners, axis=0)
    inward, depths = footing.edges[:, :2], footing.edges @ (*middle, 1)
    corners = []
    for way in ways:
        edge = (depths / np.maximum(-inward @ way, 1e-9)).min()
        for lean in _LEANS:
            if not body.leaning_to(*(middle + way * (edge + lean))).stands():
                break
            x, z = (middle + way * (edge + lean * _TRUST)).round(3).tolist()
            corners += [(x, z - 0.5), (x, z + 0.5)] if held_dice.level.lattice is Lattice.HEX else [(x, z)]
    return corners


@lru_cache(maxsize=64)
def _probe(level: Level, played: int, cells: tuple[Cell, ...]) -> Footing:
    held_dice = Structure(level, turns=played)
    for cell in cells:
        held_dice = held_dice.glued(cell, Die(Colour.WHITE))
    turns = np.linspace(0, 2 * np.pi, 2 if level.lattice is Lattice.HEX else 8, endpoint=False)
    return held_dice.footing.widened(braced_corners(held_dice, np.stack([np.cos(turns), np.sin(turns)], axis=1)))
