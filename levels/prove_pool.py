"""Prove every puzzle of the trainer's pool: python -m levels.prove_pool

Each must meet the standard, be unlike the others, and have the themes that the file gives it. The exit status is 1 if
any fails. `--withdraw NUMBER` first takes a puzzle out of the file for good.
"""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from diedie.campaign.catalogue import puzzles
from diedie.campaign.pool import PoolFile, PoolPuzzle, pool_path, read_pool
from diedie.tower.puzzles.themes import Theme
from diedie.workers import parallel_map
from levels.pool_file import write_pool
from levels.puzzle_likeness import Collection
from levels.puzzle_standard import Study


def faults_of(puzzle: PoolPuzzle) -> list[str]:
    study = Study(puzzle.level)
    faults = list(study.shortcomings())
    if not faults and (themes := tuple(study.analysis.themes())) != puzzle.themes:
        faults.append(f"its themes are {', '.join(themes)}")
    return faults


def main(
    file: Path | None = None,
    withdraw: Annotated[list[int] | None, typer.Option(metavar="NUMBER")] = None,
    jobs: int = 2,
) -> None:
    path = file or pool_path()
    pool = read_pool(path)
    if withdraw:
        pool = PoolFile(pool.last_number, tuple(each for each in pool.puzzles if each.number not in withdraw))
        write_pool(path, pool)
    collection, failures = Collection(each.level for each in puzzles()), 0
    for puzzle, faults in zip(pool.puzzles, parallel_map(faults_of, pool.puzzles, jobs), strict=True):
        if faults or not collection.admit(puzzle.level):
            failures += 1
            print(f"{puzzle.id}: {'; '.join(faults) or 'it is like an earlier puzzle'}", flush=True)
    mains = Counter(each.themes[0] for each in pool.puzzles)
    for theme in Theme:
        print(f"{theme}: {sum(theme in each.themes for each in pool.puzzles)}, as the main theme {mains[theme]}")
    print(f"{len(pool.puzzles) - failures:,} of {len(pool.puzzles):,} are proved.")
    raise typer.Exit(min(1, failures))


if __name__ == "__main__":
    typer.run(main)
