"""These checks find what is missing or wrong in a catalogue."""

from collections.abc import Iterator
from gettext import c2py

from babel.messages.catalog import Catalog, Message

from diedie.language.phrase import PLACEHOLDER
from diedie.ui.engine.fonts import runs
from translations.catalogues import forms
from translations.extract import template


def faults(code: str, catalogue: Catalog) -> Iterator[str]:
    """Yield a line for each fault of a language's catalogue, against the messages that the game has now."""
    if _counts_by_form(catalogue) != _counts_by_form(Catalog(code)):
        yield f"Plural-Forms must be: {Catalog(code).plural_forms}"
    for wanted in list(template())[1:]:
        entry = catalogue.get(wanted.id, wanted.context)
        is_there = entry and forms(entry.id) == forms(wanted.id)
        for fault in _entry_faults(entry, catalogue) if entry and is_there else ["not in the file"]:
            yield f"{fault}: {_name(wanted)}"
    unused = [entry for entry in list(catalogue)[1:] if not template().get(entry.id, entry.context)]
    yield from (f"obsolete: {_name(entry)}" for entry in (*unused, *catalogue.obsolete.values()))


def _entry_faults(entry: Message, catalogue: Catalog) -> Iterator[str]:
    texts = forms(entry.string)
    if not any(texts):
        yield "not translated"
        return
    if entry.fuzzy:
        yield "fuzzy"
    if len(texts) != (needed := catalogue.num_plurals if entry.pluralizable else 1) or not all(texts):
        yield f"needs {needed} plural forms"
        return
    wanted = _placeholders(forms(entry.id)[-1])
    for form, text in enumerate(texts):
        optional = {"{count}"} if entry.pluralizable and _is_only_for_one(catalogue, form) else set()
        if not wanted - optional <= _placeholders(text) <= wanted or {"{", "}"} & set(PLACEHOLDER.sub("", text)):
            yield f"placeholders must be {' '.join(sorted(wanted)) or 'none'}"
        if lacking := sorted({letter for letter in text if not _is_in_a_font(letter)}):
            yield f"no font has {' '.join(f'{letter} (U+{ord(letter):04X})' for letter in lacking)}"


def _is_in_a_font(letter: str) -> bool:
    return all(face.has(run) for face, run in runs(letter, is_bold=False))


def _placeholders(text: str) -> set[str]:
    return {found[0] for found in PLACEHOLDER.finditer(text)}


def _is_only_for_one(catalogue: Catalog, form: int) -> bool:
    """Say whether this plural form may leave its count out. Russian's first is for 21 and 31 too, and may not."""
    form_for = c2py(catalogue.plural_expr)
    return [count for count in range(200) if form_for(count) == form] == [1]


def _name(message: Message) -> str:
    return f"[{message.context}] " * bool(message.context) + repr(forms(message.id)[0])


def _counts_by_form(catalogue: Catalog) -> set[frozenset[int]]:
    """Group the everyday counts by their plural forms. Versions of Babel spell the same rule in different ways."""
    form_for, counts = c2py(catalogue.plural_expr), range(200)
    return {frozenset(count for count in counts if form_for(count) == form) for form in set(map(form_for, counts))}
