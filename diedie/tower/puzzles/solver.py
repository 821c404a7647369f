"""The solver finds whether a position can be won against every cascade, with the structure steady after every turn."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain

from diedie.errors import BadInput
from diedie.tower.dice import DieKind, largest_first
from diedie.tower.lattice import Cell
from diedie.tower.puzzles.chains import ChainLink, chain_of
from diedie.tower.puzzles.search_board import FINISH, FROZEN, GEMS, LEAST_VACANT, TARGET, VACANT, SearchBoard
from diedie.tower.structure import Move, Structure
from diedie.words import tr

MOST_POSITIONS = 500_000  # each die that is tried makes one, those of cascades too

_MOST_ENTRANCES = 32  # a finish of more cells is not searched for a way in
_DEEPEST = 7  # cells from the finish that the search for a way in goes
_CELLS_A_POSITION = 32  # open cells that take about as long to sift as a die takes to try

Chains = tuple[ChainLink, ...]  # the dice of a supply, the longest cascade first


class TooLarge(BadInput):
    """The budget of positions is spent, and the solver is of no more use."""

    def __init__(self) -> None:
        super().__init__(tr("the puzzle is too large to prove; use fewer or smaller dice, or close more cells"))


class Solver:
    """A solver searches from one structure. With `stands`, an unsteady structure counts too if `stands` allows it."""

    def __init__(
        self, structure: Structure, budget: int = MOST_POSITIONS, stands: Callable[[Structure], bool] | None = None
    ) -> None:
        self.board = board = SearchBoard(structure)
        self.positions, self._budget, self._stands = 0, budget, stands
        self._open = [board.spot_of(cell) for cell in sorted(structure.open)]  # with some that have since closed
        self._sifted = 0  # the new dice whose neighbours are in that list
        self._needs, self._has_glass = board.needs, bool(structure.level.glass)
        self._is_shattered = False
        finish = structure.level.finish_cells
        self._entrances = [board.spot_of(cell) for cell in sorted(finish)] if len(finish) <= _MOST_ENTRANCES else []
        self._known: dict[tuple[frozenset[tuple[int, ChainLink]], Chains, int, int], bool] = {}
        self._verdicts: dict[tuple[frozenset[tuple[int, int]], int], bool] = {}

    @property
    def meets_goal(self) -> bool:
        return not self._needs

    def legal_moves(self, supply: Iterable[DieKind]) -> list[Move]:
        """List every legal move, in the order of `Structure.legal_moves`."""
        board = self.board
        cells = sorted((board.cells[spot], VACANT - board.counters[spot]) for spot in self._open_spots())
        kinds = largest_first(set(supply))
        return [Move(kind, cell) for kind in kinds for cell, touching in cells if touching <= kind.limit]

    def wins(self, supply: Iterable[DieKind], within: int | None = None) -> bool:
        """Tell whether there is a sure win, with no more than `within` dice."""
        chains = _chains(supply)
        dice = len(chains) if within is None else within
        return not self._is_shattered and (not self._needs or self._wins(chains, dice, self._needs))

    def fewest_dice(self, supply: Sequence[DieKind]) -> int | None:
        """Count the dice that a sure win needs against the most stubborn cascades, or return None if there is none."""
        if not self.wins(supply):
            return None
        return next(dice for dice in range(len(supply) + 1) if self.wins(supply, dice))

    def keeps_win(self, kind: DieKind, cell: Cell, rest: Iterable[DieKind], within: int | None = None) -> bool:
        """Tell whether every cascade of this legal move leaves a sure win, with at most `within` of the `rest`."""
        chains = _chains(rest)
        dice = len(chains) if within is None else within
        return self._survives(self.board.spot_of(cell), chain_of(kind), chains, dice, self._needs)

    def cascades(self, kind: DieKind, cell: Cell) -> list[tuple[Cell, ...]]:
        """List a legal move's cascades, each from the placed die on. Those that stray from the finish come first."""
        board, found = self.board, []

        def grow(spot: int, link: ChainLink, cells: tuple[Cell, ...]) -> None:
            board.glue(spot, link)
            if link.spawn and (spawns := board.spawns(spot, link)):
                for spawn in spawns:
                    grow(spawn, link.spawn, (*cells, board.cells[spawn]))
            else:
                found.append(cells)
            board.take_off()

        grow(board.spot_of(cell), chain_of(kind), (cell,))
        return found

    @contextmanager
    def after(self, kind: DieKind, cells: Sequence[Cell]) -> Iterator[None]:
        """Lay a cascade for the length of a `with` block, in which every question is about the position it leaves."""
        board, before = self.board, (self._needs, self._is_shattered)
        spots = [board.spot_of(cell) for cell in cells]
        link = chain_of(kind)
        for spot in spots:
            board.glue(spot, link)
            link = link.spawn or link
            self._needs &= ~(board.goals[spot] | TARGET * (board.points >= board.target))
            self._is_shattered |= board.in_glass[spot]
        board.end_turn()
        yield
        board.reopen_turn()
        self._needs, self._is_shattered = before
        for _ in spots:
            board.take_off()

    def dice_to_go(self, most: int) -> int:
        """Give a lower bound on the dice that reach the finish, or some gem. Over `most`, the count stops."""
        return self._dice_to_go(self._open_spots(), most, self._needs)

    def _open_spots(self) -> list[int]:
        board, counters = self.board, self.board.counters
        self.positions += (len(self._open) + len(board.ice)) // _CELLS_A_POSITION
        fresh = [board.around[spot] for spot, _ in board.glued[self._sifted :]]
        return [
            spot
            for spot in dict.fromkeys(chain(self._open, board.ice, *fresh))
            if LEAST_VACANT <= counters[spot] < VACANT
        ]

    def _dice_to_go(self, spots: list[int], most: int, needs: int) -> int:
        board, dice = self.board, 0
        spots = spots + [spot for spot in board.ice if VACANT < board.counters[spot] < FROZEN]
        if needs & FINISH:
            dice = self._dice_to(self._entrances, min(map(board.steps.__getitem__, spots), default=most) + 1, most)
        if needs & GEMS:
            gems, steps = board.gems_among(needs), list(map(board.steps_to_gems, spots))
            nearest = [min(each) for each in zip(*steps, strict=True)]
            self.positions += len(spots) * len(nearest) // (2 * _CELLS_A_POSITION) + len(gems)
            for place, gem in gems:
                dice = max(dice, self._dice_to([gem], (nearest[place] if nearest else most) + 1, most))
        return dice

    def _dice_to(self, entrances: list[int], least: int, most: int) -> int:
        """Give a lower bound on the dice that lead to these spots, through cells that are free or will melt."""
        board, counters = self.board, self.board.counters
        if least > min(most, _DEEPEST) or not entrances:
            return least
        layer, seen = entrances, set(entrances)
        for dice in range(1, min(most, _DEEPEST) + 1):
            onward: list[int] = []
            for spot in layer:
                if LEAST_VACANT <= counters[spot] <= FROZEN and not board.in_glass[spot]:
                    if counters[spot] not in (VACANT, FROZEN):
                        return dice
                    onward += board.around[spot] or board.look_round(spot)
            layer = [spot for spot in dict.fromkeys(onward) if spot not in seen]
            seen.update(layer)
            self.positions += len(layer) // _CELLS_A_POSITION
            if not layer:
                return most + 1
        return min(most, _DEEPEST) + 1

    def _wins(self, chains: Chains, dice: int, needs: int) -> bool:
        if not dice:
            return False
        if dice == 1:
            return self._finishes(chains, needs)
        key = frozenset(self.board.glued), chains, dice, self.board.turns
        if (known := self._known.get(key)) is None:
            known = self._known[key] = self._search(chains, dice, needs)
        return known

    def _wins_onward(self, chains: Chains, dice: int, needs: int) -> bool:
        """Tell whether there is a sure win from the end of the turn in progress."""
        self.board.end_turn()
        is_won = self._wins(chains, dice, needs)
        self.board.reopen_turn()
        return is_won

    def _finishes(self, chains: Chains, needs: int) -> bool:
        if (needs & GEMS).bit_count() > chains[0].length:
            return False
        counters, steps, near = self.board.counters, self.board.steps, self._open_spots()
        if needs & FINISH:
            near = [spot for spot in near if steps[spot] < chains[0].length]
        return any(
            self._survives(spot, link, (), 0, needs)
            for link in dict.fromkeys(chains)
            for spot in near
            if link.limit >= VACANT - counters[spot]
        )

    def _search(self, chains: Chains, dice: int, needs: int) -> bool:
        board, spots, reach = self.board, self._open_spots(), sum(link.length for link in chains[:dice])
        if (needs & GEMS).bit_count() > reach or self._dice_to_go(spots, reach, needs) > reach:
            return False
        spots.sort(key=board.steps.__getitem__)
        outer, self._open, self._sifted = (self._open, self._sifted), spots, len(board.glued)
        rests = {link: chains[:place] + chains[place + 1 :] for place, link in enumerate(chains)}
        is_won = any(
            self._survives(spot, link, rest, dice - 1, needs)
            for spot in spots
            for link, rest in rests.items()
            if link.limit >= VACANT - board.counters[spot]
        )
        self._open, self._sifted = outer
        return is_won

    def _survives(self, spot: int, link: ChainLink, rest: Chains, dice: int, needs: int) -> bool:
        """Tell whether a die here, and every cascade from it, leaves a sure win within that many of the `rest`."""
        board = self.board
        needs &= ~board.goals[spot]
        if board.in_glass[spot] or (needs and not dice and board.may_miss(needs, spot, link)):
            return False
        self.positions += 1
        if self.positions > self._budget:
            raise TooLarge
        board.glue(spot, link)
        if needs == TARGET and board.points >= board.target:
            needs = 0
        if not (needs or self._has_glass) and board.stays_steady(link.spawn):
            is_won = True
        elif link.spawn and (spawns := board.spawns(spot, link)):
            for spawn in spawns:
                if not (is_won := self._survives(spawn, link.spawn, rest, dice, needs)):
                    break
        elif not needs or dice <= 1:
            # Whether one die can finish is quicker to tell than the balance, and seldom so.
            is_won = (not needs or self._wins_onward(rest, dice, needs)) and (board.is_steady() or self._is_allowed())
        elif board.is_steady():
            is_won = self._wins_onward(rest, dice, needs)
        else:
            # A verdict costs as much as a thousand positions, so it is asked for last.
            is_won = self._stands is not None and self._wins_onward(rest, dice, needs) and self._is_allowed()
        board.take_off()
        return is_won

    def _is_allowed(self) -> bool:
        """Tell whether the structure counts as standing, although it is not steady."""
        if self._stands is None:
            return False
        key = frozenset((spot, link.die.weight) for spot, link in self.board.glued), self.board.turns
        if key not in self._verdicts:
            self._verdicts[key] = self._stands(self.board.structure())
        return self._verdicts[key]


def _chains(supply: Iterable[DieKind]) -> Chains:
    return tuple(sorted(map(chain_of, largest_first(supply)), key=lambda link: -link.length))
