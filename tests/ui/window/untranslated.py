"""In the pseudo-language every marked letter has an accent, so a plain word on screen has not been marked."""

import re

from diedie.language.languages import NAMES
from diedie.ui.screens.menus.languages import FONTS

_WORD = re.compile(r"[A-Za-z]{2,}")
# These are names, codes, paths, quoted input, placeholders that the editor explains, and the system's own errors.
_NEVER_TRANSLATED = (
    r"Die!|GIF|abc|#\w+|[A-Z0-9]{4,}\S*|\S*/no such folder\S*|\S*/\S*|\S+\.toml|'\w+'|\{\w+\}|No such file or directory"
)
# The tour's player has this name, and levels with these words.
_PLAYERS_OWN = """I <3 dice Ada Lovelace Every Piece Hex Points Test Square Cross Sideways Row Dice Cube broken high
    Plumb Line Under Glass First Course Blizzard Untitled"""
_ALLOWED = set(_WORD.findall(" ".join([_PLAYERS_OWN, *FONTS, *NAMES.values()])))


def english_left(app):
    """List the labels in front that hold an English word, apart from those of a level that is being edited."""
    allowed = _ALLOWED
    if app.screens.screen.kind == "editor":
        level = app.screens.screen.session.level
        own = " ".join([level.title, level.tip, *(prompt.text for prompt in level.prompts)])
        # A field may show only the start of a word.
        allowed = allowed | {word[:end] for word in _WORD.findall(own) for end in range(len(word) + 1)}
    labels = (text for canvas in [*app.screens.front.canvases, app.context.notices.canvas] for text, _ in canvas.labels)
    return [text for text in labels if set(_WORD.findall(re.sub(_NEVER_TRANSLATED, "", text))) - allowed]
