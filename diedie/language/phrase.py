"""A phrase is English text that remembers how it was made, so that it can be made again in another language."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from diedie.language.languages import ENGLISH, Language

PLACEHOLDER = re.compile(r"\{(\w+)(?::([^{}]*))?\}")

_window_language = ENGLISH


class Phrase(str):
    """To commands, files and comparisons this is its English. The window shows `translated(phrase)`.

    `format`, `+`, `str` and pickling keep it a phrase. An f-string or any other method gives plain English.
    """

    __slots__ = ("arguments", "write")
    write: Callable[..., str]
    arguments: tuple[object, ...]

    def __new__(cls, write: Callable[..., str], *arguments: object) -> "Phrase":
        """Make the phrase that reads `write(language, *arguments)` in each language."""
        phrase = super().__new__(cls, write(ENGLISH, *arguments))
        phrase.write, phrase.arguments = write, arguments
        return phrase

    def __reduce__(self) -> tuple[object, ...]:
        return Phrase, (self.write, *self.arguments)

    def __str__(self) -> str:
        return self

    def __add__(self, other: str) -> str:
        return Phrase(_joined, self, other)

    def __radd__(self, other: str) -> str:
        return Phrase(_joined, other, self)

    def format(self, /, **fields: object) -> str:  # type: ignore[override]
        return Phrase(fill, self, fields)

    def format_map(self, fields: Any, /) -> str:
        return Phrase(fill, self, dict(fields))


def written(language: Language, value: object, spec: str = "") -> str:
    """Write a number, a phrase, an error or a thing with a `phrase` in that language. Other text stays as it is."""
    if isinstance(value, int | float):
        return language.number(value, spec)
    text = str(getattr(value, "phrase", value))
    if isinstance(text, Phrase):
        return english(text) if language is ENGLISH else text.write(language, *text.arguments)
    return text


def fill(language: Language, text: str, fields: Mapping[str, object]) -> str:
    """Replace each known name in braces. Any other braces stay, as they may be a player's own."""
    return PLACEHOLDER.sub(
        lambda found: written(language, fields[found[1]], found[2] or "") if found[1] in fields else found[0],
        written(language, text),
    )


def _joined(language: Language, first: str, second: str) -> str:
    return written(language, first) + written(language, second)


def english(text: str) -> str:
    """Return a plain `str`, for msgspec, which takes no subclass."""
    return str.__str__(text)


def translated(text: str) -> str:
    """Return a phrase in the window's language, and any other text as it is. The toolkit calls this on all text."""
    return text if type(text) is str else written(_window_language, text)


def window_language() -> Language:
    return _window_language


def set_window_language(language: Language) -> None:
    global _window_language
    _window_language = language
