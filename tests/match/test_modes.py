import pytest
from msgspec.structs import replace

from diedie.errors import BadInput
from diedie.match.board import CELLS
from diedie.match.chance import board_faces, roll_faces
from diedie.match.game import Button, Game, Phase, Totals
from diedie.match.hand import IllegalMove
from diedie.match.modes import Kind, Mode, bonus_dice_earned
from diedie.match.rules import accept_bonus_die, decline_bonus_die, lock, new_game, press, reroll, start
from tests.support.board_games import ONES, clicked, mid_turn


def filled(turn: int, kind: Kind, mode: Mode, turns_allowed: int | None = None) -> tuple[Game, int]:
    """The game after its last die is locked on this turn, and the full-board bonus."""
    game = clicked(mid_turn(free=[0], turn=turn, kind=kind, mode=mode), 0)
    game, breakdown = lock(replace(game, turns_allowed=turns_allowed or game.turns_allowed))
    return game, breakdown.full_board


def test_each_game_has_its_own_modes() -> None:
    assert Kind.MATCH.modes == ("standard", "continuous", "three_roll", "timed_easy", "timed_hard", "challenge")
    assert Kind.BINGO.modes == ("standard", "continuous", "timed", "no_lose")
    with pytest.raises(BadInput, match="Dice Match has no mode 'no_lose'"):
        new_game(Kind.MATCH, Mode.NO_LOSE, "1")


def test_a_board_has_eight_turns_and_matches_may_be_left() -> None:
    game, seen = new_game(Kind.MATCH, Mode.STANDARD, "1"), []
    while not game.is_over:
        seen.append((game.button, game.turns_left))
        game, _ = press(game)
    assert seen == [(Button.START, 8), *((Button.ROLL, left) for left in range(7, 0, -1)), (Button.FINISH, 0)]
    assert (game.button, game.score, game.totals) == (None, 0, Totals(rolls=8))
    with pytest.raises(IllegalMove, match="already ended"):
        press(game)


def test_locking_scores_what_the_preview_showed_and_rolls_again() -> None:
    before = clicked(mid_turn(), *CELLS[:6])
    after, breakdown = lock(before)
    assert breakdown == before.preview
    assert (before.score, after.score, after.turn) == (0, 96, 2)
    assert (after.hand.roll, after.hand.picks) == (roll_faces("test", 1, 2, 1), ())
    assert after.board.free == set(CELLS[6:])


def test_a_roll_with_no_match_spends_its_turn() -> None:
    game = mid_turn((2, 3, 4, 5, 6, 6), free=ONES, turn=3)
    after, breakdown = lock(game)
    assert (game.pickable, game.button) == (set(), Button.ROLL)
    assert (breakdown.total, after.turn, after.board) == (0, 4, game.board)


def test_picks_that_fill_the_board_finish_it_early() -> None:
    game = mid_turn(free=[0, 1], turn=6)
    assert (clicked(game, 0).button, clicked(game, 0, 1).button) == (Button.ROLL, Button.FINISH)
    after, breakdown = lock(clicked(game, 0, 1))
    assert (after.is_over, breakdown.full_board) == (True, 3000)
    assert after.totals == Totals(boards_filled=1, lines=4, most_lines=4, rolls=1)


@pytest.mark.parametrize("kind", Kind)
@pytest.mark.parametrize(("turn", "allowed", "bonus", "next_allowed"), [(8, 8, 1000, 8), (6, 11, 6000, 13)])
def test_continuous_carries_the_score_and_the_unused_turns(
    kind: Kind, turn: int, allowed: int, bonus: int, next_allowed: int
) -> None:
    game, full_board = filled(turn, kind, Mode.CONTINUOUS, allowed)
    assert (full_board, game.turns_left, game.button) == (bonus, next_allowed, Button.START)
    assert (game.board.faces, game.board.free) == (board_faces("test", 2), set(CELLS))
    assert game.score > bonus


@pytest.mark.parametrize(("mode", "turn"), [(Mode.CONTINUOUS, 8), (Mode.THREE_ROLL, 7)])
def test_the_first_unfinished_board_ends_a_run(mode: Mode, turn: int) -> None:
    assert not lock(mid_turn(turn=turn - 1, mode=mode))[0].is_over
    assert lock(mid_turn(turn=turn, mode=mode))[0].is_over


