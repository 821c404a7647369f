"""Measure the shipped puzzles: python -m levels.list_puzzles

This writes levels/puzzle-figures.csv, easiest first, and the table in docs/puzzles.md from that file.
"""

from diedie.campaign.catalogue import Listing, puzzles
from levels.figures import PUZZLE_FIGURES, PUZZLES_PAGE, PuzzleFigures, puzzle_table, write_figures, write_tables
from levels.puzzle_standard import Study


def figures_of(listing: Listing, study: Study) -> PuzzleFigures:
    return PuzzleFigures(listing.id, len(listing.level.puzzle), study.proof.moves, round(study.difficulty, 1))


def main() -> None:
    studies = sorted(((each, Study(each.level)) for each in puzzles()), key=lambda pair: pair[1].difficulty)
    write_figures(PUZZLE_FIGURES, PuzzleFigures, (figures_of(*pair) for pair in studies))
    write_tables(PUZZLES_PAGE, puzzle_table())


if __name__ == "__main__":
    main()
