"""The command `solve` proves a puzzle."""

from diedie.campaign.course import find_course
from diedie.cli.output import AsJson, LevelName, move_table, print_json, print_table, say
from diedie.errors import BadInput, blaming
from diedie.sentences import tell_proof
from diedie.tower.level import Luck
from diedie.tower.puzzles.proof import prove


def solve(name: LevelName, as_json: AsJson = False) -> None:
    """Prove a puzzle, and list its keys: the first moves that keep a sure win."""
    level = find_course(name).level
    with blaming(name):
        if level.luck is not Luck.WORST:
            raise BadInput('it is not a puzzle: it has no supply, such as puzzle = ["blue", "green"]')
        proof = prove(level)
    if as_json:
        print_json({"sure": proof.is_sure, "moves": proof.moves, "keys": list(map(move_table, proof.keys))})
        return
    say(f"{level.title}: {tell_proof(proof)}")
    say(f"First moves: {proof.moves:,}. Positions searched: {proof.positions:,}.")
    if len(proof.keys) > 1:
        print_table(("Die", "Cell"), [(str(kind), str(list(cell))) for kind, cell in proof.keys])
