"""The card that says how a game ended."""

from typing import NamedTuple

from diedie.campaign.adviser import Advice
from diedie.campaign.attempt import Attempt, Stars
from diedie.tower.balance import Balance
from diedie.tower.lattice import Cell
from diedie.tower.rules import Game, Outcome
from diedie.ui import theme, widgets
from diedie.ui.canvas import Action, Canvas
from diedie.ui.flat import Rect
from diedie.ui.screens import hud
from diedie.ui.screens.odds import fall_text
from diedie.ui.widgets import BODY, SMALL
from diedie.words import counted

HEADLINES = {
    Outcome.WON: "It stands!",
    Outcome.FELL: "It fell",
    Outcome.SEALED: "Sealed in",
    Outcome.OUT_OF_TURNS: "Out of turns",
    Outcome.UNFINISHED: "Unfinished",
}


class Summary(NamedTuple):
    outcome: Outcome
    paragraphs: tuple[str, ...]
    stars: tuple[tuple[str, bool], ...]
    onward: str


def what_happened(game: Game) -> str:
    turns, structure = counted(game.turns, "turn"), game.structure
    match game.outcome:
        case Outcome.WON:
            return f"The tower reached the finish in {turns}, with {counted(len(structure.dice), 'die', 'dice')}."
        case Outcome.FELL if structure.balance is Balance.TEETER:
            return f"On turn {game.turns} the centre of mass reached the very edge of the footing, and it tipped."
        case Outcome.FELL:
            return f"On turn {game.turns} the centre of mass went {-structure.margin:.2f} past the edge of the footing."
        case Outcome.SEALED:
            return f"After {turns}, no die in the deck has a legal cell left."
        case Outcome.OUT_OF_TURNS:
            return f"The tower stands, but its {turns} ran out short of the finish."
        case Outcome.UNFINISHED:
            return f"The record stops after {turns}."


def review(advice: Advice, cell: Cell) -> str:
    """The risk that was taken, against the lowest on offer."""
    if cell not in advice.readings or not advice.has_all_cells:
        return ""
    safest = min(advice.readings.values(), key=lambda reading: reading.fall)
    # Another cell's bound may hide a lower risk still.
    is_sure = safest.fall == 0 or all(reading.settled for reading in advice.readings.values())
    lowest = fall_text(safest._replace(settled=is_sure))
    return f"You took a risk of {fall_text(advice.readings[cell])}. The lowest on offer was {lowest}."


def summary(attempt: Attempt, risk_review: str, best_before: int | None, streak: int) -> Summary:
    game, conduct, par = attempt.game, attempt.conduct, attempt.course.level.par
    paragraphs = [what_happened(game)]
    if game.outcome is Outcome.FELL:
        paragraphs.append(risk_review or "Working out the risk that you took.")
    if best_before is not None and not conduct.chose_seed:
        score = conduct.unaided_height
        paragraphs.append(
            f"Score {score}: a new best!" if score > best_before else f"Score {score}. Best {best_before}."
        )
    if game.outcome is not Outcome.WON:
        return Summary(game.outcome, tuple(paragraphs), (), "Try again")
    if attempt.course.day:
        return Summary(game.outcome, (*paragraphs, f"Your streak: {counted(streak, 'day')}."), (), "Menu")
    if conduct.chose_seed:
        paragraphs.append("A seed of your own choosing earns only the first star.")
    names = {
        Stars.FINISHED: "Finished",
        Stars.PAR: f"Par {par}" if par else "No par",
        Stars.UNAIDED: "No undo, no hint",
    }
    stars = tuple((name, star in attempt.stars) for star, name in names.items())
    return Summary(game.outcome, tuple(paragraphs), stars, "Next level")


def paint(canvas: Canvas, ending: Summary, carry_on: Action, undo: Action, watch: Action) -> None:
    """In the left column, where it hides none of the tower."""
    width = hud.LEFT - 2 * hud.PAD
    paragraphs = [canvas.lettering.wrapped(text, SMALL, width, most_lines=5) for text in ending.paragraphs]
    height = 186 + sum(len(lines) * SMALL.leading + 8 for lines in paragraphs) + 34 * len(ending.stars)
    area = hud.DEAL._replace(height=height)
    colour = theme.GOLD if ending.outcome is Outcome.WON else theme.BAD
    canvas.box(area.inset(-2), colour, 16)
    widgets.panel(canvas, area, theme.SHEET)
    x, y = area.x + hud.PAD, area.y + 64
    canvas.text(HEADLINES[ending.outcome], (x, area.y + 35), widgets.BANNER._replace(size=33), colour)
    for name, is_earned in ending.stars:
        widgets.star(canvas, (x + 15, y + 15), *((16, theme.GOLD) if is_earned else (11, theme.FAINT)))
        canvas.text(name, (x + 42, y + 16), BODY, theme.CREAM if is_earned else theme.MUTED)
        y += 34
    for lines in paragraphs:
        y = canvas.lines(lines, (x, y + 8), SMALL)
    widgets.button(canvas, Rect(x, y + 14, width, 44), ending.onward, carry_on, key="Space", is_main=True)
    widgets.button(canvas, Rect(x, y + 68, 92, 36), "Undo", undo, key="Z")
    widgets.button(canvas, Rect(x + 100, y + 68, width - 100, 36), "Watch", watch, key="W")
