"""The risk that a move ran, and the mark for getting away with it."""

from diedie.session.advice_scheduler import AdviceRequest
from diedie.session.adviser import Adviser
from diedie.tower.balance import Balance
from diedie.tower.forecast.move_forecast import CellOdds, MoveForecast
from diedie.tower.rules import Game, Outcome, Turn
from diedie.ui.scene.tower.suspense import Peril
from diedie.ui.screens.context import Context
from diedie.ui.screens.screen import Screen
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.widgets import BANNER, HEADING, LEAD, SMALL, TAG
from diedie.words import percent

RISKY = 0.1  # the chance to fall or shatter from which a move is made much of

_PATIENCE = 2.5  # seconds after the verdict, for which the next move's advice may be kept waiting
_SECONDS_SHOWN, _SLIDE_SECONDS = 3.6, 0.3
_HEADLINES = (0.75, "Against the odds!"), (0.4, "By a whisker!"), (0.0, "Close one!")


class Gamble:
    """One move's risk. Until Bullet has judged every doubtful cascade that is only a bound, and is never shown."""

    def __init__(self, before: Game, turn: Turn, after: Game, known: CellOdds | None) -> None:
        self._position, self._cell = before.position.holding(turn.kind), turn.move.cell
        self._reading = known or next(MoveForecast(self._position, self._cell).refined_odds())
        self._has_escaped = after.outcome in (Outcome.UNFINISHED, Outcome.WON)
        self._patience = _PATIENCE

    @property
    def peril(self) -> Peril | None:
        """By what was known before the move."""
        reading = self._reading
        # Geometry has a braced tower falling whatever is done, so there the bound says nothing.
        is_blind = not reading.settled and self._position.structure.balance is Balance.TOPPLE
        fall = 0.0 if is_blind else reading.fall
        if fall + reading.shatter < RISKY:
            return None
        return Peril.FALL if fall else Peril.SHATTER

    @property
    def needs_adviser(self) -> bool:
        return self._is_escape and not self._reading.settled and self._patience > 0

    @property
    def beaten(self) -> CellOdds | None:
        """The exact odds, if the move was a narrow escape."""
        return self._reading if self._is_escape and self._reading.settled else None

    def narrow(self, adviser: Adviser, seconds: float) -> None:
        """`seconds` count against its patience once the adviser, which may still be starting, has answered."""
        reading = adviser.advice(self._position, AdviceRequest(self._cell)).readings.get(self._cell)
        if reading or adviser.has_given_up:
            self._reading, self._patience = reading or self._reading, self._patience - seconds

    @property
    def _is_escape(self) -> bool:
        return self._has_escaped and self._reading.fall + self._reading.shatter >= RISKY


def paint_escape(canvas: Canvas, odds: CellOdds, clear: Rect) -> None:
    """At the top of the view."""
    chance, is_compact = odds.fall + odds.shatter, canvas.overlay.is_compact
    fates = " or ".join(fate for fate, share in (("fall", odds.fall), ("shatter", odds.shatter)) if share > 1e-12)
    figure, headline = percent(chance), next(words for least, words in _HEADLINES if chance >= least)
    large, bold, plain = (HEADING, TAG, SMALL._replace(size=13)) if is_compact else (BANNER, LEAD, SMALL)
    words, pad, typesetter = f"chance to {fates}, beaten", 10 if is_compact else 18, canvas.typesetter
    beside = typesetter.width(figure, large) + 1.7 * pad
    width = beside + max(typesetter.width(headline, bold), typesetter.width(words, plain)) + pad
    area = Rect(clear.middle[0] - width / 2, clear.y + 30, width, 46 if is_compact else 68)
    canvas.box(area.inset(-2), theme.GOLD, 18)
    canvas.box(area, theme.SHEET, 16)
    canvas.text(figure, (area.x + pad, area.middle[1]), large, theme.GOLD)
    canvas.text(headline, (area.x + beside, area.y + area.height * 0.32), bold)
    canvas.text(words, (area.x + beside, area.y + area.height * 0.69), plain, theme.MUTED)
    for (x, y), size in (((area.x, area.y + 3), 0.2), ((area.right - 1, area.bottom - 5), 0.15)):
        widgets.star(canvas, (x, y), area.height * size, theme.CREAM, points=4, waist=0.36)


class EscapeView:
    """Follows each move's gamble, and marks an escape for a few seconds."""

    def __init__(self, screen: Screen, context: Context) -> None:
        self._canvas, self._context = screen.new_canvas(), context
        self._gamble: Gamble | None = None
        self._age = 0.0

    @property
    def needs_adviser(self) -> bool:
        """Which works on one position at a time."""
        return self._gamble is not None and self._gamble.needs_adviser

    def follow(self, gamble: Gamble | None) -> None:
        self._gamble, self._age = gamble, 0.0

    def show(self, seconds: float, is_landing: bool) -> None:
        gamble, context = self._gamble, self._context
        if gamble and gamble.needs_adviser:
            gamble.narrow(context.adviser, 0.0 if is_landing else seconds)
        odds = gamble.beaten if gamble and not is_landing and self._age < _SECONDS_SHOWN else None
        self._canvas.show_if(paint_escape, odds, context.camera.clear)
        if odds:
            if not self._age and seconds:
                context.sounds.play("escape")
            self._age += seconds
            # It drops in, and later lifts away.
            out = 1 - min(self._age, _SECONDS_SHOWN - self._age, _SLIDE_SECONDS) / _SLIDE_SECONDS
            spot = 0, 0 if context.stage.reduced_motion else -(context.camera.clear.y + 110) * out**3
            self._canvas.move_to(spot)
