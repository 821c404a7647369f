"""Dates are kept apart from `diedie.words`, because the rules use that and may know no clock."""

from datetime import date

from diedie.language.languages import Language
from diedie.language.phrase import Phrase


def dated(day: date, skeleton: str = "yMd") -> str:
    """Write the parts of a date that a CLDR skeleton names: "yMd" gives "2026-12-31", and "yMMMd" "31 Dec 2026"."""
    return Phrase(_date, day, skeleton)


def _date(language: Language, day: date, skeleton: str) -> str:
    if language.code != "en":
        from babel.dates import format_skeleton

        return format_skeleton(skeleton, day, locale=language.code)
    if skeleton == "yMd":
        return f"{day:%Y-%m-%d}"
    month = "%B" if "MMMM" in skeleton else "%b" if "M" in skeleton else ""
    weekday = "%A" if "EEEE" in skeleton else "%a" if "E" in skeleton else ""
    parts = weekday, str(day.day) if "d" in skeleton else "", month, "%Y" if "y" in skeleton else ""
    return day.strftime(" ".join(filter(None, parts)))
