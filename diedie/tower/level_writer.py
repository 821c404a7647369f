"""A level as clean TOML, laid out like the shipped files."""

from collections.abc import Mapping

import tomli_w

from diedie.errors import BadInput
from diedie.tower.dice import RAINBOW
from diedie.tower.lattice import Lattice
from diedie.tower.level import Level
from diedie.tower.level_format import MOST_BYTES, MOST_MEGABYTES, TABLES, level_to_table

_DEFAULTS = {"lattice": Lattice.CUBE, "deck": list(RAINBOW), "weight": 1}


def level_to_toml(level: Level) -> str:
    top = level_to_table(level)
    tables = [f"[[{name}]]\n{_lines(table)}" for name in list(top) if name in TABLES for table in top.pop(name)]
    text = "\n".join([_lines(top), *tables])
    if len(text.encode()) > MOST_BYTES:
        raise BadInput(f"the level's file would be larger than the limit of {MOST_MEGABYTES} MB")
    return text


def _lines(table: Mapping[str, object]) -> str:
    return "".join(f"{key} = {_spelt(value)}\n" for key, value in table.items() if value != _DEFAULTS.get(key))


def _spelt(value: object) -> str:
    # tomli-w would give each of a cell's numbers a line of its own.
    if isinstance(value, list):
        return f"[{', '.join(map(_spelt, value))}]"
    return tomli_w.dumps({"key": value}).removeprefix("key = ").removesuffix("\n")
