"""Find candidate puzzles: python -m levels.find_puzzles FOLDER --lattice hex --dice 3 --tries 40

Each try anneals a trivial puzzle towards one that needs all its dice, has one key and is small, and then trims it.
Those that meet the standard are written to FOLDER, to be looked at, chosen from and titled.
"""

from dataclasses import replace
from functools import partial
from itertools import accumulate, islice
from math import exp, inf, log
from pathlib import Path
from random import Random
from typing import Annotated, NamedTuple

import typer

from diedie.campaign.catalogue import read_level
from diedie.entries import one_of
from diedie.errors import BadInput
from diedie.tower.dice import RAINBOW, Colour, Die
from diedie.tower.formats.level_writer import level_to_toml
from diedie.tower.lattice import Cell, Lattice
from diedie.tower.level import Level
from diedie.tower.puzzles.ideas import Idea, idea_of
from diedie.tower.puzzles.proof import keys_among
from diedie.tower.puzzles.solver import Solver
from diedie.tower.start_check import check_start
from diedie.tower.structure import Structure
from diedie.workers import parallel_map
from levels.puzzle_changes import Piece, changed, seed_puzzle, trimmings, turned
from levels.puzzle_standard import (
    LEAST_DIFFERENCE,
    LEAST_MOVES,
    LEAST_SEEN,
    MOST_ENDINGS,
    MOST_LINES,
    Study,
    difference,
    sight_lines,
)

_POSITIONS = (0, 600, 1500, 5000, 14000, 20000)  # for a proof, by the dice of the supply: it must stay quick to answer
_HOT, _COLD = 0.55, 0.2
_UNSOUND = 0.6  # the least that a second key costs
_DOUBLE_KEY, _MISSING_DIE, _NEAR_FINISH, _IDLE_PIECE = 0.6, 2.0, 1.0, 1.2
_ANCHOR = 60  # a weight that takes balance out of a puzzle
_WEIGHTS = (1, 2, 3, 5, 8, 12, 20, _ANCHOR)
_COMFORTABLE = 0.16  # a margin that nobody need think about
_FORWARD = Idea.BRANCHES, Idea.FORCE  # ideas whose key need not be quiet


class Wanted(NamedTuple):
    """Describes the kind of puzzle to look for."""

    lattice: Lattice
    dice: int
    idea: Idea | None
    wants_branches: bool
    steps: int
    start: Level | None = None  # to grow from, in place of a trivial puzzle
    reach: int = 0  # the dice that it should take, at least, to join the start to the finish
    pieces: tuple[Piece, ...] = ()  # that it must turn on

    @property
    def is_of_balance(self) -> bool:
        return self.idea in (Idea.COUNTERWEIGHT, Idea.PIER) or bool({Piece.WINDS, Piece.ICE} & {*self.pieces})


def cost_of(level: Level, wanted: Wanted, most: float) -> tuple[float, Study | None]:
    """Return the puzzle's cost, which is lower for a better one, and its study if it is sound.

    The work stops once the cost passes `most`.
    """
    cost = _cost_of_clutter(level) + _MISSING_DIE * (wanted.dice - len(level.puzzle))
    cost += _IDLE_PIECE * sum(not getattr(level, piece) for piece in wanted.pieces)
    if cost > most or not (level.finish_cells and _is_grounded(level)):
        return inf, None
    try:
        check_start(level)
        return _cost_by_solver(level, wanted, cost, most)
    except BadInput:
        return inf, None


def _cost_by_solver(level: Level, wanted: Wanted, cost: float, most: float) -> tuple[float, Study | None]:
    start, supply, budget = Structure.at_start(level), level.puzzle, _POSITIONS[len(level.puzzle)]
    solver, moves = Solver(start, budget), start.legal_moves(supply)
    cost += 0.15 * max(0, LEAST_MOVES + 2 - len(moves))
    # Left alone, nearly every finish would lie two cells off.
    cost += _NEAR_FINISH * max(0, wanted.reach - solver.dice_to_go(wanted.reach))
    if cost > most:
        return inf, None
    unsound = _UNSOUND + _cost_of_dullness(None, wanted)
    if solver.wins(supply, len(supply) - 1):
        return inf, None  # puzzles with a spare die are so many that the search would never leave them
    most_keys = max(1, int(exp(min(3, (most - cost - unsound) / _DOUBLE_KEY))))
    keys = list(islice(keys_among(solver, moves, supply), most_keys + 1))
    # Plugs are so common that a search for another idea must never stray into them.
    if not 0 < len(keys) <= most_keys or (
        wanted.idea and supply[1:] and idea_of(start, keys[0], supply) is not wanted.idea
    ):
        return inf, None
    if len(keys) > 1 or len(supply) < wanted.dice:
        return cost + unsound + _DOUBLE_KEY * log(len(keys)), None
    study = Study(level, budget)
    if len(solver.cascades(*study.key)) > MOST_LINES:
        return cost + unsound, None
    cost += _cost_of_dullness(study, wanted)
    if (
        cost <= most
        and wanted.pieces
        and (not all(getattr(level, piece) for piece in wanted.pieces) or any(study.idle_pieces()))
    ):
        return cost + _IDLE_PIECE, None
    return cost, study


