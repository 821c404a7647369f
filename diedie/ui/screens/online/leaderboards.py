"""The player sees a server's leaderboards here, and enters its ranked games."""

from functools import partial

from diedie.language.recognising import recognised
from diedie.match.modes import CHALLENGE, SOLO_RULES, Kind
from diedie.online.contests import CHALLENGES, TOWER_DAILY, TOWER_ENDLESS, contest_of
from diedie.online.protocol import (
    Answer,
    Fault,
    LeaderboardAnswer,
    LeadersRequest,
    Period,
    RankedRequest,
    RefusalAnswer,
    Standing,
)
from diedie.ui.art.places import place_of
from diedie.ui.engine import assets
from diedie.ui.screens.context import Context
from diedie.ui.screens.dialog import Dialog
from diedie.ui.screens.online.connecting import ServerCall
from diedie.ui.screens.online.prompts import ask_server, server_name
from diedie.ui.screens.routes import ToChallenges, ToLeaderboard, ToServer
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.column import ButtonSpec, Column
from diedie.ui.toolkit.widgets import BODY, LABEL, SMALL, TAG
from diedie.words import joined, number, plural, sentence, tr

_CONTESTS = {
    tr("The tower"): {tr("Daily"): TOWER_DAILY, tr("Endless"): TOWER_ENDLESS},
    **{
        name: {rules.mode.label: contest_of(rules) for rules in SOLO_RULES if rules.kind is kind}
        for name, kind in ((tr("Dice Match"), Kind.MATCH), (tr("Bingo"), Kind.BINGO))
    },
    CHALLENGE.mode.label: {tr("Wins"): CHALLENGES},
}
_WORLDS = {TOWER_DAILY: "daily", TOWER_ENDLESS: "endless"}  # a board game's contest begins with its own
_PLACES, _ROW = 10, 40
_PERIODS = {tr("This week"): Period.THIS_WEEK, tr("All time"): Period.ALL_TIME}
_TODAY = {tr("Today"): Period.TODAY}
_RANKED_BY = {
    TOWER_DAILY: tr("Dailies won, then the fewest turns. You have one attempt a day, with no undo or hints."),
    TOWER_ENDLESS: tr("The greatest height, with no undo or hints."),
    CHALLENGES: tr("Challenges won on this server. Three wins a day count against any one opponent."),
}
_BY_SCORE = tr("The best score. The server deals and keeps time, and there are no hints or Bonus Dice.")


