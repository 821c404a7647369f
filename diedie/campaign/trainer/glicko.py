"""This is Mark Glickman's Glicko-2 rating system."""

from collections.abc import Callable, Sequence
from math import exp, log, pi, sqrt
from typing import NamedTuple

_SCALE = 400 / log(10)  # rating points to a unit of the logistic curve
_TAU = 0.5  # how freely the volatility may change
_TOLERANCE = 1e-6


class GlickoRating(NamedTuple):
    points: float
    deviation: float  # the standard error of the points
    volatility: float = 0.06


def chance_to_win(points: float, opponent: GlickoRating) -> float:
    return 1 / (1 + exp(-_weight(opponent) * (points - opponent.points) / _SCALE))


def rated(player: GlickoRating, results: Sequence[tuple[GlickoRating, bool]]) -> GlickoRating:
    """Give the rating after one period. Each of its results, one at least, is an opponent and whether it was beaten."""
    games = [(_weight(opponent), chance_to_win(player.points, opponent), is_won) for opponent, is_won in results]
    variance = 1 / sum(weight**2 * chance * (1 - chance) for weight, chance, _ in games)
    surprise = sum(weight * (is_won - chance) for weight, chance, is_won in games)
    doubt = (player.deviation / _SCALE) ** 2
    volatility = _new_volatility(player.volatility, doubt + variance, variance * surprise)
    doubt = 1 / (1 / (doubt + volatility**2) + 1 / variance)
    return GlickoRating(player.points + _SCALE * doubt * surprise, _SCALE * sqrt(doubt), volatility)


def _weight(opponent: GlickoRating) -> float:
    """A result counts for less when the opponent's own rating is in doubt."""
    return 1 / sqrt(1 + 3 * (opponent.deviation / _SCALE / pi) ** 2)


def _new_volatility(volatility: float, spread: float, improvement: float) -> float:
    """Find the likeliest volatility, by way of the logarithm of its square."""
    old = log(volatility**2)

    def slope(x: float) -> float:
        total = spread + exp(x)
        return exp(x) * (improvement**2 - total) / (2 * total**2) - (x - old) / _TAU**2

    # The first term of the slope is never under -1/2, so the slope is positive one _TAU down.
    bound = log(improvement**2 - spread) if improvement**2 > spread else old - _TAU
    return exp(_root(slope, old, bound) / 2)


def _root(function: Callable[[float], float], one: float, other: float) -> float:
    """Find a zero between these two bounds, by halving."""
    is_positive = function(one) > 0
    while abs(other - one) > _TOLERANCE:
        middle = (one + other) / 2
        one, other = (middle, other) if (function(middle) > 0) == is_positive else (one, middle)
    return one
