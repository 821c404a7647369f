"""`python -m benchmarks.verdicts [FILE]` gets Bullet's verdict on seeded close calls, to compare two machines.

It prints them as JSON. Given what another machine printed, it says instead where the two differ.
"""

import json
import random
import sys
from collections.abc import Iterator
from pathlib import Path

from diedie.campaign.catalogue import read_record
from diedie.tower.balance import Balance
from diedie.tower.formats.record import replay
from diedie.tower.physics import may_stand, stands
from diedie.tower.rules import Move, play_move
from diedie.tower.structure import Structure

WINS = Path(__file__).parents[1] / "tests" / "wins"
MOST_MOVES = 25


def close_calls() -> Iterator[tuple[str, Structure]]:
    """Yield the structures that geometry cannot judge, among random moves from the shipped levels' stored wins."""
    for path in sorted(WINS.glob("*.json")):
        whim = random.Random(path.stem)
        for start in replay(read_record(path)):
            game = start
            while not game.is_over and game.turns < start.turns + MOST_MOVES:
                colour = game.position.dealt
                move = Move(colour, whim.choice(sorted(game.structure.legal_cells(colour))))
                game, turn = play_move(game, move, may_stand)
                if turn.stood and (balance := game.structure.balance) is not Balance.STEADY:
                    yield f"{balance} on {path.stem}, turn {game.turns}, astray from {start.turns}", game.structure


def main(arguments: list[str]) -> None:
    ours = {name: stands(structure) for name, structure in close_calls()}
    if not arguments:
        print(json.dumps(ours))
        return
    theirs = json.loads(Path(arguments[0]).read_bytes())
    for balance in (Balance.TEETER, Balance.TOPPLE):
        names = [name for name in ours if name.startswith(balance)]
        differing = [name for name in names if ours[name] != theirs[name]]
        print(f"{balance}: {len(differing)} of {len(names)} differ", *differing, sep="\n  ")


if __name__ == "__main__":
    main(sys.argv[1:])
