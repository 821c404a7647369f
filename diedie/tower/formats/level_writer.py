"""This writes a level as clean TOML, laid out like the shipped files."""

from collections.abc import Mapping
from typing import Any

import tomli_w

from diedie.errors import BadInput
from diedie.tower.dice import RAINBOW
from diedie.tower.formats.level import MOST_BYTES, MOST_MEGABYTES, TABLES, level_to_table
from diedie.tower.lattice import Lattice
from diedie.tower.level import Level
from diedie.words import tr

_DEFAULTS = {"lattice": Lattice.CUBE, "deck": list(RAINBOW), "weight": 1}


def level_to_toml(level: Level) -> str:
    """Lay a level out for people if that fits the limit on a file, and otherwise as tightly as TOML allows."""
    for text in (layout(level_to_table(level)) for layout in (_spaced, _tight)):
        if len(text.encode()) <= MOST_BYTES:
            return text
    raise BadInput(tr("the level's file would be larger than the limit of {most} MB", most=MOST_MEGABYTES))


def _spaced(top: dict[str, Any]) -> str:
    tables = [f"[[{name}]]\n{_lines(table)}" for name in list(top) if name in TABLES for table in top.pop(name)]
    return "\n".join([_lines(top), *tables])


def _tight(table: Mapping[str, object], between: str = "\n") -> str:
    return between.join(f"{key}={_spelt(value, ',')}" for key, value in table.items() if value != _DEFAULTS.get(key))


def _lines(table: Mapping[str, object]) -> str:
    return "".join(f"{key} = {_spelt(value)}\n" for key, value in table.items() if value != _DEFAULTS.get(key))


def _spelt(value: object, comma: str = ", ") -> str:
    # tomli-w would give each of a cell's numbers a line of its own.
    if isinstance(value, list):
        return f"[{comma.join(_spelt(each, comma) for each in value)}]"
    if isinstance(value, dict):
        return f"{{{_tight(value, comma)}}}"
    return (
        str(value)
        if isinstance(value, int)
        else tomli_w.dumps({"key": value}).removeprefix("key = ").removesuffix("\n")
    )
