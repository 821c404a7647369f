"""`python -m benchmarks [WORD...]` runs every benchmark, or those with one of these words in their name."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from statistics import median, quantiles
from typing import Any, NamedTuple

from benchmarks import board_games, dead_ends, editing, headless, online, puzzles, review
from benchmarks.timing import milliseconds
from diedie.language.catalogue_files import load_language
from diedie.language.choice import language_code
from diedie.ui.input.cursor_links import FOUR_WAYS
from tests.support.pushes import EIGHT_WAYS, pushes_in_stored_wins
from tests.ui.window.driver import virtual_display


class Row(NamedTuple):
    measured: str
    target: str
    holds: bool


@cache
def _compiled_catalogue() -> tempfile.TemporaryDirectory[str]:
    load_language(language_code(""), Path((folder := tempfile.TemporaryDirectory()).name))
    return folder


def in_window(module: str, name: str) -> Any:
    with tempfile.TemporaryDirectory() as home:
        # A player's catalogue is compiled once, as the code is.
        shutil.copytree(_compiled_catalogue().name, Path(home, "cache"))
        # With -m, the adviser would import the benchmark too, and with it the whole window, as a player's never does.
        game = ["-c", "from benchmarks.windowed import main; main()"]
        command = [sys.executable, *(game if module == "windowed" else ["-m", f"benchmarks.{module}"]), name]
        done = subprocess.run(command, env=os.environ | {"DIEDIE_HOME": home}, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    last = done.stdout.splitlines()[-1:]
    return json.loads(last[0]) if last and last[0][0] in "[0123456789" else None


def ratio(ours: float, baseline: float, most: float) -> Row:
    return Row(
        f"{ours:,.2f} ms against {baseline:,.2f} ms: {ours / baseline:.2f}", f"{most} at most", ours / baseline <= most
    )


def at_most(value: float, most: float, unit: str = "") -> Row:
    return Row(f"{value:,.3g}{unit}", f"{most:,}{unit} at most", value <= most)


def at_least(value: float, least: float, decimals: int = 0) -> Row:
    return Row(f"{value:,.{decimals:d}f}", f"{least:,} at least", value >= least)


def faster(ours: float, plain: float, least: int) -> Row:
    measured = f"{ours:.1f} ms against {plain:,.0f} ms: {plain / ours:.0f} times faster"
    return Row(measured, f"{least} times", plain / ours >= least)


def first_frame() -> Row:
    starts = [partial(in_window, "baselines", name) for name in ("main_menu", "empty_window")]
    ours, empty = zip(*([milliseconds(start) for start in starts] for _ in range(9)), strict=True)
    return ratio(median(ours), median(empty), 2.5)


def memory() -> Row:
    first, second, last = in_window("windowed", "memory")
    holds = last <= 350 and last < 1.05 * second
    return Row(f"{first:.0f}, {second:.0f}, {last:.0f} MB", "350 MB at most, and flat", holds)


def rest() -> Row:
    shares = in_window("windowed", "rest")
    return Row(", ".join(f"{share:.1%}" for share in shares), "under 5% of a core", max(shares) < 0.05)


def share(counts: tuple[int, int], low: float, high: float, target: str) -> Row:
    some, total = counts
    return Row(f"{some:,} of {total:,}: {some / total:.1%}", target, low <= some / total <= high)


def pushes(ways: tuple[complex, ...]) -> Row:
    counts = pushes_in_stored_wins(ways)
    middle, high = median(counts), quantiles(counts, n=10)[-1]
    return Row(f"median {middle:g}, 90th percentile {high:g}, of {len(counts):,} moves", "4 at most", middle <= 4)


def estimate() -> Row:
    truths, lines = review.truths(), []
    for name, truth in truths.items():
        fifths = (
            f"{each.estimate:.0%} won {each.won:.0%} ± {each.standard_error:.0%} ({each.positions})"
            for each in truth.fifths
        )
        luck = f"{100 * truth.deal_luck:+.1f} in {truth.deals} deals, {100 * truth.cascade_luck:+.1f} a cascade"
        lines.append(f"{name}: {', '.join(fifths)}; luck {luck}")
    return Row("\n".join(lines), "within ten points, and luck within two", all(each.holds for each in truths.values()))


def replies(kind: str) -> Row:
    ours, echo = online.load(kind), online.load("echo")
    beside = f", beside {ours.tower_turns / online.SECONDS:.0f} tower turns a second" if ours.tower_turns else ""
    measured = f"{ours.p99:.1f} ms (median {ours.median:.1f}){beside}: {ours.p99 / echo.p99:.1f} times the echo's"
    return Row(f"{measured} {echo.p99:.1f} ms", "100 ms at most", ours.p99 <= 100)


def server_costs() -> Row:
    plain, megabytes = online.load("matches"), online.load("towers").megabytes
    costs = f"{plain.core_share:.0%} of a core, {plain.bytes_a_match / 1000:.1f} kB a match"
    return Row(f"{plain.megabytes:.0f} MB, or {megabytes:.0f} with towers; {costs}", "300 MB at most", megabytes <= 300)


def benchmarks() -> Iterator[tuple[str, Callable[[], Row]]]:
    def pair(name: str, most: float) -> Row:
        ours, baseline = in_window("windowed", name)
        return ratio(ours, baseline, most)

    def wins(name: str, least: int, games: int) -> Row:
        return at_least(100 * headless.expert_wins(name, games) / games, least, decimals=games > 100)

    yield "Median verdict on 1,000 positions", lambda: at_most(headless.median_verdict(), 5, " ms")
    yield "Red forecast at 300 dice, against plain recursion", lambda: faster(*headless.forecast_times(), 50)
    yield "Red forecast with every piece, against none", lambda: ratio(*headless.piece_forecast_times(), 2)
    yield "Whole forecast, against the balance alone", lambda: ratio(*headless.whole_forecast_times(), 4)
    yield "Whole forecast near a cut-off, against the balance", lambda: ratio(*headless.cut_off_forecast_times(), 5)
    yield "Whole forecast with the slowest trait, against red", lambda: ratio(*headless.trait_forecast_times(), 1.5)
    yield "Red forecast with five charms, against none", lambda: ratio(*headless.charm_forecast_times(), 2)
    yield "Slowest that the solver gives up, with any pieces", lambda: at_most(puzzles.slowest_giving_up(), 5000, " ms")
    yield "Puzzle solver, against the plain one", lambda: faster(*puzzles.solver_times(), 20)
    yield "Slowest worst cascade of any puzzle's first move", lambda: at_most(puzzles.slowest_cascade(), 200, " ms")
    yield "An edit of ten times the usual selection, against the usual", lambda: ratio(*editing.edit_times(), 12)
    yield "Frame at 2,000 dice, against an Entity a die", partial(pair, "crowded_frame", 0.5)
    yield "Python a frame at 2,000 dice, against 100", partial(pair, "python_per_frame", 1.5)
    yield "Draw calls at 2,000 dice", lambda: at_most(in_window("windowed", "draw_calls"), 60)
    yield (
        "Low-graphics frame at 150 dice, against one quad",
        lambda: ratio(in_window("windowed", "low_frame"), in_window("baselines", "textured_quad"), 2),
    )
    yield "A turn at 1,000 dice, against 100", partial(pair, "turn_times", 10)
    yield "Slowest frame forecasting all cells, against odds off", partial(pair, "forecasting_frame", 2)
    yield "Time to the first frame, against an empty window", first_frame
    yield "Slowest change of world", lambda: at_most(max(in_window("windowed", "world_changes")), 500, " ms")
    yield "Slowest next puzzle of the trainer", lambda: at_most(max(in_window("windowed", "next_puzzles")), 200, " ms")
    yield "Memory at 30, 60 and 90 minutes", memory
    yield "At rest: the menu, a level, a board game and the editor", rest
    yield "Pushes of the d-pad to a stored win's next move", partial(pushes, FOUR_WAYS)
    yield "Pushes of the stick to a stored win's next move", partial(pushes, EIGHT_WAYS)
    yield "20 expert turns on one core", lambda: at_most(headless.expert_game_time(), 1000, " ms")
    yield "Slowest expert run of High Roller on one core", lambda: at_most(headless.slowest_expert_run(), 10_000, " ms")
    yield (
        "Expert wins in 100 on square, over 400 games",
        lambda: at_least(headless.expert_wins_for_points(400) / 4, 58, decimals=1),
    )
    for name, least, games in (("cross", 98, 100), ("needle", 75, 400), ("hex-row", 80, 500), ("sideways", 90, 100)):
        yield f"Expert wins in 100 on {name}, over {games} games", partial(wins, name, least, games)
    yield "Sealed rote games with a warning in time", lambda: share(dead_ends.timely_warnings(), 0.9, 1, "90% at least")
    yield "Turns of expert wins with a warning", lambda: share(dead_ends.needless_warnings(), 0, 0.1, "under 10%")
    yield "Lost games whose last move was shown as riskless", lambda: share(dead_ends.riskless_losses(), 0, 0, "none")
    yield "Estimate of the chance to win, by fifths", estimate
    yield "Review of 30 turns on one core", lambda: at_most(review.review_time() / 1000, 3, " s")
    yield "Dice Match expert's mean over 500 games", lambda: at_least(board_games.expert_mean(), 2850)
    yield "Dice Match expert's slowest turn", lambda: at_most(board_games.expert_turn_milliseconds().worst, 100, " ms")
    yield "Dice Match games a second, at random", lambda: at_least(board_games.random_games_a_second(), 1000)
    yield "Server's 99th percentile reply at 500 matches", partial(replies, "matches")
    yield "Server's 99th percentile reply, with ranked towers too", partial(replies, "towers")
    yield "Server's memory, processor and disk at 500 matches", server_costs


def main(words: list[str]) -> None:
    misses = 0
    print("| What | Measured | Target |\n|---|---|---|")
    with virtual_display(1280, 720) as display:
        # Players start the game from compiled files.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ |= {"DISPLAY": display, "LIBGL_ALWAYS_SOFTWARE": "1"}
        for name, measure in benchmarks():
            if not words or any(word.lower() in name.lower() for word in words):
                row = measure()
                misses += not row.holds
                print(f"| {name} | {row.measured} | {row.target}{'' if row.holds else ': missed'} |", flush=True)
    sys.exit(1 if misses else 0)


if __name__ == "__main__":
    main(sys.argv[1:])
