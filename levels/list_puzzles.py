"""Measure the shipped puzzles, and write their table in docs/puzzles.md: python -m levels.list_puzzles"""

from pathlib import Path

from diedie.campaign.catalogue import Listing, puzzles
from levels.puzzle_standard import Study

PAGE = Path(__file__).resolve().parent.parent / "docs" / "puzzles.md"
MARK = "<!-- levels/list_puzzles.py writes everything below this line. -->"
HEADINGS = "| Puzzle | Id | Chapter | Lattice | Dice | First moves | Difficulty |\n|---|---|---|---|--:|--:|--:|"


def row_of(listing: Listing, study: Study) -> str:
    level = listing.level
    facts = listing.world.title, level.lattice, len(level.puzzle), study.proof.moves, f"{study.difficulty:.1f}"
    return f"| {level.title} | `{listing.id}` | {' | '.join(map(str, facts))} |"


def main() -> None:
    studies = sorted(((each, Study(each.level)) for each in puzzles()), key=lambda pair: pair[1].difficulty)
    prose, rows = PAGE.read_text(encoding="utf-8").partition(MARK)[0], (row_of(*pair) for pair in studies)
    PAGE.write_text("\n".join([f"{prose}{MARK}\n", HEADINGS, *rows]) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
