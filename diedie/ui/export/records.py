"""Chooses the animation for a record of any of the games."""

from diedie.match.record import Record as BoardRecord
from diedie.tower.formats.record import Record
from diedie.ui.export.animation import GameAnimation
from diedie.ui.export.board_animation import BoardAnimation
from diedie.ui.export.offscreen import OffscreenStage
from diedie.ui.export.tower_animation import TowerAnimation


def animation_of(record: Record | BoardRecord, offscreen: OffscreenStage, is_animated: bool) -> GameAnimation:
    if isinstance(record, Record):
        return TowerAnimation(offscreen, record, is_animated)
    return BoardAnimation(offscreen, record)
