"""Dates are kept apart from `diedie.words`, because the rules use that and may know no clock."""

from datetime import date

from diedie.language.languages import Language
from diedie.language.phrase import Phrase


def dated(day: date, skeleton: str = "yMMMd") -> str:
    """Write the parts of a date that a CLDR skeleton names: "yMMMd" gives "31 Dec 2026", "MMMMd" "31 December"."""
    return Phrase(_date, day, skeleton)


def _date(language: Language, day: date, skeleton: str) -> str:
    if language.code != "en":
        from babel.dates import format_skeleton

        return format_skeleton(skeleton, day, locale=language.code)
    month = "%B" if "MMMM" in skeleton else "%b" if "M" in skeleton else ""
    weekday = "%A" if "EEEE" in skeleton else "%a" if "E" in skeleton else ""
    parts = weekday, str(day.day) if "d" in skeleton else "", month, "%Y" if "y" in skeleton else ""
    return day.strftime(" ".join(filter(None, parts)))
