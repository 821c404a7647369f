"""Why a move loses a puzzle: an example of each reason, and the plain solver's word that each is true."""

from contextlib import closing
from dataclasses import replace

import pytest
from hypothesis import given, settings

from diedie.tower.dice import Colour, SpecialDie, Trait, without
from diedie.tower.formats.kinds import kind_named
from diedie.tower.lattice import Box
from diedie.tower.level import Ice, Wind
from diedie.tower.physics import stands
from diedie.tower.puzzles import refutation as module
from diedie.tower.puzzles.lines import Cascade
from diedie.tower.puzzles.refutation import Flaw, refutation
from diedie.tower.rules import Move, Outcome, new_game, play_move
from diedie.ui.screens.tower.why_not import tell_refutation
from tests.support.frozen import frozen_level
from tests.support.levels import PLINTH, level, puzzle, small_puzzles, special, steady
from tests.support.plain import PlainSolver
from tests.support.points import for_points

CRAMPED = for_points(
    level(PLINTH, [(0, 1, 0, "blue"), (0, 2, 0, "purple")]), 5, turn_limit=None, puzzle=(Colour.GREEN, Colour.PURPLE)
)
LEAD_ARM = replace(
    level(PLINTH, [(0, 1, 0), (1, 1, 0)], [((3, 1, 0), (3, 1, 0))], goal_height=1),
    puzzle=(SpecialDie(Colour.RED, Trait.LEAD),) * 3,
)
EXAMPLES = {
    Flaw.PUT_IN_GLASS: (frozen_level("snow-globe"), "green", (0, 1, -1), (0, 1, -1)),
    Flaw.STRAYED_INTO_GLASS: (frozen_level("snow-globe"), "green", (-1, 1, 0), (-1, 1, -1)),
    Flaw.TIPPED: (puzzle("hex-2"), "orange", (-5, 4, 0), None),
    Flaw.UNSTEADY: (puzzle("hex-2"), "blue", (-3, 5, 0), None),
    Flaw.STRAYED: (puzzle("hex-2"), "orange", (-4, 5, 0), (-4, 7, 0)),
    Flaw.CLOSED_FINISH: (puzzle("hex-2"), "blue", (-4, 5, 0), (-4, 6, 0)),
    Flaw.CLOSED_GEM: (frozen_level("hatpin"), "purple", (1, 2, 0), (1, 3, 0)),
    Flaw.FELL_SHORT: (frozen_level("either-way"), "green", (0, 1, 0), None),
    Flaw.NO_ROOM: (CRAMPED, "purple", (1, 1, 0), None),
    Flaw.NEEDED_LATER: (frozen_level("cliff-path"), "blue", (0, 5, 0), None),
    Flaw.OUT_OF_REACH: (puzzle("hex-3"), "blue", (-1, 2, 0), None),
    Flaw.TRY_TIPS: (frozen_level("cliff-path"), "green", (0, 3, 0), None),
    Flaw.TIPS_LATER: (LEAD_ARM, "lead red", (1, 2, 0), None),
    Flaw.TRY_SHATTERS: (frozen_level("snow-globe"), "purple", (-2, 2, 0), (-1, 1, -1)),
    Flaw.TRY_STRAYS: (puzzle("hex-2"), "blue", (-2, 7, 0), (-4, 7, 0)),
    Flaw.NEEDS_LUCK: (frozen_level("cold-store"), "yellow", (2, 2, 0), None),
}


class Weightless(PlainSolver):
    def margin(self):
        return 1.0


class Lucky(Weightless):
    def keeps_win(self, cell, kind, supply):
        return any(outcomes(self, Move(kind, cell), supply).values())


def outcomes(plain, move, supply):
    """Tell of each of the move's cascades whether it leaves a sure win."""
    with closing(plain.cascades(move.cell, move.kind)) as cascades:
        return {tuple(cells): plain._is_sure(without(supply, move.kind)) for cells, _ in cascades}


def is_the_wrong_turning(cell, cells, by_cascade):
    """Tell whether some good cascade goes as these cells do up to that one, and none takes it."""
    place, good = cells.index(cell), [each for each, is_sure in by_cascade.items() if is_sure]
    return any(each[:place] == cells[:place] for each in good) and all(
        each[: place + 1] != cells[: place + 1] for each in good
    )


