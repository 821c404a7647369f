"""The computer players trying a level out while its maker works on."""

from dataclasses import replace
from functools import partial

from diedie.campaign.calibration import Rating, rate
from diedie.campaign.daily import FAIR_RISK
from diedie.errands import Errand
from diedie.profile.workbench import Workbench
from diedie.tower.level import Level
from diedie.tower.players import MOST_SIMULATED_TURNS
from diedie.ui import theme, widgets
from diedie.ui.column import Button, Column
from diedie.ui.dialog import Dialog
from diedie.ui.shell import Shell
from diedie.ui.theme import Paint
from diedie.ui.widgets import HEADING, LABEL, SMALL
from diedie.words import counted, percent

GAMES = 100

_LEAST_WINS = 0.8  # which every level of the campaign meets


class Rater:
    """A rating lasts until an edit changes how the level plays."""

    def __init__(self) -> None:
        self._errand: Errand[Rating] | None = None
        self._level: Level | None = None

    @property
    def rating(self) -> Rating | None:
        return self._errand.latest if self._errand else None

    @property
    def is_running(self) -> bool:
        return self._errand is not None and not self._errand.is_over

    @property
    def failure(self) -> str:
        return self._errand.failure if self._errand else ""

    def start(self, level: Level) -> None:
        if not self.is_running and not (self.rating and self.rating.games == GAMES):
            self._errand, self._level = Errand(partial(rate, level, GAMES)), level

    def update(self, level: Level) -> None:
        if self._level and level is not self._level:
            if _as_played(level) != _as_played(self._level):
                self.stop()
                self._errand = None
            self._level = level
        if self._errand:
            self._errand.poll()

    def stop(self) -> None:
        if self._errand and self.is_running:
            self._errand.close()


def _as_played(level: Level) -> Level:
    return replace(level, title="", tip="", par=None, prompts=())


def figures(rating: Rating | None) -> list[tuple[str, Paint]]:
    """The first turn's risk, the climber's wins, the expert's wins and the par."""
    waiting = ("\u2013", theme.MUTED)
    if rating is None:
        return [waiting] * 4
    risk = percent(rating.first_turn_risk), theme.GOOD if rating.first_turn_risk <= FAIR_RISK else theme.WARY
    if not rating.games:
        return [risk, *[waiting] * 3]
    expert = theme.GOOD if rating.expert_wins >= _LEAST_WINS * rating.games else theme.WARY
    return [
        risk,
        (f"{rating.climber_wins} of {rating.games}", theme.CREAM),
        (f"{rating.expert_wins} of {rating.games}", expert),
        (str(rating.par), theme.CREAM) if rating.par else waiting,
    ]


class RatingDialog(Dialog):
    title, width = "Rating", 660.0
    _MEANINGS = (
        ("First-turn risk", f"Of a fall at the best cell. A fair level has {FAIR_RISK:.0%} at most."),
        ("The climber wins", "It heads straight for the finish. The fewer, the harder."),
        (
            "The expert wins",
            f"It plays the odds, for up to {MOST_SIMULATED_TURNS} turns. Fair is {_LEAST_WINS:.0%} or more.",
        ),
        ("Suggested par", "Three in four of the expert's wins take no longer."),
    )

    def __init__(self, shell: Shell, bench: Workbench, rater: Rater) -> None:
        super().__init__(shell)
        self._bench, self._rater = bench, rater

    def facts(self) -> object:
        return self._rater.rating, self._rater.failure, self._bench.level.par

    def paint(self, column: Column) -> None:
        canvas, rating = column.canvas, self._rater.rating
        for (name, meaning), (value, colour) in zip(self._MEANINGS, figures(rating), strict=True):
            area = column.take(56 if canvas.overlay.is_tight else 62, gap=6)
            x, y = area.x + 14, area.middle[1]
            canvas.box(area, theme.CARD, 12)
            canvas.text(name, (x, y - 11), LABEL)
            canvas.text(meaning, (x, y + 13), SMALL, theme.MUTED)
            canvas.text(value, (area.right - 14, y), HEADING, colour, align=1)
        games = rating.games if rating else 0
        column.y += 6
        widgets.meter(canvas, column.take(8), games / GAMES, theme.GOLD)
        if failure := self._rater.failure:
            column.paragraph(f"The rating failed: {failure}.", SMALL, theme.BAD)
        else:
            going_on = "" if games == GAMES else " Close this, and they play on until you change the level."
            column.paragraph(f"Each has played {counted(games, 'game')}.{going_on}", SMALL, theme.MUTED)
        buttons = [Button("Back to the level", self.shell.close_dialog)]
        if rating and rating.par and rating.par != self._bench.level.par:
            buttons.append(Button(f"Make the par {rating.par}", partial(self._take, rating.par), is_main=True))
        column.buttons(buttons)

    def _take(self, par: int) -> None:
        self._bench.change(replace(self._bench.level, par=par))
        self.shell.close_dialog(self)
