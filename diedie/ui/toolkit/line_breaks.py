"""A line of text may end after a space, and in Chinese between most characters too."""

import re

_NEVER_FIRST = frozenset(
    "!%),.:;?]}\u00bb\u00b7\u2014\u2019\u201d\u2026\u3001\u3002\u3009\u300b\u300d\u300f\u3011\u3015"
    "\uff01\uff05\uff09\uff0c\uff0e\uff1a\uff1b\uff1f\uff3d\uff5d\uff5e"
)
_NEVER_LAST = frozenset("([{\u00ab\u2018\u201c\u3008\u300a\u300c\u300e\u3010\u3014\uff08\uff3b\uff5b")
_FIRST_CHINESE = "\u2e80"
_CHARACTER = "[\u4e00-\u9fff]"
# A figure stays with the character that it counts, and with the one that makes it an ordinal.
_COUNT = re.compile(rf"(?:\u7b2c )?\d[\d,./]* ?{_CHARACTER}")
# One character alone on the last line is most often half of a word.
_LAST_TWO = re.compile(rf"{_CHARACTER}{{2}}\W*$")


def line_end(text: str, most: int) -> int:
    """Return where to end a line that has room for `most` letters. A word that is longer than that is cut."""
    kept_whole = [found.span() for pattern in (_COUNT, _LAST_TWO) for found in pattern.finditer(text)]
    places = [place for place in range(most, 0, -1) if _may_break(text[place - 1], text[place : place + 1])]
    tidy = (place for place in places if not any(start < place < end for start, end in kept_whole))
    return next(tidy, places[0] if places else most)


def _may_break(before: str, after: str) -> bool:
    if " " in (before, after):
        return True
    return max(before, after) >= _FIRST_CHINESE and before not in _NEVER_LAST and after not in _NEVER_FIRST
