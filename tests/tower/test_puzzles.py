"""The rules of a puzzle, its solver and its worst cascade."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings

from diedie.campaign.catalogue import read_record
from diedie.errors import BadInput
from diedie.sentences import tell_proof
from diedie.tower.dice import Colour, without
from diedie.tower.formats.level_writer import level_to_toml
from diedie.tower.formats.record import Record, record_from_json, record_to_json, replay
from diedie.tower.formats.share_code import level_from_code, level_to_code
from diedie.tower.physics import stands
from diedie.tower.players import Player, play_out
from diedie.tower.players.review import review
from diedie.tower.puzzles.lines import cascades_of
from diedie.tower.puzzles.proof import prove
from diedie.tower.puzzles.solver import Solver, TooLarge
from diedie.tower.puzzles.worst_cascade import worst_cascade
from diedie.tower.rules import IllegalMove, Move, Outcome, new_game, play_cascade, play_move
from diedie.tower.structure import Structure
from tests.support import VECTORS
from tests.support.levels import PLINTH, level, puzzle, small_puzzles, start
from tests.support.plain import PlainSolver

SOLUTIONS = json.loads((VECTORS / "puzzles" / "solutions.json").read_text())
SOLVABLE = [name.removesuffix(".toml") for name, solution in SOLUTIONS.items() if solution["sure"]]


def is_steady(structure):
    return structure.balance == "steady"


def with_supply(base, *supply):
    return replace(base, puzzle=tuple(map(Colour, supply)))


def six_reds(finish_at):
    finish = [((finish_at, 1, 0), (finish_at, 1, 0))]
    return with_supply(level(PLINTH, [(0, 1, 0, "white", 999)], finish, goal_height=1), *["red"] * 6)


@pytest.mark.parametrize("name", SOLUTIONS)
def test_solve_gives_the_known_answers(diedie, name):
    status, out, _ = diedie("solve", VECTORS / "puzzles" / name, "--json")
    assert (status, json.loads(out)) == (0, SOLUTIONS[name])


@settings(max_examples=150)
@given(small_puzzles())
def test_the_solver_finds_the_keys_that_an_exhaustive_one_does(level):
    plain, proof = PlainSolver(Structure.at_start(level)), prove(level)
    assert (list(proof.keys), proof.moves) == (plain.keys(level.puzzle), len(plain.moves(level.puzzle)))


@pytest.mark.slow
@settings(max_examples=60)
@given(small_puzzles(most_dice=3).filter(lambda level: level.lattice == "hex"))
def test_it_does_with_three_dice_too(level):
    assert list(prove(level).keys) == PlainSolver(Structure.at_start(level)).keys(level.puzzle)


@settings(max_examples=60)
@given(small_puzzles())
def test_no_move_but_a_key_leads_to_a_sure_win(level):
    game, keys = new_game(level, "any"), prove(level).keys
    for move in [] if game.is_over else game.position.legal_moves():
        after, _ = play_move(game, move, is_steady)
        is_sure = after.outcome is Outcome.WON if after.is_over else bool(PlainSolver(after.structure).keys(after.held))
        assert is_sure == (move in keys)


@settings(max_examples=60)
@given(small_puzzles(most_dice=3))
def test_a_key_meets_the_cascade_that_makes_the_win_longest(level):
    first = Structure.at_start(level)
    for key in prove(level).keys[:3]:
        rest = without(level.puzzle, key.colour)
        dice = {each.cells: Solver(first.with_cascade(*each)).fewest_dice(rest) for each in cascades_of(first, key)}
        assert dice[worst_cascade(first, key, rest, stands)] == max(dice.values())


def test_of_all_refutations_a_fall_comes_first():
    brink = with_supply(level(PLINTH, [(1, 1, 0, "white", 7)], goal_height=9), "green", "purple")
    game, move = new_game(brink, ""), Move(Colour.GREEN, (2, 1, 0))
    assert any(is_steady(game.structure.with_cascade(*each)) for each in cascades_of(game.structure, move))
    assert play_move(game, move, stands)[0].outcome is Outcome.FELL


@pytest.mark.parametrize("name", SOLVABLE)
def test_the_expert_solves_it_whatever_the_seed_and_the_record_replays(name):
    one, other = (play_out(puzzle(name), Player.EXPERT, seed) for seed in "ab")
    assert (one.outcome, one.turns) == (Outcome.WON, other.turns)
    assert record_from_json(record_to_json(one)) == one
    assert list(replay(one, stands))[-1].outcome is Outcome.WON
    assert {turn[:3] for turn in review(one).turns} == {(1, 1, 1)}


@pytest.mark.parametrize("player", Player)
def test_every_player_plays_a_puzzle_with_no_sure_win_to_its_end(player):
    assert list(replay(play_out(puzzle("hex-none"), player, "1")))[-1].is_over


def test_the_supply_is_played_in_any_order_until_it_is_spent():
    game = new_game(with_supply(level(PLINTH, [(0, 1, 0, "white", 99)]), "purple", "blue"), "")
    assert (game.position.colours, game.dealt) == (("blue", "purple"), "blue")
    game, _ = play_move(game, Move(Colour.PURPLE, (0, 2, 0)), stands)
    with pytest.raises(IllegalMove, match="there is no purple die among those held"):
        play_move(game, Move(Colour.PURPLE, (1, 1, 0)), stands)
    assert play_move(game, Move(Colour.BLUE, (1, 1, 0)), stands)[0].outcome is Outcome.OUT_OF_TURNS


def test_a_puzzle_is_sealed_when_no_die_that_is_left_has_a_cell():
    game = new_game(with_supply(level(PLINTH, [(0, 1, 0, "purple", 9)]), "purple", "red"), "")
    assert play_move(game, Move(Colour.PURPLE, (0, 2, 0)), stands)[0].outcome is Outcome.SEALED


def test_a_position_keeps_its_dice_when_it_is_copied_or_compared():
    position = new_game(puzzle("hex-3"), "").position
    assert replace(position, turns_left=1).held == puzzle("hex-3").puzzle
    assert replace(position, held=position.held[1:]) != position


def test_a_record_may_hold_any_legal_cascade_but_no_other():
    game = new_game(with_supply(level(PLINTH, [(0, 1, 0, "white", 99)]), "blue", "blue"), "")
    cascades = cascades_of(game.structure, Move(Colour.BLUE, (0, 2, 0)))
    assert len(cascades) == 5
    for cascade in cascades:
        turn = play_cascade(game, *cascade, stands)[1]
        assert set(cascade.cells) < set(list(replay(Record(game.level, "", (turn,), game.outcome)))[-1].structure.dice)
    for cells, fault in [(turn.cells[:1], "cannot stop at"), (((0, 2, 0), (0, 4, 0)), "cannot go on to")]:
        with pytest.raises(BadInput, match=f"turn 1: the cascade {fault}"):
            list(replay(Record(game.level, "", (replace(turn, cells=cells),), game.outcome)))


def test_the_review_of_a_wrong_move_names_the_key():
    game, (key,) = new_game(puzzle("hex-2"), ""), prove(puzzle("hex-2")).keys
    after, turn = play_move(game, next(move for move in game.position.legal_moves() if move != key), stands)
    found = review(Record(game.level, "", (turn,), after.outcome))
    assert (found.turning_point, found.turns[0][:4]) == (1, (1, 0, 0, key))


def test_only_a_puzzle_is_written_in_format_2():
    for each, number in (puzzle("cube-3"), 2), (start("cross"), 1):
        stored = json.loads(record_to_json(Record(each, "", (), Outcome.UNFINISHED)))
        assert (stored["format"], stored["level"]["format"], level_to_code(each)[:8]) == (
            number,
            number,
            f"DIEDIE{number}-",
        )
        assert level_from_code(level_to_code(each)) == each


def test_past_the_budget_there_is_no_proof_but_play_goes_on():
    vast = with_supply(replace(start("cross"), goal_height=14), *["red"] * 6)
    with pytest.raises(TooLarge):
        prove(vast, budget=2000)
    game = new_game(vast, "")
    cell = game.structure.legal_cells(Colour.RED)[0]
    cells = worst_cascade(game.structure, Move(Colour.RED, cell), vast.puzzle[1:], stands, budget=2000)
    assert play_cascade(game, Colour.RED, cells, stands)[1].cells == cells


@pytest.mark.slow
def test_solve_and_check_say_that_a_puzzle_is_too_large(diedie, tmp_path):
    (path := tmp_path / "vast.toml").write_text(level_to_toml(six_reds(finish_at=5)))
    status, out, error = diedie("solve", path, "--json")
    assert (status, out, "too large to prove" in error) == (2, "", True)
    status, out, _ = diedie("check", path)
    assert (status, "warning: The puzzle is too large to prove" in out) == (0, True)


def test_check_proves_a_puzzle_without_naming_its_key_and_solve_needs_a_puzzle(diedie):
    assert diedie("check", VECTORS / "puzzles" / "hex-2.toml")[1].endswith("There is a sure win, with 1 key.\n")
    assert "warning: There is no sure win" in diedie("check", VECTORS / "puzzles" / "hex-none.toml")[1]
    status, _, error = diedie("solve", "first-steps")
    assert (status, "it is not a puzzle" in error) == (2, True)


def test_a_die_that_is_not_needed_is_named():
    needless = with_supply(level(PLINTH, [(0, 1, 0, "white", 99)], goal_height=3), "blue", "purple")
    assert tell_proof(prove(needless)).endswith("without the blue die. It can be won without the purple die.")


def test_a_far_finish_costs_no_more_cells_than_the_budget_allows():
    far = six_reds(finish_at=28)
    solver = Solver(Structure.at_start(far), budget=500)
    with pytest.raises(TooLarge):
        solver.wins(far.puzzle)
    assert len(solver.board.cells) < 6 * 500


def test_a_stored_record_and_code_of_format_2_still_open():
    record = read_record(VECTORS / "format-2" / "puzzle-record.json")
    assert list(replay(record))[-1].outcome is Outcome.WON
    assert level_from_code((VECTORS / "format-2" / "puzzle-code.txt").read_text()) == record.level == puzzle("hex-3")
