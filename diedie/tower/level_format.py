"""A level as its file spells it, read and written. docs/level-format.md is the reference."""

import re
import tomllib
from collections.abc import Mapping
from typing import Any

from diedie.entries import Entry, check_format, one_of, whole_number
from diedie.errors import BadInput, blaming
from diedie.tower.dice import RAINBOW, Colour, Die
from diedie.tower.lattice import Box, Cell, Lattice
from diedie.tower.level import Level, Prompt
from diedie.tower.start_check import check_start
from diedie.tower.terrain import Terrain

FORMAT = 2  # the newest; a level is written in the oldest that can hold it
MOST_MEGABYTES = 1
MOST_BYTES = MOST_MEGABYTES * 2**20
MOST_SIDEWAYS = 256
MOST_HEIGHT = 1024
MOST_CELLS = 100_000
MOST_DICE = 5_000
MOST_WEIGHT = 1_000
MOST_TURNS = 1_000_000
MOST_SUPPLY = 6

_SETTINGS = ("format", "title", "tip", "lattice", "goal_height", "par", "turn_limit", "deck", "puzzle")
TABLES = (*Terrain, "die", "prompt")

# tomllib's time and memory grow with the square of a dotted key's length, and levels have no such keys.
_KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_LONG_KEY = re.compile(rf"(?:^[ \t\[]*+|[{{,])(?:{_KEY_PART}\.){{64}}", re.MULTILINE)


def level_from_toml(text: str) -> Level:
    return level_from_table(_parsed(text))


def draft_from_toml(text: str) -> Level:
    """A level that keeps to the format and its limits, but whose start may not make a game."""
    return _draft_from_table(_parsed(text))


def _parsed(text: str) -> object:
    if _LONG_KEY.search(text):
        raise BadInput("not a level: a key has dozens of dots in it")
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise BadInput(f"not valid TOML: {error}{_typing_hint(text, str(error))}") from None
    except (RecursionError, ValueError):
        raise BadInput("not a level: a value is nested too deeply or has too many digits") from None


def _typing_hint(text: str, complaint: str) -> str:
    """Name the characters that word processors slip in, since nobody can see them."""
    found = re.search(r"at line (\d+)", complaint)
    line = text.split("\n")[int(found[1]) - 1] if found else ""
    if re.search("[\u201c\u201d\u2018\u2019]", line):
        return '; use straight quotes ("), not curly ones'
    if re.search("[\u00a0\u200b\u202f\ufeff]", line):
        return "; the line holds a no-break or invisible space"
    if re.search("[\u2212\u2013]", line):
        return "; use a plain minus sign (-)"
    return ""


def level_from_table(table: object) -> Level:
    level = _draft_from_table(table)
    check_start(level)
    return level


def _draft_from_table(table: object) -> Level:
    if isinstance(table, Mapping):
        check_format(table.get("format", FORMAT), FORMAT)
    top = Entry(table, _SETTINGS + TABLES)
    check_format(top["format"], FORMAT)
    if "puzzle" in top and top["format"] == 1:
        raise BadInput("puzzle is not part of format 1: write format = 2")
    lattice = one_of(top["lattice"], "lattice", Lattice) if "lattice" in top else Lattice.CUBE
    boxes = {terrain: _boxes(top, terrain, lattice) for terrain in Terrain}
    return Level(
        stone=(),
        dice=_dice(top, lattice),
        prompts=_prompts(top),
        title=_title(top),
        tip=top.text("tip").strip() if "tip" in top else "",
        lattice=lattice,
        goal_height=top.number("goal_height", 1, MOST_HEIGHT),
        par=top.number("par", 1, MOST_TURNS) if "par" in top else None,
        turn_limit=top.number("turn_limit", 1, MOST_TURNS) if "turn_limit" in top else None,
        deck=_deck(top["deck"]) if "deck" in top else RAINBOW,
        puzzle=_supply(top) if "puzzle" in top else (),
    ).with_boxes(boxes)


def _title(top: Entry) -> str:
    title = top.text("title").strip()
    if not title:
        raise BadInput("title is empty")
    return title


def _deck(value: object) -> tuple[Colour, ...]:
    if not isinstance(value, list) or not value:
        raise BadInput('deck must be a list of one or more colours, such as ["red", "blue"]')
    return tuple(one_of(entry, f"deck entry {n}", RAINBOW) for n, entry in enumerate(value, start=1))


