"""This module tells the player how a tower game ended."""

from diedie.tower.balance import Balance
from diedie.tower.level import CALM, Luck
from diedie.tower.rules import Game, Outcome
from diedie.tower.structure import Structure
from diedie.ui.art.headlines import HEADLINES
from diedie.words import joined, plural, tr


def headline_of(game: Game) -> str:
    return tr("Target met!") if game.outcome is Outcome.WON and game.level.goal.target else HEADLINES[game.outcome]


def what_happened(game: Game) -> str:
    """Tell of the game's end in a sentence or two."""
    level, structure = game.level, game.structure
    match game.outcome:
        case Outcome.WON:
            return _win(game)
        case Outcome.OUT_OF_TURNS:
            return _out_of_turns(game)
        case Outcome.SHATTERED:
            struck = (structure.dice[cell].colour for cell in structure.dice if cell in level.glass_cells)
            colour = max(struck, key=lambda colour: colour.limit)
            told = tr("On turn {turn} the {colour} die landed in the glass.", turn=game.turns, colour=colour)
        case Outcome.FELL:
            told = _fall(structure)
        case Outcome.SEALED if level.supply.size:
            told = tr("No die that is left has a legal cell.")
        case Outcome.SEALED:
            told = plural(
                game.turns,
                "After {count} turn, no die in the deck has a legal cell left.",
                "After {count} turns, no die in the deck has a legal cell left.",
            )
        case Outcome.UNFINISHED:
            told = plural(game.turns, "The record stops after {count} turn.", "The record stops after {count} turns.")
    return joined([told, _shortfall(game, level.goal.target)]) if level.goal.target else told


def _win(game: Game) -> str:
    level, turns = game.level, game.turns
    dice = plural(len(game.structure.dice), "{count} die", "{count} dice")
    points = plural(game.points, "{count} point", "{count} points")
    if level.luck is Luck.WORST and level.goal.target:
        return tr("You scored {points} against the worst that the cascade could do.", points=points)
    if level.luck is Luck.WORST:
        return tr("You reached the finish against the worst that the cascade could do.")
    if level.goal.target:
        return plural(
            turns, "You scored {points} in {count} turn.", "You scored {points} in {count} turns.", points=points
        )
    if level.gems:
        return plural(
            turns,
            "The tower took {gems} and reached the finish in {count} turn, with {dice}.",
            "The tower took {gems} and reached the finish in {count} turns, with {dice}.",
            gems=plural(len(level.gems), "{count} gem", "{count} gems"),
            dice=dice,
        )
    return plural(
        turns,
        "The tower reached the finish in {count} turn, with {dice}.",
        "The tower reached the finish in {count} turns, with {dice}.",
        dice=dice,
    )


def _out_of_turns(game: Game) -> str:
    level, structure = game.level, game.structure
    turns, gems = game.turns, plural(len(structure.gems_left), "{count} gem", "{count} gems")
    if level.goal.target:
        points = plural(level.goal.target - game.points, "{count} point", "{count} points")
        if level.supply.size:
            return tr("The dice ran out {points} short of the target.", points=points)
        return plural(
            turns,
            "The tower stands, but its {count} turn ran out {points} short of the target.",
            "The tower stands, but its {count} turns ran out {points} short of the target.",
            points=points,
        )
    if level.supply.size:
        if structure.touches_finish:
            return tr("The dice ran out, with {gems} still to take.", gems=gems)
        if structure.gems_left:
            return tr("The dice ran out short of the finish, with {gems} still to take.", gems=gems)
        return tr("The dice ran out short of the finish.")
    if structure.touches_finish:
        return plural(
            turns,
            "The tower stands, but its {count} turn ran out, with {gems} still to take.",
            "The tower stands, but its {count} turns ran out, with {gems} still to take.",
            gems=gems,
        )
    if structure.gems_left:
        return plural(
            turns,
            "The tower stands, but its {count} turn ran out short of the finish, with {gems} still to take.",
            "The tower stands, but its {count} turns ran out short of the finish, with {gems} still to take.",
            gems=gems,
        )
    return plural(
        turns,
        "The tower stands, but its {count} turn ran out short of the finish.",
        "The tower stands, but its {count} turns ran out short of the finish.",
    )


def _shortfall(game: Game, target: int) -> str:
    if lost := game.structure.points - game.points:
        return plural(lost, "That turn's {count} point did not count.", "That turn's {count} points did not count.")
    return plural(target - game.points, "You were {count} point short.", "You were {count} points short.")


def _fall(structure: Structure) -> str:
    level, turn = structure.level, structure.turns
    if not structure.footing.corners:
        return tr("On turn {turn} the ice melted, and left nothing to stand on.", turn=turn)
    is_calm, past = structure.ground.pull == CALM, -structure.margin
    if structure.balance is Balance.TEETER and is_calm:
        tipped = tr("On turn {turn} the centre of mass reached the very edge of the footing, and it tipped.", turn=turn)
    elif structure.balance is Balance.TEETER:
        tipped = tr("On turn {turn} the plumb line reached the very edge of the footing, and it tipped.", turn=turn)
    elif is_calm:
        tipped = tr(
            "On turn {turn} the centre of mass went {past:.2f} past the edge of the footing.", turn=turn, past=past
        )
    else:
        tipped = tr("On turn {turn} the plumb line went {past:.2f} past the edge of the footing.", turn=turn, past=past)
    if turn in level.thaws:
        return joined([tr("The ice melted."), tipped])
    if turn > 1 and level.pull_on(turn) != level.pull_on(turn - 1):
        return joined([tr("The wind changed."), tipped])
    return tipped
