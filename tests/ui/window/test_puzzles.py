"""Puzzles in the installed game, with real mouse and key events."""

from diedie.campaign.catalogue import campaign, puzzles, read_record
from diedie.tower.formats.record import replay
from diedie.tower.puzzles.proof import prove, quickest_key
from levels.puzzle_standard import Study
from tests.support import TESTS, VECTORS
from tests.ui.window.driver import words


def play(player, level, move):
    """By the die's number, and a click."""
    turns = player.key(str(level.puzzle.index(move.colour) + 1))["turns"]
    player.click(player.find("cell", move.cell))
    return player.until(lambda state: state["turns"] == turns + 1)


def solve(player, record):
    while not (game := list(replay(read_record(record)))[-1]).is_over:
        play(player, game.level, quickest_key(game.structure, game.held))


def test_failing_a_puzzle_undoing_solving_it_and_finding_it_solved_after_a_restart(game, tmp_path, low_graphics):
    listing = next(each for each in puzzles() if len(set(each.level.puzzle)) == 2 and Study(each.level).branches > 1)
    level, record, (key,) = listing.level, tmp_path / "record.json", prove(listing.level).keys
    with game("play", listing.id, "--record", record) as player:
        player.key(str(level.puzzle.index(key.colour) + 1))
        player.point_at(key.cell)
        assert "%" not in words(player.reads("You get the worst."))

        while not (now := list(replay(read_record(record)))[-1]).is_over:
            play(player, level, next(move for move in now.position.legal_moves() if move != key))
        player.reads("Not solved")
        assert player.key("space")["turns"] == now.turns - 1
        while player.look()["turns"]:
            player.key("z")

        player.key("h")
        assert "framed" not in words(player.reads("again names the die"))
        player.key("h")
        player.reads(f"Play the {key.colour} die.")
        solve(player, record)
        assert player.reads("Solved!")["stars"] == ["FINISHED"]

        player.press("Other cascades")
        assert player.reads("What is your answer?")["outcome"] == "unfinished"
        player.key("Escape")
        player.reads("Solved!")
        assert player.key("n")["level"] == puzzles()[puzzles().index(listing) + 1].id
        assert player.quit() == 0

    with game() as player:
        player.reads(f"1 of {len(puzzles())} solved")
        player.press("Puzzles")
        player.do("mousemove", 5, 5)
        player.reads("You have 1 of its 60 stars.")
        player.press(listing.title)
        assert player.until(lambda state: state["screen"] == "tower")["level"] == listing.id


def test_the_last_level_of_tabletop_offers_the_puzzles(game, low_graphics):
    win = read_record(TESTS / "wins" / f"{campaign()[9].id}.json")
    with game("play", campaign()[9].id, "--seed", win.seed) as player:
        for turn in win.turns:
            player.place(turn.move.cell)
        player.press("Try a puzzle")
        assert player.reads(puzzles()[0].title)["level"] == puzzles()[0].id


def test_the_editor_proves_a_puzzle_as_it_changes(game, tmp_path, low_graphics):
    (path := tmp_path / "mine.toml").write_bytes((VECTORS / "puzzles" / "hex-2.toml").read_bytes())
    with game("edit", path) as player:
        player.reads("There is a sure win, with 1 key: orange at [-3, 5, 0].")
        player.key("l")
        player.press("Deck")
        player.press("Apply")
        assert "puzzle" not in player.reads("Turn limit")["draft"]
        player.key("l")
        player.press("Puzzle")
        player.press("Apply")
        assert 'puzzle = ["green", "blue"]' in player.reads("There is no sure win")["draft"]
