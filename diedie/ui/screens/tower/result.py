"""This card says how a game ended, and what it has earned."""

from collections.abc import Callable
from typing import NamedTuple

from diedie.campaign.attempt import Attempt, Stars
from diedie.campaign.daily_par import DailyPar
from diedie.campaign.milestones import milestone_ahead, milestone_reached
from diedie.session.advice_scheduler import AdviceRequest
from diedie.session.adviser import Advice
from diedie.tower.lattice import Cell
from diedie.tower.level import Luck
from diedie.tower.rules import Game, Outcome
from diedie.ui.art.headlines import HEADLINES
from diedie.ui.engine import assets
from diedie.ui.scene.level_scene import LevelScene
from diedie.ui.screens.context import Context
from diedie.ui.screens.screen import KeyAction, Screen
from diedie.ui.screens.tower.endings import headline_of, what_happened
from diedie.ui.screens.tower.panels.layout import TowerLayout, column_below
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Action, Canvas
from diedie.ui.toolkit.column import ButtonSpec, Column
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.widgets import BANNER, BODY, HEADING, LABEL, LEAD, SMALL, TAG
from diedie.words import joined, percent, plural, tr, tr_as

_RUINS = Outcome.FELL, Outcome.SHATTERED
_SECONDS_OF_FALL = 1.3  # before the result comes up over it
_SAFEST = tr("The safest cell's risks came to {chance} in all.")
_SAFEST_FOR_DIE = tr("For that die, the safest cell's risks came to {chance} in all.")


class Award(NamedTuple):
    """An award is something that a win has brought, shown as a tile on the card."""

    picture: str  # a texture, three times as wide as high
    caption: str
    title: str
    action: Action


class ResultCard(NamedTuple):
    outcome: Outcome
    paragraphs: tuple[str, ...]
    stars: tuple[tuple[str, bool], ...]
    headline: str = ""  # if not the outcome's
    figures: tuple[tuple[str, str], ...] = ()
    awards: tuple[Award, ...] = ()
    ending: Callable[[Column], None] | None = None  # paints what comes last, above the buttons
    is_short: bool = False  # so that all of its buttons fit, even with large text


def risk_taken(advice: Advice, cell: Cell, outcome: Outcome, has_hand: bool = False) -> str:
    """Give the chance that the move at this cell had of ending as it did, and say how safe a cell was on offer."""
    odds = advice.odds_at.get(cell)
    if not (odds and odds.settled and advice.has_all_cells):
        return ""
    if outcome is Outcome.SHATTERED:
        taken = tr("That move's risk of breaking the glass was {chance}.", chance=percent(odds.shatter))
    else:
        taken = tr("That move's risk of a fall was {chance}.", chance=percent(odds.fall))
    lowest = min(each.loss for each in advice.odds_at.values())
    if lowest == 0:
        return joined([taken, tr("That die had a safe cell.") if has_hand else tr("There was a safe cell.")])
    # Until every cell is settled, another's bound may hide a lower risk still.
    if not all(each.settled for each in advice.odds_at.values()):
        return taken
    return joined([taken, (_SAFEST_FOR_DIE if has_hand else _SAFEST).format(chance=percent(lowest))])


def level_card(attempt: Attempt, risk_review: str) -> ResultCard:
    game, par = attempt.game, attempt.course.level.par
    paragraphs = _account(game, risk_review)
    if game.outcome is not Outcome.WON:
        return ResultCard(game.outcome, tuple(paragraphs), ())
    if attempt.stats.chose_seed:
        paragraphs.append(tr("A seed of your own choosing earns only the first star."))
    stars = _named(attempt.stars, _within(par))
    return ResultCard(game.outcome, tuple(paragraphs), stars, headline_of(game))


def daily_card(attempt: Attempt, par: DailyPar | None, has_failed: bool, streak: int) -> ResultCard:
    """Make the card for a Daily that was won. A missing par is still being measured, unless that `has_failed`."""
    game = attempt.game
    if par:
        stars = _named(par.judge(attempt.stars, game.turns), _within(par.turns))
        expert = _turns(par.expert_turns) if par.expert_turns else tr_as("the expert's game", "lost")
    else:
        stars = _named(attempt.stars & ~Stars.PAR, tr("Par unknown") if has_failed else tr("Finding the par"))
        expert = tr_as("the expert's game", "unknown") if has_failed else tr_as("the expert's game", "playing")
    figures = (
        (tr("You"), _turns(game.turns)),
        (tr("The expert"), expert),
        (tr("Streak"), plural(streak, "{count} day", "{count} days")),
    )
    return ResultCard(game.outcome, (), stars, figures=figures)


def endless_card(attempt: Attempt, risk_review: str, best_before: int) -> ResultCard:
    game, height, score = attempt.game, attempt.height_stood, attempt.stats.unaided_height
    figures = {}
    if not attempt.stats.chose_seed:
        name = tr("A new best!") if score > best_before else tr("Score (best {best})", best=best_before)
        figures[name] = str(score)
    if reached := milestone_reached(height):
        figures[tr("Reached")] = reached.name
    if ahead := milestone_ahead(height):
        figures[tr("Next: {height}", height=ahead.height)] = ahead.name
    return ResultCard(game.outcome, tuple(_account(game, risk_review)), (), figures=tuple(figures.items()))


def _turns(count: int) -> str:
    return plural(count, "{count} turn", "{count} turns")


def _within(par: int | None) -> str:
    return plural(par, "Within {count} turn", "Within {count} turns") if par else tr("No par")


def _named(stars: Stars, par: str) -> tuple[tuple[str, bool], ...]:
    names = {Stars.FINISHED: tr("Finished"), Stars.PAR: par, Stars.UNAIDED: tr("No undo, no hint")}
    return tuple((name, star in stars) for star, name in names.items())


