"""This reads and writes a level as its file spells it. docs/level-format.md is the reference."""

from collections.abc import Mapping
from typing import Any

from diedie.entries import Entry, check_format, fraction, one_of, respelt, whole_number
from diedie.errors import BadInput, blaming
from diedie.language.phrase import english
from diedie.tower.dice import RAINBOW, Colour, Die, DieKind
from diedie.tower.formats.kinds import kind_named
from diedie.tower.formats.pasted_toml import parsed_toml
from diedie.tower.lattice import Box, Cell, Lattice
from diedie.tower.level import NEVER, Arrival, Ice, Level, Prompt, Pull, Wind
from diedie.tower.start_check import check_goal, check_start
from diedie.tower.terrain import LASTING_TERRAIN, Terrain
from diedie.words import tr

FORMAT = 3  # the newest; a level is written in the oldest that can hold it
MOST_MEGABYTES = 1
MOST_BYTES = MOST_MEGABYTES * 2**20
MOST_SIDEWAYS = 256
MOST_HEIGHT = 1024
MOST_CELLS = 100_000
MOST_DICE = 5_000
MOST_WEIGHT = 1_000
MOST_TURNS = 1_000_000
MOST_SUPPLY = 6
MOST_HAND = 5
MOST_GEMS = 32
MOST_WINDS = 100
MOST_ARRIVALS = 32
MOST_PULL = 0.25
MOST_TARGET = 1_000_000_000
MOST_AUTHOR = 60  # characters

_SETTINGS = (
    "format",
    "title",
    "author",
    "tip",
    "lattice",
    "goal_height",
    "target",
    "par",
    "turn_limit",
    "deck",
    "hand",
    "puzzle",
)
TABLES = (*LASTING_TERRAIN, "die", "gem", "wind", "arrival", "prompt")
_OF_FORMAT_2 = ("puzzle", "hand", "author", "glass", "gem", "wind")
_OF_FORMAT_3 = ("target", "arrival")


def level_from_toml(text: str) -> Level:
    return level_from_table(parsed_toml(text))


def draft_from_toml(text: str) -> Level:
    """Read a level that keeps to the format and its limits, but whose start may not make a game."""
    return _draft_from_table(parsed_toml(text))


def level_from_table(table: object) -> Level:
    level = _draft_from_table(table)
    check_start(level)
    check_goal(level)
    return level


def _draft_from_table(table: object) -> Level:
    if isinstance(table, Mapping):
        check_format(respelt(table).get("format", FORMAT), FORMAT)
    top = Entry(table, _SETTINGS + TABLES)
    check_format(top["format"], FORMAT)
    deck = _deck(top["deck"]) if "deck" in top else RAINBOW
    puzzle = _supply(top) if "puzzle" in top else ()
    _check_newer_keys(top, puzzle or deck)
    target = _target(top) if "target" in top else None
    lattice = one_of(top["lattice"], "lattice", Lattice) if "lattice" in top else Lattice.CUBE
    solid, glass, finish = (_boxes(top, terrain, lattice) for terrain in LASTING_TERRAIN)
    return Level(
        stone=tuple(box for box, melts in solid if melts == NEVER),
        ice=tuple(Ice(box, melts) for box, melts in solid if melts != NEVER),
        glass=tuple(box for box, _ in glass),
        finish=tuple(box for box, _ in finish),
        gems=_gems(top, lattice),
        winds=_winds(top),
        arrivals=_arrivals(top),
        hand=top.number("hand", 1, MOST_HAND) if "hand" in top else 1,
        author=_author(top) if "author" in top else "",
        dice=_dice(top, lattice),
        prompts=_prompts(top),
        title=_title(top),
        tip=top.text("tip").strip() if "tip" in top else "",
        lattice=lattice,
        goal_height=0 if target else top.number("goal_height", 1, MOST_HEIGHT),
        target=target,
        par=top.number("par", 1, MOST_TURNS) if "par" in top else None,
        turn_limit=top.number("turn_limit", 1, MOST_TURNS) if "turn_limit" in top else None,
        deck=deck,
        puzzle=puzzle,
    )


def _check_newer_keys(top: Entry, kinds: tuple[DieKind, ...]) -> None:
    """Refuse what the file's own format does not have, since an older game would misread it."""
    has_ice = any(isinstance(table, Mapping) and "melts" in respelt(table) for _, table in top.tables("stone"))
    added_in = {
        3: [key for key in _OF_FORMAT_3 if key in top]
        + [tr("a trait, as in {kind},", kind=str(kind)) for kind in kinds if kind.trait],
        2: [key for key in _OF_FORMAT_2 if key in top] + ["melts"] * has_ice,
    }
    written = top.number("format", 1, FORMAT)
    for number, used in added_in.items():
        if used and written < number:
            raise BadInput(
                tr(
                    "{used} is not part of format {written}: write format = {number}",
                    used=used[0],
                    written=written,
                    number=number,
                )
            )


