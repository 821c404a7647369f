"""A small neural network turns the features of a wall into the chance of winning from it.

Each open cell is scored for several kinds of promise. Those are summed over the wall, some counting only the
cells near the front and some counting all, and the sums give the chance. training/fit_brickwork.py fits the weights.
"""

import json
import pkgutil
from functools import cache
from typing import NamedTuple

import numpy as np

from diedie.tower.lattice import Floats
from diedie.tower.players.wall_features import Singles, WallFeatures

FADES = np.repeat(np.array([0, 0.25, 0.5, 1], dtype=np.float32), 4)  # of each kind of promise, per step of lag
SCALE = 100  # weights are stored as whole hundredths

_LEAST = np.float32(0.05)  # added to each sum, so that none has a logarithm of minus infinity


class Layers(NamedTuple):
    """Every layer of a judgement is kept, since fitting needs them all."""

    inputs: Singles
    patterns: Singles
    promises: Singles
    sums: Singles
    summary: Singles
    opinions: Singles
    chances: Floats


class Network(NamedTuple):
    """Each matrix is named after the layer that it makes."""

    patterns: Singles
    promises: Singles
    opinions: Singles
    chances: Singles

    def judge(self, features: WallFeatures) -> Layers:
        inputs = features.inputs()
        patterns = np.maximum(inputs @ self.patterns, 0)
        promises = np.exp(np.minimum(patterns @ self.promises, 10) - features.lags[:, None] * FADES)

        unsealed = features.counts > 0
        sums = np.full((len(features.counts), len(FADES)), _LEAST)
        sums[unsealed] += np.add.reduceat(promises, (features.counts.cumsum() - features.counts)[unsealed])
        summary = np.hstack([np.log(sums) / 2, features.facts])
        opinions = np.maximum(summary @ self.opinions, 0)
        log_odds = (opinions @ self.chances)[:, 0].astype(np.float64)
        chances = unsealed / (1 + np.exp(-log_odds.clip(-50, 50)))
        return Layers(inputs, patterns, promises, sums, summary, opinions, chances)


@cache
def fitted_network() -> Network:
    stored = json.loads(pkgutil.get_data(__name__, "network.json") or b"")
    return Network(*((np.array(stored[name]).T / SCALE).astype(np.float32) for name in Network._fields))
