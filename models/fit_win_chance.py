"""Fit the review's estimate of the chance to win, and write diedie/tower/players/win_chance.json.

    python -m models.fit_win_chance

The expert plays on from positions that a weak player has left, on half of the campaign and on sixty Dailies.
`python -m benchmarks estimate` tests the result on the other half. Fitting takes about four minutes on two cores.
"""

import json
import os
from datetime import date, timedelta
from functools import cache
from pathlib import Path

import numpy as np
import typer

from benchmarks.rollouts import campaign_half, rollout
from diedie.campaign.daily import daily_level
from diedie.tower.lattice import Floats, Lattice
from diedie.tower.level import Level
from diedie.workers import parallel_map

WEIGHTS = Path(__file__).resolve().parent.parent / "diedie" / "tower" / "players" / "win_chance.json"
RIDGE = 0.3
MOST_STEPS = 4  # taken from the start of each game, since its later ones say much the same


@cache
def levels() -> list[Level]:
    dailies = [daily_level(date(2026, 1, 1) + timedelta(days)) for days in range(60)]
    return 4 * campaign_half(is_held_out=False) + dailies


def examples(number: int) -> list[tuple[Lattice, Floats, bool]]:
    steps, is_won = rollout(levels(), f"fit-{number}")
    return [(step.after.level.lattice, step.inputs(), is_won) for step in steps[:MOST_STEPS]]


def logistic_regression(inputs: Floats, wins: Floats) -> Floats:
    """By Newton's method."""
    weights = np.zeros(inputs.shape[1])
    for _ in range(25):
        chances = 1 / (1 + np.exp(-inputs @ weights))
        curvature = inputs.T * (chances * (1 - chances)) @ inputs + RIDGE * np.eye(len(weights))
        weights -= np.linalg.solve(curvature, inputs.T @ (chances - wins) + RIDGE * weights)
    return weights


def main(games: int = 2400) -> None:
    found = [each for game in parallel_map(examples, range(games), os.cpu_count() or 1) for each in game]
    weights = {}
    for lattice in Lattice:
        _, inputs, wins = zip(*(each for each in found if each[0] is lattice), strict=True)
        weights[lattice] = logistic_regression(np.array(inputs), np.array(wins, dtype=np.float64)).round(3).tolist()
        print(f"{lattice}: {len(wins):,} positions, {np.mean(wins):.0%} won")
    lines = (f"  {json.dumps(lattice)}: {json.dumps(row)}" for lattice, row in weights.items())
    WEIGHTS.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    typer.run(main)
