"""These make numbers and players' text fit to show."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches


def printable(text: str) -> str:
    """Make one line with no control codes, which steer terminals, and no lone surrogates, which abort Panda3D."""
    return "".join(letter if letter.isprintable() else " " if letter.isspace() else "?" for letter in text)


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 3] + "..."


def sentence(remark: str) -> str:
    """Give an error's message a capital and a full stop, so that it can stand alone on screen."""
    return remark[:1].upper() + remark[1:] + ("" if remark.endswith((".", "?", "?)")) else ".")


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def plural(count: int, one: str, many: str, **fields: object) -> str:
    """Choose the form of a whole sentence that suits `count`, and fill in `{count}` and its other fields."""
    return (one if count == 1 else many).format(count=f"{count:,}", **fields)


def percent(chance: float, is_fine: bool = False) -> str:
    """Write a chance so that only the impossible reads 0% and only the certain 100%.

    `is_fine` keeps the tenths, for figures that add up.
    """
    if chance <= 1e-12:
        return "0%"
    if chance >= 1 - 1e-12:
        return "100%"
    if chance < 0.001:
        return "<0.1%"
    if chance > 0.999:
        return ">99.9%"
    return f"{chance:.0%}" if 0.0995 <= chance <= 0.99 and not is_fine else f"{chance:.1%}"


def suggestion(word: str, known: Iterable[str]) -> str:
    """Offer the nearest known word as a question to end a message with, or nothing if none is near."""
    nearest = get_close_matches(word[:60].strip().lower(), list(known), n=1, cutoff=0.5)
    return f" (did you mean '{nearest[0]}'?)" if nearest else ""


def filled_in(text: str, words: Mapping[str, str]) -> str:
    """Replace each known name in braces. Any other braces are a player's own, and stay."""
    return re.sub(r"\{(\w+)\}", lambda found: words.get(found[1], found[0]), text)


def signed_points(change: float) -> str:
    """Write a change in a chance as percentage points, with its sign."""
    return f"{points:+d}" if (points := round(100 * change)) else "0"
