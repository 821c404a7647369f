"""Playing a puzzle: the wait for its cascade, its stars, its saves, its hints and its other cascades."""

import sys
from contextlib import closing
from dataclasses import replace
from multiprocessing import active_children

import pytest

from diedie.campaign.attempt import Stars
from diedie.campaign.course import Course
from diedie.session import cascade_finder
from diedie.session.proving import ProofJob
from diedie.session.tower import GameReplaced, LocalTowerSession, MovePending, TurnPlayed
from diedie.session.variations import Variations
from diedie.tower.physics import stands
from diedie.tower.puzzles.hints import NoKey, puzzle_hint
from diedie.tower.puzzles.lines import cascades_of
from diedie.tower.puzzles.proof import prove, quickest_key
from diedie.tower.rules import Outcome, play_move
from diedie.workers import Worker
from tests.support import until
from tests.support.levels import puzzle
from tests.support.sessions import begin

COURSE = Course("puzzle", puzzle("hex-3"))
SOLVED, NO_HINT, FIRST_TRY = Stars


def solve(session):
    while not (game := session.attempt.game).is_over:
        session.play_now(quickest_key(game.structure, game.held))
    return session.attempt.stars


def go_wrong(session):
    (key,) = prove(COURSE.level).keys
    session.play_now(next(move for move in session.attempt.game.position.legal_moves() if move.colour != key.colour))


def returning(progress):
    return LocalTowerSession.returning(COURSE, progress, lambda record: None)


def test_the_session_finds_the_cascade_that_the_rules_give_and_drops_a_move_that_a_reset_overtakes(progress):
    others = set(active_children())
    with closing(begin(COURSE, progress)) as session:
        game, (dropped, *_, move) = session.attempt.game, session.attempt.game.position.legal_moves()
        session.play(dropped)
        assert session.take_events() == [MovePending(dropped)]
        session.reset()
        session.play(move)
        session.play(dropped)
        assert session.take_events() == [GameReplaced(is_reset=True), MovePending(move)]
        (played,) = until(session.take_events)
        assert played == TurnPlayed(play_move(game, move, stands)[1], session.attempt.game)
        assert progress.saved_attempt(COURSE.id).turns == [played.turn]
    assert set(active_children()) <= others


@pytest.mark.parametrize("failures", [1, 2])
def test_the_turn_comes_although_workers_fail(progress, monkeypatch, failures):
    serves = iter([sys.exit] * failures)
    monkeypatch.setattr(cascade_finder, "Worker", lambda serve: Worker(next(serves, serve)))
    with closing(begin(COURSE, progress)) as session:
        game = session.attempt.game
        session.play(move := game.position.legal_moves()[0])
        until(lambda: session.take_events() and session.attempt.turns)
        assert session.attempt.turns == [play_move(game, move, stands)[1]]


@pytest.mark.parametrize(
    ("before", "stars"),
    [
        ([], SOLVED | NO_HINT | FIRST_TRY),
        ([LocalTowerSession.reset], SOLVED | NO_HINT | FIRST_TRY),
        ([LocalTowerSession.take_hint], SOLVED | FIRST_TRY),
        ([go_wrong, LocalTowerSession.undo], SOLVED | NO_HINT),
        ([go_wrong, LocalTowerSession.reset, LocalTowerSession.reset], SOLVED | NO_HINT),
        ([LocalTowerSession.take_hint, go_wrong, LocalTowerSession.reset], SOLVED),
    ],
)
def test_the_stars(progress, before, stars):
    session = begin(COURSE, progress)
    for deed in before:
        deed(session)
    assert solve(session) == progress.stars()[COURSE.id] == stars


def test_leaving_a_lost_puzzle_forgets_neither_the_try_nor_the_hint(progress):
    session = begin(COURSE, progress)
    session.take_hint()
    go_wrong(session)
    while not session.is_over:
        session.play_now(session.attempt.game.position.legal_moves()[0])
    assert solve(returning(progress)) == SOLVED
    assert solve(returning(progress)) == SOLVED | NO_HINT


def test_a_saved_puzzle_redoes_the_die_that_was_chosen(progress):
    session = begin(COURSE, progress)
    solve(session)
    record = session.attempt.record
    session.go_back_to(0)
    session = returning(progress)
    with closing(session):
        while session.can_redo:
            session.redo()
            until(lambda: any(isinstance(event, TurnPlayed) for event in session.take_events()))
    assert session.attempt.record == record


def test_a_hint_gives_the_key_or_says_that_there_is_none(progress):
    session = begin(COURSE, progress)
    assert puzzle_hint(session.attempt.game.structure, COURSE.level.supply.entries).key == prove(COURSE.level).keys[0]
    go_wrong(session)
    found = puzzle_hint(session.attempt.game.structure, session.attempt.game.held)
    assert found == (None, NoKey.LOST)


def test_every_other_cascade_is_offered_once_and_changes_no_result(progress):
    session = begin(Course("puzzle", puzzle("hex-4")), progress)
    solve(session)
    first = session.attempt.turns[0]
    seen = [tuple(session.attempt.turns)]
    with closing(Variations(session.attempt)) as variations:
        while variations.left:
            variations.go_on()
            assert not variations.can_undo
            solve(variations)
            assert variations.attempt.game.outcome is Outcome.WON
            seen.append(tuple(variations.attempt.turns))
    assert len(set(seen)) == len(seen) > 1
    assert {line[0].cells for line in seen} == {
        each.cells for each in cascades_of(session.attempt.games[0].structure, first.move)
    }
    assert [game.course_id for game in progress.finished(9)] == [COURSE.id]


def test_the_editors_proof_follows_the_puzzle_but_not_its_title():
    def proved(level):
        return until(lambda: job.update(level) or job.proof)

    job = ProofJob()
    first = proved(COURSE.level)
    assert proved(replace(COURSE.level, title="Another")) is first
    assert (first.is_sure, proved(puzzle("hex-none")).is_sure) == (True, False)
    job.update(None)
    assert job.proof is None


def test_leafing_past_a_puzzle_starts_no_process(monkeypatch):
    now, started = [0.0], []
    monkeypatch.setattr(cascade_finder, "monotonic", lambda: now[0])
    monkeypatch.setattr(cascade_finder, "Worker", started.append)
    finder = cascade_finder.CascadeFinder()
    assert (finder.poll(), len(started)) == (None, 0)
    now[0] += 5
    assert (finder.poll(), len(started)) == (None, 1)
