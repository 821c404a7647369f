"""The command `simulate` has a computer player play many games."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from diedie import files
from diedie.campaign import simulation
from diedie.campaign.course import find_course
from diedie.cli.output import AsJson, print_json, print_table, progress_bar, say
from diedie.entries import one_of, whole_number
from diedie.errors import BadInput
from diedie.high_roller.players import RunPlayer
from diedie.high_roller.record import HIGH_ROLLER, run_to_json
from diedie.high_roller.run import RunOutcome, RunSetup
from diedie.high_roller.tuning import STAKES, STARTING_BAGS
from diedie.match import players as board
from diedie.match import record_format
from diedie.match.modes import Kind, Mode, rules_for
from diedie.match.record import record_of
from diedie.tower.formats.record import record_to_json
from diedie.tower.players import Player
from diedie.tower.rules import Outcome
from diedie.words import percent, plural

T = TypeVar("T")


@dataclass(frozen=True)
class _Options:
    """These options of the command line apply whichever game is played."""

    games: int
    seed: str
    jobs: int | None
    folder: Path | None
    as_json: bool

    def tracked(self, played: Iterator[T], to_json: Callable[[T], bytes]) -> Iterator[T]:
        """Yield the games as they come, under a progress bar, and save each if that was asked for."""
        if self.folder:
            files.make_folder(self.folder)
        with progress_bar() as bar:
            for number, game in enumerate(bar.track(played, self.games, description="Playing"), start=1):
                if self.folder:
                    _save_record(self.folder, f"game-{number:0{max(4, len(str(self.games)))}}", to_json(game))
                yield game


def simulate(
    name: Annotated[str, typer.Argument(metavar="LEVEL", help="A level's id or path, high-roller, match or bingo.")],
    player: Annotated[str, typer.Option(help="random, greedy, expert; for levels climber, rote, hurried.")] = "expert",
    games: Annotated[int, typer.Option(min=1, metavar="N", help="How many games.")] = 100,
    seed: Annotated[str, typer.Option(metavar="S", help="Any text. Game n has the seed S-n.")] = "0",
    mode: Annotated[str | None, typer.Option(metavar="M", help="A board game's mode; by default, standard.")] = None,
    stake: Annotated[int | None, typer.Option(metavar="N", help="High Roller's stake; by default, 1.")] = None,
    bag: Annotated[str | None, typer.Option(metavar="B", help="High Roller's bag; by default, house.")] = None,
    no_shop: Annotated[bool, typer.Option("--no-shop", help="Buy nothing in High Roller.")] = False,
    folder: Annotated[Path | None, typer.Option("--records", metavar="DIR", help="Save each game here.")] = None,
    jobs: Annotated[int | None, typer.Option(min=1, metavar="N", help="Processes; by default, one a core.")] = None,
    as_json: AsJson = False,
) -> None:
    """Let a computer player play a level, High Roller or a board game, without a window."""
    run = _Options(games, files.as_text(seed), jobs, folder, as_json)
    if name != HIGH_ROLLER and (stake is not None or bag is not None or no_shop):
        raise BadInput(f"--stake, --bag and --no-shop are for {HIGH_ROLLER}")
    if name in list(Kind):
        kind = Kind(name)
        _board_game(
            kind, one_of(mode or Mode.STANDARD, "--mode", kind.modes), one_of(player, "--player", board.Player), run
        )
    elif mode is not None:
        raise BadInput("--mode is for match and bingo; a level has no modes")
    elif name == HIGH_ROLLER:
        setup = RunSetup(run.seed)
        if bag is not None:
            setup = setup._replace(bag=one_of(bag, "--bag", STARTING_BAGS))
        if stake is not None:
            setup = setup._replace(stake=whole_number(stake, "--stake", 1, len(STAKES)))
        _high_roller(setup, one_of(player, "--player", RunPlayer), not no_shop, run)
    else:
        _tower(name, one_of(player, "--player", Player), run)


def _tower(name: str, player: Player, run: _Options) -> None:
    level, outcomes, turns = find_course(name).level, Counter[Outcome](), 0
    for record in run.tracked(simulation.simulate(level, player, run.games, run.seed, run.jobs), record_to_json):
        outcomes[record.outcome] += 1
        turns += len(record.turns)
    counts, mean = {outcome.value: outcomes[outcome] for outcome in Outcome}, turns / run.games
    if run.as_json:
        print_json({"games": run.games, **counts, "mean_turns": mean})
    else:
        say(f"{level.title}: {_games_played(player, run.games)} The mean number of turns was {mean:.1f}.")
        rows = [(outcome.replace("_", " "), f"{n:,}", percent(n / run.games)) for outcome, n in counts.items()]
        print_table(("Outcome", "Games", "Share"), rows, numbers_from=1)


def _high_roller(setup: RunSetup, player: RunPlayer, uses_shop: bool, run: _Options) -> None:
    played = simulation.simulate_runs(setup, player, run.games, run.jobs, uses_shop)
    won = towers = 0
    for each in run.tracked(played, lambda each: run_to_json(each.record)):
        won += each.record.outcome is RunOutcome.WON
        towers += each.towers
    if run.as_json:
        print_json({"games": run.games, "won": won, "mean_towers": towers / run.games})
    else:
        say(f"High Roller: {_games_played(player, run.games)} It won {won:,} of them ({percent(won / run.games)}).")
        say(f"The mean number of towers won was {towers / run.games:.1f}.")


def _board_game(kind: Kind, mode: Mode, player: board.Player, run: _Options) -> None:
    played = simulation.simulate_board_game(rules_for(kind, mode), player, run.games, run.seed, run.jobs)
    points = completed = 0
    for game in run.tracked(played, lambda game: record_format.record_to_json(record_of(game))):
        points += game.score
        completed += game.totals.boards_filled > 0
    if run.as_json:
        print_json({"games": run.games, "mean_score": points / run.games, "completed": completed})
    else:
        say(f"{kind.label}, {mode.label}: {_games_played(player, run.games)}")
        say(f"The mean score was {points / run.games:,.0f}.")
        say(f"A board was filled in {completed:,} of them ({percent(completed / run.games)}).")


def _games_played(player: str, games: int) -> str:
    return plural(
        games, "The {player} player played {count} game.", "The {player} player played {count} games.", player=player
    )


def _save_record(folder: Path, stem: str, data: bytes) -> None:
    """Save a record without writing over a different one from an earlier run."""
    path, copies = folder / f"{stem}.json", 1
    while path.exists() and not files.holds(path, data):
        copies += 1
        path = folder / f"{stem}-{copies}.json"
    files.write_whole(path, data)
