"""Special dice and points in saves, undo and redo, stars, statistics and achievements."""

from dataclasses import replace

import pytest

from diedie.campaign.attempt import Stars
from diedie.campaign.catalogue import read_level
from diedie.campaign.course import Course, fingerprint_of
from diedie.session.achievements import tower_achievements
from diedie.session.tower import LocalTowerSession
from diedie.tower.dice import Colour, SpecialDie, Trait
from diedie.tower.editing.edits import new_level, with_target
from diedie.tower.rules import Move
from tests.support import VECTORS
from tests.support.sessions import begin, place

POINTS = replace(read_level(VECTORS / "traits" / "cube-points.toml"), target=9999)
# Dice of one colour, so that only the trait tells a move from another.
GREENS = tuple(SpecialDie(Colour.GREEN, trait) for trait in (Trait.FEATHER, Trait.GOLD, Trait.RISING))


@pytest.mark.parametrize("hand", [1, 3])
def test_a_saved_attempt_redoes_its_undone_special_moves_with_their_points(progress, hand):
    course = Course("points", replace(POINTS, deck=GREENS, hand=hand))
    session = begin(course, progress, "1")
    for _ in range(3):
        position = session.attempt.game.position
        kind = position.colours[-1]
        cells = position.structure.legal_cells(kind)
        session.play(Move(kind, min(cells, key=lambda cell: (abs(cell[0] - 0.5) + abs(cell[2] - 0.5), cell))))
    record, points = session.attempt.record, session.attempt.game.points
    assert points
    assert len({turn.kind for turn in record.turns}) > 1
    session.go_back_to(0)
    assert session.attempt.game.points == 0

    session = LocalTowerSession.returning(course, progress, lambda record: None)
    assert session.attempt.undone == [turn.move for turn in reversed(record.turns)]
    while session.can_redo:
        session.redo()
    assert (session.attempt.record, session.attempt.game.points) == (record, points)


def test_a_win_for_points_earns_stars_and_achievements_and_can_be_watched(progress):
    level = replace(with_target(new_level(), 1), turn_limit=3, par=1, deck=(SpecialDie(Colour.PURPLE, Trait.GOLD),))
    session = begin(Course("points", level), progress)
    place(session, (0, 3, 0))
    assert progress.stars() == {"points": Stars.FINISHED | Stars.PAR | Stars.UNAIDED}
    assert [each.name for each in tower_achievements(progress) if each.is_earned] == ["Topped Out"]
    assert progress.record(progress.best_games()["points"].key) == session.attempt.record


@pytest.mark.parametrize(
    ("kind", "counted"), [(SpecialDie(Colour.ORANGE, Trait.TWIN), 0), (SpecialDie(Colour.RED, Trait.RISING), 1)]
)
def test_six_dice_count_as_a_full_cascade_only_if_they_run_from_red_to_purple(progress, kind, counted):
    session = begin(Course("six", replace(new_level(), deck=(kind,), turn_limit=1)), progress, "1")
    place(session, (0, 3, 0))
    assert (progress.statistics().dice, progress.statistics().full_cascades) == (6, counted)


def test_a_trait_or_a_target_makes_another_version_of_a_level():
    versions = POINTS, replace(POINTS, target=5), *(replace(POINTS, deck=(kind,)) for kind in (*GREENS, Colour.GREEN))
    assert len(set(map(fingerprint_of, versions))) == len(versions)
