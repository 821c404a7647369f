"""The window's language is that of DIEDIE_LANGUAGE, or else the player's choice, or else the system's."""

import os
import re
import sys
from collections.abc import Iterable

from diedie.language.languages import ENGLISH, NAMES

VARIABLE = "DIEDIE_LANGUAGE"


def language_code(chosen: str) -> str:
    """Return the code of the language to use. `chosen` is the setting, which is empty to follow the system."""
    return known_code([os.environ.get(VARIABLE, ""), chosen]) or known_code(system_languages()) or ENGLISH.code


def known_code(names: Iterable[str]) -> str | None:
    """Return the first of the game's languages among names such as "de", "es_MX.UTF-8" and "zh-Hans-CN"."""
    codes = (re.split(r"[-_.@]", name.strip().lower())[0] for name in names)
    return next((code for code in codes if code in NAMES), None)


def system_languages() -> list[str]:
    """List the languages that the player has asked the system for, with the favourite first."""
    if sys.platform == "win32":
        import ctypes
        import locale

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        from AppKit import NSLocale

        return list(map(str, NSLocale.preferredLanguages()))
    return posix_languages()


def posix_languages() -> list[str]:
    """Read the variables as gettext does: LANGUAGE is a list that comes first, unless the locale is "C"."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return [] if locale in ("C", "POSIX") else [*os.environ.get("LANGUAGE", "").split(":"), locale]
