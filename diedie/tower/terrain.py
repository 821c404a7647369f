"""A level lays these kinds of cell out in boxes. The rules, the forecast, Bullet, files and the editor read them."""

from enum import StrEnum


class Terrain(StrEnum):
    """Each value names a field of `Level`. Where kinds overlap, the first counts."""

    STONE = "stone"
    ICE = "ice"
    GLASS = "glass"
    FINISH = "finish"

    @property
    def is_solid(self) -> bool:
        """No die may lie in solid terrain, a die on top of it rests there, and Bullet collides with it."""
        return self in (Terrain.STONE, Terrain.ICE)


# Each of these is a table of the level file. Ice is written as stone that melts.
LASTING_TERRAIN = Terrain.STONE, Terrain.GLASS, Terrain.FINISH
