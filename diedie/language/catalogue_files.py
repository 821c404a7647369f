"""The .po files are the only source of translations. Each is compiled when first wanted, and kept by its checksum."""

from contextlib import suppress
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path
from zlib import crc32

from diedie.language.languages import ENGLISH, Language, OtherLanguage

FOLDER = Path(__file__).with_name("catalogues")


class _Catalogue(GNUTranslations):
    _catalog: dict[object, str]

    def messages(self) -> frozenset[str]:
        """Return the English of the messages that have no plural and no context."""
        return frozenset(key for key in self._catalog if isinstance(key, str) and key and "\x04" not in key)


def po_path(code: str) -> Path:
    return FOLDER / f"{code}.po"


def load_language(code: str, cache: Path) -> Language:
    """Load one of the languages of `NAMES`. Its compiled catalogue is kept in the `cache` folder if it can be."""
    if code == ENGLISH.code:
        return ENGLISH
    source = po_path(code).read_bytes()
    kept = cache / f"{code}.mo"
    with suppress(OSError):
        # The checksum covers the compiled part too, so a half-written file is as stale as an old one.
        data = kept.read_bytes()
        if data[-4:] == _checksum(source, data[:-4]):
            return language_from(code, data[:-4])
    data = compiled(source)
    with suppress(OSError):
        cache.mkdir(exist_ok=True)
        kept.write_bytes(data + _checksum(source, data))
    return language_from(code, data)


def compiled(source: bytes) -> bytes:
    """Turn the text of a .po file into that of a .mo file."""
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    write_mo(data := BytesIO(), read_po(BytesIO(source)))
    return data.getvalue()


def language_from(code: str, data: bytes) -> Language:
    catalogue = _Catalogue(BytesIO(data))
    return OtherLanguage(code, catalogue, catalogue.messages())


def _checksum(source: bytes, data: bytes) -> bytes:
    return crc32(data, crc32(source)).to_bytes(4)
