"""This reads TOML as it arrives from a chat, a web page or a word processor."""

import re
from contextlib import suppress

import tomli

from diedie.errors import BadInput
from diedie.tower.dice import Colour, Trait
from diedie.tower.lattice import Lattice
from diedie.words import joined, tr

# The parser's time and memory grow with the square of a dotted key's length, and levels have no such keys.
_KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_LONG_KEY = re.compile(rf"(?:^[ \t\[]*+|[{{,])(?:{_KEY_PART}\.){{64}}", re.MULTILINE)

_WIDE_SPACES = re.compile("[\u00a0\u2002-\u200a\u202f\u3000]")
_FENCE = re.compile(r"^[ \t]*+(?:```++|~~~++)[ \t]*+\w*+[ \t]*+$", re.MULTILINE)
# Comments and strings come first, and are taken whole, so that nothing inside one is mended.
_TOKEN = re.compile(
    r"""(?P<kept>\#.*+|"{3}(?:\\[\s\S]|(?!"{3})[\s\S])*+(?:"{3,5})?|'{3}(?:(?!'{3})[\s\S])*+(?:'{3,5})?"""
    r"""|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
    r"""|["\u201c-\u201e](?P<double>(?:[^"\u201c\u201d\n]|\u201c[^"\u201c\u201d\n]*+\u201d(?=[^"\u201c\u201d\n]*+\u201d))*+)["\u201c\u201d]"""
    r"""|[\u2018\u2019](?P<single>(?:[^\u2018\u2019\n]|\u2019(?=\w))*+)[\u2018\u2019]"""
    r"""|(?P<minus>[\u2010-\u2014\u2212])|(?P<unseen>[\u200b-\u200d\u2060\ufeff])|"""
    rf"""(?P<special>(?i:{"|".join(map(str, Trait))})[ \t]++\w++)|"""
    r"""(?P<word>\w++)|["'\u2018-\u201e].*+"""
)
_WORDS = {*Colour, *Lattice}


def parsed_toml(text: str) -> object:
    """Read valid TOML as it stands. Mend anything else first, where that leaves no doubt."""
    with suppress(tomli.TOMLDecodeError):
        return _parsed(text)
    try:
        return _parsed(_mended(text))
    except tomli.TOMLDecodeError as error:
        line = "".join(error.doc.split("\n")[error.lineno - 1 : error.lineno])
        hints = [tr('use straight quotes ("), not curly ones')] * bool(re.search("[\u2018-\u201e]", line))
        raise BadInput(joined([tr("not valid TOML: {error}", error=error), *hints], "; ")) from None


def _parsed(text: str) -> object:
    if _LONG_KEY.search(text):
        raise BadInput(tr("not a level: a key has dozens of dots in it"))
    try:
        return tomli.loads(text)
    except tomli.TOMLDecodeError:
        raise
    except (RecursionError, ValueError):
        raise BadInput(tr("not a level: a value is nested too deeply or has too many digits")) from None


def _mended(text: str) -> str:
    """Undo what pasting does to TOML. Every line keeps its number, for the sake of messages."""
    text = _WIDE_SPACES.sub(" ", text)
    before, *parts = _FENCE.split(text)
    if len(parts) > 2:
        raise BadInput(tr("not a level: it has several blocks between ``` lines; keep one"))
    is_fenced = len(parts) == 2
    return _TOKEN.sub(_mended_token, "\n" * before.count("\n") + parts[0] if is_fenced else "".join([before, *parts]))


def _mended_token(token: re.Match[str]) -> str:
    match token.lastgroup:
        case "double":
            return f'"{token["double"]}"'
        case "single":
            return f"'{token['single']}'"
        case "minus":
            return "-"
        case "unseen":
            return ""
        case "special":
            return f'"{token[0]}"'
        case "word" if token[0].lower() in _WORDS:
            return f'"{token[0]}"'
    return token[0]
