import pytest
from hypothesis import given
from hypothesis import strategies as st

from diedie.match.board import CELLS
from diedie.match.game import CellState, Game
from diedie.match.hand import Click, Hand, IllegalMove, picking
from diedie.match.modes import Kind, Mode
from diedie.match.rules import click, new_game, pick
from tests.support.board_games import ONES, clicked, games, mid_turn, seeded

TWO_ONES = (5, 1, 5, 1, 2, 5)


def test_a_click_picks_a_matching_die_and_uses_a_rolled_one() -> None:
    game, effect = click(mid_turn(TWO_ONES), 0)
    assert (effect, game.hand) == (Click.PICKED, Hand(TWO_ONES, picks=(0,), slots=(1,)))


def test_a_click_on_a_pick_frees_it_and_its_rolled_die() -> None:
    game, effect = click(clicked(mid_turn(TWO_ONES), 0, 11), 0)
    assert (effect, game.hand) == (Click.FREED, Hand(TWO_ONES, picks=(11,), slots=(3,)))
    assert clicked(game, 16).hand.slots == (3, 1)


def test_with_no_die_to_spare_the_latest_pick_of_that_face_moves() -> None:
    game, effect = click(clicked(mid_turn(TWO_ONES), 0, 11, 1), 16)
    assert (effect, game.hand) == (Click.MOVED, Hand(TWO_ONES, picks=(0, 1, 16), slots=(1, 4, 3)))
    assert clicked(game, 21).hand.picks == (0, 1, 21)


def test_the_latest_pick_need_not_use_the_rightmost_die() -> None:
    game = clicked(mid_turn(TWO_ONES), 0, 11, 0, 16, 21)
    assert game.hand == Hand(TWO_ONES, picks=(11, 21), slots=(3, 1))


@pytest.mark.parametrize("cell", [2, 0, -1, 36], ids=["no match", "locked", "before the board", "after it"])
def test_other_clicks_do_nothing(cell: int) -> None:
    game = mid_turn(TWO_ONES, free=CELLS[1:])
    assert click(game, cell) == (game, Click.NOTHING)


def test_nothing_can_be_picked_before_the_start() -> None:
    game = new_game(Kind.MATCH, Mode.STANDARD, "1")
    assert {click(game, cell)[1] for cell in CELLS} == {Click.NOTHING}
    assert set(game.cell_states) == {CellState.FREE}
    with pytest.raises(IllegalMove, match="not been rolled"):
        pick(game, [0])


def test_each_cell_has_its_state() -> None:
    states = clicked(mid_turn(TWO_ONES, free=CELLS[7:]), 11).cell_states
    assert set(states[:6]) == {CellState.IN_LINE}
    assert [states[cell] for cell in (6, 7, 11, 16)] == [
        CellState.LOCKED,
        CellState.FREE,
        CellState.PICKED,
        CellState.PICKABLE,
    ]


def test_a_face_stops_being_pickable_once_its_rolled_dice_are_used() -> None:
    game = mid_turn(TWO_ONES)
    assert game.pickable >= set(ONES)
    assert clicked(game, 0, 11).pickable == game.pickable - set(ONES)


def test_a_die_looks_available_exactly_when_a_click_would_take_it() -> None:
    game = clicked(mid_turn(TWO_ONES, free=CELLS[:30]), 0, 11)
    effects = {cell: click(game, cell)[1] for cell in CELLS}
    assert {Click.PICKED, Click.MOVED} <= set(effects.values())
    assert [state is CellState.PICKABLE for state in game.cell_states] == [
        effects[cell] in (Click.PICKED, Click.MOVED) for cell in CELLS
    ]


@seeded
@given(games(), st.sampled_from(CELLS))
@pytest.mark.slow
def test_clicks_keep_a_hand_legal(game: Game, cell: int) -> None:
    after, effect = click(game, cell)
    assert after.hand == picking(game.board, game.hand.roll, after.hand.picks, after.hand.slots)
    assert (effect is Click.PICKED) == (cell in game.pickable)
    assert (effect is Click.NOTHING) == (after == game)
