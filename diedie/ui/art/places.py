"""Where each world is played."""

from typing import NamedTuple

from diedie.campaign.catalogue import shipped_listing
from diedie.campaign.course import Course
from diedie.ui.toolkit.theme import Rgba, rgba


class Place(NamedTuple):
    name: str  # its folder in models/places
    title: str
    felt: Rgba
    stone: Rgba
    dusk: Rgba
    glow: Rgba

    @property
    def postcard(self) -> str:
        """The name of a small texture that shows it, three times as wide as high."""
        return "wood"


def _place(name: str, title: str, *codes: str) -> Place:
    return Place(name, title, *map(rgba, codes))


_PLACES = {
    "tabletop": _place("games-room", "The games room", "2c6e55", "e6e0d4", "10191a", "b8925c"),
    "glasshouse": _place("conservatory", "The conservatory", "3d5f45", "d9dccb", "0f1c16", "9ad6a8"),
    "jewel-box": _place("jewellers", "The jeweller's", "35284f", "c9bfae", "140e1e", "d9a8c9"),
    "crosswinds": _place("hill", "The windy hill", "5b7a3c", "d6d2c4", "1a2633", "a9c6de"),
    "thin-ice": _place("pond", "The frozen pond", "24405e", "9a9188", "0c1522", "9fd0f0"),
    "balance": _place("apothecary", "The apothecary's", "2b5c8f", "cfd8e2", "111c2e", "6fa8dc"),
    "chimneys": _place("rooftops", "The rooftops", "7c2f2a", "a9a29e", "1f1314", "e8713c"),
    "reach": _place("harbour", "The harbour", "1f7a80", "ecd6a6", "0f2429", "7fd6c2"),
    "brickwork": _place("yard", "The builder's yard", "56682f", "d99772", "221d10", "d9c069"),
    "loaded-dice": _place("casino", "The casino", "4d2a75", "9c98b3", "170f24", "d069c9"),
    "puzzles/openings": _place("study", "The study", "35604f", "efe6d2", "141a17", "d8b06a"),
    "puzzles/combinations": _place("study", "The study", "3a4f78", "e4dfd6", "131826", "c9a3e0"),
    "puzzles/quiet-moves": _place("study", "The study", "47525c", "dfe4e4", "12161a", "8fc4c9"),
    "puzzles/studies": _place("study", "The study", "63323c", "e9dcc6", "1b1113", "e0a060"),
    "puzzles/curios": _place("study", "The study", "2d4f55", "dcd6c8", "0f181a", "b9d6c0"),
    "match": _place("games-room", "The games room", "2c6e55", "e6e0d4", "10191a", "b8925c"),
    "bingo": _place("casino", "The casino", "6b2a55", "e6e0d4", "1c0f1a", "c9799b"),
    "endless": _place("games-room", "The games room", "27336b", "c9cde6", "0b0e22", "8c96f0"),
    "daily": _place("hill", "The windy hill", "9c4a3c", "efe0c8", "2b1720", "f5a86e"),
}


def place_of(world: str) -> Place:
    """`world` is a world's folder, a tower mode's name or a board game's."""
    return _PLACES.get(world, _PLACES["tabletop"])


def course_place(course: Course) -> Place:
    listing = shipped_listing(course.id)
    return place_of(listing.world.folder if listing else course.mode.name)
