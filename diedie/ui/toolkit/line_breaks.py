"""A line of text may end after a space, and in Chinese between most characters too."""

_NEVER_FIRST = frozenset(
    "!%),.:;?]}\u00bb\u00b7\u2014\u2019\u201d\u2026\u3001\u3002\u3009\u300b\u300d\u300f\u3011\u3015"
    "\uff01\uff05\uff09\uff0c\uff0e\uff1a\uff1b\uff1f\uff3d\uff5d\uff5e"
)
_NEVER_LAST = frozenset("([{\u00ab\u2018\u201c\u3008\u300a\u300c\u300e\u3010\u3014\uff08\uff3b\uff5b")
_FIRST_CHINESE = "\u2e80"


def line_end(text: str, most: int) -> int:
    """Return where to end a line that has room for `most` letters. A word that is longer than that is cut."""
    return next((place for place in range(most, 0, -1) if _may_break(text[place - 1], text[place : place + 1])), most)


def _may_break(before: str, after: str) -> bool:
    if " " in (before, after):
        return True
    return max(before, after) >= _FIRST_CHINESE and before not in _NEVER_LAST and after not in _NEVER_FIRST
