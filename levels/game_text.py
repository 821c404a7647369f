"""A game and its towers are written out as plain text, so that a level's designer can watch without a window."""

from collections.abc import Iterator

from diedie.tower.dead_ends import is_cut_off
from diedie.tower.forecast import forecast
from diedie.tower.formats.record import Record, replay
from diedie.tower.lattice import Box, Cell, Lattice
from diedie.tower.rules import Game, Outcome, Turn
from diedie.tower.structure import Structure

KEY = "R O Y G B P W dice (small once full), # stone, ~ ice, % glass, * gem, ^ finish, - closed"

_LINE = 120  # letters
_FRONT_TO_BACK = "ROYGBPWroygbpw*^%~#-."  # which mark shows in a side view


def ending_of(record: Record) -> str:
    """Name the way in which the game ended, or the reason why its player gave up."""
    if record.outcome is not Outcome.UNFINISHED:
        return record.outcome.replace("_", " ")
    *_, last = replay(record)
    return "cut off" if is_cut_off(last.structure) else "too long"


def game_text(record: Record) -> str:
    games = list(replay(record))
    turns = map(_turn_text, games, record.turns, games[1:])
    ending = f"{record.level.title}, seed {record.seed}: {ending_of(record)} after {len(record.turns)} turns"
    return "\n".join([structure_text(games[0].structure), *turns, structure_text(games[-1].structure), ending])


def _turn_text(before: Game, turn: Turn, after: Game) -> str:
    (odds,) = forecast(before.structure, turn.kind, [turn.cells[0]], before.position.to_come(turn.kind))
    structure, cells = after.structure, " ".join(",".join(map(str, cell)) for cell in turn.cells)
    facts = [
        f"{after.turns:2} {turn.kind} {cells}",
        f"hand {', '.join(map(str, before.held))}" if before.held else "",
        f"RISK {odds.ruin:.1%}" if odds.ruin else "",
        f"DEAD END {odds.cut_off + odds.sealed:.1%}" if odds.cut_off + odds.sealed else "",
        f"height {structure.height}, margin {structure.margin:.2f}, open {len(structure.open)}",
        f"gems left {len(structure.gems_left)}" if after.level.gems else "",
        f"points {after.points}" if after.level.goal.target else "",
    ]
    return " | ".join(filter(None, facts))


def structure_text(structure: Structure) -> str:
    """Draw a wall from the front, or a tower from two sides and then layer by layer."""
    marks = _marks(structure)
    box, (x, y, z) = Box.around(list(marks)), structure.centre_of_mass
    heading = f"{KEY}\nmass {structure.mass} at {x:.2f},{y:.2f},{z:.2f}, margin {structure.margin:.2f}"
    if structure.level.lattice is Lattice.HEX:
        return "\n".join([heading, *_wall(marks, box)])
    layers = [_layer(marks, box, row) for row in range(box.low[1], box.high[1] + 1)]
    return "\n".join([heading, *_side_by_side([_side(marks, box, 0), _side(marks, box, 2)]), *_side_by_side(layers)])


def _marks(structure: Structure) -> dict[Cell, str]:
    level = structure.level
    marks = dict.fromkeys(structure.closed_cells(), "-") | dict.fromkeys(level.finish_cells, "^")
    marks |= dict.fromkeys(level.glass_cells, "%") | dict.fromkeys(level.stone_cells, "#")
    marks |= dict.fromkeys(filter(structure.ground.is_solid, level.ice_cells), "~") | dict.fromkeys(level.gems, "*")
    for cell, die in structure.dice.items():
        marks[cell] = die.colour[0] if structure.is_full(cell) else die.colour[0].upper()
    return marks


def _wall(marks: dict[Cell, str], box: Box) -> Iterator[str]:
    across = range(box.low[0], box.high[0] + 1)
    yield f"x from {box.low[0]} to {box.high[0]}"
    left = min(Lattice.HEX.middle((box.low[0], row, 0))[0] for row in range(box.low[1], box.high[1] + 1))
    for row in range(box.high[1], box.low[1] - 1, -1):
        indent = " " * round(2 * (Lattice.HEX.middle((box.low[0], row, 0))[0] - left))
        yield f"{row:3} {indent}" + " ".join(marks.get((x, row, 0), ".") for x in across)


def _side(marks: dict[Cell, str], box: Box, axis: int) -> list[str]:
    seen: dict[tuple[int, int], str] = {}
    for cell, mark in sorted(marks.items(), key=lambda item: -_FRONT_TO_BACK.index(item[1])):
        seen[cell[axis], cell[1]] = mark
    across, rows = range(box.low[axis], box.high[axis] + 1), range(box.high[1], box.low[1] - 1, -1)
    title = f"y by {'xyz'[axis]} {across[0]}..{across[-1]}"
    return [title, *(f"{row:3} " + "".join(seen.get((each, row), ".") for each in across) for row in rows)]


def _layer(marks: dict[Cell, str], box: Box, row: int) -> list[str]:
    across, deep = range(box.low[0], box.high[0] + 1), range(box.low[2], box.high[2] + 1)
    return [f"  z y={row}", *(f"{z:3} " + "".join(marks.get((x, row, z), ".") for x in across) for z in deep)]


def _side_by_side(pictures: list[list[str]]) -> Iterator[str]:
    width = max(len(line) for picture in pictures for line in picture) + 1
    each_line = max(1, _LINE // width)
    for first in range(0, len(pictures), each_line):
        for lines in zip(*pictures[first : first + each_line], strict=True):
            yield "".join(line.ljust(width) for line in lines).rstrip()
