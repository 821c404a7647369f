"""A run's record is its seed, bag and stake, and then every choice and turn. Replaying it gives the run again."""

from collections import deque
from collections.abc import Iterator
from typing import Any, NamedTuple, cast

import msgspec

from diedie.entries import check_format, decoded, one_of, shaped, whole_number
from diedie.errors import BadInput, blaming
from diedie.high_roller import tuning
from diedie.high_roller.choices import IllegalChoice, RunChoice
from diedie.high_roller.rules import choose, new_run, open_tower, with_turn
from diedie.high_roller.run import Run, RunOutcome, RunSetup, RunStep
from diedie.tower.formats.record import TurnEntry, replay_turn
from diedie.tower.rules import Turn
from diedie.words import shortened

HIGH_ROLLER = "high-roller"  # in records and on the command line

_FORMAT = 3
_MOST_STEPS = 20_000  # many times what the longest run can take


class RunRecord(NamedTuple):
    setup: RunSetup
    steps: tuple[RunStep, ...]
    outcome: RunOutcome

    @classmethod
    def of(cls, run: Run) -> "RunRecord":
        return cls(run.setup, run.steps, run.outcome)

    def leads_to(self, later: "RunRecord") -> bool:
        return (self.setup, self.steps) == (later.setup, later.steps[: len(self.steps)])


class _Header(msgspec.Struct):
    format: Any
    game: Any


class _Body(msgspec.Struct):
    seed: str | int
    bag: Any
    stake: Any
    steps: list[Any]
    outcome: Any


def run_to_json(record: RunRecord) -> bytes:
    steps = [TurnEntry.of(step) if isinstance(step, Turn) else step for step in record.steps]
    table = {
        "format": _FORMAT,
        "game": HIGH_ROLLER,
        **record.setup._asdict(),
        "steps": steps,
        "outcome": record.outcome,
    }
    return msgspec.json.encode(table) + b"\n"


def run_from_json(text: str | bytes) -> RunRecord:
    return run_from_table(decoded(text))


def run_from_table(table: object) -> RunRecord:
    """Read a record's shape. `replay_run` checks what it says."""
    with blaming("not a record"):
        header = shaped(table, _Header)
    check_format(header.format, _FORMAT)
    one_of(header.game, "game", [HIGH_ROLLER])
    with blaming("not the record of a run"):
        body = shaped(table, _Body)
    if len(body.steps) > _MOST_STEPS:
        raise BadInput(f"it has {len(body.steps):,} steps, and the limit is {_MOST_STEPS:,}")
    bag, stake = one_of(body.bag, "bag", tuning.STARTING_BAGS), whole_number(body.stake, "stake", 1, len(tuning.STAKES))
    steps = tuple(_step(number, stored) for number, stored in enumerate(body.steps, start=1))
    return RunRecord(RunSetup(str(body.seed), bag, stake), steps, one_of(body.outcome, "outcome", RunOutcome))


def replay_run(record: RunRecord) -> Iterator[Run]:
    """Yield the run at its start and after each step, checking each against the rules and the seed."""
    yield (run := new_run(record.setup))
    for number, step in enumerate(record.steps, start=1):
        with blaming(f"step {number}"):
            try:
                run = _after_turn(run, step) if isinstance(step, Turn) else choose(run, step)
            except IllegalChoice as error:
                what = "a turn" if isinstance(step, Turn) else shortened(msgspec.json.encode(step).decode(), 80)
                raise BadInput(f"{what} is refused. {error.objection}") from None
        yield run
    if run.outcome is not record.outcome:
        raise BadInput(f"outcome is '{record.outcome}', but the steps lead to '{run.outcome}'")


def replayed(record: RunRecord) -> Run:
    return deque(replay_run(record), maxlen=1)[0]


def _step(number: int, table: Any) -> RunStep:
    with blaming(f"step {number}"):
        if isinstance(table, dict) and "do" in table:
            tidied = {key: value.strip().lower() if isinstance(value, str) else value for key, value in table.items()}
            return shaped(tidied, cast(type[RunChoice], RunChoice))
        return shaped(table, TurnEntry).read()


def _after_turn(run: Run, turn: Turn) -> Run:
    return with_turn(run, replay_turn(open_tower(run).game, turn, None), turn)
