"""A level's rating is shown as figures beside the level, and explained in a dialog."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from diedie.campaign.calibration import Rating, rated_players
from diedie.campaign.daily import FAIR_RISK
from diedie.session.editor import EditorSession
from diedie.session.rating import RATING_GAMES
from diedie.tower.formats.record import Record
from diedie.tower.players import MOST_SIMULATED_TURNS, Player
from diedie.ui.screens.context import Context
from diedie.ui.screens.dialog import Dialog
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.column import Column
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.theme import Rgba
from diedie.ui.toolkit.widgets import HEADING, LABEL, SMALL, TAG
from diedie.words import joined, out_of, percent, plural, sentence, tr

_LEAST_WINS = 0.8  # which every level of the campaign meets


class PlayerWords(NamedTuple):
    """This is all that the editor says about one computer player."""

    name: str
    heading: str
    meaning: str
    win: str
    loss: str


_FIGURE_WIDTH = 104
PLAYER_WORDS = {
    Player.CLIMBER: PlayerWords(
        tr("Climber"),
        tr("The climber wins"),
        tr("It heads straight for the finish. The fewer, the harder."),
        tr("Climber's win"),
        tr("Climber's loss"),
    ),
    Player.GREEDY: PlayerWords(
        tr("Greedy"),
        tr("The greedy player wins"),
        tr("It takes the most points that are safe now. The fewer, the harder."),
        tr("Greedy's win"),
        tr("Greedy's loss"),
    ),
    Player.ROTE: PlayerWords(
        tr("Rote"),
        tr("The rote player wins"),
        tr("It reads the odds, but never plans. The fewer, the deeper."),
        tr("Rote's win"),
        tr("Rote's loss"),
    ),
    Player.EXPERT: PlayerWords(
        tr("Expert"),
        tr("The expert wins"),
        tr(
            "It plays the odds, for up to {most} turns. Fair is {least_wins:.0%} or more.",
            most=MOST_SIMULATED_TURNS,
            least_wins=_LEAST_WINS,
        ),
        tr("Expert's win"),
        tr("Expert's loss"),
    ),
}
_RISK = (
    tr("First-turn risk"),
    tr("To fall or shatter, with the best move. A fair level has {fair_risk:.0%} at most.", fair_risk=FAIR_RISK),
)
_PAR = tr("Suggested par"), tr("An expert in a hurry wins half of its games this fast.")


def figures(rating: Rating | None, is_brief: bool = False) -> list[tuple[str, Rgba]]:
    """Return the text and colour of the first turn's risk, each player's wins, and the par."""
    waiting = ("\u2013", theme.MUTED)
    if rating is None:
        return [waiting] * 5
    risk = percent(rating.first_turn_risk), theme.GOOD if rating.first_turn_risk <= FAIR_RISK else theme.WARY
    if not rating.games:
        return [risk, *[waiting] * 4]
    expert = theme.GOOD if rating.wins[Player.EXPERT] >= _LEAST_WINS * rating.games else theme.WARY
    wins = [
        (
            f"{rating.wins[each]}/{rating.games}" if is_brief else out_of(rating.wins[each], rating.games),
            expert if each is Player.EXPERT else theme.CREAM,
        )
        for each in rating.wins
    ]
    return [risk, *wins, (str(rating.par), theme.CREAM) if rating.par else waiting]


class RatingDialog(Dialog):
    """Shows the figures so far, and what each means.

    They arrive while the player aims at a button, so every button has its place from the start, and nothing moves.
    """

    title, width, has_footer = tr("Rating"), 760.0, True

    def __init__(self, context: Context, session: EditorSession, watch: Callable[[Record], None]) -> None:
        super().__init__(context)
        self._session, self._rating_job, self._watch = session, session.rating_job, watch

    def facts(self) -> object:
        return self._rating_job.rating, self._rating_job.failure, self._session.level.par

    def footer(self) -> str:
        if failure := self._rating_job.failure:
            return joined([tr("The rating failed."), sentence(failure)])
        games = self._rating_job.rating.games if self._rating_job.rating else 0
        played = plural(games, "Each has played {count} game.", "Each has played {count} games.")
        return (
            played
            if games == RATING_GAMES
            else joined([played, tr("Close this, and they play on until you change the level.")])
        )

    def paint(self, column: Column) -> None:
        canvas, rating = column.canvas, self._rating_job.rating
        players = rated_players(self._session.level)
        rows = [_RISK, *((PLAYER_WORDS[each].heading, PLAYER_WORDS[each].meaning) for each in players), _PAR]
        for (name, meaning), (value, colour) in zip(rows, figures(rating), strict=True):
            area = column.take(52 if canvas.overlay.is_compact else 58, gap=6)
            x, y = area.x + 14, area.middle[1]
            canvas.box(area, theme.CARD, 12)
            canvas.text(name, (x, y - 11), LABEL, most=area.width - 28 - _FIGURE_WIDTH)
            canvas.text(meaning, (x, y + 13), SMALL, theme.MUTED, most=area.width - 28 - _FIGURE_WIDTH)
            canvas.text(value, (area.right - 14, y), HEADING, colour, align=1, most=_FIGURE_WIDTH)
        column.y += 6
        colour = theme.BAD if self._rating_job.failure else theme.GOLD
        widgets.meter(canvas, column.take(8), (rating.games if rating else 0) / RATING_GAMES, colour)
        column.heading(tr("Watch the latest"), theme.CREAM, TAG)
        for part, player in zip(column.beside([1] * len(players), gap=10), players, strict=True):
            for is_won in True, False:
                self._paint_sample(canvas, part.take(32, gap=7), player, is_won)
        column.y += 6
        back, par = (part.take(44) for part in column.beside([1, 1], gap=10))
        widgets.button(canvas, back, tr("Back to the level"), self.dismiss)
        if rating and rating.par and rating.par != self._session.level.par:
            widgets.button(
                canvas, par, tr("Make the par {par}", par=rating.par), partial(self._take, rating.par), is_main=True
            )
        else:
            _paint_empty_place(
                canvas, par, tr("The par is as suggested") if rating and rating.par else tr("No par to suggest")
            )

    def _paint_sample(self, canvas: Canvas, area: Rect, player: Player, is_won: bool) -> None:
        rating = self._rating_job.rating
        if game := rating and rating.samples.get((player, is_won)):
            label = PLAYER_WORDS[player].win if is_won else PLAYER_WORDS[player].loss
            widgets.button(canvas, area, label, partial(self._watch, Record(self._session.level, *game)))
        else:
            _paint_empty_place(canvas, area, tr("No win") if is_won else tr("No loss"))

    def _take(self, par: int) -> None:
        self._session.change(replace(self._session.level, par=par))
        self.dismiss()


def _paint_empty_place(canvas: Canvas, area: Rect, words: str) -> None:
    canvas.box(area, theme.mixed(theme.SHEET, theme.CARD, 0.35), 11)
    canvas.text(words, area.middle, SMALL, theme.MUTED, align=0.5, most=area.width - 12)
