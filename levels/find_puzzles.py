"""Find candidate puzzles: python -m levels.find_puzzles FOLDER --lattice hex --dice 3 --tries 40

Each try anneals a trivial puzzle towards one that needs all its dice, has one key and is small, and then trims it.
Those that meet the standard are written to FOLDER, to be looked at, chosen from and titled.
"""

from bisect import bisect
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import accumulate
from math import exp, inf, log
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from diedie.campaign.catalogue import read_level
from diedie.entries import one_of
from diedie.errors import BadInput
from diedie.tower.dice import Colour, Die, Trait, largest_first
from diedie.tower.formats.level_writer import level_to_toml
from diedie.tower.lattice import Lattice
from diedie.tower.level import Level
from diedie.tower.puzzles.solver import Solver
from diedie.tower.puzzles.themes import Theme
from diedie.tower.structure import Structure
from diedie.workers import parallel_map
from levels.puzzle_changes import TARGET_STEP, Piece, changed, for_points, seed_puzzle, trimmings, turned
from levels.puzzle_costs import Wanted, budget_for, cost_of, cost_of_dullness
from levels.puzzle_likeness import LEAST_DIFFERENCE, difference
from levels.puzzle_standard import Study

_HOT, _COLD = 0.55, 0.2
_ANCHOR = 60  # a weight that takes balance out of a puzzle
_WEIGHTS = (1, 2, 3, 5, 8, 12, 20, _ANCHOR)
_COMFORTABLE = 0.16  # a margin that nobody need think about
_TARGETS = range(TARGET_STEP, 128 * TARGET_STEP, TARGET_STEP)
_SPARE_DIFFERENCE = 3  # cells, since trimming brings a puzzle nearer to the one that it grew from


def _first_level(wanted: Wanted, start: Level | None, random: Random) -> Level:
    if start:
        return start if wanted.is_of_balance else _weighted(start, _ANCHOR)
    level = seed_puzzle(wanted.lattice, 2 if wanted.is_of_balance else _ANCHOR, random)
    return for_points(level, wanted.dice, random) if wanted.is_for_points else level


def _weighted(level: Level, weight: int) -> Level:
    (cell, _), *others = level.dice
    return replace(level, dice=((cell, Die(Colour.WHITE, weight)), *others))


def _with_highest_target(level: Level) -> Level:
    """Ask for the most points that are sure, which leaves the fewest keys."""

    def is_too_high(target: int) -> bool:
        return not Solver(Structure.at_start(replace(level, target=target)), budget_for(level)).wins(level.puzzle)

    with suppress(BadInput):
        return replace(level, target=TARGET_STEP * max(1, bisect(_TARGETS, False, key=is_too_high)))
    return level


def anneal(wanted: Wanted, steps: int, start: Level | None, seed: str) -> Study | None:
    random = Random(seed)
    level, cost, best, least = _first_level(wanted, start, random), 99.0, None, inf
    level = _with_highest_target(level) if level.target else level
    for step in range(steps):
        heat = _HOT * exp(log(_COLD / _HOT) * step / steps)
        most = cost - heat * log(1 - random.random())
        other = changed(level, wanted.dice, wanted.pieces, wanted.traits, random) if step else level
        if step and other == level:
            continue
        new_cost, study = cost_of(other, wanted, most)
        if new_cost <= most:
            level, cost = other, new_cost
        is_better = study is not None and new_cost < least
        if is_better and not (start and difference(other, start) < LEAST_DIFFERENCE + _SPARE_DIFFERENCE):
            best, least = study, new_cost
    return best


def trimmed(study: Study, wanted: Wanted) -> Study:
    """Remove every die, colour, weight and stone that the puzzle can lose and stay as sound and as interesting."""
    most = cost_of_dullness(study, wanted) + 0.05
    for level in trimmings(study.level):
        _, plainer = cost_of(level, wanted, 99)
        if (
            plainer
            and cost_of_dullness(plainer, wanted) <= most
            and plainer.is_playable
            and plainer.theme is study.theme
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
        across = sum(abs(box.low[0] - view.start.centre_of_mass[0]) for box in view.level.finish)
        return sum(seen.values()) + 6 * across - 30 * len(view.hidden_cells())

    can_turn = study.is_sound and study.level.lattice is Lattice.CUBE
    return max(map(Study, turned(study.level)), key=clarity) if can_turn else study


def candidate(wanted: Wanted, steps: int, start: Level | None, seed: str) -> Level | None:
    """Make one try at a puzzle that meets the standard, growing it from `start` if there is one."""
    if not (found := anneal(wanted, steps, start, seed)):
        return None
    with suppress(BadInput):  # too large to prove with Bullet judging
        study = clearest(lightened(trimmed(found, wanted)))
        if not any(study.shortcomings()):
            return replace(study.level, title=seed, tip="", puzzle=largest_first(study.level.puzzle))
    return None


def main(
    folder: Path,
    lattice: Lattice = Lattice.HEX,
    dice: Annotated[int, typer.Option(min=1, max=5)] = 3,
    theme: Annotated[Theme | None, typer.Option(help="With cash-in or set-up, the puzzle is for points.")] = None,
    grow: Annotated[Path | None, typer.Option(help="A puzzle to start from, with as many dice or one fewer.")] = None,
    reach: Annotated[int, typer.Option(help="Prefer a finish this many cells off.")] = 3,
    piece: Annotated[list[Piece] | None, typer.Option(help="A kind of piece that it must turn on.")] = None,
    trait: Annotated[list[str] | None, typer.Option(help="A trait that its dice may have.")] = None,
    tries: int = 20,
    steps: int = 2000,
    seed: str = "",
    jobs: int = 2,
) -> None:
    traits = tuple(Trait[one_of(each, "--trait", list(map(str, Trait))).upper()] for each in trait or ())
    names = (lattice, str(dice), *(piece or ()), *map(str, traits), theme, seed)
    seeds = ["-".join(filter(None, (*names, str(number)))) for number in range(1, tries + 1)]
    start = read_level(grow) if grow else None
    wanted = Wanted(start.lattice if start else lattice, dice, theme, tuple(piece or ()), traits, reach)
    folder.mkdir(parents=True, exist_ok=True)
    for level in filter(None, parallel_map(partial(candidate, wanted, steps, start), seeds, jobs)):
        (folder / f"{level.title}.toml").write_text(level_to_toml(level), encoding="utf-8", newline="\n")
        print(level.title, flush=True)


if __name__ == "__main__":
    typer.run(main)
