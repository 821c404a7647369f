"""A Daily or Endless that a server deals and judges. The odds are shown, but there is no undo and no hint."""

from __future__ import annotations

from typing import TYPE_CHECKING

from diedie.campaign.attempt import Attempt
from diedie.online.protocol import Ranked
from diedie.online.remote_tower import RemoteTower
from diedie.profile.controls import Command
from diedie.tower.lattice import Cell
from diedie.ui.screen import Key
from diedie.ui.screens import result
from diedie.ui.screens.building import Building
from diedie.ui.screens.hud import Remark
from diedie.ui.screens.online.calling import line_news
from diedie.ui.screens.second_thoughts import RESIGN, SecondThoughts

if TYPE_CHECKING:
    from diedie.ui.screens.guide import Guide


class RankedTower(Building):
    has_seed = False

    def __init__(self, guide: Guide, server: str, remote: RemoteTower) -> None:
        self.remote, self._server = remote, server
        super().__init__(guide, "Ranked")
        self._resigning = SecondThoughts(RESIGN)
        self._seen = len(self.attempt.turns), False
        self.jumped()

    @property
    def attempt(self) -> Attempt:
        return self.remote.attempt

    @property
    def is_over(self) -> bool:
        return self.remote.view.finished

    def place(self, cell: Cell) -> None:
        self.remote.place(cell)

    def keys(self) -> list[Key]:
        return [
            Key(Command.RESET, "Resign", None if self.is_over else self._resign),
            *super().keys(),
            Key(Command.RULES, "Rules", self.guide.rules),
            *self.guide.leaving_keys(),
        ]

    def news(self) -> list[Remark]:
        return self._resigning.remarks(self.shell.settings.keymap) or line_news(self.remote)

    def summary(self, risk_review: str) -> result.Summary:
        ending = self.remote.view.ending
        return result.ranked_summary(self.attempt, risk_review, ending.rank if ending else None)

    def ways_on(self) -> list[Key]:
        again = [Key(Command.NEXT, "Play again", self._again)] if self.attempt.course.is_endless else []
        gif = Key(Command.SAVE_GIF, "Save a GIF", self.save_gif if self.game.seed and self.attempt.turns else None)
        return [Key(Command.CARRY_ON, "Leaderboard", self._show_leaders), *again, gif]

    def update(self, seconds: float) -> None:
        self.remote.listen()
        self._resigning.update(seconds)
        turns, before = self.attempt.turns, self._seen[0]
        if (seen := (len(turns), self.is_over)) != self._seen:
            self._seen = seen
            self.shell.progress.keep_ranked(self.attempt)
            if len(turns) == before + 1:
                self.played(turns[-1])
            elif len(turns) > before:
                self.jumped()
        super().update(seconds)

    def close(self) -> None:
        super().close()
        self.remote.close()

    def _resign(self) -> None:
        self._resigning.ask(self.remote.resign)

    def _again(self) -> None:
        self.guide.online.call(self._server, Ranked(self.remote.view.contest))

    def _show_leaders(self) -> None:
        self.guide.online.leaderboards(self.remote.view.contest)
