"""A share code is a level as one line that survives a chat. docs/editor.md gives the format, which is never edited."""

import re
import unicodedata
import zlib
from base64 import b32decode, b32encode
from contextlib import suppress
from math import ceil

from diedie.errors import BadInput, blaming
from diedie.tower.formats.level import FORMAT, MOST_BYTES, MOST_MEGABYTES, format_of, level_from_toml
from diedie.tower.formats.level_writer import level_to_toml
from diedie.tower.level import Level
from diedie.words import tr

_LENGTH, _CHECKSUM = 3, 4  # bytes
_BARE_DEFLATE = -zlib.MAX_WBITS
_DASHES = "-\u2010-\u2015\u2212"
_MARK = re.compile(f"DIEDIE([0-9]{{1,6}})[{_DASHES}]")
# Quotes, Markdown's emphasis and escapes, and the marks in front of a quoted reply.
_CHAT_MARKS = frozenset("`'\"\u2018\u2019\u201c\u201d*_~\\>|")
_DAMAGED = tr("the code is damaged, or is cut off with other text after it; copy the whole of it again")


def level_to_code(level: Level) -> str:
    packed = zlib.compress(level_to_toml(level).encode(), 9, _BARE_DEFLATE)
    data = len(packed).to_bytes(_LENGTH) + zlib.crc32(packed).to_bytes(_CHECKSUM) + packed
    return f"DIEDIE{format_of(level)}-{b32encode(data).decode().rstrip('=')}"


def holds_code(text: str) -> bool:
    return bool(_codes_in(text))


def level_from_code(text: str) -> Level:
    """Read the level from the first whole code in the text."""
    codes = _codes_in(text)
    if not codes:
        raise BadInput(
            tr("there is no level's code here, or its start is cut off: a code begins with DIEDIE and a number")
        )
    unpacked = _unpacked(_first_whole(codes))
    with blaming(tr("the code's level")):
        return level_from_toml(unpacked)


def _codes_in(text: str) -> list[tuple[int, str]]:
    """List each code's version and letters. Spaces are taken out, so any words after a code run on from its letters."""
    noise = {ord(each): None for each in set(text) if each.isspace() or unicodedata.category(each) == "Cf"}
    _, *parts = _MARK.split(text.translate(noise | dict.fromkeys(map(ord, _CHAT_MARKS))).upper())
    runs = (re.split("[^A-Z0-9]", re.sub(f"[{_DASHES}]", "", part), maxsplit=1)[0] for part in parts[1::2])
    return list(zip(map(int, parts[::2]), runs, strict=True))


def _first_whole(codes: list[tuple[int, str]]) -> bytes:
    for code in codes:
        with suppress(BadInput):
            return _packed(*code)
    # The longest is the one that was meant, and its fault is the one to tell.
    return _packed(*max(codes, key=lambda code: len(code[1])))


def _packed(version: int, letters: str) -> bytes:
    if version > FORMAT:
        raise BadInput(
            tr(
                "a version {version} code needs a newer version of the game; this one reads version {format}",
                version=version,
                format=FORMAT,
            )
        )
    length = int.from_bytes(_decoded(letters, _LENGTH))
    if version < 1 or length > 2 * MOST_BYTES:
        raise BadInput(_DAMAGED)
    data = _decoded(letters, _LENGTH + _CHECKSUM + length)[_LENGTH:]
    checksum, packed = data[:_CHECKSUM], data[_CHECKSUM:]
    if zlib.crc32(packed) != int.from_bytes(checksum):
        raise BadInput(_DAMAGED)
    return packed


def _decoded(letters: str, size: int) -> bytes:
    """Decode the first `size` bytes that the letters hold."""
    needed = ceil(size * 8 / 5)
    if len(letters) < needed:
        raise BadInput(tr("the code is cut off; copy the whole of it, or send it as a file if a chat shortens it"))
    try:
        return b32decode(letters[:needed] + "=" * (-needed % 8))
    except ValueError:
        raise BadInput(_DAMAGED) from None


def _unpacked(packed: bytes) -> str:
    unpacker = zlib.decompressobj(_BARE_DEFLATE)
    try:
        data = unpacker.decompress(packed, MOST_BYTES + 1)
        if len(data) > MOST_BYTES:
            raise BadInput(tr("the code's level is larger than the limit of {most} MB", most=MOST_MEGABYTES))
        if not unpacker.eof:
            raise BadInput(_DAMAGED)
        return data.decode()
    except (zlib.error, UnicodeDecodeError):
        raise BadInput(_DAMAGED) from None
