"""Fit the expert's estimate of the chance to reach a target: python -m training.fit_points

The expert plays varied levels with the weights that it has, and the weights that best explain its wins replace them.
The script prints how true the estimate is, by fifths, on games that were kept out of the fit.
"""

import json
import random
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

import numpy as np

from diedie.tower.dice import KINDS, RAINBOW, Colour, Die
from diedie.tower.formats.record import replay
from diedie.tower.lattice import Box, Floats, Lattice
from diedie.tower.level import Level
from diedie.tower.players import Player, play_out
from diedie.tower.players.points import prospects_after
from diedie.tower.players.points_outlook import Prospects
from diedie.tower.rules import Outcome

GAMES, HELD_OUT = 400, 150
WEIGHTS = Path(str(files("diedie.tower.players") / "points.json"))


def practice_level(seed: int) -> Level:
    """Make a pedestal of white dice, with a target that is sometimes easy and sometimes out of reach."""
    whim = random.Random(seed)
    lattice = whim.choice([Lattice.CUBE, Lattice.CUBE, Lattice.HEX])
    width, turns = whim.randint(2, 3), whim.randint(5, 12)
    right, back = (width + 1, 0) if lattice is Lattice.HEX else (width - 1, width - 1)
    return Level(
        title=f"Practice {seed}",
        goal_height=0,
        stone=(Box((0, 0, 0), (right, 1, back)),),
        dice=tuple((cell, Die(Colour.WHITE, 2)) for cell in Box((0, 2, 0), (right, 2, back)).cells()),
        lattice=lattice,
        deck=RAINBOW + tuple(whim.choices(KINDS, k=whim.choice([0, 0, 3]))),
        hand=whim.choice([1, 2, 3, 3]),
        turn_limit=turns,
        target=round(turns**2 * whim.uniform(2, 10)),
    )


def observations(seeds: range) -> Iterator[list[float]]:
    """Yield a row for each turn that a game went on from: its `Prospects`, and then whether the game was won."""
    for seed in seeds:
        record = play_out(practice_level(seed), Player.EXPERT, str(seed))
        games = list(replay(record))
        for before, turn in zip(games, record.turns[:-1], strict=False):
            facts = prospects_after(before.position, turn)
            yield [*(float(each[0]) for each in facts), record.outcome is Outcome.WON]


def chances_of(rows: Floats, weights: Floats) -> Floats:
    return Prospects(*rows.T[:-1]).chances(weights.tolist())


def fitted(rows: Floats, weights: Floats) -> Floats:
    """Scale each weight up and down in ever smaller steps, and keep whatever makes the wins more likely."""

    def surprise(weights: Floats) -> float:
        chances = chances_of(rows, weights).clip(1e-3, 1 - 1e-3)
        return -float(np.log(np.where(rows[:, -1] > 0, chances, 1 - chances)).mean())

    for step in np.geomspace(0.5, 0.005, 200):
        factors = np.exp(step * np.vstack([np.eye(len(weights)), -np.eye(len(weights))]))
        weights = min([weights, *(weights * factors)], key=surprise)
    return weights


def main() -> None:
    weights = fitted(np.array(list(observations(range(GAMES)))), np.array(json.loads(WEIGHTS.read_text("ascii"))))
    held_out = np.array(list(observations(range(GAMES, GAMES + HELD_OUT))))
    WEIGHTS.write_text(json.dumps(weights.round(3).tolist()) + "\n", "ascii")
    chances = chances_of(held_out, weights)
    for fifth in np.array_split(np.argsort(chances), 5):
        print(f"estimated {chances[fifth].mean():.0%}, won {held_out[fifth, -1].mean():.0%}")


if __name__ == "__main__":
    main()
