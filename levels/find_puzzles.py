"""Find candidate puzzles: python -m levels.find_puzzles FOLDER --theme sacrifice --lattice hex --dice 3 --tries 40

Each try looks through random positions for a goal that makes a puzzle on the theme, and then trims that puzzle.
Those that meet the standard are written to FOLDER, to be looked at, chosen from and titled.
"""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import accumulate, islice
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from diedie.errors import BadInput
from diedie.tower.dice import Colour, Die, largest_first
from diedie.tower.formats.level_writer import level_to_toml
from diedie.tower.lattice import Lattice
from diedie.tower.level import Level
from diedie.tower.puzzles.themes import Theme
from diedie.tower.structure import Structure
from diedie.workers import parallel_map
from levels.puzzle_search import from_parent, from_random_starts, is_good, sound_study
from levels.puzzle_standard import Study
from levels.puzzle_starts import ANCHOR, Wanted
from levels.puzzle_trimmings import trimmings, turned

_POLISHES = 3  # rough puzzles that one try may trim
_VIEWS = 3  # with nothing hidden, that are compared
_WEIGHTS = (1, 2, 3, 5, 8, 12, 20, ANCHOR)
_COMFORTABLE = 0.16  # a margin that nobody need think about


def trimmed(study: Study) -> Study:
    """Remove every die, colour, trait and stone that the puzzle can lose, and keep its key and its theme."""
    for plainer in filter(None, map(sound_study, trimmings(study.level))):
        if plainer.key.cell == study.key.cell and is_good(plainer, [study.theme]):
            return trimmed(plainer)
    return study


def lightened(study: Study) -> Study:
    """Give a puzzle that is not about balance just enough weight for all its lines of play to be plainly steady."""
    (cell, first), *others = study.level.dice
    for weight in _WEIGHTS if first.weight == ANCHOR else ():
        level = replace(study.level, dice=((cell, Die(Colour.WHITE, weight)), *others))
        start = Structure.at_start(level)
        ways = (accumulate(line, lambda at, each: at.with_cascade(*each), initial=start) for line in study.lines)
        if all(each.margin > _COMFORTABLE for way in ways for each in way):
            return Study(level)
    return study


def clearest(study: Study) -> Study:
    """Turn the puzzle so that the cells that matter are hidden least, and the way to the finish crosses the screen."""

    def across(level: Level) -> float:
        return sum(abs(box.low[0] - level.dice[0][0][0]) for box in level.finish)

    def clarity(view: Study) -> float:
        seen = view.points_seen(view.level.solid_cells | view.cells_that_matter())
        return sum(seen.values()) + 6 * across(view.level)

    if study.level.lattice is Lattice.HEX or not study.is_sound:
        return study
    views = map(Study, sorted(turned(study.level), key=across, reverse=True))
    return max(islice((view for view in views if not view.hidden_cells()), _VIEWS), key=clarity, default=study)


def candidate(wanted: Wanted, seed: str, others: Collection[Theme] = (), parent: Level | None = None) -> Level | None:
    """Make one try at a puzzle that meets the standard. One that has any of the `others` as its theme will do too."""
    random = Random(seed)
    rough = from_parent(parent, wanted.dice, random) if parent else from_random_starts(wanted, random)
    promising = (each for each in rough if is_good(each, {wanted.theme, *others}) and each.beats_rote())
    with suppress(BadInput):  # too large to prove with Bullet judging
        for study in islice(promising, _POLISHES):
            study = clearest(lightened(trimmed(study)))
            if not any(study.shortcomings()):
                return replace(study.level, title=seed, puzzle=largest_first(study.level.puzzle))
    return None


def main(
    folder: Path,
    theme: Annotated[Theme, typer.Option(help="With cash-in or set-up, the puzzle is for points.")] = Theme.SACRIFICE,
    lattice: Lattice = Lattice.HEX,
    dice: Annotated[int, typer.Option(min=1, max=4)] = 3,
    tries: int = 20,
    seed: str = "",
    jobs: int = 2,
) -> None:
    wanted = Wanted(theme, lattice, dice)
    seeds = ["-".join(filter(None, (*map(str, wanted), seed, str(number)))) for number in range(1, tries + 1)]
    folder.mkdir(parents=True, exist_ok=True)
    for level in filter(None, parallel_map(partial(candidate, wanted), seeds, jobs)):
        (folder / f"{level.title}.toml").write_text(level_to_toml(level), encoding="utf-8", newline="\n")
        print(level.title, flush=True)


if __name__ == "__main__":
    typer.run(main)