def _cost_of_dullness(study: Study | None, wanted: Wanted) -> float:
    if study is None:
        return 1.0 + wanted.wants_branches
    cost = 0.7 * (not study.is_quiet and wanted.idea not in _FORWARD) + 0.3 * (len(set(study.level.puzzle)) == 1)
    cost += wanted.wants_branches and not study.key_branches
    cost += 0.1 * max(0, study.branches - 4) + 0.02 * max(0, len(study.lines) - 10)
    return cost + 0.4 * _hidden(study.level, study.cells_that_matter() - set(study.start.dice))


def _cost_of_clutter(level: Level) -> float:
    cells = {cell for cell, _ in level.dice}
    # Stone hides more on the cube lattice, and a tall puzzle is small on screen.
    stone = 0.12 * len(level.stone) + (0.004 if level.lattice is Lattice.HEX else 0.018) * len(level.solid_cells)
    top = max(cell[1] for cell in cells | level.solid_cells | level.finish_cells)
    return (
        0.06 * len(cells)
        + stone
        + 0.1 * (len(level.glass) + len(level.ice) + len(level.winds))
        + 0.15 * max(0, top - 5)
        + 0.4 * _hidden(level, cells | level.finish_cells | level.glass_cells | {*level.gems})
        + (len(cells) < 3) / 2
    )


def _hidden(level: Level, cells: set[Cell]) -> int:
    """Estimate quickly how many of these cells the opening view hides."""
    if level.lattice is Lattice.HEX:
        return 0
    solid = level.solid_cells | {cell for cell, _ in level.dice}
    lines = [
        [not any((x + a, y + b, z + c) in solid for a, b, c in line) for line in sight_lines()] for x, y, z in cells
    ]
    return sum(sum(are_clear) <= LEAST_SEEN for are_clear in lines)


def _is_grounded(level: Level) -> bool:
    """Say whether all the stone is joined to the table, with its ice and without, and all the glass is supported."""
    stands = all(y == 0 or (x, y - 1, z) in level.stone_cells for x, y, z in level.glass_cells)
    is_apart = sum(box.volume for box in level.glass) == len(level.glass_cells - level.solid_cells)
    is_above = all(box.low[1] >= 0 for box in level.solid_boxes + level.glass)
    return (
        stands
        and is_apart
        and is_above
        and _is_joined(level, level.solid_cells)
        and _is_joined(level, level.stone_cells)
    )


def _is_joined(level: Level, solid: frozenset[Cell]) -> bool:
    seen = set(waiting := [cell for cell in solid if cell[1] == 0])
    for cell in waiting:
        fresh = solid.intersection(level.lattice.neighbours(cell)) - seen
        seen |= fresh
        waiting += fresh
    return len(seen) == len(solid)


def _first_level(wanted: Wanted, random: Random) -> Level:
    if wanted.start is None:
        return seed_puzzle(wanted.lattice, 2 if wanted.is_of_balance else _ANCHOR, random)
    return wanted.start if wanted.is_of_balance else _weighted(wanted.start, _ANCHOR)


def _weighted(level: Level, weight: int) -> Level:
    (cell, _), *others = level.dice
    return replace(level, dice=((cell, Die(Colour.WHITE, weight)), *others))


def anneal(wanted: Wanted, seed: str) -> Study | None:
    random = Random(seed)
    level, cost, best, least = (
        _first_level(wanted, random),
        99.0,
        None,
        inf,
    )
    for step in range(wanted.steps):
        heat = _HOT * exp(log(_COLD / _HOT) * step / wanted.steps)
        most, other = cost - heat * log(1 - random.random()), changed(level, wanted.dice, wanted.pieces, random)
        new_cost, study = cost_of(other, wanted, most)
        if new_cost <= most:
            level, cost = other, new_cost
        if study and new_cost < least and not (wanted.start and difference(other, wanted.start) < LEAST_DIFFERENCE + 3):
            best, least = study, new_cost
    return best


