"""This gathers positions from weak play and strong, each with whether the expert went on to win from it."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from diedie.campaign.catalogue import campaign
from diedie.tower.dead_ends import is_cut_off
from diedie.tower.dice import DieKind
from diedie.tower.lattice import Floats, Lattice
from diedie.tower.level import Level
from diedie.tower.physics import stands
from diedie.tower.players import Player
from diedie.tower.players.win_chance import features_after, inputs_of, win_chances
from diedie.tower.rules import Game, Outcome, Position, Turn, new_game, play_move

_MOST_TURNS = 60  # for the weak player, and again for the expert
_LAST_TURNS = 5  # of a weak game, where the poor positions are


class Step(NamedTuple):
    position: Position
    turn: Turn
    after: Game

    def inputs(self) -> Floats:
        features = features_after(self.position, self.turn, self.after.structure)
        row: Floats = inputs_of(self.position, features)[0]
        return row

    def estimate(self) -> float:
        return float(win_chances(self.position, features_after(self.position, self.turn, self.after.structure))[0])


class Rollout(NamedTuple):
    steps: list[Step]  # the weak player's last, then the expert's; none of them ends the game
    outcome: Outcome  # unfinished if the finish was cut off, or the expert got nowhere


def campaign_half(is_held_out: bool) -> list[Level]:
    """List the half of the campaign that is for fitting, or the half for testing.

    Walls are few, so each counts three times.
    """
    climbs = (listing.level for listing in campaign() if listing.level.goal.has_finish)
    levels = [level for level in climbs if not level.has_pieces][is_held_out::2]
    return levels + 2 * [level for level in levels if level.lattice is Lattice.HEX]


def rollout(level: Level, seed: str) -> Rollout:
    random = Random(seed)
    start = new_game(level, seed)
    weak = [step for step in _play(start, Player.CLIMBER, random, slips=random.choice([0, 0.3])) if _is_alive(step)]
    if not weak:
        return Rollout([], Outcome.UNFINISHED)
    first = random.choice(weak[-_LAST_TURNS:] if random.random() < 0.7 else weak)
    # A new seed, or the choice of a position near the end would give the coming draws away.
    strong = list(
        _play(replace(first.after, seed=f"{seed}/on", dealt=_fresh_deal(first.after, random)), Player.EXPERT, random)
    )
    return Rollout([first, *filter(_is_alive, strong)], strong[-1].after.outcome)


def _fresh_deal(game: Game, random: Random) -> DieKind:
    return random.choice(game.level.supply.dealable(game.structure.has_legal_cell))


def _play(game: Game, player: Player, random: Random, slips: float = 0) -> Iterator[Step]:
    for _ in range(_MOST_TURNS):
        position = game.position
        move = random.choice(position.legal_moves() if random.random() < slips else player.best_moves(position))
        game, turn = play_move(game, move, stands)
        yield (step := Step(position, turn, game))
        if not _is_alive(step):
            return


def _is_alive(step: Step) -> bool:
    return not (step.after.is_over or is_cut_off(step.after.structure))
