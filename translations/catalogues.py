"""This module reads, updates and writes the .po files."""

from datetime import UTC, datetime
from io import BytesIO

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po, write_po

from diedie.language.catalogue_files import po_path
from diedie.language.languages import ENGLISH, NAMES
from translations.extract import template

CODES = [code for code in NAMES if code != ENGLISH.code]

_HEADER = "# Die! Die! Die! in {name}. The translation is model-made, and no native speaker has checked it."
_HEADINGS_KEPT = (b'"Language:', b'"Plural-Forms:', b'"MIME-Version:', b'"Content-')


def read_catalogue(code: str) -> Catalog:
    if not po_path(code).exists():
        return Catalog(code)
    with po_path(code).open("rb") as file:
        return read_po(file, abort_invalid=True)


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """List the forms of a message or of its translation, of which there are several only for a plural."""
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def updated(code: str, old: Catalog) -> Catalog:
    """Make a catalogue of today's messages, with those of the old translations that still have one."""
    comment = _HEADER.format(name=NAMES[code])
    new = Catalog(code, header_comment=comment, fuzzy=False, revision_date=datetime.now(UTC))
    for message in list(template())[1:]:
        before = old.get(message.id, message.context)
        if not (before and forms(before.id) == forms(message.id)):
            before = Message(message.id, ("",) * new.num_plurals if message.pluralizable else "")
        entry = new.add(
            message.id,
            before.string,
            message.locations[:3],
            auto_comments=message.auto_comments,
            user_comments=before.user_comments,
            context=message.context,
        )
        entry.flags = before.flags & {"fuzzy"}
    return new


def po_text(catalogue: Catalog) -> bytes:
    """Write a catalogue with no dates, line numbers or wrapping, so that a change makes a small diff."""
    write_po(data := BytesIO(), catalogue, width=0, include_lineno=False)
    header, _, entries = data.getvalue().partition(b"\n\n")
    lines = [line for line in header.splitlines() if not line.startswith(b'"') or line.startswith(_HEADINGS_KEPT)]
    return b"\n".join([*lines, b"", entries.rstrip(), b""])
