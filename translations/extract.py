"""This module finds every message: those marked in the code, and the words of the game's own levels."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import tomli
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file

from diedie.campaign.catalogue import shipped

ROOT = Path(__file__).resolve().parent.parent

# The places of the message, of its plural and of its context among each function's arguments.
_MARKERS = {"tr": (1,), "tr_as": ((1, "c"), 2), "plural": (2, 3)}


class Found(NamedTuple):
    """This is one use of a message."""

    message: str | tuple[str, ...]
    context: str | None
    path: Path
    notes: list[str]


@cache
def template() -> Catalog:
    """Return a catalogue of every message, with no translations. Messages of one file stay together."""
    catalogue = Catalog()
    for message, context, path, notes in (*_in_code(), *_in_levels()):
        catalogue.add(message, None, [(path.relative_to(ROOT).as_posix(), 0)], auto_comments=notes, context=context)
    return catalogue


def _in_code() -> Iterator[Found]:
    for path in sorted((ROOT / "diedie").rglob("*.py"), key=Path.as_posix):
        if b"diedie.words" in path.read_bytes() or path.name == "words.py":
            uses = extract_from_file("python", path, _MARKERS, ["Translators:"], strip_comment_tags=True)
            yield from (Found(message, context, path, notes) for _, message, notes, context in uses)


def _in_levels() -> Iterator[Found]:
    for listing in shipped():
        level = tomli.loads(listing.path.read_text(encoding="utf-8"))
        words = [(level["title"], "A level's title."), (level.get("tip", ""), "")]
        words += [(prompt["text"], "") for prompt in level.get("prompt", [])]
        yield from (Found(text.strip(), "level", listing.path, [note] * bool(note)) for text, note in words if text)