def _supply(top: Entry) -> tuple[Colour, ...]:
    if clash := next((key for key in ("deck", "turn_limit") if key in top), None):
        raise BadInput(f"a puzzle has no {clash}, since its dice are the whole supply: take out one of the two keys")
    value = top["puzzle"]
    if not isinstance(value, list) or not 1 <= len(value) <= MOST_SUPPLY:
        raise BadInput(f'puzzle must be a list of 1 to {MOST_SUPPLY} colours, such as ["blue", "green"]')
    return tuple(one_of(entry, f"puzzle entry {n}", RAINBOW) for n, entry in enumerate(value, start=1))


def _entry(table: object, known: tuple[str, ...]) -> Entry:
    if isinstance(table, Mapping) and (stray := [key for key in _SETTINGS if key in table]):
        raise BadInput(f"{stray[0]} belongs at the top of the file, above the first [[table]]")
    return Entry(table, known)


def _cell(entry: Entry, key: str, lattice: Lattice) -> Cell:
    value = entry[key]
    if not isinstance(value, list) or len(value) != 3:
        raise BadInput(f"{key} must be three numbers, [x, y, z]")
    x = whole_number(value[0], f"x of {key}", -MOST_SIDEWAYS, MOST_SIDEWAYS)
    y = whole_number(value[1], f"y of {key}", 0, MOST_HEIGHT)
    z = whole_number(value[2], f"z of {key}", -MOST_SIDEWAYS, MOST_SIDEWAYS)
    if lattice is Lattice.HEX and z != 0:
        raise BadInput(f"z of {key} must be 0, not {z}: the hex lattice is one wall")
    return x, y, z


def _boxes(top: Entry, key: str, lattice: Lattice) -> tuple[Box, ...]:
    boxes, cells = [], 0
    for name, table in top.tables(key):
        with blaming(name):
            entry = _entry(table, ("from", "to"))
            boxes.append(Box.between(_cell(entry, "from", lattice), _cell(entry, "to", lattice)))
            cells += boxes[-1].volume
            if cells > MOST_CELLS:
                raise BadInput(f"this makes {cells:,} cells of {key}, and the limit is {MOST_CELLS:,}")
    return tuple(boxes)


def _dice(top: Entry, lattice: Lattice) -> tuple[tuple[Cell, Die], ...]:
    dice: list[tuple[Cell, Die]] = []
    for name, table in top.tables("die"):
        with blaming(name):
            if len(dice) == MOST_DICE:
                raise BadInput(f"the limit is {MOST_DICE:,} starting dice")
            entry = _entry(table, ("at", "colour", "weight"))
            weight = entry.number("weight", 1, MOST_WEIGHT) if "weight" in entry else 1
            dice.append((_cell(entry, "at", lattice), Die(one_of(entry["colour"], "colour", Colour), weight)))
    return tuple(dice)


def _prompts(top: Entry) -> tuple[Prompt, ...]:
    prompts: dict[int, Prompt] = {}
    for name, table in top.tables("prompt"):
        with blaming(name):
            entry = _entry(table, ("turn", "text"))
            turn = entry.number("turn", 1, MOST_TURNS)
            if turn in prompts:
                raise BadInput(f"turn {turn} has a prompt already")
            prompts[turn] = Prompt(turn, entry.text("text").strip())
    return tuple(prompts.values())


def format_of(level: Level) -> int:
    """The oldest that can hold it, which is also that of its records and its code. Older games then read them."""
    return 2 if level.puzzle else 1


def level_to_table(level: Level) -> dict[str, Any]:
    """The whole level, with keys as in its file."""

    def boxes(are_solid: bool) -> dict[str, list[dict[str, list[int]]]]:
        return {
            terrain.value: [{"from": list(box.low), "to": list(box.high)} for box in level.boxes_of(terrain)]
            for terrain in Terrain
            if terrain.is_solid is are_solid
        }

    table: dict[str, Any] = {
        "format": format_of(level),
        "title": level.title,
        "tip": level.tip,
        "lattice": level.lattice.value,
        "goal_height": level.goal_height,
        "par": level.par,
        "turn_limit": None if level.puzzle else level.turn_limit,
        "puzzle" if level.puzzle else "deck": [colour.value for colour in level.puzzle or level.deck],
        **boxes(are_solid=True),
        "die": [{"at": list(at), "colour": die.colour.value, "weight": die.weight} for at, die in level.dice],
        **boxes(are_solid=False),
        "prompt": [prompt._asdict() for prompt in level.prompts],
    }
    return {key: value for key, value in table.items() if value or key == "title"}
