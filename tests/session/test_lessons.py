"""Each thing is taught once, where it is first met, and the lessons are enough to earn par in the first world."""

from dataclasses import replace

import pytest

from diedie.campaign.catalogue import WORLDS, campaign, listings_in
from diedie.campaign.course import Course
from diedie.profile.database import scratch_profile
from diedie.profile.lessons import LessonsRead
from diedie.session.lessons import LESSONS, Panel, Situation, Teacher
from diedie.tower.chance import Purpose, draw
from diedie.tower.dice import Colour
from diedie.tower.forecast import forecast
from diedie.tower.physics import stands
from diedie.tower.players.rote import rote_moves
from diedie.tower.rules import Move, Outcome, new_game, play_move
from diedie.tower.structure import Structure
from diedie.tower.tipping import does_balance_matter
from diedie.ui.scene.tower.strain import STRAIN_BEGINS
from tests.support.frozen import frozen_level, frozen_win
from tests.support.journeys import attempt_of, stored_win


@pytest.fixture
def store():
    database = scratch_profile()
    yield LessonsRead(database)
    database.close()


def situation(listing, turns):
    return situation_in(listing.id, stored_win(listing), turns)


def situation_in(level_id, record, turns):
    attempt = attempt_of(Course(level_id, record.level), record, undone=len(record.turns) - turns)
    return Situation(attempt, attempt.game, {}, does_balance_matter(attempt.game.structure))


def opening_lessons(teacher, now):
    teacher.consider(now)
    while teacher.due:
        yield teacher.due.lesson.name
        teacher.dismiss()
        teacher.consider(now)


def test_the_first_level_opens_with_one_lesson_and_a_late_one_with_all_that_is_new_there(store):
    blizzard = situation_in("blizzard", frozen_win("blizzard"), 0)
    assert list(opening_lessons(Teacher(store), situation(campaign()[0], 0))) == ["ring"]
    assert list(opening_lessons(Teacher(store), blizzard)) == ["glass", "gem", "ice", "wind", "hand", "top view"]
    assert list(opening_lessons(Teacher(store), blizzard)) == []
    store.forget()
    assert next(opening_lessons(Teacher(store), blizzard)) == "ring"


def test_the_plug_is_taught_when_the_first_is_dealt_and_other_lessons_wait_their_turn(store):
    now = situation(campaign()[3], 1)
    store.add("ring")
    teacher = Teacher(store)
    teacher.consider(now._replace(game=replace(now.game, dealt=Colour.BLUE)))
    assert (teacher.due.lesson.name, teacher.due.subject) == ("plug", Panel.HAND)
    assert list(opening_lessons(teacher, now._replace(game=replace(now.game, dealt=Colour.BLUE)))) == ["plug"]
    teacher.follow_move()
    teacher.consider(now)
    assert teacher.due.lesson.name == "cascade"


def test_a_lesson_that_was_hidden_during_a_move_is_not_counted_as_read(store):
    teacher = Teacher(store)
    teacher.consider(situation(campaign()[0], 0))
    teacher.consider(None)
    teacher.follow_move()
    assert store.names() == set()


def test_lessons_have_names_of_their_own_and_balance_waits_for_its_level():
    assert len({lesson.name for lesson in LESSONS}) == len(LESSONS)
    first = next(each for each in campaign() if does_balance_matter(Structure.at_start(each.level)))
    assert first.id == "plumb-line"
    assert does_balance_matter(Structure.at_start(frozen_level("thaw")))


def pupils_move(game):
    """Do as the lessons say: take a safe mark near the finish, put plugs away, and build against a lean."""
    structure, kind = game.structure, game.dealt
    if structure.margin < STRAIN_BEGINS:
        safe = [odds.cell for odds in forecast(structure, kind) if not odds.ruin + odds.sealed]
        if safe:
            return Move(kind, max(safe, key=lambda cell: structure.glued(cell, kind.dice[0]).margin))
    return draw(rote_moves(game.position), game.seed, Purpose.TIE_BREAK, game.turns)


def pupil_earns_par(level, seed):
    game = new_game(level, seed)
    while not game.is_over and game.turns < level.par:
        game, _ = play_move(game, pupils_move(game), stands)
    return game.outcome is Outcome.WON


@pytest.mark.slow
def test_a_player_who_follows_the_lessons_earns_par_in_the_first_world():
    earned = [sum(pupil_earns_par(each.level, f"pupil {seed}") for seed in range(5)) for each in listings_in(WORLDS[0])]
    assert min(earned) >= 3
    assert sum(earned) >= 41


@pytest.mark.parametrize(("name", "level_id"), [("braced", "lean-on-me"), ("short cascade", "full-house")])
def test_a_braced_tower_and_a_short_cascade_are_taught_only_once_they_happen(name, level_id):
    (listing,) = (each for each in campaign() if each.id == level_id)
    (lesson,) = (each for each in LESSONS if each.name == name)
    before, after = (situation(listing, turns)._replace(panels=frozenset(Panel)) for turns in (0, 1))
    assert lesson.subject(after) and not lesson.subject(before)
    assert not lesson.subject(situation(campaign()[0], 1)._replace(panels=frozenset(Panel)))
