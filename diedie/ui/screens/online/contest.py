"""Board games with something at stake: a Challenge, or a ranked game. They have no hints and no pause."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from diedie.match.modes import CHALLENGE
from diedie.match.record import record_of
from diedie.online import protocol
from diedie.online.remote_board import RemoteBoard
from diedie.profile.computer_sitting import ComputerSitting
from diedie.profile.controls import Command
from diedie.profile.passport import HOSTED
from diedie.ui import theme
from diedie.ui.canvas import Canvas
from diedie.ui.column import Button
from diedie.ui.screen import Key
from diedie.ui.screens.boards import panels
from diedie.ui.screens.boards.picking import Picking
from diedie.ui.screens.hud import Remark
from diedie.ui.screens.online.calling import line_news
from diedie.ui.screens.online.duel import DuelDialog
from diedie.ui.screens.second_thoughts import RESIGN
from diedie.ui.widgets import LEAD, SMALL
from diedie.words import counted

if TYPE_CHECKING:
    from diedie.ui.screens.guide import Guide

_BEFORE_THE_BOARDS = 1.2  # seconds, in which the last turn's points are seen


class Contest(Picking):
    def __init__(self, guide: Guide, sitting: ComputerSitting | RemoteBoard, caption: str) -> None:
        super().__init__(guide, sitting, caption, RESIGN)
        self.sitting, self._boards_due = sitting, 0.0 if sitting.duel else _BEFORE_THE_BOARDS
        self._has_ended = False

    def again(self) -> None:
        raise NotImplementedError

    def come_back(self) -> None:
        """From a replay."""
        raise NotImplementedError

    def rematch_news(self) -> str:
        return ""

    def keys(self) -> list[Key]:
        return [
            *super().keys(),
            Key(Command.RESET, "Resign", None if self.game.is_over else self._resign),
            Key(Command.RULES, "Rules", self.guide.board_rules),
            *self.guide.leaving_keys(),
        ]

    def choices(self) -> list[Button]:
        rematch = [Button("Rematch", self.again)] if self._has_ended else []
        return super().choices() or [*rematch, Button("Both boards", self._show_boards)]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.sitting.duel and not self._has_ended and not self.shell.dialog:
            self._boards_due -= seconds
            if self._boards_due <= 0:
                self._show_boards()

    def _resign(self) -> None:
        self.giving_up.ask(self.sitting.resign)

    def _show_boards(self) -> None:
        if duel := self.sitting.duel:
            self._has_ended = True
            self.announce()
            watch = partial(self.guide.watch_board_game, record_of(duel.theirs), self.come_back)
            ways_on = [
                Button("Watch their game", watch),
                Button("Menu", self.guide.menu),
                Button("Rematch", self.again),
            ]
            self.shell.open_dialog(DuelDialog(self.shell, duel, ways_on, self.rematch_news))


class ComputerChallenge(Contest):
    def __init__(self, guide: Guide, sitting: ComputerSitting) -> None:
        self._computer = sitting
        super().__init__(guide, sitting, "Against the computer")

    def again(self) -> None:
        self.guide.online.play_computer(self._computer.strength)

    def come_back(self) -> None:
        self.guide.online.face(self._computer)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.card.show(panels.paint_opponent, self.sitting.opponent, CHALLENGE.turns, "", [])


class ServerGame(Contest):
    def __init__(self, guide: Guide, server: str, remote: RemoteBoard) -> None:
        self.remote, self._server, self._is_challenge = remote, server, remote.game.rules is CHALLENGE
        super().__init__(guide, remote, "Online" if self._is_challenge else f"{remote.game.rules.kind.label}: ranked")
        addresses = self.shell.host.addresses_for_guests()[:2] if server == HOSTED else [remote.link.address]
        self._addresses, self._is_announced = [str(address) for address in addresses], False

    def again(self) -> None:
        view = self.remote.view
        self.guide.online.call(
            self._server, protocol.Rematch(view.game) if self._is_challenge else protocol.Ranked(view.contest)
        )

    def come_back(self) -> None:
        self.guide.online.call(self._server, protocol.Look(self.remote.view.game))

    def rematch_news(self) -> str:
        ending = self.remote.view.ending
        return "Your opponent has asked for a rematch." if ending and ending.rematch else ""

    def choices(self) -> list[Button]:
        if not self.game.is_over or self.remote.duel:
            return super().choices()
        if self._is_challenge:
            return [Button("Other games", self.guide.online.challenge)]
        return [Button("Play again", self.again), Button("Leaderboard", self._show_leaders)]

    def words(self) -> Iterator[Remark]:
        yield from line_news(self.remote)
        if advice := self._on_waiting() if self._is_challenge else self._on_the_clock():
            yield advice, theme.CREAM
        yield from super().words()

    def _on_the_clock(self) -> str:
        is_coming = self.game.rules.seconds and not (self.remote.view.step or self.game.is_over)
        return "The server keeps the time: once you start, nothing pauses it." if is_coming else ""

    def _on_waiting(self) -> str:
        view = self.remote.view
        when = "while the game is open here" if self._server == HOSTED else "later"
        if view.ending:
            return "" if view.ending.result else "This game has closed with no result, since one side never took it up."
        if view.finished:
            hours = counted(ceil(view.expires_in / 3600), "hour")
            limit = f"can play only {when}" if self._server == HOSTED else f"has {hours} to play"
            return f"You may leave, and fetch the result under Challenge. Your opponent {limit}."
        return "" if view.opponent or view.step else f"Start when you like: your opponent can play {when}."

    def update(self, seconds: float) -> None:
        super().update(seconds)
        view = self.remote.view
        if self._is_challenge:
            self.card.show(panels.paint_opponent, view.opponent, CHALLENGE.turns, view.room or "", self._addresses)
        elif view.ending:
            self.card.show(_paint_rank, view.ending.rank)
            if not self._is_announced:
                self._is_announced = True
                self.announce()

    def close(self) -> None:
        super().close()
        self.remote.close()

    def _show_leaders(self) -> None:
        self.guide.online.leaderboards(self.remote.view.contest)


def _paint_rank(canvas: Canvas, rank: int | None) -> None:
    with panels.below_score(canvas, theme.SHEET, rim=theme.GOLD) as column:
        column.heading("Game over", style=LEAD)
        column.paragraph(
            f"Your best score here is number {rank:,} of all time." if rank else "It was not ranked.", SMALL
        )
