"""This builds structures of a given size to measure on."""

from dataclasses import replace

from diedie.campaign.attempt import Attempt
from diedie.campaign.course import endless
from diedie.tower.chance import Purpose, draw
from diedie.tower.lattice import Cell
from diedie.tower.rules import Game, play_turn

_LOOKS = 24  # legal cells considered each turn


def steadying_cell(game: Game) -> Cell:
    """Choose a cell quickly, in a way that builds a thick, balanced column."""
    structure, dealt = game.structure, game.position.dealt
    x, _, z = structure.moment
    legal = structure.legal_cells(dealt)
    some = [draw(legal, game.seed, Purpose.TIE_BREAK, game.turns, look) for look in range(_LOOKS)]
    return min(
        some, key=lambda cell: (x + 4 * cell[0]) ** 2 + (z + 4 * cell[2]) ** 2 + 30 * abs(cell[1] - structure.height)
    )


def attempt_with(dice: int) -> Attempt:
    """Play Endless by the real rules, but with heavier starting dice, until it has at least this many dice."""
    course = endless()
    heavy = tuple((cell, die._replace(weight=30)) for cell, die in course.level.dice)
    attempt = Attempt.begin(course._replace(level=replace(course.level, dice=heavy)), "benchmark")
    while len(attempt.game.structure.dice) < dice:
        game, turn = play_turn(attempt.game, steadying_cell(attempt.game), lambda structure: structure.margin > 0)
        attempt.games.append(game)
        attempt.turns.append(turn)
    return attempt
