"""Fit the review's estimate of the chance to win, and write diedie/tower/players/estimate.json.

    python -m training.fit_estimate FILE [--games N]

It plays games until the file holds that many, and then fits to them all, so a second fit takes only seconds. Delete the
file when the expert or the estimate's inputs change. `python -m benchmarks estimate` tests the result on other levels.
"""

import json
import os
import pickle
from pathlib import Path

import numpy as np
import typer
from numpy.random import Generator

from diedie.tower.lattice import Floats
from diedie.tower.players.correction import Example, targets
from diedie.tower.players.estimate import Estimator
from diedie.workers import parallel_map
from training.estimate_examples import examples

WEIGHTS = Path(__file__).resolve().parent.parent / "diedie" / "tower" / "players" / "estimate.json"
UNITS = 16
ROUNDS, PASSES, BATCH = 20, 3, 256  # the targets are found again for each round
RATE = 0.01
RIDGE = 3e-4
FIRST_WEIGHT = 2.0  # of a position that the weak player left: a review sees more of those than of the expert's


def gradients(estimator: Estimator, scaled: Floats, wanted: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """Give the gradient of the weighted mean cross-entropy and the ridge, for the hidden layer and for the output."""
    units = np.tanh(scaled @ estimator.hidden)
    layer = np.hstack([units, scaled])
    errors = (1 / (1 + np.exp(-layer @ estimator.output)) - wanted) * weights / weights.sum()
    hidden = scaled.T @ (np.outer(errors, estimator.output[: units.shape[1]]) * (1 - units**2))
    return hidden + RIDGE * estimator.hidden, errors @ layer + RIDGE * estimator.output


def untrained(inputs: Floats, rng: Generator) -> Estimator:
    lows, highs = np.quantile(inputs, [0.002, 0.998], axis=0).round(3)
    count = inputs.shape[1] + 1
    return Estimator(
        lows, np.maximum(highs, lows + 0.001), rng.normal(0, count**-0.5, (count, UNITS)), np.zeros(UNITS + count)
    )


def fit(found: list[Example], rng: Generator) -> Estimator:
    """Fit by gradient descent, with momentum and a step that is scaled to each weight and shrinks to nothing."""
    inputs = np.array([each.inputs for each in found], dtype=np.float64)
    samples = np.vstack([each.sample for each in found], dtype=np.float64)
    estimator, weights = untrained(inputs, rng), np.where([each.is_first for each in found], FIRST_WEIGHT, 1.0)
    scaled, layers = estimator.scaled(inputs), (estimator.hidden, estimator.output)
    means, squares = [np.zeros_like(each) for each in layers], [np.full_like(each, 1e-4) for each in layers]
    for done in range(ROUNDS):
        wanted = targets(found, estimator.chances(inputs), estimator.chances(samples))
        order = rng.permutation(PASSES * len(found)) % len(found)
        for batch in np.array_split(order, 1 + len(order) // BATCH):
            slopes = gradients(estimator, scaled[batch], wanted[batch], weights[batch])
            for layer, slope, mean, square in zip(layers, slopes, means, squares, strict=True):
                mean += 0.1 * (slope - mean)
                square += 0.005 * (slope**2 - square)
                layer[...] -= RATE * (1 - done / ROUNDS) ** 2 * mean / np.sqrt(square + 1e-14)
    return estimator


def as_json(estimator: Estimator) -> str:
    rows = (
        f'"{name}": {json.dumps(weights.round(3).tolist(), separators=(",", ":"))}'
        for name, weights in estimator._asdict().items()
    )
    return "{\n" + ",\n".join(rows).replace("],[", "],\n[") + "\n}\n"


def main(file: Path, games: int = 2500) -> None:
    played: list[list[Example]] = pickle.loads(file.read_bytes()) if file.exists() else []
    played += parallel_map(examples, range(len(played), games), os.cpu_count() or 1)
    file.write_bytes(pickle.dumps(played))
    found = [each for game in played for each in game]
    WEIGHTS.write_text(as_json(fit(found, np.random.default_rng(0))), encoding="utf-8", newline="\n")
    print(f"{len(played):,} games, {sum(each.is_first for each in found):,} takeovers, {len(found):,} positions")


if __name__ == "__main__":
    typer.run(main)