class LeaderboardsDialog(Dialog):
    """This dialog has each contest's top ten, which it fetches when that is first shown."""

    title, tabs = tr("Leaderboards"), tuple(_CONTESTS)

    def __init__(self, context: Context, server: str, contest: str) -> None:
        super().__init__(context)
        self._server, self._call = server, ServerCall(context, server)
        self._boards: dict[LeadersRequest, Answer | None] = {}
        self.tab = next(tab for tab, contests in _CONTESTS.items() if contest in contests.values())
        self._show(contest, Period.ALL_TIME)

    def turn_to(self, tab: str) -> None:
        super().turn_to(tab)
        self._show(next(iter(_CONTESTS[tab].values())), self._shown.period)

    def facts(self) -> object:
        return self._shown, self._boards[self._shown] or self._call.status, self._call.open_games

    def update(self, seconds: float) -> None:
        self._call.listen()
        super().update(seconds)

    def close(self) -> None:
        super().close()
        self._call.close()

    def paint(self, column: Column) -> None:
        contest, period = self._shown.contest, self._shown.period
        for side, part in enumerate(column.beside([2, 3], least_width=800)):
            if side:
                with part.panel() as panel:
                    self._paint_board(panel, self._boards[self._shown], least_rows=0 if part is column else _PLACES)
                continue
            if part is not column:
                scene = assets.texture(place_of(_WORLDS.get(contest, contest.partition("/")[0])).postcard)
                widgets.postcard(part.canvas, part.take(part.width / 3), scene, shade=0)
            if len(_CONTESTS[self.tab]) > 1:
                part.choices(_CONTESTS[self.tab], contest, partial(self._show, period=period))
            part.choices(
                _TODAY | _PERIODS if contest == TOWER_DAILY else _PERIODS, period, partial(self._show, contest)
            )
            part.paragraph(_RANKED_BY.get(contest, _BY_SCORE), SMALL, theme.MUTED)
            is_begun = any(view.contest == contest for view in self._call.open_games or ())
            play = ButtonSpec(
                tr("Continue") if is_begun else tr("Play ranked"),
                self.context.going(ToServer(self._server, RankedRequest(contest))),
                is_main=True,
            )
            if contest == CHALLENGES:
                play = ButtonSpec(tr("Choose an opponent"), self.context.going(ToChallenges()), is_main=True)
            change = ButtonSpec(tr("Change server"), self._change_server)
            for row in [[play, change]] if part is column else [[play], [change]]:
                part.buttons(row)

    def _show(self, contest: str, period: Period) -> None:
        period = Period.THIS_WEEK if period is Period.TODAY and contest != TOWER_DAILY else period
        self._shown = request = LeadersRequest(contest, period)
        if request not in self._boards:
            self._boards[request] = None
            self._call.ask(request, partial(self._boards.__setitem__, request))

    def _change_server(self) -> None:
        def changed(_: str) -> None:
            self.dismiss()
            self.context.go(ToLeaderboard(self._shown.contest))

        ask_server(self.context, changed)

    def _paint_board(self, column: Column, board: Answer | None, least_rows: int) -> None:
        if not isinstance(board, LeaderboardAnswer):
            text, colour = (
                (sentence(recognised(board.reason)), theme.BAD)
                if isinstance(board, RefusalAnswer)
                else self._call.status
            )
            if isinstance(board, RefusalAnswer) and (board.fault, self._shown.period) == (
                Fault.MALFORMED,
                Period.TODAY,
            ):
                text = tr("This server is older than the game, and has no board for today.")
            column.paragraph(text, colour=colour)
            return
        server = server_name(self._server)
        heading = plural(board.players, "{count} player on {server}", "{count} players on {server}", server=server)
        column.heading(heading, style=TAG)
        for standing in board.top:
            _paint_standing(column, standing, is_own=standing == board.own)
        for place in range(len(board.top), least_rows):
            row = column.take(_ROW, gap=2)
            column.canvas.box(row, theme.faded(theme.SHADE, 0.3), 8)
            column.canvas.text(str(place + 1), (row.x + 8, row.middle[1]), TAG, theme.MUTED)
        column.y += 6
        if board.own is None:
            column.paragraph(tr("You have no rank here yet."), SMALL, theme.MUTED)
        elif board.own not in board.top:
            _paint_standing(column, board.own, is_own=True)


def _paint_standing(column: Column, standing: Standing, is_own: bool) -> None:
    canvas, row = column.canvas, column.take(_ROW, gap=2)
    y, notes = row.middle[1], [*[tr("you")] * is_own, *[tr("computer")] * standing.computer, f"#{standing.tag}"]
    canvas.box(row, theme.FAINT if is_own else theme.faded(theme.SHADE, 0.3), 8)
    rank = canvas.text(number(standing.rank), (row.x + 8, y), TAG, theme.GOLD, most=70)
    score = canvas.text(number(standing.score), (row.right - 8, y), LABEL, align=1, most=90)
    if standing.turns:
        notes.append(plural(standing.turns, "{count} turn", "{count} turns"))
    note = joined(notes, "  ")
    taken = canvas.text(note, (min(score.x - 12, row.right - 76), y), SMALL._replace(size=14), theme.MUTED, 1, most=210)
    x = max(row.x + 38, rank.right + 10)
    canvas.text(standing.name, (x, y), BODY, most=taken.x - x - 10)
