"""These mark text for translation, and make numbers and players' text fit to show. See docs/translating.md."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from difflib import get_close_matches
from typing import Literal

from diedie.language.languages import Language
from diedie.language.phrase import Phrase, fill, written

DOT = "  ·  "  # between labels on one line
NO_BREAK_SPACES = "\u00a0\u202f"
_ENDINGS = (".", "?", "?)", "\u3002", "\uff1f", "\uff1f\uff09")


def tr(message: str, /, **fields: object) -> str:
    """Mark a message for translation, and fill in those of its fields that are given."""
    return Phrase(_message, message, fields)


def tr_as(context: str, message: str, /, **fields: object) -> str:
    """Mark a message whose English has another meaning elsewhere. The context tells a translator which is meant."""
    return Phrase(_message_in_context, context, message, fields)


def plural(count: int, one: str, many: str, /, **fields: object) -> str:
    """Mark a whole sentence whose form depends on `count`, and fill in `{count}` and its other fields."""
    return Phrase(_plural, count, one, many, fields)


def number(value: float, spec: str = ",") -> str:
    """Write a number as `format` does, with the language's own separators and per cent sign."""
    return Phrase(written, value, spec)


def out_of(part: int, whole: int) -> str:
    return tr("{part} of {whole}", part=part, whole=whole)


def listed(items: Iterable[object], conjunction: Literal["and", "or", ""] = "") -> str:
    """Join the items with commas, and the last with the conjunction if there is one."""
    return Phrase(_list, tuple(items), conjunction)


def joined(parts: Iterable[object], separator: str = " ") -> str:
    """Join whole sentences, or labels that stand alone, and leave out those that are empty."""
    return Phrase(_join, tuple(filter(None, parts)), separator)


def filled_in(text: str, words: Mapping[str, object]) -> str:
    """Replace each known name in braces. Any other braces are a player's own, and stay."""
    return Phrase(fill, text, words)


def sentence(remark: str) -> str:
    """Give an error's message a capital and a full stop, so that it can stand alone on screen."""
    return Phrase(_sentence, remark)


def capitalised(text: object) -> str:
    return Phrase(_capitalised, text)


def printable(text: str) -> str:
    """Make one line with no control codes, which steer terminals, and no lone surrogates, which abort Panda3D."""
    return "".join(
        letter if letter.isprintable() or letter in NO_BREAK_SPACES else " " if letter.isspace() else "?"
        for letter in text
    )


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 3] + "..."


def edited(text: str, edit: Callable[[str], str]) -> str:
    """Apply a function of plain text to a phrase, in whichever language it comes to be written."""
    return Phrase(_edited, text, edit)


def counted(number: int, one: str, many: str = "") -> str:
    """Count in English alone, for the commands. The window needs `plural`."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def percent(chance: float, is_fine: bool = False) -> str:
    """Write a chance so that only the impossible reads 0% and only the certain 100%.

    `is_fine` keeps the tenths, for figures that add up.
    """
    if chance <= 1e-12 or chance >= 1 - 1e-12:
        return number(round(chance), ".0%")
    if chance < 0.001:
        return "<" + number(0.001, ".1%")
    if chance > 0.999:
        return ">" + number(0.999, ".1%")
    return number(chance, ".0%" if 0.0995 <= chance <= 0.99 and not is_fine else ".1%")


def suggestion(word: str, known: Iterable[str]) -> str:
    """Offer the nearest known word as a question to end a message with, or nothing if none is near."""
    nearest = get_close_matches(word[:60].strip().lower(), list(known), n=1, cutoff=0.5)
    return " " + tr("(did you mean '{word}'?)", word=nearest[0]) if nearest else ""


def signed_points(change: float) -> str:
    """Write a change in a chance as percentage points, with its sign."""
    return f"{points:+d}" if (points := round(100 * change)) else "0"


def _message(language: Language, message: str, fields: Mapping[str, object]) -> str:
    text = language.catalogue.gettext(message)
    return fill(language, text, fields) if fields else text


def _message_in_context(language: Language, context: str, message: str, fields: Mapping[str, object]) -> str:
    return fill(language, language.catalogue.pgettext(context, message), fields)


def _plural(language: Language, count: int, one: str, many: str, fields: Mapping[str, object]) -> str:
    return fill(language, language.catalogue.ngettext(one, many, count), {"count": number(count), **fields})


def _list(language: Language, items: Sequence[object], conjunction: str) -> str:
    return language.list([written(language, item) for item in items], conjunction)


def _join(language: Language, parts: Sequence[object], separator: str) -> str:
    text = written(language, separator).join(written(language, part) for part in parts)
    # A Chinese full stop has its own space built in.
    return text.replace("\u3002 ", "\u3002")


def _edited(language: Language, text: str, edit: Callable[[str], str]) -> str:
    return edit(written(language, text))


def _capitalised(language: Language, value: object) -> str:
    text = written(language, value)
    through_first_letter = len(text) - len(text.lstrip("¡¿")) + 1  # Spanish opens with these marks
    return text[:through_first_letter].upper() + text[through_first_letter:]


def _sentence(language: Language, remark: str) -> str:
    text = _capitalised(language, remark)
    # Translators: This ends an error's message, so that it stands as a sentence.
    return text if text.endswith(_ENDINGS) else fill(language, tr_as("full stop", "{remark}."), {"remark": text})
