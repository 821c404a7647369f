"""This gathers positions from weak play and strong, each with whether the expert went on to win from it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from random import Random

from diedie.campaign.catalogue import WORLDS, listings_in
from diedie.tower.dead_ends import is_cut_off
from diedie.tower.dice import KINDS, Trait
from diedie.tower.lattice import Lattice
from diedie.tower.level import Level
from diedie.tower.players import Player
from diedie.tower.players.estimate import MoveEstimate
from diedie.tower.players.player import quick_verdict
from diedie.tower.rules import Game, Outcome, Turn, new_game, play_cascade, play_move

MOST_TURNS = 60  # for the expert, after which it has lost
CLIMBERS = (Player.CLIMBER, 0.0), (Player.CLIMBER, 0.3)  # each with the share of its moves that are random slips
WEAK_PLAYERS = *CLIMBERS, (Player.ROTE, 0.0), (Player.ROTE, 0.2)

_MOST_WEAK_TURNS = 30
_LAST_TURNS, _OTHER_TURNS = 4, 3  # of a weak game that are looked at: the poor positions are near its end
_SAMPLES = 12  # of a move's cascades
_SPECIAL_DICE = [kind for kind in KINDS if kind.trait not in {None, Trait.GOLD}]


@dataclass(frozen=True)
class Step:
    before: Game
    turn: Turn
    after: Game

    @cached_property
    def is_open(self) -> bool:
        """The game is open if it has not ended, and no goal is cut off."""
        return not (self.after.is_over or is_cut_off(self.after.structure))

    @cached_property
    def estimate(self) -> MoveEstimate:
        return MoveEstimate.of(self.before.position, self.turn, _SAMPLES)

    @property
    def is_won(self) -> bool:
        return self.after.outcome is Outcome.WON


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


def weak_game(level: Level, seed: str, players: Sequence[tuple[Player, float]] = WEAK_PLAYERS) -> list[Step]:
    """Let one of these players play, until the game is over, cut off or long."""
    random = Random(seed)
    player, slips = random.choice(players)
    return list(islice(_play(new_game(level, seed), player, random, slips), _MOST_WEAK_TURNS))


def handovers(weak: list[Step], random: Random) -> dict[int, Step]:
    """Choose steps of a weak game after which the expert is to take over: one for each fifth of the estimate, at most.

    Most positions are safe, so a plain sample would say little of the others.
    """
    steps = [step for step in weak if step.is_open]
    early, late = steps[:-_LAST_TURNS], steps[-_LAST_TURNS:]
    looked_at = late + random.sample(early, min(len(early), _OTHER_TURNS))
    random.shuffle(looked_at)
    return {fifth_of(step.estimate.after): step for step in looked_at}


def fifth_of(chance: float) -> int:
    return min(4, int(5 * chance))


def take_over(step: Step) -> Iterator[Step]:
    """Let the expert play on after that step, until the game is over or cut off."""
    # A new seed and a new deal, or the choice of a position near the end would give the coming draws away.
    seed = f"{step.before.seed}/{step.after.turns}"
    game, _ = play_cascade(replace(step.before, seed=seed), step.turn.kind, step.turn.cells, lambda _: True)
    return islice(_play(game, Player.EXPERT, Random(seed)), MOST_TURNS)


def _play(game: Game, player: Player, random: Random, slips: float = 0) -> Iterator[Step]:
    while True:
        position = game.position
        move = random.choice(position.legal_moves() if random.random() < slips else player.best_moves(position))
        after, turn = play_move(game, move, quick_verdict)
        yield (step := Step(game, turn, after))
        if not step.is_open:
            return
        game = after
