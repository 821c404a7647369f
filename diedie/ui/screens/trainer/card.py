"""This card says how a trainer's puzzle ended, and what that did to the rating or the Streak."""

from dataclasses import dataclass
from typing import NamedTuple

from diedie.campaign.trainer.history import TrainerMode
from diedie.sentences import tell_theme, theme_name
from diedie.session.trainer import TrainerSession
from diedie.tower.puzzles.themes import Theme
from diedie.tower.rules import Outcome
from diedie.ui.screens.tower.result import ResultCard
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.column import Column
from diedie.ui.toolkit.widgets import BANNER, HEADING, LABEL, LEAD, SMALL, TAG
from diedie.words import number, tr


class CardFigure(NamedTuple):
    """This is the card's large figure."""

    name: str
    value: int
    change: int | None = None


@dataclass(frozen=True)
class CardRows:
    """Paints the rows between the card's headline and its buttons."""

    figure: CardFigure | None
    note: str
    puzzle_rating: int
    main_theme: Theme

    def __call__(self, column: Column) -> None:
        is_compact = column.canvas.overlay.is_compact
        if self.figure:
            _paint_figure(column, self.figure)
        if not (is_compact and self.figure):
            column.paragraph(self.note, SMALL, theme.MUTED)
        if not is_compact:
            column.figure(tr("Puzzle's rating"), number(self.puzzle_rating), 22)
        name = theme_name(self.main_theme)
        column.heading(name, theme.HINT, column.canvas.typesetter.largest(name, column.width, LABEL, TAG))
        if not is_compact:
            column.paragraph(tell_theme(self.main_theme), SMALL)


def rating_change(session: TrainerSession) -> int:
    after = session.dealt.rating
    return round(after.points) - round(session.history.rating_before(session.dealt).points) if after else 0


def trainer_card(session: TrainerSession, counted: int | None) -> ResultCard:
    """Make the card, with so many points of the rating's change `counted` so far, or None if that is old news."""
    dealt, history, figure, note = session.dealt, session.history, None, ""
    is_streak = dealt.series.mode is TrainerMode.STREAK
    if dealt.rating:
        name = tr("Provisional rating") if history.is_provisional else tr("Your rating")
        if counted is None:
            figure, note = CardFigure(name, round(dealt.rating.points)), tr("Only the first try was rated.")
        else:
            figure = CardFigure(name, round(history.rating_before(dealt).points) + counted, rating_change(session))
    elif is_streak:
        length = history.streak_lengths[dealt.series]
        others = [each for series, each in history.streak_lengths.items() if series != dealt.series]
        is_best = length > max(others, default=0)
        figure = CardFigure(tr("Your best Streak") if is_best else tr("Solved in a row"), length)
        note = tr("Your best is {best}.", best=history.best_streak) if length < history.best_streak else ""
    elif dealt.series.mode is TrainerMode.RATED:
        note = tr("Unrated, after a hint.") if history.is_first_sight(dealt) else tr("Unrated, as a repeat.")
    if session.is_showing_solution:
        headline = tr("The solution")
    elif session.is_solved:
        headline = tr("Solved!")
    else:
        headline = tr("Streak over") if is_streak else tr("Not that way")
    rows = CardRows(figure, note, dealt.puzzle_rating, session.puzzle.themes[0])
    outcome = Outcome.WON if session.is_solved else Outcome.UNFINISHED
    return ResultCard(outcome, (), (), headline, ending=rows, is_short=True)


def _paint_figure(column: Column, figure: CardFigure) -> None:
    canvas, style = column.canvas, HEADING if column.canvas.overlay.is_compact else BANNER
    label = column.take(16, gap=0)
    canvas.text(figure.name, (label.x, label.middle[1]), SMALL, theme.MUTED, most=label.width)
    row = column.take(style.size + 4, gap=4)
    canvas.text(number(figure.value), (row.x, row.middle[1]), style)
    if figure.change is not None:
        colour = theme.BAD if figure.change < 0 else theme.GOOD
        canvas.text(number(figure.change, "+d"), (row.right, row.middle[1]), LEAD, colour, align=1)