def _target(top: Entry) -> int:
    if clash := next((key for key in ("goal_height", "finish", "gem") if key in top), None):
        raise BadInput(
            tr(
                "a level with a target has no {clash}, since it is played for points: take out one of the two",
                clash=clash,
            )
        )
    return top.number("target", 1, MOST_TARGET)


def _author(top: Entry) -> str:
    author = top.text("author").strip()
    if len(author) > MOST_AUTHOR:
        raise BadInput(
            tr(
                "author has {count:,} characters, and the limit is {most}",
                count=len(author),
                most=MOST_AUTHOR,
            )
        )
    return author


def _title(top: Entry) -> str:
    title = top.text("title").strip()
    if not title:
        raise BadInput(tr("title is empty"))
    return title


def _deck(value: object, key: str = "deck") -> tuple[DieKind, ...]:
    if not isinstance(value, list) or not value:
        raise BadInput(tr('{key} must be a list of one or more colours, such as ["red", "blue"]', key=key))
    return tuple(kind_named(entry, tr("{key} entry {n}", key=key, n=n)) for n, entry in enumerate(value, start=1))


def _supply(top: Entry) -> tuple[DieKind, ...]:
    if clash := next((key for key in ("deck", "hand", "turn_limit") if key in top), None):
        raise BadInput(
            tr(
                "a puzzle has no {clash}, since its dice are the whole supply: take out one of the two keys",
                clash=clash,
            )
        )
    value = top["puzzle"]
    if not isinstance(value, list) or not 1 <= len(value) <= MOST_SUPPLY:
        raise BadInput(
            tr(
                'puzzle must be a list of 1 to {most} colours, such as ["blue", "green"]',
                most=MOST_SUPPLY,
            )
        )
    return tuple(kind_named(entry, tr("puzzle entry {n}", n=n)) for n, entry in enumerate(value, start=1))


def _entry(table: object, known: tuple[str, ...]) -> Entry:
    if isinstance(table, Mapping) and (stray := [key for key in _SETTINGS if key in respelt(table)]):
        raise BadInput(tr("{stray} belongs at the top of the file, above the first [[table]]", stray=stray[0]))
    return Entry(table, known)


def _cell(entry: Entry, key: str, lattice: Lattice) -> Cell:
    value = entry[key]
    if not isinstance(value, list) or len(value) != 3:
        raise BadInput(tr("{key} must be three numbers, [x, y, z]", key=key))
    x = whole_number(value[0], tr("x of {key}", key=key), -MOST_SIDEWAYS, MOST_SIDEWAYS)
    y = whole_number(value[1], tr("y of {key}", key=key), 0, MOST_HEIGHT)
    z = whole_number(value[2], tr("z of {key}", key=key), -MOST_SIDEWAYS, MOST_SIDEWAYS)
    if lattice is Lattice.HEX and z != 0:
        raise BadInput(tr("z of {key} must be 0, not {z}: the hex lattice is one wall", key=key, z=z))
    return x, y, z


def _boxes(top: Entry, key: Terrain, lattice: Lattice) -> list[tuple[Box, int]]:
    """Read the boxes of one terrain, each with the turn on which it melts."""
    boxes, cells = [], 0
    for name, table in top.tables(key):
        with blaming(name):
            entry = _entry(table, ("from", "to", "melts") if key.is_solid else ("from", "to"))
            box = Box.between(_cell(entry, "from", lattice), _cell(entry, "to", lattice))
            boxes.append((box, entry.number("melts", 1, MOST_TURNS) if "melts" in entry else NEVER))
            cells += box.volume
            if cells > MOST_CELLS:
                raise BadInput(
                    tr(
                        "this makes {cells:,} cells of {key}, and the limit is {most:,}",
                        cells=cells,
                        key=key,
                        most=MOST_CELLS,
                    )
                )
    return boxes


def _dice(top: Entry, lattice: Lattice) -> tuple[tuple[Cell, Die], ...]:
    dice: list[tuple[Cell, Die]] = []
    for name, table in top.tables("die"):
        with blaming(name):
            if len(dice) == MOST_DICE:
                raise BadInput(tr("the limit is {most:,} starting dice", most=MOST_DICE))
            entry = _entry(table, ("at", "colour", "weight"))
            weight = entry.number("weight", 1, MOST_WEIGHT) if "weight" in entry else 1
            dice.append((_cell(entry, "at", lattice), Die(one_of(entry["colour"], "colour", Colour), weight)))
    return tuple(dice)


def _gems(top: Entry, lattice: Lattice) -> tuple[Cell, ...]:
    gems: list[Cell] = []
    for name, table in top.tables("gem"):
        with blaming(name):
            if len(gems) == MOST_GEMS:
                raise BadInput(tr("the limit is {most} gems", most=MOST_GEMS))
            if (cell := _cell(_entry(table, ("at",)), "at", lattice)) in gems:
                raise BadInput(tr("it is in the same cell as gem {index}", index=gems.index(cell) + 1))
            gems.append(cell)
    return tuple(gems)