def is_true(found, before, turn, game):
    after, rest, (flaw, cell, best_try) = game.structure, game.held, found
    plain, glass = PlainSolver(after), after.level.glass_cells
    own = outcomes(PlainSolver(before.structure), turn.move, before.held)
    next_move = best_try and Move(best_try.kind, best_try.cells[0])
    tried = outcomes(plain, next_move, rest) if next_move else {}
    if next_move and next_move not in plain.moves(rest):
        return False
    truths = {
        Flaw.PUT_IN_GLASS: lambda: cell == turn.cells[0] and cell in glass,
        Flaw.STRAYED_INTO_GLASS: lambda: cell in turn.cells[1:] and cell in glass,
        Flaw.TIPPED: lambda: game.outcome is Outcome.FELL,
        Flaw.UNSTEADY: lambda: turn.stood and round(plain.margin(), 9) <= 0.03,
        Flaw.STRAYED: lambda: is_the_wrong_turning(cell, turn.cells, own),
        Flaw.CLOSED_FINISH: lambda: None in plain.shut_goals() and plain.is_full(cell),
        Flaw.CLOSED_GEM: lambda: cell in plain.shut_goals(),
        Flaw.FELL_SHORT: lambda: not rest and not any(own.values()),
        Flaw.NO_ROOM: lambda: rest and not plain.moves(rest),
        Flaw.NEEDED_LATER: lambda: (
            all(kind != turn.kind for kind, _ in PlainSolver(before.structure).keys(before.held))
            and any(plain.keys((turn.kind, *without(rest, other))) for other in rest)
        ),
        Flaw.OUT_OF_REACH: lambda: not Lucky(after).keys(rest),
        Flaw.TRY_TIPS: lambda: best_try.cells in tried and not steady(after.with_cascade(*best_try)),
        Flaw.TIPS_LATER: lambda: Weightless(after).keys(rest) and not plain.keys(rest),
        Flaw.TRY_SHATTERS: lambda: (
            cell in glass and any(each[: len(best_try.cells)] == best_try.cells for each in tried)
        ),
        Flaw.TRY_STRAYS: lambda: (
            any(each[: len(best_try.cells)] == best_try.cells for each in tried)
            and is_the_wrong_turning(cell, best_try.cells, tried)
        ),
        Flaw.NEEDS_LUCK: lambda: (
            not any(any(outcomes(plain, Move(*each), rest).values()) for each in plain.moves(rest))
        ),
        Flaw.UNEXPLAINED: lambda: not plain.keys(rest),
    }
    return bool(truths[flaw]())


def played(before, move, judge=stands):
    game, turn = play_move(before, move, judge)
    return refutation(before.structure, before.held, Cascade(turn.kind, turn.cells), turn.stood), turn, game


@pytest.mark.parametrize("flaw", [each for each in Flaw if each is not Flaw.UNEXPLAINED])
def test_each_reason_has_a_puzzle_and_words_that_speak_of_its_marks(flaw):
    begun, kind, cell, marked = EXAMPLES[flaw]
    found, turn, game = played(before := new_game(begun, ""), Move(kind_named(kind, "the die"), cell))
    assert (found.flaw, found.cell) == (flaw, marked)
    assert is_true(found, before, turn, game)
    words = tell_refutation(found, turn.kind, game.structure)
    assert ("marked" in words, "faint" in words, "{" in words) == (bool(marked), bool(found.best_try), False)


def test_a_reason_that_is_too_costly_to_find_is_not_guessed(monkeypatch):
    monkeypatch.setattr(module, "_BUDGET", 0)
    found, *_ = played(new_game(puzzle("hex-2"), ""), Move(Colour.BLUE, (-2, 7, 0)))
    assert found.flaw is Flaw.UNEXPLAINED


def test_points_that_are_out_of_reach_are_counted():
    begun = replace(CRAMPED, dice=CRAMPED.dice[:1], target=8, puzzle=(Colour.GREEN, Colour.PURPLE))
    after = new_game(begun, "").structure.with_cascade(Colour.PURPLE, [(0, 2, 0)])
    words = tell_refutation(module.Refutation(Flaw.OUT_OF_REACH), Colour.PURPLE, after)
    assert words == "The dice that are left cannot make 6 more points, even with luck."


@pytest.mark.parametrize(
    ("pieces", "word"),
    [({"ice": (Ice(Box((5, 0, 0), (5, 0, 0)), 1),)}, "ice"), ({"winds": (Wind(1, (0.1, 0)),)}, "wind")],
)
def test_a_fall_is_told_with_that_turns_thaw_or_wind(pieces, word):
    after = new_game(replace(CRAMPED, **pieces), "").structure.after_turn(1)
    assert word in tell_refutation(module.Refutation(Flaw.TIPPED), Colour.PURPLE, after)


def check_every_move(begun):
    before = new_game(begun, "")
    keys = [] if before.is_over else PlainSolver(before.structure).keys(before.held)
    for move in [] if before.is_over else before.position.legal_moves():
        found, turn, game = played(before, move, steady)
        assert (found is not None) == (bool(keys) and move not in keys)
        assert found is None or is_true(found, before, turn, game), (move, found)


@pytest.mark.parametrize("begun", [puzzle("hex-2"), frozen_level("cliff-path"), frozen_level("snow-globe"), CRAMPED])
def test_every_wrong_move_of_a_puzzle_gets_a_true_reason_and_its_key_none(begun):
    check_every_move(begun)


@settings(max_examples=80)
@given(small_puzzles() | special(small_puzzles()))
def test_they_do_with_any_pieces_dice_and_goal(begun):
    check_every_move(begun)
