"""These read the values in a file that a person typed. They are lenient about spelling, and exact about meaning."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import TypeVar

import msgspec

from diedie.errors import BadInput
from diedie.words import number, shortened, suggestion, tr

Shaped = TypeVar("Shaped")
Word = TypeVar("Word", bound=str)

_SPELLINGS = {"color": "colour"}


def decoded(text: str | bytes) -> object:
    try:
        return msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise BadInput(tr("not a record, because it is not valid JSON ({error})", error=error)) from None


def shaped(table: object, shape: type[Shaped]) -> Shaped:
    try:
        return msgspec.convert(table, shape, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise BadInput(str(error)) from None


def check_format(value: object, newest: int) -> None:
    if whole_number(value, "format", 1, 10**9) > newest:
        raise BadInput(
            tr(
                "format {value} needs a newer version of the game; this one reads format {newest}",
                value=shown(value),
                newest=newest,
            )
        )


def shown(value: object) -> str:
    if value is None or isinstance(value, bool):
        return msgspec.json.encode(value).decode()
    if isinstance(value, list | dict):
        return tr("a list") if isinstance(value, list) else tr("a table")
    return shortened(repr(value) if isinstance(value, str) else str(value), 40)


def whole_number(value: object, name: str, least: int, most: int) -> int:
    value = _unquoted(value)
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, int):
        raise BadInput(tr("{name} must be a whole number, not {value}", name=name, value=shown(value)))
    if not least <= value <= most:
        raise _out_of_range(name, number(least), number(most), number(value) if abs(value) < 10**12 else "")
    return value


def fraction(value: object, name: str, most: float) -> float:
    """Read a number from `-most` to `most`."""
    value = _unquoted(value)
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise BadInput(tr("{name} must be a number, not {value}", name=name, value=shown(value)))
    if not -most <= value <= most:
        raise _out_of_range(name, str(-most), str(most), shown(value) if abs(value) < 10**12 else "")
    return value + 0.0


def _out_of_range(name: str, least: str, most: str, value: str) -> BadInput:
    if value:
        return BadInput(
            tr("{name} must be from {least} to {most}, not {value}", name=name, least=least, most=most, value=value)
        )
    return BadInput(tr("{name} must be from {least} to {most}", name=name, least=least, most=most))


def _unquoted(value: object) -> object:
    """Read a number in quotes. msgspec can too, but refuses one with a plus, a space or a leading zero."""
    if isinstance(value, str) and re.fullmatch(r"[+-]?[0-9]{1,18}(\.[0-9]{1,18})?", value.strip()):
        return float(value) if "." in value else int(value)
    return value


def one_of(value: object, name: str, known: Iterable[Word]) -> Word:
    words = list(known)
    typed = value.strip().lower() if isinstance(value, str) else ""
    for word in words:
        if word == typed:
            return word
    fault = tr("{name} must be one of {choices}, not {value}", name=name, choices=", ".join(words), value=shown(value))
    raise BadInput(fault + suggestion(typed, words))


def respelt(table: Mapping[object, object]) -> dict[str, object]:
    """Copy a table with its keys spelt our way, and without the nulls that JSON writers put for a missing key."""
    return {_key(typed): value for typed, value in table.items() if value is not None}


def _key(typed: object) -> str:
    key = str(typed).strip().lower().replace(" ", "_").replace("-", "_")
    return _SPELLINGS.get(key, key)


class Entry:
    """An entry is a table whose keys have been checked against the known ones."""

    def __init__(self, table: object, known: Collection[str]) -> None:
        if not isinstance(table, Mapping):
            raise BadInput(tr("expected a table of keys and values, not {value}", value=shown(table)))
        self._values: dict[str, object] = {}
        for typed, value in table.items():
            key = _key(typed)
            if key not in known:
                help_text = suggestion(key, known) or " " + tr("(known here: {choices})", choices=", ".join(known))
                raise BadInput(tr("unknown key {key}", key=shown(typed)) + help_text)
            if key in self._values:
                raise BadInput(tr("{key} is given twice, in two spellings", key=key))
            # JSON writers put null where TOML leaves a key out.
            if value is not None:
                self._values[key] = value

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def __getitem__(self, key: str) -> object:
        if key not in self._values:
            raise BadInput(tr("{key} is missing", key=key))
        return self._values[key]

    def number(self, key: str, least: int, most: int) -> int:
        return whole_number(self[key], key, least, most)

    def text(self, key: str) -> str:
        value = self[key]
        if not isinstance(value, str):
            raise BadInput(tr("{key} must be text in quotes, not {value}", key=key, value=shown(value)))
        return value

    def tables(self, key: str) -> Iterator[tuple[str, object]]:
        """Yield each table under `key`, with the name that errors know it by."""
        value = self._values.get(key, [])
        # One table under [key] can only mean [[key]].
        for place, table in enumerate(value if isinstance(value, list) else [value], start=1):
            yield f"[[{key}]] {place}", table


def unpacked(data: bytes, shape: type[Shaped]) -> Shaped:
    """Read JSON that the game itself has stored, in which every value has its exact type."""
    try:
        return msgspec.json.decode(data, type=shape)
    except (msgspec.DecodeError, UnicodeError, TypeError) as error:
        raise BadInput(str(error)) from None
