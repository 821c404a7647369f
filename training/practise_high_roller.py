"""Play the towers on which High Roller's expert tries its purchases: python -m training.practise_high_roller

It writes diedie/high_roller/expert/practice.npz. Run it after adding a charm or a site, or after changing what a charm
asks of the player. A change of price or of pay does not need it.
"""

import random
from dataclasses import replace
from importlib.resources import files
from pathlib import Path

import numpy as np

from diedie.high_roller.charms import CHARMS
from diedie.high_roller.expert.practice import PracticeTowers, circumstances_of
from diedie.high_roller.rules import new_run, quickly_stands
from diedie.high_roller.run import HeldCharm, Run, RunSetup, TowerOffer
from diedie.high_roller.sites import SITES
from diedie.high_roller.towers import level_of
from diedie.tower.dice import KINDS, RAINBOW, Colour, SpecialDie, largest_first
from diedie.tower.goal import PointsGoal
from diedie.tower.players.points import QUICK, planned_moves, to_score
from diedie.tower.rules import new_game, play_move
from diedie.tower.scoring import MOST_POINTS

TOWERS = 2500
STORE = Path(str(files("diedie.high_roller.expert") / "practice.npz"))
NAMED = (Colour.WHITE, *KINDS)


def practice_run(whim: random.Random) -> Run:
    """Make a run with four random charms, and a bag that leans towards two random dice."""
    dice = [*RAINBOW, *whim.choices(RAINBOW, k=2), *whim.choices(KINDS, k=2) * 2, *whim.choices(RAINBOW) * 2]
    charms = tuple(map(HeldCharm, whim.sample(list(CHARMS.values()), 4)))
    return replace(new_run(RunSetup("practice")), dice=largest_first(dice), charms=charms)


def practised(towers: int) -> PracticeTowers:
    circumstances: list[dict[str, float]] = []
    turns: list[tuple[int, ...]] = []
    fills: list[tuple[int, ...]] = []
    for tower in range(towers):
        whim = random.Random(tower)
        run, site = practice_run(whim), whim.choice(list(SITES.values()))
        circumstances.append(circumstances_of(run, site))
        game = new_game(level_of(run, TowerOffer(whim.choice(site.layouts), MOST_POINTS, 0, None, None)), str(tower))
        goal = game.level.goal
        assert isinstance(goal, PointsGoal)
        while not game.is_over:
            before, move = game.structure, planned_moves(game.position, to_score, QUICK)[0].move
            game, turn = play_move(game, move, quickly_stands)
            if not turn.stood:
                break
            for _, cell in game.structure.filled_by(turn.cells):
                die, floor, reach = goal.facts_of(game.structure.dice[cell], cell)
                kind = SpecialDie(die.colour, die.trait) if die.trait else die.colour
                fills.append((len(turns), NAMED.index(kind), floor, reach))
            facts = game.structure.facts_of_turn(before, turn.kind, turn.cells)
            counted = facts.number, facts.turns_after, facts.touched, facts.laid, facts.rise, facts.creaks()
            turns.append((tower, NAMED.index(turn.kind), *counted))
    names = sorted({name for each in circumstances for name in each})
    return PracticeTowers(
        np.array(names),
        np.array([[each.get(name, 0) for name in names] for each in circumstances], dtype=np.float16),
        np.array(list(map(str, NAMED))),
        np.array(turns, dtype=np.int64).T.copy(),
        np.array(fills, dtype=np.int64).T.copy(),
    )


if __name__ == "__main__":
    np.savez_compressed(STORE, **practised(TOWERS)._asdict())
