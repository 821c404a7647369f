"""This module tells of the milestones of Endless and Skyward as the tower passes them."""

from diedie.campaign.attempt import Attempt
from diedie.campaign.milestones import milestone_ahead, milestone_reached
from diedie.campaign.skyward import news_at
from diedie.ui.screens.context import Context
from diedie.ui.screens.hud import Remark
from diedie.ui.toolkit import theme
from diedie.words import counted


class Climb:
    """Announces each milestone as it is passed, and keeps the next in sight."""

    def __init__(self, context: Context, attempt: Attempt) -> None:
        self._context, self._height = context, attempt.height_stood

    def follow(self, attempt: Attempt) -> list[Remark]:
        before, self._height = self._height, attempt.height_stood
        if (reached := milestone_reached(self._height)) and reached.height > before:
            name = reached.name[0].upper() + reached.name[1:]
            is_new = attempt.course.mode.has_novelties and not attempt.game.is_over
            self._context.notices.announce(
                f"{name}!", news_at(reached.height) if is_new else f"{reached.height} rows high"
            )
            self._context.sounds.play("hint")
        if attempt.game.is_over or not (ahead := milestone_ahead(self._height)):
            return []
        return [(f"{counted(ahead.height - self._height, 'row')} to {ahead.name}", theme.GOLD)]
