"""Fit the network by which the expert judges walls of the hex lattice, and write diedie/tower/players/network.json.

    OPENBLAS_NUM_THREADS=1 python -m training.fit_brickwork

The network starts from noise and learns by temporal differences, from games that it plays on random levels.
Those games keep the real rules, except that the margin gives the verdict in place of Bullet.
It takes about five minutes on one core.
"""

import argparse
import json
from collections import deque
from collections.abc import Iterator
from math import inf
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from diedie.errors import BadInput
from diedie.tower.balance import TEETER
from diedie.tower.dice import RAINBOW, Colour, Die
from diedie.tower.lattice import Box, Flags, Floats, Ints, Lattice
from diedie.tower.level import Level
from diedie.tower.players.network import FADES, SCALE, Network
from diedie.tower.players.wall_features import Singles, WallFeatures, features_of
from diedie.tower.players.walls import EMPTY, FULL, WallRegion, Walls
from diedie.tower.start_check import check_start
from diedie.tower.structure import Structure

WEIGHTS = Path(__file__).parents[1] / "diedie" / "tower" / "players" / "network.json"

PATTERNS, OPINIONS = 24, 16  # the sizes of the hidden layers
LEVELS = 2400
GAMES = 40  # played side by side on each level
MOST_TURNS = 120
DISCOUNT = 0.999  # for each turn, so that dawdling costs something
TRACE = 0.3  # the share of the next turn's surprise that is passed back
MEMORY = 400  # levels whose games are learnt from
BATCH, BATCHES = 256, 12  # walls in a step of learning, and steps after each level
RATE, DECAY = 0.004, 0.01

# The order of an open cell's surroundings when the wall is seen from behind.
MIRROR = [1, 0, 5, 4, 3, 2, 7, 6, 11, 10, 9, 8, 12, 17, 16, 15, 14, 13]


class Examples(NamedTuple):
    """Holds walls met in play, and the chance of winning that each turned out to have."""

    walls: WallFeatures
    chances: Floats


