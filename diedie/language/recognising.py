"""A server words its refusals in English. This module finds the messages that they were made from."""

import re
from functools import lru_cache

from diedie.language.languages import Language
from diedie.language.phrase import PLACEHOLDER, Phrase, fill

# Another's text must not make the matching slow.
_LONGEST_TEXT, _MOST_FIELDS = 400, 2
_FEWEST_LETTERS = 12  # of a message's own, or it would match text that has nothing to do with it


def recognised(text: str) -> str:
    """Mark English that was made from one of the game's messages. Any other text stays as it is."""
    return Phrase(_recognised, text)


@lru_cache(maxsize=16)
def _recognised(language: Language, text: str) -> str:
    if text in language.messages or len(text) > _LONGEST_TEXT:
        return language.catalogue.gettext(text)
    for message in sorted(language.messages, key=len, reverse=True):
        parts = PLACEHOLDER.split(message)
        words, names = parts[::3], parts[1::3]
        if len(names) > _MOST_FIELDS or len("".join(words)) < _FEWEST_LETTERS or not text.startswith(words[0]):
            continue
        if all(word in text for word in words) and (found := re.fullmatch("(.+?)".join(map(re.escape, words)), text)):
            fields = {name: _recognised(language, value) for name, value in zip(names, found.groups(), strict=True)}
            return fill(language, language.catalogue.gettext(message), fields)
    return text
