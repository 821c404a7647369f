"""The pseudo-language is English with an accent on every letter, and longer. Text that it misses is not marked."""

from babel.messages.catalog import Catalog

from diedie.language.catalogue_files import compiled, language_from
from diedie.language.languages import Language
from diedie.language.phrase import PLACEHOLDER
from translations.catalogues import forms, po_text
from translations.extract import template

LENGTHENING = 0.35

_PLAIN = "abcdefghijklmnopqrstuvwxyz"
_ACCENTED = "áþçðéƒğĥíĵķĺмñóрĝŕšţúüŵхýž"
_CAPITALS = "ÁßÇÐÉГĞĤÍĴĶĹМÑÓÞØŔŠŢÚÛŴЖÝŽ"
_ACCENTS = str.maketrans(_PLAIN + _PLAIN.upper(), _ACCENTED + _CAPITALS)


def pseudo_language() -> Language:
    """Make it from today's messages. It writes numbers and dates as Russian does, with no Latin letters."""
    catalogue = Catalog("en", fuzzy=False)
    for message in list(template())[1:]:
        texts = tuple(map(pseudo_text, forms(message.id)))
        catalogue.add(message.id, texts if message.pluralizable else texts[0], context=message.context)
    return language_from("ru", compiled(po_text(catalogue)))


def pseudo_text(message: str) -> str:
    """Accent the letters outside placeholders, and double enough of them."""
    text, place, owed = "", 0, 0.0
    while place < len(message):
        if placeholder := PLACEHOLDER.match(message, place):
            text, place = text + placeholder[0], placeholder.end()
            continue
        letter, place, owed = message[place], place + 1, owed + LENGTHENING
        text += letter.translate(_ACCENTS)
        if owed >= 1 and letter in _PLAIN:
            text, owed = text + letter.translate(_ACCENTS), owed - 1
    return text
