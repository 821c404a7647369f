"""This module finds what a saved game's win has brought, and where it leads."""

from diedie.campaign.catalogue import CHAPTERS, WORLDS
from diedie.campaign.course import Course, today
from diedie.profile.progress import streak
from diedie.session.tower import LocalTowerSession
from diedie.tower.level import Luck
from diedie.ui.art.dice_sets import SET_NAMES, sample_of
from diedie.ui.art.places import place_of
from diedie.ui.input.commands import Command
from diedie.ui.screens.context import Context
from diedie.ui.screens.routes import Page, ToFinale, ToLevel
from diedie.ui.screens.screen import KeyAction
from diedie.ui.screens.tower.result import Award
from diedie.words import tr


class Victory:
    """Reads a win's awards from the profile once, so that they can be shown each frame."""

    def __init__(self, context: Context, session: LocalTowerSession) -> None:
        going, progress = context.going, context.profile.progress
        world, is_ending, dice_set = session.rewards()
        self.game, self.streak = session.attempt.game, streak(progress.days_won(), today())
        self.awards: list[Award] = []
        if is_ending:
            label, action = tr("The ending"), going(ToFinale())
            self.awards.append(
                Award(place_of(WORLDS[-1].folder).postcard, tr("The campaign"), tr("Journey's end"), action)
            )
        elif world:
            label, action = tr("Carry on"), going(ToFinale(world))
            caption = tr("Chapter complete") if world in CHAPTERS else tr("World complete")
            self.awards.append(Award(place_of(world.folder).postcard, caption, world.title, action))
        elif session.course.mode.leads_on and (onward := progress.journey().onward_from(session.course.id)):
            label, action = (
                tr("Next puzzle") if onward.level.luck is Luck.WORST else tr("Next level"),
                going(ToLevel(Course.listed(onward))),
            )
        else:
            label, action = tr("Menu"), going(Page.MENU)
        self.way_on = KeyAction(Command.CARRY_ON, label, action)
        if dice_set:
            self.awards.append(
                Award(
                    sample_of(dice_set),
                    tr("New dice"),
                    tr("Try {material}", material=SET_NAMES[dice_set]),
                    going(Page.DICE_SETS),
                )
            )
