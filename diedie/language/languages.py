"""A language has a catalogue of messages, and its own ways of writing numbers and lists.

Babel is imported only when it is needed, because English must start without it.
"""

from collections.abc import Collection, Sequence
from gettext import NullTranslations

# Each language's name for itself. All but English have a catalogue.
NAMES = {"en": "English", "de": "Deutsch", "es": "Español", "ru": "Русский", "zh": "简体中文"}


class Language:
    """This is English, in which the messages are written."""

    def __init__(self, code: str, catalogue: NullTranslations, messages: Collection[str] = ()) -> None:
        self.code, self.catalogue = code, catalogue
        self.messages = messages  # the English of those that the catalogue translates

    def number(self, value: float, spec: str) -> str:
        """Write a number as Python's `format` does with that `spec`."""
        return format(value, spec)

    def list(self, items: Sequence[str], conjunction: str) -> str:
        """Join the items with commas, and the last with "and", "or" or, given "", another comma."""
        if not conjunction or len(items) < 2:
            return ", ".join(items)
        return f"{', '.join(items[:-1])} {conjunction} {items[-1]}"


class OtherLanguage(Language):
    """This is any language but English. Babel knows its conventions."""

    def number(self, value: float, spec: str) -> str:
        written = format(value, spec)
        if written.isdigit():
            return written
        from babel import Locale

        locale = Locale(self.code)
        symbols, percent = locale.number_symbols["latn"], locale.percent_formats[None].suffix[0]
        return written.translate(str.maketrans({",": symbols["group"], ".": symbols["decimal"], "%": percent}))

    def list(self, items: Sequence[str], conjunction: str) -> str:
        from babel import Locale
        from babel.lists import format_list

        if not conjunction:
            comma: str = Locale(self.code).list_patterns["standard"]["middle"].format("", "")
            return comma.join(items)
        return format_list(items, "or" if conjunction == "or" else "standard", self.code)


ENGLISH = Language("en", NullTranslations())