def trimmed(study: Study, wanted: Wanted) -> Study:
    """Remove every die, colour, weight and stone that the puzzle can lose and stay as sound and as interesting."""
    most = _cost_of_dullness(study, wanted) + 0.05
    for level in trimmings(study.level):
        _, plainer = cost_of(level, wanted, 99)
        if (
            plainer
            and plainer.idea is study.idea
            and _cost_of_dullness(plainer, wanted) <= most
            and _is_playable(plainer)
        ):
            return trimmed(plainer, wanted)
    return study


def lightened(study: Study) -> Study:
    """Give a puzzle that is not about balance just enough weight for all its lines of play to be plainly steady."""
    for weight in _WEIGHTS if study.level.dice[0][1].weight == _ANCHOR else ():
        level = _weighted(study.level, weight)
        start = Structure.at_start(level)
        ways = (accumulate(line, lambda at, each: at.with_cascade(*each), initial=start) for line in study.lines)
        if all(each.margin > _COMFORTABLE for way in ways for each in way):
            return Study(level)
    return study


def clearest(study: Study) -> Study:
    """Turn the puzzle so that the cells that matter are hidden least, and the way to the finish crosses the screen."""

    def clarity(view: Study) -> float:
        seen = view.points_seen(view.level.solid_cells | view.cells_that_matter())
        across = abs(view.level.finish[0].low[0] - view.start.centre_of_mass[0])
        return sum(seen.values()) + 6 * across - 30 * len(view.hidden_cells())

    return max(map(Study, turned(study.level)), key=clarity) if study.is_sound else study


def _is_playable(study: Study) -> bool:
    return study.proof.moves >= LEAST_MOVES and study.branches <= MOST_LINES and len(study.lines) <= MOST_ENDINGS


def candidate(wanted: Wanted, seed: str) -> Level | None:
    if not (found := anneal(wanted, seed)):
        return None
    try:
        for study in (clearest(lightened(each)) for each in (trimmed(found, wanted), found)):
            if (
                study.is_sound
                and not any(study.idle_pieces())
                and _is_playable(study)
                and not study.hidden_cells()
                and study.beats_rote()
                and not any(study.loopholes())
            ):
                return replace(study.level, title=seed, puzzle=tuple(sorted(study.level.puzzle, key=RAINBOW.index)))
    except BadInput:
        pass  # too large to prove with Bullet judging
    return None


def main(
    folder: Path,
    lattice: Lattice = Lattice.HEX,
    dice: Annotated[int, typer.Option(min=1, max=len(_POSITIONS) - 1)] = 3,
    idea: Annotated[str, typer.Option(help=", ".join(each.name.lower() for each in Idea))] = "",
    branches: Annotated[bool, typer.Option(help="Prefer a key whose cascade branches.")] = False,
    grow: Annotated[Path | None, typer.Option(help="A puzzle to start from, with as many dice or one fewer.")] = None,
    reach: Annotated[int, typer.Option(help="Prefer a finish this many cells off.")] = 3,
    piece: Annotated[list[Piece] | None, typer.Option(help="A kind of piece that it must turn on.")] = None,
    tries: int = 20,
    steps: int = 2000,
    seed: str = "",
    jobs: int = 2,
) -> None:
    chosen = Idea[one_of(idea, "--idea", [each.name.lower() for each in Idea]).upper()] if idea else None
    names = (lattice, str(dice), *(piece or ()), idea, "branches" * branches, seed)
    seeds = ["-".join(filter(None, (*names, str(number)))) for number in range(1, tries + 1)]
    start = read_level(grow) if grow else None
    wanted = Wanted(
        start.lattice if start else lattice, dice, chosen, branches, steps, start, reach, tuple(piece or ())
    )
    folder.mkdir(parents=True, exist_ok=True)
    for level in filter(None, parallel_map(partial(candidate, wanted), seeds, jobs)):
        (folder / f"{level.title}.toml").write_text(level_to_toml(level), encoding="utf-8", newline="\n")
        print(level.title, flush=True)


if __name__ == "__main__":
    typer.run(main)
