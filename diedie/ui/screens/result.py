"""The card that says how a game ended."""

from typing import NamedTuple

from diedie.campaign.adviser import Advice
from diedie.campaign.attempt import Attempt, Stars
from diedie.tower.balance import Balance
from diedie.tower.lattice import Cell
from diedie.tower.rules import Game, Outcome
from diedie.ui import theme, widgets
from diedie.ui.canvas import Canvas
from diedie.ui.column import Button, Column
from diedie.ui.screens.odds import fall_text
from diedie.ui.screens.plan import Plan
from diedie.ui.widgets import BANNER, BODY, HEADING, SMALL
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
    headline: str = ""  # if not the outcome's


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
    paragraphs = _account(game, risk_review)
    if best_before is not None and not conduct.chose_seed:
        score = conduct.unaided_height
        paragraphs.append(
            f"Score {score}: a new best!" if score > best_before else f"Score {score}. Best {best_before}."
        )
    if game.outcome is not Outcome.WON:
        return Summary(game.outcome, tuple(paragraphs), ())
    if attempt.course.day:
        return Summary(game.outcome, (*paragraphs, f"Your streak: {counted(streak, 'day')}."), ())
    if conduct.chose_seed:
        paragraphs.append("A seed of your own choosing earns only the first star.")
    names = {
        Stars.FINISHED: "Finished",
        Stars.PAR: f"Par {par}" if par else "No par",
        Stars.UNAIDED: "No undo, no hint",
    }
    stars = tuple((name, star in attempt.stars) for star, name in names.items())
    return Summary(game.outcome, tuple(paragraphs), stars)


def ranked_summary(attempt: Attempt, risk_review: str, rank: int | None) -> Summary:
    game = attempt.game
    paragraphs = (
        _account(game, risk_review) if game.is_over else [f"It counts as it stood after {counted(game.turns, 'turn')}."]
    )
    if attempt.course.is_endless and game.turns:
        paragraphs.append(f"Score {attempt.conduct.unaided_height}.")
    if rank:
        paragraphs.append(f"You are number {rank:,} of all time on this server.")
    if attempt.course.day:
        paragraphs.append("That was today's attempt.")
    return Summary(game.outcome, tuple(paragraphs), (), "" if game.is_over else "Game over")


def _account(game: Game, risk_review: str) -> list[str]:
    review = [risk_review or "Working out the risk that you took."] if game.outcome is Outcome.FELL else []
    return [what_happened(game), *review]


def paint(canvas: Canvas, ending: Summary, buttons: list[Button]) -> None:
    """In the left column, where it hides none of the tower."""
    plan, colour = Plan.of(canvas.overlay), theme.GOLD if ending.outcome is Outcome.WON else theme.BAD
    pitch, height = (25, 34) if plan.is_tight else (33, 38)
    with Column(canvas, plan.deal.x, plan.deal.y, plan.deal.width).panel(theme.SHEET, plan.pad, rim=colour) as column:
        column.heading(
            ending.headline or HEADLINES[ending.outcome], colour, HEADING if plan.is_tight else BANNER._replace(size=33)
        )
        for name, is_earned in ending.stars:
            row = column.take(pitch, gap=0)
            x, y = row.x + pitch / 2, row.middle[1] - 3
            widgets.star(canvas, (x, y), *((pitch * 0.48, theme.GOLD) if is_earned else (pitch / 3, theme.FAINT)))
            canvas.text(name, (x + pitch * 0.8, y + 1), BODY, theme.CREAM if is_earned else theme.MUTED)
        for text in ending.paragraphs:
            column.paragraph(text, SMALL, most_lines=5)
        column.buttons([buttons[0]._replace(is_main=True)], height + 6, gap=8)
        for button in buttons[1:]:
            column.buttons([button], height, gap=8)
