"""Each world is played in a place, whose pictures and models lie in a folder of models/places."""

from typing import NamedTuple
from zlib import crc32

from diedie.campaign.catalogue import WORLDS, shipped_listing
from diedie.campaign.course import Course
from diedie.campaign.modes import DAILY
from diedie.ui.toolkit.theme import Rgba, rgba
from diedie.words import tr

PANORAMA_ELEVATIONS = -54, 36  # degrees, of its bottom and its top
PROPS_IN_A_PLACE = 5
SQUARE_MAT = 14  # the power of the superellipse that outlines a square mat


class Light(NamedTuple):
    """This is a place's lighting. Its colours are all near white, so that they do not disguise a die's own."""

    to_lamp: tuple[float, float, float]
    lamp: str
    from_above: str
    from_below: str


class Place(NamedTuple):
    name: str
    title: str
    light: Light
    felt: Rgba  # the colour of its mat
    has_square_mat: bool = False
    has_wet_mat: bool = False  # a wet mat mirrors the place
    dye: Rgba = rgba("ffffff")  # of the mat, where several worlds share a place
    skies: tuple[tuple[int, str], ...] = ()  # the panoramas that a tower climbs into, each with its first row

    @property
    def folder(self) -> str:
        return f"places/{self.name}"

    @property
    def postcard(self) -> str:
        """This names a small texture, three times as wide as high, that shows the place."""
        return f"{self.folder}/postcard"

    def view_at(self, height: float) -> str:
        """Return the folder of the panorama that is seen from a tower of this height."""
        return next((f"places/{name}" for row, name in reversed(self.skies) if height >= row), self.folder)


def _place(name: str, title: str, to_lamp: tuple[float, float, float], colours: str) -> Place:
    *light, felt = colours.split()
    return Place(name, title, Light(to_lamp, *light), rgba(felt))


def _square(place: Place) -> Place:
    return place._replace(has_square_mat=True)


def _wet(place: Place) -> Place:
    return place._replace(has_wet_mat=True)


_GAMES_ROOM = _place("games-room", tr("The games room"), (-0.42, 0.78, -0.46), "9c845c 94909c 846c5c 1c4438")
_INTO_THE_SKY = _GAMES_ROOM._replace(skies=((15, "rooftops"), (30, "clouds"), (50, "stars")))
_CASINO = _place("casino", tr("The casino"), (-0.15, 0.88, -0.45), "948460 908c94 847070 38161e")
_STUDY = _square(_place("study", tr("The study"), (-0.45, 0.76, -0.47), "9c8868 8c90a0 80705f 35604f"))
_PLACES = {
    "tabletop": _GAMES_ROOM,
    "glasshouse": _square(
        _place("conservatory", tr("The conservatory"), (-0.55, 0.72, -0.4), "908864 8c9c98 70806c 444c44")
    ),
    "balance": _place("apothecary", tr("The apothecary's"), (-0.35, 0.8, -0.5), "948468 8894a0 786c64 283034"),
    "jewel-box": _square(_place("jewellers", tr("The jeweller's"), (-0.2, 0.86, -0.47), "948878 908c94 787074 2c2230")),
    "chimneys": _square(_place("rooftops", tr("The rooftops"), (0.72, 0.55, -0.42), "a8805c 908cac 806c74 4a4c52")),
    "crosswinds": _square(_place("hill", tr("The windy hill"), (-0.52, 0.7, -0.5), "908870 909cac 78846c 583434")),
    "reach": _wet(_place("harbour", tr("The harbour"), (-0.66, 0.6, -0.45), "a08860 8c9ca8 6c8488 14444e")),
    "thin-ice": _wet(_place("pond", tr("The frozen pond"), (0.55, 0.68, -0.48), "7c8490 8c94ac 8890a4 1a2836")),
    "brickwork": _square(_place("yard", tr("The builder's yard"), (-0.46, 0.6, -0.65), "988460 9094a0 847868 1a263c")),
    "loaded-dice": _CASINO,
    "puzzles/openings": _STUDY._replace(dye=rgba("486858")),
    "puzzles/combinations": _STUDY._replace(dye=rgba("48546c")),
    "puzzles/quiet-moves": _STUDY._replace(dye=rgba("606468")),
    "puzzles/studies": _STUDY._replace(dye=rgba("6c4844")),
    "puzzles/curios": _STUDY._replace(dye=rgba("706044")),
    "puzzles/special-dice": _STUDY._replace(dye=rgba("5c4868")),
    "puzzles/pay-day": _STUDY._replace(dye=rgba("44646c")),
    "pool": _STUDY,
    "bingo": _CASINO,
    "high-roller": _CASINO,
    "endless": _INTO_THE_SKY,
    "skyward": _INTO_THE_SKY,
}


def place_of(world: str) -> Place:
    """Return the place for a world's folder, or for the name of a tower mode or a board game."""
    return _PLACES.get(world, _GAMES_ROOM)


def course_place(course: Course) -> Place:
    """Return the place where a course is played. The Daily's is chosen by the date in its title."""
    if course.mode is DAILY:
        return place_of(WORLDS[crc32(course.level.title.encode()) % len(WORLDS)].folder)
    listing = shipped_listing(course.id)
    return place_of(listing.world.folder if listing else course.mode.name)
