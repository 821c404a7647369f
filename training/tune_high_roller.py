"""Measure how hard High Roller is, and which charms win it: python -m training.tune_high_roller --help

Each run's summary is added to a file as it ends, so a batch can be stopped and taken up again. Delete the file after
any change to the rules or the expert. Tune on some seeds, and publish the figures of others.
"""

import argparse
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import fmean, median
from typing import NamedTuple

import msgspec

from diedie.high_roller import tuning
from diedie.high_roller.charms import CHARMS
from diedie.high_roller.choices import Buy, ChooseTower, RunChoice
from diedie.high_roller.expert.strategy import best_builds, quick_plans
from diedie.high_roller.players import RunPlayer, RunStrategy, after_step
from diedie.high_roller.rules import new_run, open_tower
from diedie.high_roller.run import Run, RunOutcome, RunPhase, RunSetup
from diedie.tower.forecast.odds import Odds, forecast
from diedie.tower.rules import Move, Position
from diedie.workers import parallel_map

RISK_RUNS = 80  # of the expert's, in which every move is forecast to count the risky turns


class TowerSummary(msgspec.Struct):
    number: int  # from 1
    site: str
    twist: str
    outcome: str
    turns: int


class RunSummary(msgspec.Struct):
    batch: str
    seed: str
    won: bool
    charms: list[str]  # at the end
    bought: list[str]
    towers: list[TowerSummary]
    bold_choices: int
    risky_turns: list[bool]  # whether the best-paying move carried a risk, for each turn of a run that counted this
    seconds: float


def is_risky(odds: Odds) -> bool:
    return odds.ruin + odds.sealed > 1e-12


def richest_is_risky(position: Position) -> bool:
    """Tell whether every move that pays most on average might fall, shatter or seal."""
    found = (
        odds for kind in position.colours for odds in forecast(position.structure, kind, None, position.to_come(kind))
    )
    return is_risky(max(found, key=lambda odds: (round(odds.points, 9), not is_risky(odds))))


def safe_builds(run: Run, position: Position) -> Sequence[Move | RunChoice]:
    """Play as the expert does, but take the best move that has no risk, if there is one."""

    def is_safe(move: Move) -> bool:
        return not is_risky(forecast(position.structure, move.kind, [move.cell], position.to_come(move.kind))[0])

    (best,) = best_builds(run, position)
    if not isinstance(best, Move) or is_safe(best):
        return [best]
    return [next(filter(is_safe, (each.move for each in quick_plans(position)[1:])), best)]


def without_first_act(run: Run) -> Run:
    """As the second act's first tower is chosen, take away all that has been bought, with no refund."""
    if run.towers_won == tuning.TOWERS_AN_ACT and run.phase is RunPhase.CHOOSING:
        return replace(run, charms=(), tokens=(), dice=new_run(run.setup).dice)
    return run


class Batch(NamedTuple):
    runs: int
    strategy: RunStrategy = RunPlayer.EXPERT.strategy
    setup: RunSetup = RunSetup("")
    uses_shop: bool = True
    hardship: Callable[[Run], Run] | None = None


BATCHES = {
    "expert": Batch(200),
    "greedy": Batch(200, RunPlayer.GREEDY.strategy),
    "greedy-builder": Batch(60, RunPlayer.EXPERT.strategy._replace(builds=RunPlayer.GREEDY.strategy.builds)),
    "no-shop": Batch(200, uses_shop=False),
    "top-stake": Batch(200, setup=RunSetup("", stake=len(tuning.STAKES))),
    "no-first-act": Batch(200, hardship=without_first_act),
    "no-risk": Batch(200, RunPlayer.EXPERT.strategy._replace(builds=safe_builds)),
    **{bag: Batch(60, setup=RunSetup("", bag)) for bag in list(tuning.STARTING_BAGS)[1:]},
}