class TestThreeRoll:
    def test_dice_in_use_sit_out_the_next_roll(self) -> None:
        game = reroll(clicked(mid_turn(mode=Mode.THREE_ROLL), 0, 3))
        fresh = roll_faces("test", 1, 1, 2)
        assert game.hand.roll == (1, *fresh[1:3], 4, *fresh[4:])
        assert (game.hand.picks, game.turn, game.score, game.totals.rolls) == ((0, 3), 1, 0, 2)

    def test_a_pick_can_be_freed_after_a_roll_and_its_die_rolls_again(self) -> None:
        game = clicked(reroll(clicked(mid_turn(mode=Mode.THREE_ROLL), 0, 3)), 0, 3)
        assert reroll(game).hand.roll == roll_faces("test", 1, 1, 3)

    def test_the_button_rolls_three_times_and_the_turn_scores_once(self) -> None:
        game, seen = clicked(mid_turn(turn=7, mode=Mode.THREE_ROLL), 5), []
        while not game.is_over:
            seen.append((game.button, game.rolls_left, game.score))
            game, _ = press(game)
        assert seen == [(Button.ROLL, 2, 0), (Button.ROLL, 1, 0), (Button.FINISH, 0, 0)]
        assert game.score == 6

    def test_the_button_says_roll_only_when_it_will_not_end_the_turn(self) -> None:
        game = mid_turn(mode=Mode.THREE_ROLL)
        games = game, reroll(game), reroll(reroll(game)), clicked(game, *CELLS[:6])
        assert [(each.button, press(each)[0].turn) for each in games] == [
            *[(Button.ROLL, 1)] * 2,
            *[(Button.END_TURN, 2)] * 2,
        ]

    def test_there_is_no_fourth_roll(self) -> None:
        with pytest.raises(IllegalMove, match="only 3 rolls"):
            reroll(reroll(reroll(mid_turn(mode=Mode.THREE_ROLL))))

    def test_a_turn_can_be_ended_early(self) -> None:
        game, _ = lock(clicked(mid_turn(mode=Mode.THREE_ROLL), 5))
        assert (game.turn, game.rolls_left, game.score) == (2, 2, 6)

    def test_with_every_die_in_use_the_button_ends_the_turn(self) -> None:
        game = clicked(mid_turn(mode=Mode.THREE_ROLL), *CELLS[:6])
        assert press(game) == lock(game)
        with pytest.raises(IllegalMove, match="every rolled die is in use"):
            reroll(game)

    def test_picks_that_fill_the_board_need_no_more_rolls(self) -> None:
        game = clicked(mid_turn(free=[0], mode=Mode.THREE_ROLL), 0)
        assert (game.button, press(game)) == (Button.FINISH, lock(game))

    @pytest.mark.parametrize(("turn", "allowed", "next_allowed"), [(7, 7, 7), (6, 7, 8), (7, 10, 10), (6, 10, 10)])
    def test_a_new_board_has_ten_turns_at_most(self, turn: int, allowed: int, next_allowed: int) -> None:
        game, full_board = filled(turn, Kind.MATCH, Mode.THREE_ROLL, allowed)
        assert (game.turns_left, full_board) == (next_allowed, 1000 + 1000 * (allowed - turn))

    def test_other_modes_roll_once(self) -> None:
        with pytest.raises(IllegalMove, match="only 1 roll"):
            reroll(mid_turn())


class TestNoLose:
    @pytest.mark.parametrize("turn", [8, 40])
    def test_turns_go_on_and_no_bonus_die_is_offered(self, turn: int) -> None:
        game = mid_turn(free=[0], turn=turn, kind=Kind.BINGO, mode=Mode.NO_LOSE)
        assert (game.button, game.turns_left) == (Button.ROLL, None)
        assert lock(game, holds_bonus_die=True)[0].turn == turn + 1

    @pytest.mark.parametrize(("turn", "bonus"), [(6, 3000), (8, 1000), (12, 1000)])
    def test_the_bonus_counts_turns_short_of_eight(self, turn: int, bonus: int) -> None:
        game, full_board = filled(turn, Kind.BINGO, Mode.NO_LOSE)
        assert (game.is_over, full_board) == (True, bonus)


class TestBonusDie:
    @staticmethod
    def offer(mode: Mode = Mode.STANDARD) -> Game:
        return lock(mid_turn(free=[0], turn=8, kind=Kind.BINGO, mode=mode), holds_bonus_die=True)[0]

    def test_one_is_earned_every_ten_games(self) -> None:
        assert [bonus_dice_earned(games) for games in (0, 9, 10, 19, 20)] == [0, 0, 1, 1, 2]

    @pytest.mark.parametrize("mode", [Mode.STANDARD, Mode.CONTINUOUS, Mode.TIMED])
    def test_it_is_offered_when_the_last_turn_leaves_one_die(self, mode: Mode) -> None:
        game = self.offer(mode)
        assert (game.phase, game.is_over, game.button) == (Phase.OFFERED, False, None)

    @pytest.mark.parametrize(
        ("kind", "free", "turn", "holds"),
        [
            (Kind.MATCH, [0], 8, True),
            (Kind.BINGO, [0, 1], 8, True),
            (Kind.BINGO, [0], 7, True),
            (Kind.BINGO, [0], 8, False),
        ],
    )
    def test_it_is_not_offered_otherwise(self, kind: Kind, free: list[int], turn: int, holds: bool) -> None:
        game, _ = lock(mid_turn(free=free, turn=turn, kind=kind), holds)
        with pytest.raises(IllegalMove):
            accept_bonus_die(game)

    def test_it_scores_as_a_turn_of_its_own(self) -> None:
        game, breakdown = accept_bonus_die(self.offer())
        assert breakdown == self.offer().preview
        assert (game.is_over, game.score) == (True, 1 + 100 + 150 + 200 + 600 + 1000)
        assert game.totals == Totals(boards_filled=1, lines=3, most_lines=3, rolls=1, bonus_dice=1)

    def test_a_continuous_run_goes_on_with_eight_turns(self) -> None:
        game, _ = accept_bonus_die(self.offer(Mode.CONTINUOUS))
        assert (game.board_number, game.turns_left, start(game).turn) == (2, 8, 1)

    def test_declining_ends_the_game_and_spends_nothing(self) -> None:
        game = decline_bonus_die(self.offer(Mode.CONTINUOUS))
        assert (game.is_over, game.score, game.totals.bonus_dice) == (True, 0, 0)
