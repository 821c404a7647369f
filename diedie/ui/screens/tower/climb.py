"""This module tells of the milestones of Endless and Skyward as the tower passes them."""

from diedie.campaign.attempt import Attempt
from diedie.campaign.milestones import milestone_ahead, milestone_reached
from diedie.campaign.skyward import news_at
from diedie.ui.screens.context import Context
from diedie.ui.screens.hud import Remark
from diedie.ui.toolkit import theme
from diedie.words import capitalised, plural, tr


class Climb:
    """Announces each milestone as it is passed, and keeps the next in sight."""

    def __init__(self, context: Context, attempt: Attempt) -> None:
        self._context, self._height = context, attempt.height_stood

    def follow(self, attempt: Attempt) -> list[Remark]:
        before, self._height = self._height, attempt.height_stood
        if (reached := milestone_reached(self._height)) and reached.height > before:
            # Translators: {milestone} is such as "the clouds".
            heading = capitalised(tr("{milestone}!", milestone=reached.name))
            height = plural(reached.height, "{count} row high", "{count} rows high")
            is_new = attempt.course.mode.has_novelties and not attempt.game.is_over
            self._context.notices.announce(heading, news_at(reached.height) if is_new else height)
            self._context.sounds.play("hint")
        if attempt.game.is_over or not (ahead := milestone_ahead(self._height)):
            return []
        rows = ahead.height - self._height
        # Translators: {milestone} is such as "the clouds", and cannot change its case.
        way = plural(rows, "{count} row to {milestone}", "{count} rows to {milestone}", milestone=ahead.name)
        return [(way, theme.GOLD)]
