"""No one font has every script, and Panda3D has no fallback. So text is split into runs, each in a font that has it."""

import json
from enum import Enum
from functools import cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path

from panda3d.core import DynamicTextFont

from diedie.errors import BadInput
from diedie.ui.engine import assets
from diedie.words import NO_BREAK_SPACES

_PLAIN_SPACES = str.maketrans(dict.fromkeys(NO_BREAK_SPACES, " "))  # which not every font has


class Typeface(Enum):
    """Each is the package that holds a font, or none for the game's own, and the font's file."""

    PLAIN = "ursina", "fonts/OpenSans-Regular.ttf"
    BOLD = "font_fredoka_one", "files/FredokaOne-Regular.ttf"
    WIDER_BOLD = "", "rounded.ttf"  # for Cyrillic, and Latin beyond that of western Europe
    CHINESE = "", "chinese.ttf"

    @property
    def path(self) -> Path:
        package, file = self.value
        if not package:
            return assets.model_path("fonts", file)
        # Importing the bold font's package fails on a path with brackets, and importing Ursina is slow.
        spec = find_spec(package)
        if not spec or not spec.origin:
            raise BadInput(f"the {package} package is missing, and the game needs its font")
        return Path(spec.origin).parent / file

    def has(self, letter: str) -> bool:
        return letter in _letters()[self.name]

    def new_font(self) -> DynamicTextFont:
        """Make a font that can be given a size of its own. All such copies share one reading of the file."""
        font = _loaded(self).make_copy()
        assert isinstance(font, DynamicTextFont)
        return font


def runs(text: str, is_bold: bool) -> list[tuple[Typeface, str]]:
    """Split the text into stretches that are each set in one typeface."""
    text = text.translate(_PLAIN_SPACES)
    if max(text, default="") <= "\xff":
        return [(Typeface.BOLD if is_bold else Typeface.PLAIN, text)]
    faces = [Typeface.PLAIN, Typeface.WIDER_BOLD, Typeface.CHINESE]
    if is_bold:
        # The two bold faces are not mixed, since that would show within a word.
        needs_wider = any(Typeface.WIDER_BOLD.has(letter) and not Typeface.BOLD.has(letter) for letter in text)
        faces.insert(0, Typeface.WIDER_BOLD if needs_wider else Typeface.BOLD)

    def face_for(letter: str) -> Typeface:
        return next((face for face in faces if face.has(letter)), Typeface.PLAIN)

    return [(face, "".join(letters)) for face, letters in groupby(text, face_for)]


@cache
def _letters() -> dict[str, str]:
    letters: dict[str, str] = json.loads(assets.model_path("fonts", "letters.json").read_bytes())
    return letters


@cache
def _loaded(face: Typeface) -> DynamicTextFont:
    return DynamicTextFont(assets.panda_path(face.path))
