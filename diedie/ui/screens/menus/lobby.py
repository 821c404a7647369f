"""A lobby is a board game's front page. Each mode has a way in, statistics and the top ten."""

from datetime import datetime
from functools import partial

from diedie.language.dates import dated
from diedie.match.challenge import ChallengeResult
from diedie.match.modes import CHALLENGE, GAMES_A_BONUS_DIE, Kind, Mode, Rules, rules_for
from diedie.online.contests import contest_of
from diedie.ui.input.commands import Command
from diedie.ui.screens.boards.panels import blurb
from diedie.ui.screens.context import Context
from diedie.ui.screens.dialog import Dialog
from diedie.ui.screens.player_name import shown_name
from diedie.ui.screens.routes import Page, ToBoardGame, ToChallenges, ToLeaderboard, ToLobby
from diedie.ui.screens.screen import KeyAction
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.column import ButtonSpec, Column
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.widgets import BODY, HEADING, LABEL, SMALL, TAG
from diedie.words import joined, number, plural, tr, tr_as

_CHARTED = 24  # games


_RESULTS: dict[str | None, str] = {
    ChallengeResult.WIN: tr_as("a Challenge's result", "win"),
    ChallengeResult.DRAW: tr_as("a Challenge's result", "draw"),
    ChallengeResult.LOSS: tr_as("a Challenge's result", "loss"),
}


