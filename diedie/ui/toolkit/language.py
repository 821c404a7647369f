"""This module sets the language in which all text is painted."""

from diedie import files
from diedie.language.catalogue_files import load_language
from diedie.language.phrase import set_window_language, window_language


def use_language(code: str) -> None:
    if code != window_language().code:
        set_window_language(load_language(code, files.home() / "cache"))
