"""Animates a board game in its tray: each roll, the picks made from it, and each lock."""

from collections.abc import Iterator
from itertools import count, pairwise

from diedie.match.game import CellState, Game
from diedie.match.record import Record
from diedie.match.replay import Step, replay
from diedie.match.timer import TUMBLE_SECONDS
from diedie.profile.settings import Settings
from diedie.ui.art.colours import state_colours
from diedie.ui.art.places import place_of
from diedie.ui.export.animation import FRAME, AnimationFrame, cut
from diedie.ui.export.caption import Caption
from diedie.ui.export.offscreen import OffscreenStage
from diedie.ui.scene.camera.orbit import AT_ONCE
from diedie.ui.scene.tray.layout import CaseLayout
from diedie.ui.scene.tray.tray import Tray, TrayDice
from diedie.ui.toolkit import theme
from diedie.words import plural

_MOVE, _LINE, _FULL_BOARD = 0.35, 1.0, 2.2  # seconds
_ENDING, _FULL_ENDING = 1.0, 2.5


class BoardAnimation:
    """Plays a board game's record in a tray."""

    def __init__(self, offscreen: OffscreenStage, record: Record) -> None:
        self._record, self._colours = record, state_colours(Settings())
        self._tray = Tray(offscreen.stage, offscreen.camera, place_of(record.kind))
        self._tray.fit_window(
            offscreen.whole,
            CaseLayout.bare(offscreen.clear.inset(-offscreen.clear.x / 2).moved(0, -offscreen.clear.x / 4)),
        )
        self._seconds = []
        self._last = next(replay(record))
        for before, self._last in pairwise(replay(record)):
            self._seconds.append(_seconds(before, self._last))

    def last_position(self) -> Caption:
        self._run(AT_ONCE, self._last.game)
        return self._caption(self._last.game)._replace(colour=theme.GOLD)

    def sample_frames(self) -> Iterator[Caption]:
        faces, states = self._last.game.board.faces, list(CellState)
        mixed = TrayDice(faces, tuple(states[cell % len(states)] for cell in range(len(faces))))
        self._tray.advance(AT_ONCE, mixed, self._colours)
        yield self._caption(self._last.game)
        yield self.last_position()

    def frames(self) -> Iterator[AnimationFrame]:
        frames, speed = cut(self._seconds)
        ending = round((_FULL_ENDING if self._last.game.board.is_full else _ENDING) / FRAME)
        shares = count(0, 1 / (sum(frames.values()) + ending))
        first = next(replay(self._record)).game
        self._run(AT_ONCE, first)
        yield AnimationFrame(next(shares), self._caption(first))
        for number, (before, step) in enumerate(pairwise(replay(self._record)), start=1):
            if number not in frames:
                continue
            if step.breakdown:
                self._tray.celebrate(step.breakdown)
            if step.game.board_number > before.game.board_number:
                self._tray.deal()
            if _is_roll(before, step):
                self._tray.tumble(step.game)
            for _ in range(frames[number]):
                self._run(FRAME * speed, step.game)
                yield AnimationFrame(next(shares), self._caption(step.game))
        for _ in range(ending):
            self._run(FRAME, self._last.game)
            yield AnimationFrame(next(shares), self._caption(self._last.game)._replace(colour=theme.GOLD))

    def _run(self, seconds: float, game: Game) -> None:
        self._tray.advance(seconds, TrayDice.of(game, hides_matches=self._tray.is_tumbling), self._colours)

    def _caption(self, game: Game) -> Caption:
        return Caption(
            self._record.kind.label,
            plural(game.score, "{mode}: {count} point", "{mode}: {count} points", mode=self._record.mode.label),
        )


def _seconds(before: Step, step: Step) -> float:
    if step.breakdown and step.breakdown.lines:
        return _FULL_BOARD if step.breakdown.full_board else _LINE
    return _MOVE + TUMBLE_SECONDS * _is_roll(before, step)


def _is_roll(before: Step, step: Step) -> bool:
    return step.game.totals.rolls > before.game.totals.rolls