def random_level(rng: Generator) -> Level:
    """Make a row of white dice on a pedestal, at times with obstacles, a finish box, a loaded deck or a turn limit."""

    def between(low: int, high: int) -> int:
        return int(rng.integers(low, high + 1))

    row, dice = between(2, 5), between(4, 15)
    first, last = -(dice // 2), (dice - 1) // 2
    goal = row + between(3, 12)
    narrow = rng.random() < 0.2
    ledge = between(-(dice // 2) + 1, 0) if narrow else between(0, 2)
    stone = [Box((first - ledge, 0, 0), (last + ledge + row % 2, row - 1, 0))]
    weight = between(2, 12) if narrow or rng.random() < 0.25 else 1
    for _ in range(between(1, 3) if rng.random() < 0.5 else 0):
        x, y = between(-10, 8), between(0, goal)
        across, up = (between(0, 2), between(2, 9)) if rng.random() < 0.5 else (between(1, 7), between(0, 1))
        stone.append(Box((x, y, 0), (x + across, y + up, 0)))
    x = between(-9, 7)
    finish = (Box((x, goal - 1, 0), (x + between(1, 3), goal + 1, 0)),) if rng.random() < 0.2 else ()
    deck = tuple(colour for colour in RAINBOW for _ in range(between(0, 3))) if rng.random() < 0.2 else ()
    level = Level(
        title="Practice",
        goal_height=goal,
        stone=tuple(stone),
        dice=tuple(((x, row, 0), Die(Colour.WHITE, weight)) for x in range(first, last + 1)),
        finish=finish,
        lattice=Lattice.HEX,
        deck=deck or RAINBOW,
        turn_limit=between(goal - row, 3 * (goal - row)) if rng.random() < 0.12 else None,
    )
    try:
        check_start(level)
    except BadInput:
        return random_level(rng)
    return level


class SelfPlay:
    """Plays many games of one level side by side, choosing each move by the network."""

    def __init__(self, level: Level, network: Network, rng: Generator) -> None:
        self.network, self.rng = network, rng
        box = Box((-14, 1, 0), (14, level.goal_height + 1, 0))
        start, self.region = Structure.at_start(level), WallRegion(level, box)
        self.walls = Walls.of(start, self.region, start.footing).copies(np.zeros(GAMES, dtype=np.int64))
        self.deck = np.array([colour.limit for colour in level.deck])
        self.turns_left: float = level.turn_limit or inf
        self.at_finish = np.zeros(self.region.size, dtype=np.bool_)
        self.at_finish[self.region.inside] = [level.is_finish(cell) for cell in box.cells()]

    def play(self) -> Examples:
        games = np.arange(GAMES)
        turns: list[tuple[Ints, WallFeatures, Floats, Floats]] = []
        while len(games) and len(turns) < MOST_TURNS:
            seen = features_of(self.walls, self.turns_left)
            expected, got, goes_on = self._turn()
            turns.append((games, seen, expected, got))
            games = games[goes_on]

        # A cascade's luck is taken out: only what later turns showed to be misjudged is passed back.
        later, examples = np.full(GAMES, np.nan), []
        for games, seen, expected, got in reversed(turns):
            later[games] = DISCOUNT * (expected + TRACE * np.nan_to_num(later[games] - got))
            examples.append(Examples(seen, later[games]))
        return joined(examples)

    def _turn(self) -> tuple[Floats, Floats, Flags]:
        """Play a turn of each game.

        Return the chance to win that its move promised, the chance after its cascade, and whether the game goes on.
        """
        self.turns_left -= 1
        cells = self.walls.with_closures().reshape(len(self.walls), -1)
        touching = np.where(cells < EMPTY, EMPTY - cells, 7)
        fitting = self.deck >= touching.min(axis=1)[:, None]
        limits = self.deck[(self.rng.random(fitting.shape) + fitting).argmax(axis=1)]
        games, spots = np.nonzero(touching <= limits[:, None])

        # Every legal cell gets a few samples, and the best three get more.
        for samples, kept in (3, 3), (12, 1):
            means = self._mean_chances(games, spots, limits[games], samples)
            order = np.lexsort([-means, games])
            best = order[np.arange(len(games)) - np.searchsorted(games, games) < kept]
            games, spots = games[best], spots[best]

        # The cell that looked best was partly lucky, so it is sampled afresh.
        expected, got = np.zeros((2, len(self.walls)))
        expected[games] = self._mean_chances(games, spots, limits[games], samples=6)
        walls, finished = self._cascade(games, spots, limits[games], self.rng.random(len(games)))
        got[games] = self._chances(walls, finished)
        alive = np.flatnonzero((got[games] > 0) & ~finished)
        goes_on = np.isin(np.arange(len(self.walls)), games[alive])
        self.walls = walls.copies(alive)
        return expected, got, goes_on

    def _mean_chances(self, games: Ints, spots: Ints, limits: Ints, samples: int) -> Floats:
        counts = np.minimum(samples, np.where(limits > 1, 3 * limits, 1))  # small dice have few cascades
        moves = np.repeat(np.arange(len(games)), counts)
        draws = (np.arange(len(moves)) + self.rng.random()) / counts[moves] % 1  # evenly spaced for each move
        chances = self._chances(*self._cascade(games[moves], spots[moves], limits[moves], draws))
        means: Floats = np.bincount(moves, chances) / counts
        return means

    def _cascade(self, games: Ints, spots: Ints, limits: Ints, draws: Floats) -> tuple[Walls, Flags]:
        """Return each game's wall after the cascade that its random draw (0 to 1) picks, and whether it finished."""
        walls, steps = self.walls.copies(games), self.region.steps
        line, growing = walls.cells.reshape(-1), np.arange(len(games))
        finished = np.zeros(len(games), dtype=np.bool_)
        while len(growing):
            walls.glue(growing, spots, limits)
            finished[growing] |= self.at_finish[spots]
            around = growing * self.region.size + spots + steps[:, None]
            cells = line.take(around)
            closed = (line.take(around + steps[:, None, None]) == FULL).any(axis=0)
            choices = ((cells < EMPTY) & (cells > EMPTY - limits) & ~closed).cumsum(axis=0)
            draws, picks = np.modf(draws * choices[-1])
            spots = spots + steps[(choices > picks).argmax(axis=0)]
            spawns = choices[-1] > 0
            growing, spots, limits, draws = growing[spawns], spots[spawns], limits[spawns] - 1, draws[spawns]
        return walls, finished

    def _chances(self, walls: Walls, finished: Flags) -> Floats:
        estimates = self.network.judge(features_of(walls, self.turns_left)).chances if self.turns_left else 0.0
        chances: Floats = np.where(finished, 1.0, estimates) * (walls.margins > TEETER)
        return chances


def joined(examples: list[Examples]) -> Examples:
    features, chances = zip(*examples, strict=True)
    return Examples(WallFeatures(*map(np.concatenate, zip(*features, strict=True))), np.concatenate(chances))


def batches(examples: Examples, rng: Generator) -> Iterator[Examples]:
    """Yield batches of randomly chosen walls, mirroring every other batch."""
    walls = examples.walls
    firsts = walls.counts.cumsum() - walls.counts
    for number in range(BATCHES):
        chosen = rng.integers(len(firsts), size=BATCH)
        counts = walls.counts[chosen]
        cells = np.repeat(firsts[chosen] - (counts.cumsum() - counts), counts) + np.arange(counts.sum())
        surroundings = walls.surroundings[cells][:, MIRROR] if number % 2 else walls.surroundings[cells]
        batch = WallFeatures(counts, walls.facts[chosen], surroundings, walls.traits[cells], walls.lags[cells])
        yield Examples(batch, examples.chances[chosen])


def gradients(network: Network, examples: Examples) -> list[Singles]:
    """Return the gradient of the mean cross-entropy for each of the network's matrices."""
    layers = network.judge(examples.walls)
    log_odds = ((layers.chances - examples.chances) / BATCH).astype(np.float32)[:, None]
    opinions = log_odds @ network.chances.T * (layers.opinions > 0)
    sums = (opinions @ network.opinions.T)[:, : len(FADES)] / (2 * layers.sums)
    promises = np.repeat(sums, examples.walls.counts, axis=0) * layers.promises
    patterns = promises @ network.promises.T * (layers.patterns > 0)
    return [
        layers.inputs.T @ patterns,
        layers.patterns.T @ promises,
        layers.summary.T @ opinions,
        layers.opinions.T @ log_odds,
    ]


class Adam:
    """Trains a network by gradient descent, with momentum, a step scaled to each weight, and weight decay."""

    def __init__(self, network: Network) -> None:
        self._network = network
        self._means = [np.zeros_like(matrix) for matrix in network]
        self._squares = [np.full_like(matrix, 1e-4) for matrix in network]

    def learn(self, examples: Examples, rate: float) -> None:
        slopes = gradients(self._network, examples)
        for matrix, slope, mean, square in zip(self._network, slopes, self._means, self._squares, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.005 * (slope**2 - square)
            matrix -= rate * (mean / np.sqrt(square + 1e-14) + DECAY * matrix)


def untrained(rng: Generator) -> Network:
    """Make a network of random weights, in matrices sized to fit a wall's features."""
    start = Structure.at_start(random_level(rng))
    seen = features_of(Walls.of(start, WallRegion(start.level, Box((0, 1, 0), (0, 1, 0))), start.footing), inf)
    inputs, summary = seen.inputs().shape[1], len(FADES) + seen.facts.shape[1]
    shapes = (inputs, PATTERNS), (PATTERNS, len(FADES)), (summary, OPINIONS), (OPINIONS, 1)
    return Network(*(rng.normal(0, shape[0] ** -0.5, shape).astype(np.float32) for shape in shapes))


def as_json(network: Network) -> str:
    """Write the weights as JSON, with one line for each unit of the network."""
    matrices = []
    for name, matrix in network._asdict().items():
        units = (json.dumps(unit, separators=(",", ":")) for unit in np.rint(matrix.T * SCALE).astype(int).tolist())
        matrices.append(f'"{name}": [\n' + ",\n".join(units) + "\n]")
    return "{\n" + ",\n".join(matrices) + "\n}\n"


def fit(levels: int, rng: Generator) -> Network:
    network = untrained(rng)
    adam, memory = Adam(network), deque[Examples](maxlen=MEMORY)
    for number in range(1, levels + 1):
        memory.append(SelfPlay(random_level(rng), network, rng).play())
        # Early games are soon out of date, so the memory starts short.
        recent = joined(list(memory)[-(5 + number // 4) :])
        for batch in batches(recent, rng):
            adam.learn(batch, RATE * min(1, 1.5 * (1.01 - number / levels)))
        if number % 200 == 0:
            print(f"{number} of {levels} levels: mean chance {recent.chances.mean():.3f}", flush=True)
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--levels", type=int, default=LEVELS, help="how many random levels to practise on")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    network = fit(options.levels, np.random.default_rng(options.seed))
    options.out.write_text(as_json(network), encoding="utf-8")


if __name__ == "__main__":
    main()
