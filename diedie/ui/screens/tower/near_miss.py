"""A near miss is a risky move that does not lose the game. This module finds its odds, and shows them."""

from functools import cached_property

from diedie.session.advice_scheduler import AdviceRequest
from diedie.session.adviser import Adviser
from diedie.tower.balance import Balance
from diedie.tower.dead_ends import is_cut_off
from diedie.tower.forecast.move_forecast import CellOdds, MoveForecast
from diedie.tower.rules import Game, Outcome, Turn
from diedie.ui.scene.tower.suspense import Peril
from diedie.ui.screens.context import Context
from diedie.ui.screens.screen import Screen
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.widgets import BANNER, HEADING, LEAD, SMALL, TAG
from diedie.words import percent, tr

RISKY = 0.1  # the chance to fall or shatter from which a move counts as risky

_MOST_WAIT = 2.5  # seconds after the verdict, for which the next move's advice may be kept waiting
_SECONDS_SHOWN, _SLIDE_SECONDS = 3.6, 0.3
_HEADLINES = (0.75, tr("Against the odds!")), (0.4, tr("By a whisker!")), (0.0, tr("Close one!"))
# The key says whether the move could fall, and whether it could shatter.
_RISKS_BEATEN = {
    # Translators: These three follow a percentage, as in "40% chance to fall, beaten".
    (True, False): tr("chance to fall, beaten"),
    (False, True): tr("chance to shatter, beaten"),
    (True, True): tr("chance to fall or shatter, beaten"),
}


class MoveRisk:
    """Holds one move's risk. It is only a bound until Bullet has judged every doubtful cascade, and is not shown."""

    def __init__(self, before: Game, turn: Turn, after: Game, known: CellOdds | None) -> None:
        self._position, self._cell = before.position.holding(turn.kind), turn.move.cell
        self._odds = known or next(MoveForecast(self._position, self._cell).refined_odds())
        self._after = after
        self._seconds_to_wait = _MOST_WAIT

    @property
    def peril(self) -> Peril | None:
        """Say what the move risked, by what was known before it was made."""
        odds = self._odds
        # Geometry has a braced tower falling whatever is done, so there the bound says nothing.
        is_blind = not odds.settled and self._position.structure.balance is Balance.TOPPLE
        fall = 0.0 if is_blind else odds.fall
        if fall + odds.shatter < RISKY:
            return None
        return Peril.FALL if fall else Peril.SHATTER

    @property
    def needs_adviser(self) -> bool:
        return self._is_near_miss and not self._odds.settled and self._seconds_to_wait > 0

    @property
    def odds_beaten(self) -> CellOdds | None:
        """Return the exact odds if the move was a near miss."""
        return self._odds if self._is_near_miss and self._odds.settled else None

    def refine(self, adviser: Adviser, seconds: float) -> None:
        """Take the adviser's latest odds. The wait is counted only once it answers, since it may still be starting."""
        odds = adviser.advice(self._position, AdviceRequest(self._cell)).odds_at.get(self._cell)
        if odds or adviser.has_given_up:
            self._odds, self._seconds_to_wait = odds or self._odds, self._seconds_to_wait - seconds

    @property
    def _is_near_miss(self) -> bool:
        return self._odds.fall + self._odds.shatter >= RISKY and self._has_survived

    @cached_property
    def _has_survived(self) -> bool:
        outcome = self._after.outcome
        return outcome is Outcome.WON or (outcome is Outcome.UNFINISHED and not is_cut_off(self._after.structure))


def paint_near_miss(canvas: Canvas, odds: CellOdds, clear: Rect, top: float) -> None:
    """Paint the odds that were beaten over the tower, from `top` down."""
    chance, is_compact = odds.fall + odds.shatter, canvas.overlay.is_compact
    words = _RISKS_BEATEN[odds.fall > 1e-12, odds.shatter > 1e-12]
    figure, headline = percent(chance), next(words for least, words in _HEADLINES if chance >= least)
    large, bold, plain = (HEADING, TAG, SMALL._replace(size=13)) if is_compact else (BANNER, LEAD, SMALL)
    pad, typesetter = 10 if is_compact else 18, canvas.typesetter
    beside = typesetter.width(figure, large) + 1.7 * pad
    width = beside + max(typesetter.width(headline, bold), typesetter.width(words, plain)) + pad
    area = Rect(clear.middle[0] - width / 2, top, width, 46 if is_compact else 68)
    canvas.box(area.inset(-2), theme.GOLD, 18)
    canvas.box(area, theme.SHEET, 16)
    canvas.text(figure, (area.x + pad, area.middle[1]), large, theme.GOLD)
    canvas.text(headline, (area.x + beside, area.y + area.height * 0.32), bold)
    canvas.text(words, (area.x + beside, area.y + area.height * 0.69), plain, theme.MUTED)
    for (x, y), size in (((area.x, area.y + 3), 0.2), ((area.right - 1, area.bottom - 5), 0.15)):
        widgets.star(canvas, (x, y), area.height * size, theme.CREAM, points=4, waist=0.36)


class NearMissView:
    """Follows each move's risk, and shows a near miss for a few seconds."""

    def __init__(self, screen: Screen, context: Context) -> None:
        self._canvas, self._context = screen.new_canvas(), context
        self._risk: MoveRisk | None = None
        self._age = 0.0

    @property
    def needs_adviser(self) -> bool:
        """Say whether the adviser, which works on one position at a time, is still needed for the last move."""
        return self._risk is not None and self._risk.needs_adviser

    def follow(self, risk: MoveRisk | None) -> None:
        self._risk, self._age = risk, 0.0

    def show(self, seconds: float, is_landing: bool) -> None:
        risk, context = self._risk, self._context
        if risk and risk.needs_adviser:
            risk.refine(context.adviser, 0.0 if is_landing else seconds)
        odds = risk.odds_beaten if risk and not is_landing and self._age < _SECONDS_SHOWN else None
        top = max(context.camera.clear.y + 30, context.notices.bottom + 4)
        self._canvas.show_if(paint_near_miss, odds, context.camera.clear, top)
        if odds:
            if not self._age and seconds:
                context.sounds.play("escape")
            self._age += seconds
            # It drops in, and later lifts away.
            out = 1 - min(self._age, _SECONDS_SHOWN - self._age, _SLIDE_SECONDS) / _SLIDE_SECONDS
            spot = 0, 0 if context.stage.reduced_motion else -(top + 80) * out**3
            self._canvas.move_to(spot)
