"""A theme says what a key is for. Each is found from the proof, most by asking what would go wrong without the key."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from enum import StrEnum
from functools import cached_property
from itertools import accumulate, islice

from diedie.tower.balance import TEETER
from diedie.tower.dice import DieKind, without
from diedie.tower.ground import Ground
from diedie.tower.lattice import Cell
from diedie.tower.level import Level
from diedie.tower.puzzles.lines import LineOfPlay, cascades_of, lines_from
from diedie.tower.puzzles.proof import keys_among
from diedie.tower.puzzles.solver import MOST_POSITIONS, Solver, TooLarge
from diedie.tower.structure import Move, Structure

MOST_ENDINGS = 60  # lines of play that are looked at

_FAR = 36  # dice: more than any supply can lay


class Theme(StrEnum):
    """A key's main theme is the first of these that it has. diedie/sentences.py words each one."""

    LAST_DIE = "last-die"
    CASH_IN = "cash-in"
    SET_UP = "set-up"
    GLASS = "glass"
    GEMS = "gems"
    WIND = "wind"
    ICE = "ice"
    STEERING = "steering"
    FOOTHOLD = "foothold"
    SACRIFICE = "sacrifice"
    CROWDING = "crowding"
    BLOCK = "block"
    TWO_PLUGS = "two-plugs"
    PLUG = "plug"
    COUNTERWEIGHT = "counterweight"
    TWO_THREATS = "two-threats"
    SPECIAL_DIE = "special-die"
    QUIET_MOVE = "quiet-move"
    CUT_SHORT = "cut-short"
    ORDER = "order"
    FORCED = "forced"
    STEPPING_STONE = "stepping-stone"


