from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from diedie.tower.chance import Purpose, draw
from diedie.tower.dice import RAINBOW, Colour
from diedie.tower.lattice import Lattice
from diedie.tower.rules import IllegalMove, Outcome, new_game, play_move, play_turn
from diedie.tower.structure import Obstacle, Structure
from tests.support.levels import PLINTH, always, level, levels, random_turns, start
from tests.support.plain import LIMITS, Plain

seeds = st.integers(0, 10**6)


def chi_squared(counts, expected):
    return sum((counts[each] - wanted) ** 2 / wanted for each, wanted in expected.items())


@given(levels(), seeds)
def test_no_die_ever_exceeds_its_limit(level, seed):
    for _, _, game in random_turns(level, seed, 15):
        plain = Plain(game.structure)
        assert all(len(plain.touching(cell)) <= LIMITS[colour] for cell, colour in plain.dice.items())
        assert all(cell[1] >= 1 and cell not in level.stone_cells for cell in plain.dice)


@given(levels(), seeds)
def test_a_cascade_stops_only_when_it_must(level, seed):
    for before, turn, _ in random_turns(level, seed, 15):
        plain, chain = Plain(before.structure), turn.colour.chain
        for step, cell in enumerate(turn.cells):
            assert plain.is_legal(cell, chain[step])
            assert step == 0 or cell in plain.around(turn.cells[step - 1])
            plain.dice[cell] = chain[step]
        for spawn in chain[len(turn.cells) :][:1]:
            assert not any(plain.is_legal(cell, spawn) for cell in plain.around(turn.cells[-1]))


@given(levels(), seeds)
def test_legal_cells_margin_and_sealing_match_the_plain_rules(level, seed):
    for _, _, game in random_turns(level, seed, 8):
        plain = Plain(game.structure)
        for colour in RAINBOW:
            assert game.structure.legal_cells(colour) == plain.legal_cells(colour)
        assert game.structure.margin == pytest.approx(plain.margin())
        assert (game.outcome is Outcome.WON) == any(map(plain.is_finish, plain.dice))
        if game.outcome in (Outcome.SEALED, Outcome.UNFINISHED):
            assert (game.outcome is Outcome.SEALED) == plain.is_sealed()
        assert game.is_over or (game.dealt in level.deck and plain.legal_cells(game.dealt))


def test_hex_neighbours_lean_with_the_row():
    assert set(Lattice.HEX.neighbours((0, 2, 0))) == {(x, y, 0) for x in (-1, 0) for y in (1, 3)} | {
        (-1, 2, 0),
        (1, 2, 0),
    }
    assert set(Lattice.HEX.neighbours((0, 3, 0))) == {(x, y, 0) for x in (0, 1) for y in (2, 4)} | {
        (-1, 3, 0),
        (1, 3, 0),
    }


@pytest.mark.parametrize("lattice", Lattice)
def test_spawns_are_drawn_evenly(lattice):
    lone = level([((-1, 0, 0), (1, 0, 0))], [(0, 1, 0), (0, 2, 0)], lattice=lattice, deck=["yellow"])
    spawns = Counter(play_turn(new_game(lone, str(seed)), (0, 3, 0), always)[1].cells[1] for seed in range(2000))
    assert len(spawns) == 5
    assert chi_squared(spawns, dict.fromkeys(spawns, 400)) < 18.5  # one run in 1,000 at four degrees


def test_repeats_in_the_deck_weight_the_deal():
    weighted = level(PLINTH, [(0, 1, 0)], deck=["red", "red", "red", "blue"])
    deals = Counter(new_game(weighted, str(seed)).dealt for seed in range(2000))
    assert chi_squared(deals, {Colour.RED: 1500, Colour.BLUE: 500}) < 10.8


def test_a_seed_is_the_same_game_for_good():
    first_and_third = (Purpose.DEAL, 0), (Purpose.SPAWN, 2)
    drawn = [draw(range(1000), "42", purpose, turn, n) for turn in (0, 7) for purpose, n in first_and_third]
    assert drawn == [6, 534, 937, 925]
    assert draw(range(1000), "dé \N{GAME DIE}", Purpose.SPAWN, 1) == 190
    assert play_turn(new_game(start("cross"), "3"), (0, 4, 0), always)[1].cells == ((0, 4, 0),)


