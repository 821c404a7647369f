"""Commands that play or check whole games: simulate and replay."""

from collections import deque
from pathlib import Path
from typing import Annotated

import typer

from diedie import files
from diedie.campaign import simulation
from diedie.campaign.course import find_course
from diedie.campaign.shelf import read_record
from diedie.cli import window
from diedie.cli.output import AsJson, LevelName, print_json, print_table, progress_bar, say
from diedie.errors import blaming
from diedie.tower import record as records
from diedie.tower.players import Player
from diedie.tower.rules import Outcome
from diedie.words import counted, percent


def simulate(
    name: LevelName,
    player: Annotated[Player, typer.Option(case_sensitive=False, help="Who plays.")] = Player.EXPERT,
    games: Annotated[int, typer.Option(min=1, metavar="N", help="How many games.")] = 100,
    seed: Annotated[str, typer.Option(metavar="S", help="Any text. Game n has the seed S-n.")] = "0",
    folder: Annotated[Path | None, typer.Option("--records", metavar="DIR", help="Save each game here.")] = None,
    jobs: Annotated[int | None, typer.Option(min=1, metavar="N", help="Processes; by default, one a core.")] = None,
    as_json: AsJson = False,
) -> None:
    """Let a computer player play a level, without a window."""
    level = find_course(name).level
    if folder:
        files.make_folder(folder)
    tally = simulation.Tally()
    with progress_bar() as bar:
        played = simulation.simulate(level, player, games, files.as_text(seed), jobs)
        for number, record in enumerate(bar.track(played, games, description="Playing"), start=1):
            tally.add(record)
            if folder:
                _keep(folder, f"game-{number:0{max(4, len(str(games)))}}", records.record_to_json(record))

    counts = {outcome.value: tally.outcomes[outcome] for outcome in Outcome}
    if as_json:
        print_json({"games": games, **counts, "mean_turns": tally.mean_turns})
    else:
        say(f"{level.title}: {counted(games, 'game')} by the {player} player, {tally.mean_turns:.1f} turns each")
        rows = [(outcome.replace("_", " "), f"{n:,}", percent(n / games)) for outcome, n in counts.items()]
        print_table(("Outcome", "Games", "Share"), rows, numbers_from=1)


def _keep(folder: Path, stem: str, data: bytes) -> None:
    """Save a record without writing over a different one from an earlier run."""
    path, copies = folder / f"{stem}.json", 1
    while path.exists() and not files.holds(path, data):
        copies += 1
        path = folder / f"{stem}-{copies}.json"
    files.write_whole(path, data)


def replay(
    path: Annotated[Path, typer.Argument(metavar="FILE", show_default=False)],
    watch: Annotated[bool, typer.Option("--watch", help="Then show it in the window.")] = False,
    as_json: AsJson = False,
) -> None:
    """Check a record move by move."""
    record = read_record(path)
    with blaming(path), progress_bar() as bar:
        games = bar.track(records.replay(record), len(record.turns) + 1, description="Checking")
        (game,) = deque(games, maxlen=1)
    height = game.structure.height
    if as_json:
        print_json({"outcome": game.outcome, "turns": game.turns, "height": height})
    else:
        ending = game.outcome.replace("_", " ")
        say(f"{record.level.title}: {ending} after {counted(game.turns, 'turn')}, at height {height}")
    if watch:
        window.watch(record)
