"""Makes varied levels for fitting the chance to win. None comes from the half of the campaign that tests the fit."""

from dataclasses import replace
from datetime import date, timedelta
from random import Random

import numpy as np

from benchmarks.rollouts import campaign_half
from diedie.campaign.daily import daily_level
from diedie.errors import BadInput
from diedie.tower.dice import RAINBOW, Die
from diedie.tower.lattice import Box, Lattice
from diedie.tower.level import Level
from diedie.tower.start_check import check_start, doubts
from training.fit_brickwork import random_level


def practice_level(random: Random) -> Level:
    """Choose a campaign level or a Daily and often alter it, or make a random wall."""
    kind = random.random()
    if kind < 0.25:
        level = random_level(np.random.default_rng(random.getrandbits(32)))
        return if_valid(_with_finish_box(level, random)) or level if random.random() < 0.5 else level
    if kind < 0.4:
        level = daily_level(date(2026, 1, 1) + timedelta(random.randrange(365)))
    else:
        level = random.choice(campaign_half(is_held_out=False))
    for alter in _with_loaded_deck, _with_turn_limit, _with_lighter_dice, _with_obstacle:
        if random.random() < 0.25:
            level = if_valid(alter(level, random)) or level
    return level


def _with_finish_box(level: Level, random: Random) -> Level:
    """Give a wall a finish box, anywhere beyond its ends or above it."""
    (first, _), *_, (last, _) = level.dice
    x, y = random.randint(first[0] - 7, last[0] + 5), random.randint(1, first[1] + 7)
    box = Box((x, y, 0), (x + random.randint(1, 3), y + random.randint(1, 2), 0))
    return replace(level, finish=(box,), goal_height=y + 1)


def _with_loaded_deck(level: Level, random: Random) -> Level:
    return replace(level, deck=(RAINBOW[random.randrange(3)], *random.choices(RAINBOW, k=random.randint(2, 6))))


def _with_turn_limit(level: Level, random: Random) -> Level:
    return replace(level, turn_limit=round((level.par or level.goal_height) * random.uniform(0.8, 1.5)), par=None)


def _with_lighter_dice(level: Level, random: Random) -> Level:
    share = random.uniform(0.3, 0.8)
    return replace(
        level, dice=tuple((at, Die(die.colour, max(1, round(die.weight * share)))) for at, die in level.dice)
    )


def _with_obstacle(level: Level, random: Random) -> Level:
    """Put a slab of stone between the start and the finish."""
    start, end = level.dice[0][0], level.finish[0].low if level.finish else (0, level.goal_height, 0)
    share = random.uniform(0.3, 1)
    middle = np.rint(np.multiply(start, 1 - share) + np.multiply(end, share)).astype(int)
    sizes = np.array([[random.randint(0, 3) for _ in range(3)] for _ in range(2)])
    sizes[:, random.randrange(2)] = 0
    sizes[:, 2] *= level.lattice is Lattice.CUBE
    (x, y, z), high = (middle - sizes[0]).tolist(), (middle + sizes[1]).tolist()
    return replace(level, stone=(*level.stone, Box((x, max(0, y), z), tuple(high))))


def if_valid(level: Level) -> Level | None:
    try:
        check_start(level)
    except BadInput:
        return None
    return None if doubts(level) else level