def puzzle_card(attempt: Attempt) -> ResultCard:
    game = attempt.game
    if game.outcome is not Outcome.WON:
        return ResultCard(game.outcome, (what_happened(game),), (), tr("Not solved"))
    names = {Stars.FINISHED: tr("Solved"), Stars.PAR: tr("No hint"), Stars.UNAIDED: tr("First try, no undo")}
    stars = tuple((name, star in attempt.stars) for star, name in names.items())
    return ResultCard(game.outcome, (what_happened(game),), stars, tr("Solved!"))


def ranked_card(attempt: Attempt, risk_review: str, rank: int | None) -> ResultCard:
    game = attempt.game
    paragraphs = (
        _account(game, risk_review)
        if game.is_over
        else [
            plural(
                game.turns, "It counts as it stood after {count} turn.", "It counts as it stood after {count} turns."
            )
        ]
    )
    if attempt.course.mode.scores_height and game.turns:
        paragraphs.append(tr("Score {height}.", height=attempt.stats.unaided_height))
    if rank:
        paragraphs.append(tr("You are number {rank:,} of all time on this server.", rank=rank))
    if attempt.course.mode.is_ranked_once:
        paragraphs.append(tr("That was today's attempt."))
    return ResultCard(game.outcome, tuple(paragraphs), (), "" if game.is_over else tr("Game over"))


def _account(game: Game, risk_review: str) -> list[str]:
    review = [risk_review or tr("Working out the risk that you took.")] if game.outcome in _RUINS else []
    return [what_happened(game), *review]


class ResultView:
    """Brings the card up once the tower has finished moving, and announces what the game has earned."""

    def __init__(self, screen: Screen, context: Context, scene: LevelScene) -> None:
        self.shown_for: Game | None = None
        self._canvas, self._context, self._scene = screen.new_canvas(), context, scene

    def show(
        self, attempt: Attempt, make_card: Callable[[str], ResultCard], keys: list[KeyAction], above: Rect
    ) -> None:
        context, game = self._context, attempt.game
        has_fallen, risk_review = game.outcome is Outcome.FELL, ""
        if game.outcome in _RUINS and game.level.luck is not Luck.WORST:
            (kind, cell), position = attempt.turns[-1].move, attempt.games[-2].position
            advice = context.adviser.advice(position.holding(kind), AdviceRequest(cell, all_cells=True))
            risk_review = risk_taken(advice, cell, game.outcome, bool(position.held))
            if context.adviser.has_given_up and not risk_review:
                risk_review = tr("The risk that you took could not be worked out.")
        if not self._scene.is_result_due or (has_fallen and self._scene.tower.seconds_falling < _SECONDS_OF_FALL):
            self.clear()
            return
        if self.shown_for is not game:
            context.announce_achievements()
        self.shown_for = game
        buttons = [ButtonSpec(key.label, key.action, context.keymap.name(key.command)) for key in keys if key.action]
        card = make_card(risk_review)
        has_room = card.is_short or not context.overlay.is_compact
        self._canvas.show(_paint, card, buttons if has_room else buttons[:1], above)

    def clear(self) -> None:
        self._canvas.clear()


def _paint(canvas: Canvas, card: ResultCard, buttons: list[ButtonSpec], above: Rect) -> None:
    """Paint the card in the left column, where it hides none of the tower."""
    layout, colour = TowerLayout.of(canvas), theme.GOLD if card.outcome is Outcome.WON else theme.BAD
    pitch, height = (25, 34) if layout.is_compact else (33, 34)
    with column_below(canvas, above).panel(theme.SHEET, layout.pad, rim=colour) as column:
        headline, styles = card.headline or HEADLINES[card.outcome], (BANNER._replace(size=33), HEADING, LEAD)
        column.heading(
            headline, colour, canvas.typesetter.largest(headline, column.width, *styles[layout.is_compact :])
        )
        for name, is_earned in card.stars:
            row = column.take(pitch, gap=0)
            x, y = row.x + pitch / 2, row.middle[1] - 3
            widgets.star(canvas, (x, y), *((pitch * 0.48, theme.GOLD) if is_earned else (pitch / 3, theme.FAINT)))
            canvas.text(
                name,
                (x + pitch * 0.8, y + 1),
                BODY,
                theme.CREAM if is_earned else theme.MUTED,
                most=row.right - x - pitch * 0.8 + 6,
            )
        for name, value in card.figures:
            column.figure(name, value, 21 if layout.is_compact else 25)
        column.y += 5 * bool(card.figures or card.awards)
        for award in card.awards:
            _paint_award(canvas, column.take(48 if layout.is_compact else 52, gap=9), award)
        for text in card.paragraphs:
            column.paragraph(text, SMALL, most_lines=7)
        if card.ending:
            card.ending(column)
        column.buttons([buttons[0]._replace(is_main=True)], height + 6, gap=8)
        for button in buttons[1:]:
            column.buttons([button], height, gap=7)


def _paint_award(canvas: Canvas, area: Rect, award: Award) -> None:
    canvas.box(area.inset(-1.5), theme.CREAM if canvas.hotspot(area, award.action) else theme.GOLD, 11)
    canvas.box(area, theme.CARD, 10)
    picture = area._replace(width=area.height).inset(4)
    widgets.postcard(canvas, picture, assets.texture(award.picture), radius=7)
    x, y = picture.right + 7, area.middle[1]
    canvas.text(award.caption, (x, y - 11), TAG, theme.GOLD, most=area.right - x - 4)
    canvas.text(
        award.title,
        (x, y + 9),
        canvas.typesetter.largest(award.title, area.right - x - 4, LEAD, LABEL, TAG),
        most=area.right - x - 4,
    )
