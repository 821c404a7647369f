"""A site is the stone and the starting dice of a tower. The narrower its footing, the more it pays.

Each is drawn as a plan, seen from above, with a space between its rows:

    O  a starting die on the pedestal       #  bare pedestal     -  a step, one row lower     .  nothing
    o  a starting die high over the plinth  |  a post            =  the plinth, on the table
"""

from math import dist
from statistics import fmean
from typing import NamedTuple

from diedie.tower.dice import Colour, Die
from diedie.tower.editing.boxes import including
from diedie.tower.lattice import Box, Lattice
from diedie.tower.level import Level
from diedie.words import tr_as


class Site(NamedTuple):
    name: str
    plan: str
    reward: int  # coins, beside those for any tower
    lattice: Lattice = Lattice.CUBE

    @property
    def layouts(self) -> list["SiteLayout"]:
        """A wall has one layout, since its dice rest on other stones if it is turned or raised."""
        if self.lattice is Lattice.HEX:
            return [SiteLayout(self, 2, 0)]
        return [SiteLayout(self, top, quarters) for top in (2, 3) for quarters in range(4)]


class SiteLayout(NamedTuple):
    site: Site
    top: int  # the pedestal's highest row
    quarter_turns: int

    def level(self, weight: int) -> Level:
        """Lay out the stone, and starting dice of that weight. The first die is the one nearest their middle."""
        tops = {"O": self.top, "#": self.top, "-": self.top - 1, "=": 0, "o": 0, "|": self.top + 2}
        marks = self._marks()
        columns = [Box((x, 0, z), (x, tops[mark], z)) for (x, z), mark in marks.items() if mark in tops]
        places = [place for place, mark in marks.items() if mark in "Oo"]
        middle = [fmean(axis) for axis in zip(*places, strict=True)]
        places.sort(key=lambda place: (round(dist(place, middle), 6), place))
        dice = tuple(((x, self.top + 1, z), Die(Colour.WHITE, weight)) for x, z in places)
        return Level(self.site.name, 0, including((), columns), dice, lattice=self.site.lattice)

    def _marks(self) -> dict[tuple[int, int], str]:
        rows = self.site.plan.split()
        marks = {
            (x - len(row) // 2, z - len(rows) // 2): mark for z, row in enumerate(rows) for x, mark in enumerate(row)
        }
        for _ in range(self.quarter_turns):
            marks = {(-z, x): mark for (x, z), mark in marks.items()}
        return marks


_SITES = (
    Site(tr_as("level", "The Plaza"), ".===. ==o== =OOO= ==O== .===.", 0),
    Site(tr_as("level", "The Terrace"), "=OOO= =oOo= .---. .===.", 0),
    Site(tr_as("level", "The Square"), "==== =OO= =OO= ====", 0),
    Site(tr_as("level", "The Courtyard"), "|====| ==OO== ==OO== |====|", 0),
    Site(tr_as("level", "The Wall"), "=-oOOOo-=", 0, Lattice.HEX),
    Site(tr_as("level", "The Elbow"), "===. =O== =OO= ====", 0),
    Site(tr_as("level", "The Arch"), "=OoO=", 1, Lattice.HEX),
    Site(tr_as("level", "The Bridge"), "======= =OoooO= =======", 1),
    Site(tr_as("level", "The Rail"), "===== =OOO= =====", 2),
    Site(tr_as("level", "The Stairs"), "oOO-= ==--=", 2),
    Site(tr_as("level", "The Anvil"), "=o= oOo oOo =o=", 2),
    Site(tr_as("level", "The Chimney"), "=oOO=", 2, Lattice.HEX),
    Site(tr_as("level", "The Needle"), "=o= oOo =o=", 3),
)
SITES = {site.name: site for site in _SITES}
