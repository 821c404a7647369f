"""Every shipped puzzle is proved, and held to the standard."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations, groupby

import pytest

from diedie.campaign.catalogue import CHAPTERS, listing_after, listings_in, puzzles
from diedie.tower.dice import Trait
from diedie.tower.puzzles.proof import prove
from diedie.tower.puzzles.themes import Theme
from levels.figures import PUZZLE_FIGURES, PUZZLES_PAGE, PuzzleFigures, puzzle_table, read_figures
from levels.list_puzzles import figures_of
from levels.puzzle_likeness import LEAST_DIFFERENCE, difference
from levels.puzzle_standard import LEAST_MOVES, LESSONS, MOST_LINES, Study, bullet_allows
from levels.puzzle_trimmings import turned
from tests.support.levels import puzzle

*_, CURIOS, SPECIAL_DICE, PAY_DAY = CHAPTERS
FIGURES = read_figures(PUZZLE_FIGURES, PuzzleFigures)


def each_of(listings):
    return pytest.mark.parametrize("listing", listings, ids=lambda listing: listing.id)


@cache
def study_of(listing):
    return Study(listing.level)


def test_there_are_seven_chapters_of_twenty_with_enough_on_each_lattice():
    assert Counter(each.world for each in puzzles()) == dict.fromkeys(CHAPTERS, 20)
    assert len(CHAPTERS) == 7
    assert min(Counter(each.level.lattice for each in puzzles()).values()) >= 25
    assert {len(each.level.puzzle) for each in puzzles()} >= {1, 2, 3, 4}


@each_of(puzzles())
def test_a_puzzle_has_one_key_needs_every_die_and_is_listed_as_measured(listing):
    study = study_of(listing)
    assert (len(study.proof.keys), study.proof.spare) == (1, ())
    assert figures_of(listing, study) == FIGURES[listing.id]


def test_the_docs_show_the_figures_of_every_puzzle():
    assert PUZZLES_PAGE.read_text("utf-8").endswith(puzzle_table())


@pytest.mark.slow
@each_of(puzzles())
def test_bullet_allows_no_second_key_and_all_that_matters_is_in_view(listing):
    study = study_of(listing)
    assert prove(listing.level, stands=bullet_allows).keys == study.proof.keys
    assert list(study.loopholes()) == []
    assert study.hidden_cells() == []
    assert study.branches <= MOST_LINES


@pytest.mark.slow
@each_of(puzzles()[LESSONS:])
def test_after_the_lessons_a_puzzle_has_many_moves_and_beats_the_rote_player(listing):
    assert study_of(listing).proof.moves >= LEAST_MOVES
    assert study_of(listing).beats_rote()


@each_of(listings_in(CURIOS))
def test_a_curio_turns_on_each_kind_of_piece_that_it_has(listing):
    assert listing.level.has_pieces
    assert list(study_of(listing).idle_pieces()) == []


@each_of(listings_in(SPECIAL_DICE) + listings_in(PAY_DAY))
def test_a_puzzle_of_the_last_chapters_is_for_points_or_turns_on_a_trait(listing):
    assert listing.level.target if listing.world == PAY_DAY else any(kind.trait for kind in listing.level.puzzle)
    assert study_of(listing).idle_traits() == []


def test_the_last_chapters_show_every_trait():
    levels = (each.level for each in listings_in(SPECIAL_DICE) + listings_in(PAY_DAY))
    assert {kind.trait for level in levels for kind in level.puzzle} == {None, *Trait}


def test_no_three_in_a_row_have_one_main_theme():
    runs = groupby(puzzles(), key=lambda listing: study_of(listing).theme)
    assert max(len(list(run)) for _, run in runs) <= 2


def test_enough_keys_are_quiet_and_enough_branch():
    studies = [study_of(each) for each in puzzles()[LESSONS:]]
    assert sum(each.is_quiet for each in studies) >= len(studies) / 2
    assert sum(each.key_branches for each in studies) >= len(studies) / 3


def test_the_lessons_have_tips_and_show_the_commonest_themes():
    lessons = puzzles()[:LESSONS]
    assert all(each.level.tip for each in lessons)
    taught = {study_of(each).theme for each in lessons}
    assert taught >= {Theme.LAST_DIE, Theme.PLUG, Theme.SACRIFICE, Theme.COUNTERWEIGHT}


@pytest.mark.slow
def test_no_two_are_alike():
    pairs = combinations(puzzles(), 2)
    assert [(a.id, b.id) for a, b in pairs if difference(a.level, b.level) < LEAST_DIFFERENCE] == []


def test_a_puzzle_turned_or_less_a_die_is_seen_to_be_alike():
    level = puzzle("cube-3")
    assert {difference(level, each) for each in turned(level)} == {0}
    assert 0 < difference(level, replace(level, dice=level.dice[:-1])) < LEAST_DIFFERENCE


def test_next_and_previous_stay_among_the_puzzles():
    first, second, *_, last = puzzles()
    assert (listing_after(first.id, 1), listing_after(first.id, -1), listing_after(last.id, 1)) == (second, last, first)
