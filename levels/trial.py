"""Try a level while designing it: python -m levels.trial FILE|ID... [--games 20] [--show PLAYER]

This plays a small sample of the games that `levels.calibrate` does, on other seeds, and writes nothing.
"""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from math import comb
from typing import Annotated

import typer

from diedie.campaign.calibration import par_of, wins_among
from diedie.campaign.catalogue import shipped_listing
from diedie.campaign.course import Course, find_course
from diedie.errors import BadInput
from diedie.tower.forecast import first_turn_risk
from diedie.tower.formats.record import Record
from diedie.tower.players import Player, play_out
from diedie.tower.rules import Outcome
from diedie.tower.structure import Structure
from levels.game_text import ending_of, game_text, structure_text
from levels.measures import MOST_TURNS, Games, median_turns, play, rote_player, take_over, wins_within
from levels.standard import GAMES, LEAST_EXPERT_WINS, LEAST_LEAD, MOST_RISK, teaches

PARTS = "rote", "expert", "halfway", "hurried"

_UNLIKELY = 0.03  # A sample that a passing level would give less often than this ends the trial.


class PlainlyFails(Exception):
    """The games so far show that the level breaks a rule."""


def main(
    names: Annotated[list[str], typer.Argument(metavar="FILE|ID...")],
    games: Annotated[int, typer.Option(min=1, help="By each player; the hurried expert plays half as many.")] = 20,
    players: Annotated[str, typer.Option(help="With commas between. Halfway needs the expert.")] = ",".join(PARTS),
    seed: Annotated[str, typer.Option(help="Game N has the seed SEED-N.")] = "tune",
    stop: Annotated[bool, typer.Option(help="Stop as soon as a level is plainly failing.")] = True,
    show: Annotated[Player | None, typer.Option(help="Print one game by this player instead.")] = None,
    game: Annotated[int, typer.Option(min=1, help="The number of the game to show.")] = 1,
    start: Annotated[bool, typer.Option("--start", help="Only draw the start.")] = False,
) -> None:
    parts = players.split(",")
    if not set(parts) <= set(PARTS) or ("halfway" in parts and "expert" not in parts):
        raise typer.BadParameter(f"choose among {', '.join(PARTS)}; halfway needs expert", param_hint="--players")
    try:
        courses = list(map(find_course, names))
    except BadInput as error:
        raise typer.BadParameter(str(error)) from None
    for name, course in zip(names, courses, strict=True):
        if start:
            print(structure_text(Structure.at_start(course.level)))
        elif show:
            print(game_text(play_out(course.level, show, f"{seed}-{game}", gives_up=True, most_turns=MOST_TURNS)))
        else:
            print(f"{name}: {trial(course, games, seed, parts, stop)}", flush=True)


def trial(course: Course, count: int, seed: str, parts: Sequence[str] = PARTS, stops: bool = True) -> str:
    """Play the cheapest games first, and sum them up in one line."""
    level, games, began, verdict = course.level, Games(), time.process_time(), []
    risk, listing = first_turn_risk(Structure.at_start(level)), shipped_listing(course.id)

    def check_rote(wins: int, played: int) -> None:
        if stops and not (listing and teaches(listing)) and _is_too_many(wins, played, 1 - LEAST_LEAD / GAMES):
            raise PlainlyFails("too easy by rote")

    def check_expert(wins: int, played: int) -> None:
        if stops and _is_too_many(played - wins, played, 1 - LEAST_EXPERT_WINS / GAMES):
            raise PlainlyFails("too hard for the expert")

    try:
        if stops and risk > MOST_RISK:
            raise PlainlyFails("the first turn is too risky")
        if "rote" in parts:
            _collect(games.rote, play(level, rote_player(level), count, seed), check_rote)
        if "expert" in parts:
            _collect(games.expert, play(level, Player.EXPERT, count, seed), check_expert)
        if "halfway" in parts:
            games.halfway += take_over(games.expert)
        if "hurried" in parts:
            games.hurried += play(level, Player.HURRIED, (count + 1) // 2, seed)
    except PlainlyFails as reason:
        verdict = [f"STOPPED: {reason}"]
    figures = _figures(games, rote_player(level))
    return " | ".join([f"risk {risk:.1%}", *figures, *verdict, f"{time.process_time() - began:.1f} s"])


def _collect(kept: list[Record], records: Iterable[Record], check: Callable[[int, int], None]) -> None:
    for record in records:
        kept.append(record)
        check(len(wins_among(kept)), len(kept))


def _is_too_many(count: int, games: int, chance: float) -> bool:
    """Say whether so many in so few games would be unlikely, if each had that chance."""
    ways = range(count, games + 1)
    return sum(comb(games, each) * chance**each * (1 - chance) ** (games - each) for each in ways) < _UNLIKELY


def _figures(games: Games, rote: Player) -> Iterator[str]:
    if games.rote:
        yield _results(rote, games.rote)
    if games.expert:
        yield _results(Player.EXPERT, games.expert)
    if games.halfway:
        yield f"halfway {sum(games.halfway)}/{len(games.halfway)}"
    if games.hurried:
        yield _results(Player.HURRIED, games.hurried)
        par, wins = par_of(games.hurried), len(wins_among(games.expert))
        yield f"par {par}" + (f", expert makes it {wins_within(par, games.expert)}/{wins}" if par and wins else "")


def _results(player: Player, records: list[Record]) -> str:
    """Give the wins, their median turns, and each way of losing with the number of the first game lost that way."""
    endings = [ending_of(record) for record in records]
    losses = Counter(ending for ending in endings if ending != Outcome.WON)
    ways = ", ".join(f"{count} {ending} #{endings.index(ending) + 1}" for ending, count in losses.most_common())
    turns = f" in {median}t" if (median := median_turns(records)) else ""
    return f"{player} {len(records) - losses.total()}/{len(records)}{turns}" + (f" ({ways})" if ways else "")


if __name__ == "__main__":
    typer.run(main)