def test_a_turn_leaves_the_game_before_it_unchanged():
    game = new_game(start("cross"), "1")
    first = play_turn(game, (0, 4, 0), always)[1]
    assert len(game.structure.dice) == 5
    assert play_turn(game, (0, 4, 0), always)[1] == first


@pytest.mark.parametrize(
    ("cell", "colour", "obstacle", "culprits"),
    [
        ((0, 1, 0), Colour.RED, Obstacle.TAKEN, {(0, 1, 0)}),
        ((0, 0, 0), Colour.RED, Obstacle.STONE, set()),
        ((2, 0, 0), Colour.RED, Obstacle.TABLE, set()),
        ((5, 5, 5), Colour.RED, Obstacle.ADRIFT, set()),
        ((1, 2, 0), Colour.RED, Obstacle.FULL_NEIGHBOUR, {(1, 1, 0)}),
        ((-1, 2, 0), Colour.PURPLE, Obstacle.CROWDED, {(-1, 1, 0), (0, 2, 0)}),
    ],
)
def test_an_illegal_cell_names_the_dice_that_forbid_it(cell, colour, obstacle, culprits):
    structure = Structure.at_start(level(PLINTH, [(0, 1, 0), (1, 1, 0, "purple"), (-1, 1, 0), (0, 2, 0)]))
    refusal = structure.refusal(cell, colour)
    assert (refusal.obstacle, set(refusal.culprits)) == (obstacle, culprits)


def test_an_illegal_move_is_refused():
    with pytest.raises(IllegalMove, match="must touch"):
        play_turn(new_game(start("cross"), "1"), (9, 9, 9), always)


@pytest.mark.parametrize(
    ("settings", "stood", "outcome"),
    [
        ({}, True, Outcome.UNFINISHED),
        ({"goal_height": 3}, True, Outcome.WON),
        ({"goal_height": 3}, False, Outcome.FELL),
        ({"goal_height": 3, "turn_limit": 1}, True, Outcome.WON),
        ({"turn_limit": 1}, True, Outcome.OUT_OF_TURNS),
        ({"goal_height": 3, "finish": [((4, 2, 0), (5, 3, 0))]}, True, Outcome.UNFINISHED),
        ({"goal_height": 4, "finish": [((0, 2, 0), (0, 5, 0))]}, True, Outcome.UNFINISHED),
        ({"goal_height": 3, "finish": [((0, 2, 0), (0, 5, 0))]}, True, Outcome.WON),
    ],
)
def test_outcomes(settings, stood, outcome):
    game = new_game(level(PLINTH, [(0, 1, 0)], deck=["purple"], **settings), "1")
    assert play_turn(game, (0, 2, 0), lambda _: stood)[0].outcome is outcome


@pytest.mark.parametrize(("turn_limit", "outcome"), [(2, Outcome.SEALED), (1, Outcome.OUT_OF_TURNS)])
def test_sealing_is_found_at_the_next_deal(turn_limit, outcome):
    game = new_game(level(PLINTH, [(0, 1, 0, "purple")], deck=["purple"], turn_limit=turn_limit), "1")
    assert play_turn(game, (0, 2, 0), always)[0].outcome is outcome


def test_a_move_is_a_colour_in_hand_and_a_cell():
    game = new_game(start("cross"), "1")
    moves = game.position.legal_moves()
    assert [move.cell for move in moves] == game.structure.legal_cells(game.dealt)
    _, turn = play_move(game, moves[0], always)
    assert (turn.move, turn) == (moves[0], play_turn(game, moves[0].cell, always)[1])
    other = next(colour for colour in RAINBOW if colour is not game.dealt)
    with pytest.raises(IllegalMove, match=f"the die in hand is {game.dealt}, not {other}"):
        play_move(game, moves[0]._replace(kind=other), always)
