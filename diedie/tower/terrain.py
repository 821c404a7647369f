"""A level lays these kinds of cell out in boxes. The rules, the forecast, Bullet, files and the editor read them."""

from enum import StrEnum

from diedie.words import tr_as


class Terrain(StrEnum):
    """Each value names a field of `Level`. Where kinds overlap, the first counts."""

    STONE = "stone"
    ICE = "ice"
    GLASS = "glass"
    FINISH = "finish"

    @property
    def phrase(self) -> str:
        return _NAMES[self]

    @property
    def is_solid(self) -> bool:
        """No die may lie in solid terrain, a die on top of it rests there, and Bullet collides with it."""
        return self in (Terrain.STONE, Terrain.ICE)


_NAMES = {
    Terrain.STONE: tr_as("terrain", "stone"),
    Terrain.ICE: tr_as("terrain", "ice"),
    Terrain.GLASS: tr_as("terrain", "glass"),
    Terrain.FINISH: tr_as("terrain", "finish"),
}

# Each of these is a table of the level file. Ice is written as stone that melts.
LASTING_TERRAIN = Terrain.STONE, Terrain.GLASS, Terrain.FINISH