class KeyAnalysis:
    """This holds a move that keeps a sure win, and works out each fact about it when that is first asked for."""

    def __init__(self, start: Structure, key: Move, supply: Sequence[DieKind], budget: int = MOST_POSITIONS) -> None:
        self.start, self.key, self.supply = start, key, supply
        self._rest, self._budget = without(supply, key.kind), budget

    def has(self, theme: Theme) -> bool:
        return _TESTS[theme](self)

    def themes(self) -> Iterator[Theme]:
        """Yield the key's themes, the main one first. There is always one."""
        return filter(self.has, Theme)

    @cached_property
    def lines(self) -> list[LineOfPlay]:
        """These are the lines of play, up to one more than MOST_ENDINGS."""
        onward = lines_from(self.start, self.key, self.supply, self._budget)
        lines = [next(onward)]
        with suppress(TooLarge):
            lines.extend(islice(onward, MOST_ENDINGS))
        return lines

    @cached_property
    def _afters(self) -> dict[tuple[Cell, ...], Structure]:
        """This gives the structure that each of the key's cascades leaves."""
        return {each.cells: self.start.with_cascade(*each) for each in cascades_of(self.start, self.key)}

    @cached_property
    def _later(self) -> list[tuple[tuple[Cell, ...], Structure]]:
        """This pairs the structure after each later turn with the key's cascade in that line."""
        return [
            (first.cells, structure)
            for first, *others in self.lines
            for structure in islice(
                accumulate(others, lambda at, each: at.with_cascade(*each), initial=self._afters[first.cells]), 1, None
            )
        ]

    @cached_property
    def wins_at_once(self) -> bool:
        return all(after.meets_goal for after in self._afters.values())

    @cached_property
    def gains_ground(self) -> bool:
        before = Solver(self.start).dice_to_go(_FAR)
        return any(Solver(after).dice_to_go(_FAR) < before for after in self._afters.values())

    def is_quiet(self) -> bool:
        """Tell whether the key gains no ground, and is not there to shut a cell or to hold the tower up either."""
        if not self.start.level.goal.has_finish or self.wins_at_once or self.gains_ground:
            return False
        return not (self.ways_of_shutting or self.needs_its_footing() or self.needs_its_weight())

    def pays_its_share(self) -> bool:
        """Tell whether every cascade of the key pays at least an even share of the missing points."""
        pay = min(after.points for after in self._afters.values()) - self.start.points
        target = self.start.level.goal.target
        return target is not None and pay * len(self.supply) >= target - self.start.points

    def pays_little(self) -> bool:
        return self.start.level.goal.target is not None and not self.wins_at_once and not self.pays_its_share()

    def needs_its_footing(self) -> bool:
        """Tell whether a later turn would be unsteady if the key's dice rested on nothing."""
        return any(
            later.ground.footing_of(set(later.dice) - {*cells}).margin(*later.plumb_point) <= TEETER
            for cells, later in (self._later if self._may_widen_footing() else ())
            if any(map(later.ground.resting_corners, cells))
        )

    def _may_widen_footing(self) -> bool:
        return any(self.start.ground.resting_corners(cell) for cells in self._afters for cell in cells)

    def needs_its_weight(self) -> bool:
        """Tell whether a later turn would be unsteady if the key's dice weighed nothing."""

        def lightened(after: Structure, later: Structure) -> Structure:
            x, y, z = (c - b + a for a, b, c in zip(self.start.moment, after.moment, later.moment, strict=True))
            return replace(later, mass=later.mass - after.mass + self.start.mass, moment=(x, y, z))

        return any(lightened(self._afters[cells], later).margin <= TEETER for cells, later in self._later)

    @cached_property
    def ways_of_shutting(self) -> set[Theme]:
        """These are the ways in which the key shuts cells that a later cascade could have strayed to."""
        return {way for line in self.lines for way in self._ways_of_shutting(line)}

    def _ways_of_shutting(self, line: LineOfPlay) -> Iterator[Theme]:
        """Play the line with the key and without it, for as long as its moves are legal both ways."""
        keyed, keyless = self._afters[line[0].cells], self.start.ahead
        for kind, cells in line[1:]:
            if not keyless.is_legal(cells[0], kind):
                return
            for cell, die, spawn in zip(cells, kind.dice, (*kind.dice[1:], None), strict=False):
                keyed, keyless = keyed.glued(cell, die), keyless.glued(cell, die)
                if keyed.meets_goal:
                    return
                if spawn is None:
                    continue
                for stray in keyless.spawn_cells(cell, spawn.colour, kind.steering):
                    if not keyed.is_legal(stray, spawn.colour):
                        yield _way_of_shutting(keyed, stray, line[0].cells)
            keyed, keyless = keyed.ahead, keyless.ahead

    def plugs_twice(self) -> bool:
        """Tell whether the key is a plug, and so is the move after it in its longest line."""
        first, *others = max(self.lines, key=len)
        if len(others) < 2 or Theme.PLUG not in self.ways_of_shutting:
            return False
        reply = Move(others[0].kind, others[0].cells[0])
        return Theme.PLUG in KeyAnalysis(self._afters[first.cells], reply, self._rest, self._budget).ways_of_shutting

    def has_two_answers(self) -> bool:
        """Tell whether the key's cascades need different replies, since no one reply wins after them all."""
        unfinished = [after for after in self._afters.values() if not after.meets_goal]
        if len(unfinished) < 2:
            return False
        replies = unfinished[0].legal_moves(self._rest)
        for after in unfinished:
            legal = [reply for reply in replies if after.is_legal(reply.cell, reply.kind)]
            replies = list(keys_among(Solver(after, self._budget), legal, self._rest))
        return not replies

    def stops_short(self) -> bool:
        return all(len(cells) < len(self.key.kind.dice) for cells in self._afters)

    def is_forced(self) -> bool:
        return len(self._afters) == 1 and len(next(iter(self._afters))) > 1

    def keeps_a_larger_die(self) -> bool:
        """Tell whether the key gains ground with a small die, although a larger one could go in its cell."""
        return any(kind.limit > self.key.kind.limit for kind in self._rest) and self.gains_ground

    def depends_on(self, *plainer: Level) -> bool:
        """Tell whether each of these plainer levels would have other keys, or need fewer dice."""
        others = [level for level in plainer if level != self.start.level]
        return bool(others) and all(self._differs(_rebuilt(self.start, level), self.supply) for level in others)

    def depends_on_traits(self, steers: bool) -> bool:
        """Tell whether the keys would differ if the dice that steer, or the other special dice, were plain."""

        def plain(kind: DieKind) -> DieKind:
            return kind.colour if (kind.steering is not None) == steers else kind

        supply = tuple(map(plain, self.supply))
        return supply != tuple(self.supply) and self._differs(self.start, supply, plain)

    @cached_property
    def _keys(self) -> list[Move]:
        return list(keys_among(Solver(self.start, self._budget), self.start.legal_moves(self.supply), self.supply))

    def _differs(
        self, start: Structure, supply: Sequence[DieKind], renamed: Callable[[DieKind], DieKind] = lambda kind: kind
    ) -> bool:
        try:
            solver, keys = Solver(start, self._budget), {Move(renamed(kind), cell) for kind, cell in self._keys}
            return any(
                solver.keeps_win(*move, without(supply, move.kind)) != (move in keys)
                for move in sorted(start.legal_moves(supply), key=lambda move: move not in keys)
            ) or solver.fewest_dice(supply) != Solver(self.start, self._budget).fewest_dice(self.supply)
        except TooLarge:
            return False


