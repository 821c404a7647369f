"""In a board game, picks climb the music's scale, and a line runs up it."""

from diedie.match.board import SIDE
from diedie.session.board import BoardEvent
from diedie.ui.engine.sound import Sounds
from diedie.ui.scene.tray.motion import STEP_SECONDS


class Chimes:
    """This sounds each event, and keeps a run of notes in time with the wave along a line."""

    def __init__(self, sounds: Sounds) -> None:
        self._sounds = sounds
        self._steps: list[int] = []
        self._wait = 0.0

    def follow(self, event: BoardEvent) -> None:
        sounds, (before, after, breakdown, _) = self._sounds, event
        if breakdown and breakdown.lines:
            # More lines start higher.
            self._steps, self._wait = [step + min(len(breakdown.lines), 5) - 1 for step in range(SIDE)], 0.0
        if breakdown and breakdown.full_board:
            sounds.play("win")
        if after.totals.rolls > before.totals.rolls:
            sounds.play("roll")
        elif event.is_pick:
            sounds.play("click", loudness=0.6)
            if len(after.hand.picks) >= len(before.hand.picks) and after.hand.picks:
                sounds.play_note(len(after.hand.picks) - 1)

    def advance(self, seconds: float) -> None:
        self._wait -= seconds
        if self._steps and self._wait <= 0:
            self._sounds.play_note(self._steps.pop(0))
            self._wait += STEP_SECONDS
