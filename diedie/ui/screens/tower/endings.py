"""This module tells the player how a tower game ended."""

from diedie.tower.balance import Balance
from diedie.tower.level import CALM, Luck
from diedie.tower.rules import Game, Outcome
from diedie.tower.structure import Structure
from diedie.ui.art.headlines import HEADLINES
from diedie.words import counted


def headline_of(game: Game) -> str:
    return "Target met!" if game.outcome is Outcome.WON and game.level.goal.target else HEADLINES[game.outcome]


def what_happened(game: Game) -> str:
    """Tell of the game's end in a sentence or two."""
    level, structure, turns = game.level, game.structure, counted(game.turns, "turn")
    match game.outcome:
        case Outcome.WON:
            return _win(game)
        case Outcome.OUT_OF_TURNS:
            return _out_of_turns(game)
        case Outcome.SHATTERED:
            struck = (structure.dice[cell].colour for cell in structure.dice if cell in level.glass_cells)
            told = f"On turn {game.turns} the {max(struck, key=lambda colour: colour.limit)} die landed in the glass."
        case Outcome.FELL:
            told = _fall(structure)
        case Outcome.SEALED if level.supply.size:
            told = "No die that is left has a legal cell."
        case Outcome.SEALED:
            told = f"After {turns}, no die in the deck has a legal cell left."
        case Outcome.UNFINISHED:
            told = f"The record stops after {turns}."
    return f"{told} {_shortfall(game, level.goal.target)}" if level.goal.target else told


def _win(game: Game) -> str:
    level, turns = game.level, counted(game.turns, "turn")
    dice, points = counted(len(game.structure.dice), "die", "dice"), counted(game.points, "point")
    if level.luck is Luck.WORST and level.goal.target:
        return f"You scored {points} against the worst that the cascade could do."
    if level.luck is Luck.WORST:
        return "You reached the finish against the worst that the cascade could do."
    if level.goal.target:
        return f"You scored {points} in {turns}."
    if level.gems:
        return f"The tower took {counted(len(level.gems), 'gem')} and reached the finish in {turns}, with {dice}."
    return f"The tower reached the finish in {turns}, with {dice}."


def _out_of_turns(game: Game) -> str:
    level, structure = game.level, game.structure
    turns, gems = counted(game.turns, "turn"), counted(len(structure.gems_left), "gem")
    if level.goal.target:
        short = counted(level.goal.target - game.points, "point")
        if level.supply.size:
            return f"The dice ran out {short} short of the target."
        return f"The tower stands, but its {turns} ran out {short} short of the target."
    if level.supply.size:
        if structure.touches_finish:
            return f"The dice ran out, with {gems} still to take."
        if structure.gems_left:
            return f"The dice ran out short of the finish, with {gems} still to take."
        return "The dice ran out short of the finish."
    if structure.touches_finish:
        return f"The tower stands, but its {turns} ran out, with {gems} still to take."
    if structure.gems_left:
        return f"The tower stands, but its {turns} ran out short of the finish, with {gems} still to take."
    return f"The tower stands, but its {turns} ran out short of the finish."


def _shortfall(game: Game, target: int) -> str:
    if lost := game.structure.points - game.points:
        return f"That turn's {counted(lost, 'point')} did not count."
    return f"You were {counted(target - game.points, 'point')} short."


def _fall(structure: Structure) -> str:
    level, turn = structure.level, structure.turns
    if not structure.footing.corners:
        return f"On turn {turn} the ice melted, and left nothing to stand on."
    is_calm, past = structure.ground.pull == CALM, -structure.margin
    if structure.balance is Balance.TEETER and is_calm:
        tipped = f"On turn {turn} the centre of mass reached the very edge of the footing, and it tipped."
    elif structure.balance is Balance.TEETER:
        tipped = f"On turn {turn} the plumb line reached the very edge of the footing, and it tipped."
    elif is_calm:
        tipped = f"On turn {turn} the centre of mass went {past:.2f} past the edge of the footing."
    else:
        tipped = f"On turn {turn} the plumb line went {past:.2f} past the edge of the footing."
    if turn in level.thaws:
        return f"The ice melted. {tipped}"
    if turn > 1 and level.pull_on(turn) != level.pull_on(turn - 1):
        return f"The wind changed. {tipped}"
    return tipped
