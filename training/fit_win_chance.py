"""Fit the chance to win that the expert plays by, and write diedie/tower/players/win_chance.json.

    python -m training.fit_win_chance

The expert plays on from positions that a weak player has left, on the levels of practice_levels.py. It plays by the
weights that are there, so each run is one round of learning. Fitting takes about ten minutes on two cores.
It changes the expert's games, so the levels' figures and the review's estimate must then be made again.
"""

import json
import os
from pathlib import Path
from random import Random

import numpy as np
import typer

from benchmarks.rollouts import CLIMBERS, take_over, weak_game
from diedie.tower.lattice import Flags, Floats, Lattice
from diedie.tower.players.win_chance import LOSSES, inputs_of
from diedie.tower.rules import Outcome
from diedie.workers import parallel_map
from training.practice_levels import practice_level

WEIGHTS = Path(__file__).resolve().parent.parent / "diedie" / "tower" / "players" / "win_chance.json"
RIDGE = 3.0
GAMES_A_LEVEL = 4
LAST_TURNS = 5  # of a weak game, where the poor positions are


def examples(number: int) -> list[tuple[Lattice, Floats, Outcome]]:
    level, random = practice_level(Random(f"level-{number // GAMES_A_LEVEL}")), Random(number)
    if not (weak := [step for step in weak_game(level, f"fit-{number}", CLIMBERS) if step.is_open]):
        return []
    first = random.choice(weak[-LAST_TURNS:] if random.random() < 0.7 else weak)
    steps = [first, *take_over(first)]
    rows = (inputs_of(step.before.position, step.estimate.features)[-1] for step in steps if step.is_open)
    return [(level.lattice, row, steps[-1].after.outcome) for row in rows]


def logistic_regression(inputs: Floats, losses: Flags) -> Floats:
    """Fit by Newton's method a column of weights for each column of `losses`, giving its log odds against a win."""
    kinds = range(losses.shape[1])
    weights = np.zeros((inputs.shape[1], len(kinds)))
    for _ in range(25):
        odds = np.exp((inputs @ weights).clip(-30, 30))
        chances = odds / (1 + odds.sum(axis=1, keepdims=True))
        slope = inputs.T @ (chances - losses) + RIDGE * weights
        blocks = [[inputs.T * (chances[:, a] * ((a == b) - chances[:, b])) @ inputs for b in kinds] for a in kinds]
        step = np.linalg.solve(np.block(blocks) + RIDGE * np.eye(weights.size), slope.T.ravel())
        # A whole step can overshoot while the odds are far out.
        weights -= step.reshape(len(kinds), -1).T / max(1, np.abs(step).max() / 2)
    return weights


def write_weights(found: list[tuple[Lattice, Floats, Outcome]]) -> None:
    tables = []
    for lattice in Lattice:
        _, inputs, outcomes = zip(*(each for each in found if each[0] is lattice), strict=True)
        weights = logistic_regression(np.array(inputs), np.array(outcomes)[:, None] == np.array(LOSSES))
        rows = (
            f'    "{loss}": {json.dumps(row)}' for loss, row in zip(LOSSES, weights.T.round(3).tolist(), strict=True)
        )
        tables.append(f'  "{lattice}": {{\n' + ",\n".join(rows) + "\n  }")
        print(f"{lattice}: {len(inputs):,} positions, {outcomes.count(Outcome.WON) / len(inputs):.0%} won")
    WEIGHTS.write_text("{\n" + ",\n".join(tables) + "\n}\n", encoding="utf-8", newline="\n")


def main(games: int = 4000) -> None:
    write_weights([each for game in parallel_map(examples, range(games), os.cpu_count() or 1) for each in game])


if __name__ == "__main__":
    typer.run(main)
