"""This gathers positions from weak play and strong, each with whether the expert went on to win from it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random

from diedie.campaign.catalogue import WORLDS, listings_in
from diedie.tower.dice import KINDS, Trait
from diedie.tower.lattice import Lattice
from diedie.tower.level import Level
from diedie.tower.players import Player
from diedie.tower.players.play_outs import GameStep, expert_steps, steps_by
from diedie.tower.rules import Move, Position, new_game

MOST_TURNS = 60  # for the expert, after which it has lost
CLIMBERS = (Player.CLIMBER, 0.0), (Player.CLIMBER, 0.3)  # each with the share of its moves that are random slips
WEAK_PLAYERS = *CLIMBERS, (Player.ROTE, 0.0), (Player.ROTE, 0.2)

_MOST_WEAK_TURNS = 30
_LAST_TURNS, _OTHER_TURNS = 4, 3  # of a weak game that are looked at: the poor positions are near its end
_SPECIAL_DICE = [kind for kind in KINDS if kind.trait not in {None, Trait.GOLD}]


def campaign_half(is_held_out: bool, has_pieces: bool = False) -> list[Level]:
    """List the levels with a finish, and with pieces or without, in the half of the campaign for fitting or testing.

    The halves take each world's ids in turn, so a level stays in its half when it is changed or moved. Walls without
    pieces are few, so each counts three times.
    """
    halves = (sorted(listings_in(world), key=lambda listing: listing.id)[is_held_out::2] for world in WORLDS)
    climbs = (listing.level for half in halves for listing in half if listing.level.goal.has_finish)
    levels = [level for level in climbs if level.has_pieces == has_pieces]
    return levels + 2 * [level for level in levels if level.lattice is Lattice.HEX and not has_pieces]


def with_special_dice(level: Level, random: Random) -> Level:
    """Add a few dice of one trait or two to the deck."""
    traits = {random.choice(_SPECIAL_DICE).trait for _ in range(2)}
    dice = random.choices([kind for kind in _SPECIAL_DICE if kind.trait in traits], k=random.randint(2, 4))
    return replace(level, deck=(*level.deck, *dice))


def weak_game(level: Level, seed: str, players: Sequence[tuple[Player, float]] = WEAK_PLAYERS) -> list[GameStep]:
    """Let one of these players play, until the game is over, cut off or long."""
    random = Random(seed)
    player, slips = random.choice(players)

    def choose(position: Position) -> Move:
        return random.choice(position.legal_moves() if random.random() < slips else player.best_moves(position))

    return list(islice(steps_by(new_game(level, seed), choose), _MOST_WEAK_TURNS))


def handovers(weak: list[GameStep], random: Random) -> dict[int, GameStep]:
    """Choose steps of a weak game after which the expert is to take over: one for each fifth of the estimate, at most.

    Most positions are safe, so a plain sample would say little of the others.
    """
    steps = [step for step in weak if step.is_open]
    early, late = steps[:-_LAST_TURNS], steps[-_LAST_TURNS:]
    looked_at = late + random.sample(early, min(len(early), _OTHER_TURNS))
    random.shuffle(looked_at)
    return {fifth_of(step.estimate.after()): step for step in looked_at}


def fifth_of(chance: float) -> int:
    return min(4, int(5 * chance))


def take_over(step: GameStep, attempt: int = 0) -> Iterator[GameStep]:
    """Let the expert play on after that step, until the game is over or cut off."""
    # A new seed and a new deal, or the choice of a position near the end would give the coming draws away.
    return islice(expert_steps(step, f"{step.before.seed}/{step.after.turns}{'+' * attempt}"), MOST_TURNS)
