"""The kinds of cell that a level lays out in boxes. The rules, the forecast, Bullet, files and the editor read this."""

from enum import StrEnum


class Terrain(StrEnum):
    """Each value names both a table of the level file and a field of `Level`."""

    STONE = "stone"
    FINISH = "finish"

    @property
    def is_solid(self) -> bool:
        """No die may lie in it, a die on top of it rests there, and Bullet collides with it."""
        return self in _SOLID


_SOLID = {Terrain.STONE}