class LobbyDialog(Dialog):
    """The lobby has a tab for each mode."""

    closers = (Command.MENU, Command.SCORES)

    def __init__(self, context: Context, kind: Kind, mode: Mode | None) -> None:
        self._modes = {mode.label: mode for mode in kind.modes}
        self.title, self.tabs = kind.label, tuple(self._modes)
        super().__init__(context)
        self._scores, self._kind = context.profile.scores, kind
        self._unfinished = self._scores.unfinished(kind)
        self.turn_to(
            (mode or next((Mode(each) for each in self._unfinished if each in kind.modes), Mode.STANDARD)).label
        )

    def keys(self) -> list[KeyAction]:
        return [*super().keys(), KeyAction(Command.RULES, "", self.context.going(Page.BOARD_RULES))]

    def arrows_turn_tabs(self) -> bool:
        return self.focus.stop is None or self.focus.stop.hotspot.is_main

    def paint(self, column: Column) -> None:
        going, rules = self.context.going, rules_for(self._kind, self._modes[self.tab])
        for side, part in enumerate(column.beside([6, 7], least_width=800)):
            if side:
                self._paint_top_ten(part, rules)
            else:
                top = part.y
                part.paragraph(blurb(rules))
                part.y = part.y if part is column else top + 54
                part.buttons(self._ways_in(rules), height=50)
                self._paint_statistics(part, rules)
        others = {tr("How to play"): going(Page.BOARD_RULES), tr("Achievements"): going(Page.BOARD_ACHIEVEMENTS)}
        others |= {tr("Leaderboard"): going(ToLeaderboard(contest_of(rules))), tr("Colours"): going(Page.COLOURS)}
        column.buttons([ButtonSpec(*each) for each in others.items()], height=40)

    def _ways_in(self, rules: Rules) -> list[ButtonSpec]:
        going = self.context.going
        if rules is CHALLENGE:
            return [ButtonSpec(tr("Choose an opponent"), going(ToChallenges()), tr_as("key", "Space"), is_main=True)]
        way_in = ButtonSpec(tr("Play"), going(ToBoardGame(rules)), tr_as("key", "Space"), is_main=True)
        if rules.mode not in self._unfinished:
            return [way_in]
        anew = ButtonSpec(tr("New game"), going(ToBoardGame(rules, is_new=True)))
        return [way_in._replace(label=tr("Continue at {score:,}", score=self._unfinished[rules.mode])), anew]

    def _watch(self, key: str) -> None:
        self.context.watch(self._scores.record(key), ToLobby(self._kind, self._modes[self.tab]))

    def _figures(self, rules: Rules) -> tuple[dict[str, int], dict[str, int]]:
        statistics, results = self._scores.statistics(rules), self._scores.results()
        upper = {
            tr_as("under a figure", "played"): statistics.games,
            tr("mean score"): statistics.mean,
            tr("best score"): statistics.best,
        }
        if rules.plays_until_full:
            upper[tr("fewest rolls")] = statistics.fewest_rolls
        if rules is CHALLENGE:
            return {
                tr_as("under a figure", "won"): results[ChallengeResult.WIN],
                tr_as("under a figure", "drawn"): results[ChallengeResult.DRAW],
                tr_as("under a figure", "lost"): results[ChallengeResult.LOSS],
            }, upper
        lines = {tr_as("under a figure", "lines"): statistics.lines, tr("most lines at once"): statistics.most_lines}
        return upper, {tr("boards filled"): statistics.boards_filled, **lines}

    def _paint_statistics(self, column: Column, rules: Rules) -> None:
        canvas, area, recent = column.canvas, column.take(338), self._scores.recent(rules, _CHARTED)
        canvas.box(area, theme.CARD, 14)
        for row, figures in enumerate(self._figures(rules)):
            for place, (name, value) in enumerate(figures.items()):
                x, y = area.x + area.width * (place + 0.5) / len(figures), area.y + 32 + 68 * row
                canvas.text(number(value), (x, y), HEADING, theme.GOLD, align=0.5)
                canvas.text(
                    name,
                    (x, y + 25),
                    SMALL._replace(size=14),
                    theme.MUTED,
                    align=0.5,
                    most=area.width / len(figures) - 6,
                )

        chart = Rect(area.x + 16, area.y + 186, area.width - 32, area.height - 202)
        if self._kind is Kind.BINGO:
            due = GAMES_A_BONUS_DIE - self._scores.bingo_games() % GAMES_A_BONUS_DIE
            held = plural(self._scores.bonus_dice(), "{count} Bonus Die", "{count} Bonus Dice")
            to_come = plural(due, "another in {count} game", "another in {count} games")
            canvas.text(
                joined([held, to_come], "; "),
                (area.middle[0], area.bottom - 22),
                SMALL,
                align=0.5,
                most=area.width - 16,
            )
            chart = chart._replace(height=chart.height - 30)
        canvas.text(tr("Recent scores"), (chart.x, chart.y - 18), TAG, theme.MUTED)
        canvas.box(chart.inset(-4), theme.SHADE, 8)
        if recent:
            canvas.text(
                tr("up to {score:,}", score=max(recent)), (chart.right, chart.y - 18), TAG, theme.MUTED, align=1
            )
        else:
            canvas.text(tr("None yet"), chart.middle, SMALL, theme.MUTED, align=0.5)
        for place, score in enumerate(recent):
            step, height = chart.width / _CHARTED, max(3, chart.height * score / max(1, *recent))
            colour = theme.GOLD if place == len(recent) - 1 else theme.MUTED
            canvas.box(Rect(chart.x + step * place + 2, chart.bottom - height, step - 4, height), colour, 3)

    def _paint_top_ten(self, column: Column, rules: Rules) -> None:
        canvas, area, entries = column.canvas, column.take(452), self._scores.top_ten(rules)
        canvas.box(area, theme.CARD, 14)
        canvas.text(tr("Top ten"), (area.x + 16, area.y + 24), LABEL, theme.GOLD, most=0.4 * area.width - 40)
        hint = tr("Choose a game to watch it") if entries else tr("Finish a game to get here")
        canvas.text(hint, (area.right - 16, area.y + 25), SMALL, theme.MUTED, align=1, most=0.6 * area.width)
        for place in range(10):
            row = Rect(area.x + 6, area.y + 46 + 40 * place, area.width - 12, 38)
            y = row.middle[1]
            canvas.text(str(place + 1), (row.x + 28, y), TAG, theme.MUTED, align=1)
            for entry in entries[place : place + 1]:
                if canvas.hotspot(row, partial(self._watch, entry.key)):
                    canvas.box(row, theme.FAINT, 8)
                note = joined([_RESULTS.get(entry.result), dated(datetime.fromtimestamp(entry.ended_at))], "  ")
                taken = canvas.text(note, (row.right - 114, y), SMALL._replace(size=14), theme.MUTED, align=1)
                canvas.text(shown_name(entry.name), (row.x + 42, y), BODY, most=taken.x - row.x - 52)
                canvas.text(number(entry.score), (row.right - 30, y), LABEL, align=1, most=78)
                widgets.pointer_mark(canvas, (row.right - 14, y), 11, theme.GOLD)
