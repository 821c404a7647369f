"""Add puzzles to the trainer's pool: python -m levels.make_pool --rounds 100 --seed WORD

Each round makes some tries at the kinds of puzzle that are short of their shares, and more at those that have
been found more often. The file is written after each round, so the script can be stopped. Use a new seed to go on.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

import typer

from diedie.campaign.catalogue import puzzles
from diedie.campaign.pool import PoolFile, pool_path, read_pool
from diedie.tower.lattice import Lattice
from diedie.tower.level import Level
from diedie.tower.puzzles.themes import Theme
from diedie.workers import parallel_map
from levels.find_puzzles import candidate
from levels.pool_file import entry_for, write_pool
from levels.puzzle_likeness import Collection
from levels.puzzle_starts import Wanted

SIZES = (Lattice.HEX, 1), (Lattice.HEX, 2), (Lattice.HEX, 3), (Lattice.CUBE, 1), (Lattice.CUBE, 2), (Lattice.CUBE, 3)
SHARES = {  # of each main theme, by the lattices and the numbers of dice in SIZES
    Theme.LAST_DIE: (26, 0, 0, 8, 0, 0),
    Theme.CASH_IN: (0, 24, 0, 0, 0, 0),
    Theme.SET_UP: (0, 80, 16, 0, 8, 0),
    Theme.GLASS: (0, 70, 6, 0, 12, 0),
    Theme.GEMS: (0, 90, 14, 0, 24, 0),
    Theme.WIND: (0, 90, 8, 0, 16, 0),
    Theme.ICE: (0, 56, 8, 0, 6, 0),
    Theme.STEERING: (0, 100, 40, 0, 50, 10),
    Theme.FOOTHOLD: (0, 60, 6, 0, 4, 0),
    Theme.SACRIFICE: (0, 80, 12, 0, 10, 0),
    Theme.CROWDING: (0, 16, 2, 0, 0, 0),
    Theme.BLOCK: (0, 24, 2, 0, 0, 0),
    Theme.TWO_PLUGS: (0, 0, 6, 0, 0, 4),
    Theme.PLUG: (0, 44, 14, 0, 14, 6),
    Theme.COUNTERWEIGHT: (0, 56, 4, 0, 8, 0),
    Theme.TWO_THREATS: (0, 40, 6, 0, 4, 0),
    Theme.SPECIAL_DIE: (0, 56, 14, 0, 26, 0),
    Theme.QUIET_MOVE: (0, 18, 0, 0, 0, 0),
    Theme.CUT_SHORT: (0, 20, 0, 0, 0, 0),
    Theme.ORDER: (0, 12, 0, 0, 2, 0),
    Theme.FORCED: (0, 4, 0, 0, 0, 0),
}

QUOTAS = Counter(
    {Wanted(theme, *size): share for theme, row in SHARES.items() for size, share in zip(SIZES, row, strict=True)}
)

MOST_ALIKE = 4  # puzzles with the same supply and the same themes

_RARE = Theme.CROWDING, Theme.BLOCK, Theme.TWO_THREATS, Theme.QUIET_MOVE, Theme.FORCED
_FROM_PARENTS = 0.3  # the share of tries that begin with a known puzzle, for a rare theme or a long puzzle
_TRIES = 40  # in a round


class Try(NamedTuple):
    wanted: Wanted
    seed: str
    others: list[Theme]
    parent: Level | None

    def run(self) -> Level | None:
        return candidate(*self)


def try_for(wanted: Wanted, short: Iterable[Wanted], known: dict[Wanted, list[Level]], seed: str) -> Try:
    random = Random(seed)
    parents = known.get(wanted, []) + known.get(wanted._replace(dice=wanted.dice - 1), [])
    is_scarce = wanted.theme in _RARE or (wanted.dice > 2 and not wanted.is_for_points)
    parent = random.choice(parents) if parents and is_scarce and random.random() < _FROM_PARENTS else None
    return Try(wanted, seed, [each.theme for each in short if each[1:] == wanted[1:] and each.theme in _RARE], parent)


def grown(pool: PoolFile, rounds: int, seed: str, jobs: int) -> Iterator[PoolFile]:
    """Yield the pool as it is after each round."""
    levels, known = [each.level for each in pool.puzzles], dict[Wanted, list[Level]]()
    tried, finds = Counter[Wanted](), Counter[Wanted]()
    collection = Collection([*levels, *(each.level for each in puzzles())])
    for puzzle, level in zip(pool.puzzles, levels, strict=True):
        known.setdefault(Wanted(puzzle.themes[0], level.lattice, len(level.puzzle)), []).append(level)
    uses = Counter((level.puzzle, puzzle.themes) for puzzle, level in zip(pool.puzzles, levels, strict=True))
    for number in range(rounds):
        short = QUOTAS - Counter({kind: len(levels) for kind, levels in known.items()})
        if not short:
            return
        weights = [missing * ((finds[kind] + 1) / (tried[kind] + 2)) ** 2 for kind, missing in short.items()]
        kinds = Random(f"{seed}-{number}").choices(list(short), weights, k=min(_TRIES, 2 * short.total()))
        tries = [try_for(kind, short, known, f"{seed}-{number}-{place}") for place, kind in enumerate(kinds)]
        tried.update(kinds)
        for level in filter(None, parallel_map(Try.run, tries, jobs)):
            entry = entry_for(pool.last_number + 1, level)
            kind = Wanted(entry.themes[0], level.lattice, len(level.puzzle))
            has_room = len(known.get(kind, ())) < QUOTAS[kind] and uses[level.puzzle, entry.themes] < MOST_ALIKE
            if has_room and collection.admit(level):
                uses[level.puzzle, entry.themes] += 1
                known.setdefault(kind, []).append(level)
                pool, finds[kind] = PoolFile(entry.number, (*pool.puzzles, entry)), finds[kind] + 1
        yield pool


def main(file: Path | None = None, rounds: int = 100, seed: str = "", jobs: int = 2) -> None:
    path = file or pool_path()
    for pool in grown(read_pool(path) if path.exists() else PoolFile(0, ()), rounds, seed, jobs):
        write_pool(path, pool)
        print(f"{len(pool.puzzles):,} of {QUOTAS.total():,}", flush=True)


if __name__ == "__main__":
    typer.run(main)
