"""The end of a world, the sets of dice, the Daily's result and the Records, with real input."""

from contextlib import closing, contextmanager
from datetime import date

import pytest

from diedie.campaign.catalogue import campaign
from diedie.campaign.course import Course, daily, endless
from diedie.campaign.daily_par import DailyPar
from diedie.campaign.milestones import MILESTONES
from diedie.profile.database import Database
from diedie.profile.progress import Progress
from diedie.profile.settings import DiceSet, load_settings
from diedie.tower.formats.record import replay
from diedie.tower.players import Player, play_out
from tests.support.journeys import attempt_of, stored_win, win
from tests.ui.window.driver import words

pytestmark = pytest.mark.usefixtures("low_graphics")


@contextmanager
def progress_in(home):
    with closing(Database(home / "profile.sqlite")) as database:
        yield Progress(database)


def save_for_redo(progress, course, record, turns):
    """After so many turns, so that Y plays the next."""
    attempt = attempt_of(course, record, undone=len(record.turns) - turns)
    attempt.undone.append(record.turns[turns].move)
    progress.save(attempt)


def test_a_finished_world_has_its_finale_and_its_stars_earn_dice(game, home):
    *others, last = campaign()[:10]
    with progress_in(home) as progress:
        win(progress, others, hints=1)
        save_for_redo(progress, Course.listed(last), record := stored_win(last), len(record.turns) - 1)
    with game() as player:
        player.press("Continue")
        player.key("y")
        player.reads("World complete Tabletop")
        finale = words(player.key("space"))
        assert "Tabletop complete!" in finale and "enough for the puzzles" in finale
        assert player.key("space")["level"] == campaign()[10].id
        player.key("m")
        player.choose("Dice sets")
        assert "Classic In use" in words(player.press("Marble"))
        assert "Wood In use" in words(player.choose("Wood"))
    with closing(Database(home / "profile.sqlite")) as database:
        assert load_settings(database).dice_set is DiceSet.WOOD


def test_the_campaign_ends_and_leads_to_a_missing_star(game, home):
    *others, last = campaign()
    with progress_in(home) as progress:
        win(progress, others[:57] + others[58:])
        win(progress, others[57:58], hints=1)
        save_for_redo(progress, Course.listed(last), record := stored_win(last), len(record.turns) - 1)
    with game("play", "--resume") as player:
        player.key("y")
        player.reads("The ending")
        assert "The End" in words(player.key("space"))
        assert player.key("space")["level"] == others[57].id


def test_a_milestone_is_announced_and_a_daily_is_shared(game, home):
    course, lamp = daily(date(2027, 1, 12)), MILESTONES[0]
    climb, won = play_out(endless().level, Player.CLIMBER, "18"), play_out(course.level, Player.EXPERT, course.id)
    below = sum(each.structure.height < lamp.height for each in replay(climb)) - 1
    with progress_in(home) as progress:
        save_for_redo(progress, endless(), climb, below)
        progress.keep_daily_par(course.id, DailyPar(18, 14))
        save_for_redo(progress, course, won, len(won.turns) - 1)
    with game("play", "--resume") as player:
        player.key("i")
        player.reads("Par 18")
        player.key("y")
        player.reads("The expert 14 turns")
        assert f"Daily 2027-01-12: {len(won.turns)} turns (par 18, expert 14)" in words(player.key("k"))
        player.key("space")
        player.key("space")
        player.press("Endless")
        player.reads("to the lamp")
        player.key("y")
        assert "to the rooftops" in words(player.reads("The lamp!"))
