"""Animates a tower game before a still camera: the build, and then the confetti or the collapse."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, pairwise

import numpy as np
from panda3d.core import TransformState

from diedie.campaign.course import course_like
from diedie.tower.formats.record import Record, replay
from diedie.tower.lattice import Floats, as_array
from diedie.tower.physics import bullet
from diedie.tower.physics.collapse import Collapse, TableTop
from diedie.tower.rules import Game, Outcome
from diedie.tower.structure import Structure
from diedie.ui.art.places import course_place
from diedie.ui.export.animation import FRAME, AnimationFrame, cut
from diedie.ui.export.caption import Caption
from diedie.ui.export.offscreen import OffscreenStage
from diedie.ui.export.tower_captions import ending_caption, start_caption, turn_caption
from diedie.ui.scene.camera.framing import LevelLayout
from diedie.ui.scene.camera.orbit import AT_ONCE, corners_of
from diedie.ui.scene.level_scene import LevelScene
from diedie.ui.scene.terrain.finish import CREST_HEIGHT, RING_RADIUS, top_of
from diedie.ui.scene.tower.arrival import POP_APART
from diedie.ui.scene.tower.fall import over_table

_AFTER_POPS = 0.3  # seconds from the last die's start to the next turn
_ENDING = {Outcome.WON: 3.7, Outcome.FELL: 4.0, Outcome.SHATTERED: 3.0}  # seconds
_MOST_TUMBLING = 1_600_000  # dice times steps: a huge collapse is cut short


class TowerAnimation:
    """Plays a tower's record on a level's scene."""

    def __init__(self, offscreen: OffscreenStage, record: Record, is_animated: bool) -> None:
        self._record, self._camera = record, offscreen.camera
        games = replay(record)
        self._first = next(games)
        (self._last,) = deque(games, maxlen=1) or [self._first]
        self._ending = _ENDING.get(record.outcome, 0.5)
        if record.outcome is Outcome.FELL:
            self._ending = min(self._ending, _MOST_TUMBLING / len(self._last.structure.dice) * bullet.STEP)

        course = course_like(record.level, record.seed)
        place, self._title = course_place(course), course.title
        self._scene = LevelScene(offscreen.stage, offscreen.camera, place, self._first.structure, sounds=None)
        self._scene.fit_window(offscreen.whole, offscreen.clear)
        points = _in_view(self._first.structure, self._last.structure)
        if is_animated and record.outcome is Outcome.FELL:
            points = np.vstack([points, _rubble(self._last.structure, offscreen.stage.table_top, self._ending)])
        self._pose = offscreen.camera.framing(points, LevelLayout(self._first.structure).angles)

    def last_position(self) -> Caption:
        game = self._last
        self._jump_to(game)
        return ending_caption(self._title, game) if game.turns or game.is_over else start_caption(self._title, game)

    def sample_frames(self) -> Iterator[Caption]:
        # A winning tower glows, so its colours are not those of play.
        yield self.last_position()
        self._jump_to(self._first)
        yield turn_caption(self._title, self._record.level, 1, 0)
        self._jump_to(replace(self._last, outcome=Outcome.UNFINISHED))
        yield ending_caption(self._title, self._last)
        if self._record.turns:
            # Confetti, or the fallen dice, which are no longer dulled.
            self._scene.play(self._record.turns[-1], self._last)
            self._run(0.7, speed=AT_ONCE)
            self._run(0.0)
            yield ending_caption(self._title, self._last)

    def frames(self) -> Iterator[AnimationFrame]:
        turns, scene = self._record.turns, self._scene
        frames, speed = cut([POP_APART * (len(turn.cells) - 1) + _AFTER_POPS for turn in turns])
        ending = max(1, round(self._ending / FRAME))
        shares = count(0, 1 / (sum(frames.values()) + ending))
        self._jump_to(self._first)
        yield AnimationFrame(next(shares), turn_caption(self._title, self._record.level, 1, 0))
        for turn, (before, after) in zip(turns, pairwise(replay(self._record)), strict=True):
            if after.turns not in frames:
                continue
            if scene.tower.is_popping or before.turns not in frames:
                scene.jump_to(before)
            scene.play(turn, after)
            for _ in range(frames[after.turns]):
                self._run(FRAME * speed)
                points = before.points if scene.tower.is_popping else after.points
                yield AnimationFrame(next(shares), turn_caption(self._title, after.level, after.turns, points))
        while scene.tower.is_popping:
            self._run(FRAME)
        for _ in range(ending):
            # A step at a time, since a longer one would be cut short on a slow machine.
            for _ in range(round(FRAME / bullet.STEP)):
                self._run(bullet.STEP)
            yield AnimationFrame(next(shares), ending_caption(self._title, self._last))

    def _run(self, seconds: float, speed: float = 1.0) -> None:
        self._camera.send(self._pose, at_once=True)
        self._scene.advance(seconds, speed)

    def _jump_to(self, game: Game) -> None:
        self._scene.jump_to(game)
        self._run(AT_ONCE, speed=0)


def _in_view(first: Structure, last: Structure) -> Floats:
    level, layout = first.level, LevelLayout(first)
    middles = level.lattice.middles(as_array(list(last.dice.keys())))
    points = [layout.landmarks, (middles[:, None] + corners_of(np.full(3, -0.6), np.full(3, 0.6))).reshape(-1, 3)]
    if not level.goal.has_finish:
        # The ruler grows with the tower, and stands to the left of it.
        points.append(layout.ruler_foot_at(layout.angles, middles) + np.array([(-0.8, 0, 0), (0, last.height + 3, 0)]))
    elif layout.finish_in_sight and not level.finish:
        # The ring and its flag follow the top of the tower.
        x, _, z = top_of(middles)
        ring = np.array([(-RING_RADIUS, 0, 0), (RING_RADIUS + 0.6, CREST_HEIGHT, RING_RADIUS)])
        points.append(ring + np.array([x, level.goal_height, z]))
    return np.vstack(points)


def _rubble(structure: Structure, table: TableTop, seconds: float) -> Floats:
    """Return the corners of the area where the dice will land, leaving out the few that roll furthest."""
    collapse = Collapse(structure, table)
    while collapse.time < seconds and not collapse.is_over:
        collapse.step()
        TransformState.garbage_collect()
    low, high = np.percentile(over_table(collapse.poses().middles, table), [8, 92], axis=0)
    return corners_of(low - 0.5, high + 0.5)