def _winds(top: Entry) -> tuple[Wind, ...]:
    pulls: dict[int, Pull] = {}
    for name, table in top.tables("wind"):
        with blaming(name):
            if len(pulls) == MOST_WINDS:
                raise BadInput(tr("the limit is {most} winds", most=MOST_WINDS))
            entry = _entry(table, ("turn", "pull"))
            turn = entry.number("turn", 1, MOST_TURNS)
            if turn in pulls:
                raise BadInput(tr("turn {turn} has a wind already", turn=turn))
            pulls[turn] = _pull(entry["pull"])
    return tuple(Wind(*each) for each in sorted(pulls.items()))


def _pull(value: object) -> Pull:
    if not isinstance(value, list) or len(value) != 2:
        raise BadInput(tr("pull must be two numbers, [x, z], such as [0.15, 0]"))
    return fraction(value[0], tr("x of pull"), MOST_PULL), fraction(value[1], tr("z of pull"), MOST_PULL)


def _arrivals(top: Entry) -> tuple[Arrival, ...]:
    """Read the arrivals. `check_goal` holds them to the rest of the level, which the editor may have changed."""
    arrivals: dict[int, Arrival] = {}
    for name, table in top.tables("arrival"):
        with blaming(name):
            if len(arrivals) == MOST_ARRIVALS:
                raise BadInput(tr("the limit is {most} arrivals", most=MOST_ARRIVALS))
            entry = _entry(table, Arrival._fields)
            if (height := entry.number("height", 1, MOST_HEIGHT)) in arrivals:
                raise BadInput(tr("height {height} has an arrival already", height=height))
            stone, glass = (_boxes(entry, terrain, Lattice.CUBE) for terrain in (Terrain.STONE, Terrain.GLASS))
            if any(melts != NEVER for _, melts in stone):
                raise BadInput(tr("stone that arrives cannot melt"))
            arrivals[height] = Arrival(
                height,
                _deck(entry["joins"], "joins") if "joins" in entry else (),
                _pull(entry["pull"]) if "pull" in entry else None,
                tuple(box for box, _ in stone),
                tuple(box for box, _ in glass),
            )
            if (cells := sum(box.volume for each in arrivals.values() for box in each.stone + each.glass)) > MOST_CELLS:
                raise BadInput(
                    tr(
                        "this makes {cells:,} cells that arrive, and the limit is {most:,}",
                        cells=cells,
                        most=MOST_CELLS,
                    )
                )
    return tuple(arrivals[height] for height in sorted(arrivals))


def _prompts(top: Entry) -> tuple[Prompt, ...]:
    prompts: dict[int, Prompt] = {}
    for name, table in top.tables("prompt"):
        with blaming(name):
            entry = _entry(table, ("turn", "text"))
            turn = entry.number("turn", 1, MOST_TURNS)
            if turn in prompts:
                raise BadInput(tr("turn {turn} has a prompt already", turn=turn))
            prompts[turn] = Prompt(turn, entry.text("text").strip())
    return tuple(prompts.values())


def format_of(level: Level) -> int:
    """Find the oldest format that holds the level. Its records and its code use the same, so older games read them."""
    if level.target or level.arrivals or any(kind.trait for kind in level.supply.kinds):
        return 3
    return 2 if level.puzzle or level.has_pieces or level.hand > 1 or level.author else 1


def level_to_table(level: Level) -> dict[str, Any]:
    """Spell the whole level as a table, with keys as in its file."""

    def corners(box: Box) -> dict[str, object]:
        return {"from": list(box.low), "to": list(box.high)}

    def arrival_table(arrival: Arrival) -> dict[str, object]:
        keys = {
            "height": arrival.height,
            "joins": list(map(str, arrival.joins)),
            "pull": list(arrival.pull or ()),
            "stone": list(map(corners, arrival.stone)),
            "glass": list(map(corners, arrival.glass)),
        }
        return {key: value for key, value in keys.items() if value}

    table: dict[str, Any] = {
        "format": format_of(level),
        "title": english(level.title),
        "author": level.author,
        "tip": english(level.tip),
        "lattice": level.lattice.value,
        "goal_height": level.goal_height,
        "target": level.target,
        "par": level.par,
        "turn_limit": None if level.puzzle else level.turn_limit,
        "puzzle" if level.puzzle else "deck": list(map(str, level.supply.entries)),
        "hand": level.hand if level.hand > 1 and not level.puzzle else None,
        "stone": [*map(corners, level.stone), *(corners(box) | {"melts": melts} for box, melts in level.ice)],
        "die": [{"at": list(at), "colour": die.colour.value, "weight": die.weight} for at, die in level.dice],
        "finish": list(map(corners, level.finish)),
        "glass": list(map(corners, level.glass)),
        "gem": [{"at": list(at)} for at in level.gems],
        "wind": [{"turn": turn, "pull": list(pull)} for turn, pull in level.winds],
        "arrival": list(map(arrival_table, level.arrivals)),
        "prompt": [prompt._asdict() for prompt in level.prompts],
    }
    return {key: value for key, value in table.items() if value or key == "title"}