def _way_of_shutting(structure: Structure, cell: Cell, key_cells: tuple[Cell, ...]) -> Theme:
    if cell in structure.dice:
        return Theme.BLOCK
    full = set(filter(structure.is_full, structure.dice_around(cell)))
    return Theme.SACRIFICE if full - {*key_cells} else Theme.PLUG if full else Theme.CROWDING


def _rebuilt(structure: Structure, level: Level) -> Structure:
    """Give the same dice, points and turn in another level."""
    other = Structure(level, turns=structure.turns)
    for cell in sorted(structure.dice):
        other = other.glued(cell, structure.dice[cell])
    return replace(other, points=structure.points)


def _without_ice(level: Level) -> tuple[Level, Level]:
    """Give the level with no ice, and with stone in its place. Ice matters only if neither would do as well."""
    return replace(level, ice=()), replace(level, ice=(), stone=Ground(level).boxes)


def _has_no_other_purpose(key: KeyAnalysis) -> bool:
    return not any(key.has(theme) for theme in Theme if theme is not Theme.STEPPING_STONE)


_TESTS: dict[Theme, Callable[[KeyAnalysis], bool]] = {
    Theme.LAST_DIE: lambda key: key.wins_at_once,
    Theme.CASH_IN: KeyAnalysis.pays_its_share,
    Theme.SET_UP: KeyAnalysis.pays_little,
    Theme.GLASS: lambda key: key.depends_on(replace(key.start.level, glass=())),
    Theme.GEMS: lambda key: bool(key.start.gems_left) and key.depends_on(replace(key.start.level, gems=())),
    Theme.WIND: lambda key: key.depends_on(replace(key.start.level, winds=())),
    Theme.ICE: lambda key: key.start.ground.next_thaw is not None and key.depends_on(*_without_ice(key.start.level)),
    Theme.STEERING: lambda key: key.depends_on_traits(steers=True),
    Theme.FOOTHOLD: KeyAnalysis.needs_its_footing,
    Theme.SACRIFICE: lambda key: Theme.SACRIFICE in key.ways_of_shutting,
    Theme.CROWDING: lambda key: Theme.CROWDING in key.ways_of_shutting,
    Theme.BLOCK: lambda key: Theme.BLOCK in key.ways_of_shutting,
    Theme.TWO_PLUGS: KeyAnalysis.plugs_twice,
    Theme.PLUG: lambda key: Theme.PLUG in key.ways_of_shutting and not key.plugs_twice(),
    Theme.COUNTERWEIGHT: KeyAnalysis.needs_its_weight,
    Theme.SPECIAL_DIE: lambda key: key.depends_on_traits(steers=False),
    Theme.TWO_THREATS: KeyAnalysis.has_two_answers,
    Theme.QUIET_MOVE: KeyAnalysis.is_quiet,
    Theme.CUT_SHORT: KeyAnalysis.stops_short,
    Theme.ORDER: KeyAnalysis.keeps_a_larger_die,
    Theme.FORCED: KeyAnalysis.is_forced,
    Theme.STEPPING_STONE: _has_no_other_purpose,
}