def summary_of(name: str, seeds: str, risk_runs: int, number: int) -> RunSummary:
    batch, started, towers, risky = BATCHES[name], time.process_time(), [], []
    run = new_run(batch.setup._replace(seed=f"{seeds}-{number}"))
    while run.phase not in (RunPhase.VICTORY, RunPhase.OVER):
        before, run = run, after_step(run, batch.strategy, batch.uses_shop)
        run = batch.hardship(run) if batch.hardship else run
        if before.phase is not RunPhase.BUILDING or run.tower is None:
            continue
        if name == "expert" and number <= risk_runs and not isinstance(run.steps[-1], RunChoice):
            risky.append(richest_is_risky(open_tower(before).game.position))
        if (game := run.tower.game).is_over:
            site, twist = run.tower.offer.layout.site.name, run.tower.offer.twist
            towers.append(
                TowerSummary(before.towers_won + 1, site, twist.name if twist else "", game.outcome, game.turns)
            )
    return RunSummary(
        name,
        run.setup.seed,
        run.outcome is RunOutcome.WON,
        [held.charm.id for held in run.charms],
        [step.ware for step in run.steps if isinstance(step, Buy)],
        towers,
        run.steps.count(ChooseTower(2)),
        risky,
        time.process_time() - started,
    )


def share(flags: Sequence[bool]) -> str:
    return f"{sum(flags)} of {len(flags)} ({fmean(flags):.0%})"


def tower_lines(towers: list[TowerSummary]) -> Iterator[str]:
    yield f"  Endings: {dict(Counter(each.outcome for each in towers))}"
    for field in ("number", "twist", "site"):
        yield f"  Towers won and their mean turns, by {field}:"
        for value in sorted({getattr(each, field) for each in towers}):
            some = [each for each in towers if getattr(each, field) == value]
            yield f"    {value}: {share([each.outcome == 'won' for each in some])}, {fmean(t.turns for t in some):.1f}"


def charm_lines(runs: list[RunSummary]) -> Iterator[str]:
    wins = [run for run in runs if run.won]
    at_end, ever = (
        Counter(each for run in wins for each in set(getattr(run, field))) for field in ("charms", "bought")
    )
    yield f"  Of {len(wins)} wins, those that ended with each charm, and those that bought it:"
    yield "    " + ", ".join(f"{each} {at_end[each]}/{ever[each]}" for each in sorted(CHARMS, key=lambda c: -at_end[c]))
    leading = (Counter(CHARMS[each].family.value for each in run.charms).most_common(1) for run in wins)
    families = Counter(family for most in leading for family, count in most if count >= 3)
    yield f"  Wins with three or more charms of one family: {dict(families.most_common())}"


def report(name: str, runs: list[RunSummary], in_detail: bool) -> Iterator[str]:
    yield f"{name}: won {share([run.won for run in runs])}, median {median(run.seconds for run in runs):.2f} s a run"
    if risky := [turn for run in runs for turn in run.risky_turns]:
        yield f"  Turns whose best-paying move was risky: {share(risky)}"
    if in_detail:
        towers = [tower for run in runs for tower in run.towers]
        yield f"  Bolder towers chosen: {sum(run.bold_choices for run in runs)} of {len(towers)}"
        yield from tower_lines(towers)
        yield from charm_lines(runs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("summaries", type=Path, help="the file that keeps each run's summary")
    parser.add_argument("batches", nargs="*", default=list(BATCHES), help=f"some of {', '.join(BATCHES)}")
    parser.add_argument("--seeds", default="tune", help="run n has the seed SEEDS-n")
    parser.add_argument("--runs", type=int, help="in each batch, if not its usual number")
    parser.add_argument("--risk-runs", type=int, default=RISK_RUNS)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--detail", action="store_true", help="also report on towers and charms")
    options = parser.parse_args()
    with options.summaries.open("ab+", buffering=0) as file:
        file.seek(0)
        stored = {(run.batch, run.seed): run for run in msgspec.json.Decoder(RunSummary).decode_lines(file.read())}
        for name in options.batches:
            keys = {n: (name, f"{options.seeds}-{n}") for n in range(1, (options.runs or BATCHES[name].runs) + 1)}
            play = partial(summary_of, name, options.seeds, options.risk_runs)
            for run in parallel_map(play, [n for n, key in keys.items() if key not in stored], options.jobs):
                file.write(msgspec.json.encode(run) + b"\n")
                stored[name, run.seed] = run
            print(*report(name, [stored[key] for key in keys.values()], options.detail), sep="\n", flush=True)


if __name__ == "__main__":
    main()
