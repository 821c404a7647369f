"""The trainer's pool is large and varied, and a seeded sample of it is proved the slow and obvious way."""

from collections import Counter
from random import Random

import pytest

from diedie.campaign.pool import pool, pool_path, read_pool
from diedie.tower.lattice import Lattice
from diedie.tower.puzzles.proof import prove
from diedie.tower.structure import Structure
from levels.prove_pool import faults_of
from levels.puzzle_likeness import Collection
from tests.support.plain import PlainSolver

PUZZLES = list(pool().values())


def sample(many, seed):
    return pytest.mark.parametrize("puzzle", Random(seed).sample(PUZZLES, many), ids=lambda puzzle: puzzle.id)


def test_there_are_a_thousand_and_no_number_is_used_twice():
    file = read_pool(pool_path())
    numbers = [each.number for each in file.puzzles]
    assert len(numbers) >= 1000
    assert numbers == sorted(set(numbers))
    assert numbers[-1] <= file.last_number


def test_eight_themes_are_common_and_none_is_the_main_theme_of_a_quarter():
    mains = Counter(each.themes[0] for each in PUZZLES)
    assert mains.most_common(8)[-1][1] >= 50
    assert max(mains.values()) <= len(PUZZLES) / 4


def test_every_hundred_points_of_rating_has_its_puzzles():
    counts = Counter(each.rating // 100 for each in PUZZLES)
    assert min(counts[hundreds] for hundreds in range(7, 23)) >= 10


@pytest.mark.slow
def test_every_puzzle_opens_and_has_one_key_and_no_spare_die():
    levels = [each.level for each in PUZZLES]
    assert {(len(proof.keys), proof.spare) for proof in map(prove, levels)} == {(1, ())}
    assert min(sum(level.lattice is lattice for level in levels) for lattice in Lattice) >= 100


@pytest.mark.slow
@sample(24, "plain")
def test_the_plain_solver_finds_the_same_one_key(puzzle):
    level = puzzle.level
    assert PlainSolver(Structure.at_start(level)).keys(level.puzzle) == [tuple(*prove(level).keys)]


@pytest.mark.slow
@sample(12, "standard")
def test_a_puzzle_meets_the_standard_and_has_its_themes(puzzle):
    assert faults_of(puzzle) == []


@pytest.mark.slow
def test_no_two_of_a_sample_are_alike():
    collection = Collection()
    assert all(collection.admit(each.level) for each in Random("alike").sample(PUZZLES, 100))
