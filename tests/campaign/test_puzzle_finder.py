"""The scripts that find, rate and gather puzzles."""

from dataclasses import replace
from itertools import islice
from random import Random
from statistics import fmean

import pytest
import typer

from diedie.campaign.catalogue import CHAPTERS, listings_in, shipped_listing
from diedie.campaign.pool import PoolFile, read_pool
from diedie.tower.lattice import Box, Lattice
from diedie.tower.puzzles.proof import prove
from diedie.tower.puzzles.solver import Solver
from diedie.tower.puzzles.themes import Theme
from diedie.tower.structure import Structure
from levels import make_pool, prove_pool
from levels.find_puzzles import candidate
from levels.pool_file import entry_for, write_pool
from levels.puzzle_goals import TARGET_STEP, with_finishes, with_target
from levels.puzzle_likeness import Collection
from levels.puzzle_rating import rating_of
from levels.puzzle_standard import Study
from levels.puzzle_starts import Wanted, random_start
from levels.puzzle_trimmings import turned
from tests.support.levels import puzzle

BUDGET = 10**6


def starts(theme):
    whim = Random(theme)
    made = (random_start(Wanted(theme, Lattice.HEX, 2), whim) for _ in range(500))
    return (each for each in made if each and len(each.level.puzzle[0].dice) <= 3)


def sole_key(level):
    proof = prove(level)
    is_short = Solver(Structure.at_start(level)).wins(level.puzzle, len(level.puzzle) - 1)
    return proof.keys[0] if len(proof.keys) == 1 and not is_short else None


@pytest.mark.slow
@pytest.mark.parametrize("theme", [Theme.PLUG, Theme.GEMS, Theme.GLASS, Theme.ICE, Theme.WIND, Theme.STEERING])
def test_one_search_finds_the_finishes_that_the_solver_finds_one_by_one(theme):
    start = next(each for each in starts(theme) if any(with_finishes(each, BUDGET)))
    empty = set(Box((-6, 1, 0), (6, 9, 0)).cells()) - {*start.dice, *start.level.gems}
    levels = (replace(start.level, goal_height=1, finish=(Box(cell, cell),)) for cell in empty)
    expected = {level: key for level in levels if level.finish_cells and (key := sole_key(level))}
    assert dict(with_finishes(start, BUDGET)) == expected != {}


def test_a_target_is_the_highest_round_one_that_is_sure():
    found = [each for start in islice(starts(Theme.SET_UP), 6) for each in with_target(start, BUDGET)]
    assert found
    for level, key in found:
        assert sole_key(level) == key
        assert not prove(replace(level, target=level.target + TARGET_STEP)).is_sure


@pytest.mark.slow
def test_the_finder_makes_a_puzzle_on_its_theme_and_then_another_from_that():
    wanted = Wanted(Theme.SACRIFICE, Lattice.HEX, 2)
    first = next(filter(None, (candidate(wanted, str(seed)) for seed in range(10))))
    second = next(filter(None, (candidate(wanted, str(seed), parent=first) for seed in range(10))))
    for study in map(Study, (first, second)):
        assert (study.theme, list(study.shortcomings())) == (Theme.SACRIFICE, [])
    assert Collection([first]).admit(second)


def test_a_collection_refuses_a_mirror_image_and_the_same_answer_in_other_stone():
    level = puzzle("cube-2")
    assert not any(map(Collection([level]).admit, turned(level)))
    level = shipped_listing("make-weight").level
    x, _, _ = level.stone[0].low
    assert not Collection([level]).admit(replace(level, stone=(*level.stone, Box((x - 9, 0, 0), (x + 9, 0, 0)))))
    assert Collection([level]).admit(puzzle("hex-2"))


def test_ratings_rise_from_chapter_to_chapter():
    samples = (listings_in(chapter)[1:14:3] for chapter in CHAPTERS[:4])
    ratings = [fmean(rating_of(each.level) for each in sample) for sample in samples]
    assert ratings == sorted(ratings)
    assert ratings[0] + 500 < ratings[-1]


@pytest.mark.slow
def test_a_withdrawn_number_is_not_given_again(tmp_path, monkeypatch):
    monkeypatch.setattr(make_pool, "QUOTAS", make_pool.Counter({Wanted(Theme.PLUG, Lattice.HEX, 2): 2}))
    for script in (make_pool, prove_pool):
        monkeypatch.setattr(script, "puzzles", tuple)
    file = tmp_path / "pool.json.gz"
    make_pool.main(file, rounds=6, jobs=1)
    with pytest.raises(typer.Exit) as proved:
        prove_pool.main(file, withdraw=[2], jobs=1)
    make_pool.main(file, rounds=6, seed="again", jobs=1)
    assert (proved.value.exit_code, [each.number for each in read_pool(file).puzzles]) == (0, [1, 3])


def test_the_proof_of_a_pool_fails_on_a_puzzle_with_a_spare_die(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(prove_pool, "puzzles", tuple)
    level = puzzle("hex-2")
    write_pool(tmp_path / "pool", PoolFile(7, (entry_for(7, replace(level, puzzle=level.puzzle * 2)),)))
    with pytest.raises(typer.Exit) as proved:
        prove_pool.main(tmp_path / "pool", jobs=1)
    assert proved.value.exit_code == 1
    assert "pool-7: it has not just one key, or has a spare die" in capsys.readouterr().out
