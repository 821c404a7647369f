"""The rules and the forecast written the slow and obvious way, to hold the fast ones to."""

from collections import Counter
from contextlib import closing
from functools import cache
from itertools import combinations
from math import hypot, inf

from diedie.tower.dice import KINDS

LIMITS = {"white": 99, "red": 6, "orange": 5, "yellow": 4, "green": 3, "blue": 2, "purple": 1}
SPAWNS = {"red": "orange", "orange": "yellow", "yellow": "green", "green": "blue", "blue": "purple"}
PAYS = {"white": 0, "red": 100, "orange": 50, "yellow": 20, "green": 5, "blue": 2, "purple": 1}


def colour_of(kind):
    return str(kind).split()[-1]


def trait_of(kind):
    return str(kind).rpartition(" ")[0]


class Plain:
    def __init__(self, structure):
        self.level = structure.level
        self.is_hex = self.level.lattice == "hex"
        self.dice = {cell: str(die.colour) for cell, die in structure.dice.items()}
        self.weights = {cell: die.weight for cell, die in structure.dice.items()}
        self.mass = sum(self.weights.values())
        self.x = sum(self.middle(cell) * weight for cell, weight in self.weights.items())
        self.y = sum((cell[1] + 0.5) * weight for cell, weight in self.weights.items())
        self.z = sum(cell[2] * weight for cell, weight in self.weights.items())
        self.turns, self.points = structure.turns, structure.points
        self.gold = {cell for cell, die in structure.dice.items() if str(die.trait) == "gold"}
        self.was_full = set(filter(self.is_full, self.dice))
        self.new = {}  # the weight of each die laid since
        self.glass = {cell for box in self.level.glass for cell in box.cells()}
        self.lasts = {cell: inf for box in self.level.stone for cell in box.cells()}
        for box, melts in self.level.ice:
            self.lasts |= {cell: max(melts, self.lasts.get(cell, 0)) for cell in box.cells()}
        self._rests = {}

    def is_stone(self, cell):
        return self.lasts.get(cell, 0) > self.turns

    def pull(self):
        return max([(0, (0, 0)), *(wind for wind in self.level.winds if wind.turn <= max(1, self.turns))])[1]

    def middle(self, cell):
        return cell[0] + (0.5 if self.is_hex and cell[1] % 2 else 0)

    def around(self, cell):
        x, y, z = cell
        if not self.is_hex:
            return [(x + 1, y, z), (x - 1, y, z), (x, y + 1, z), (x, y - 1, z), (x, y, z + 1), (x, y, z - 1)]
        other = x + 1 if y % 2 else x - 1
        return [(x + 1, y, 0), (x - 1, y, 0), (x, y + 1, 0), (other, y + 1, 0), (x, y - 1, 0), (other, y - 1, 0)]

    def touching(self, cell):
        return [other for other in self.around(cell) if other in self.dice]

    def is_full(self, die):
        return len(self.touching(die)) == LIMITS[self.dice[die]]

    def is_legal(self, cell, colour):
        if cell in self.dice or self.is_stone(cell) or cell[1] < 1:
            return False
        touching = self.touching(cell)
        has_room = (len(self.touching(other)) < LIMITS[self.dice[other]] for other in touching)
        return 1 <= len(touching) <= LIMITS[colour] and all(has_room)

    def legal_cells(self, kind):
        colour = colour_of(kind)
        return sorted({cell for die in self.dice for cell in self.around(die) if self.is_legal(cell, colour)})

    def resting(self, cell):
        corners = []
        for below in self.around(cell):
            if below[1] < cell[1] and self.is_stone(below):
                xs = sorted([self.middle(cell), self.middle(below)])
                corners += [(x, cell[2] + z) for x in (xs[1] - 0.5, xs[0] + 0.5) for z in (-0.5, 0.5)]
        along_x, along_z = self.pull()
        return [(round(x + along_x * cell[1], 12), round(z + along_z * cell[1], 12)) for x, z in corners]

    def margin(self):
        new, (along_x, along_z) = self.new, self.pull()
        mass = self.mass + sum(new.values())
        x = (self.x + sum(self.middle(cell) * weight for cell, weight in new.items())) / mass
        y = (self.y + sum((cell[1] + 0.5) * weight for cell, weight in new.items())) / mass
        z = (self.z + sum(cell[2] * weight for cell, weight in new.items())) / mass
        if self.turns not in self._rests:
            self._rests[self.turns] = frozenset(corner for cell in self.weights for corner in self.resting(cell))
        rests = self._rests[self.turns].union(*map(self.resting, new))
        return min((a * (x + along_x * y) + b * (z + along_z * y) + c for a, b, c in edges(rests)), default=-inf)

    def paid(self):
        """By the dice that have filled since this was made."""
        if not self.level.target:
            return 0
        lowest = min(cell[1] for cell, _ in self.level.dice)
        filled = (die for die in self.dice if die not in self.was_full and self.is_full(die))
        return sum(
            PAYS[self.dice[die]] * (3 if die in self.gold else 1) * (1 + max(0, die[1] - lowest)) for die in filled
        )

    def is_won(self):
        if self.level.target:
            return self.points + self.paid() >= self.level.target
        return any(map(self.is_finish, self.dice)) and all(gem in self.dice for gem in self.level.gems)

    def is_finish(self, cell):
        def holds(box):
            return all(low <= each <= high for low, each, high in zip(box.low, cell, box.high, strict=True))

        return cell[1] + 1 >= self.level.goal_height and (not self.level.finish or any(map(holds, self.level.finish)))

    def is_cut_off(self):
        return bool(self.shut_goals())

    def shut_goals(self):
        """The gems, and None for the finish, that a flood over every cell near the level does not reach."""

        if self.level.target:
            return set()

        def is_free(cell):
            is_empty = cell[1] >= 1 and cell not in self.dice and self.lasts.get(cell) != inf and cell not in self.glass
            return is_empty and all(len(self.touching(die)) < LIMITS[self.dice[die]] for die in self.touching(cell))

        things = [
            *self.dice,
            *self.lasts,
            *self.glass,
            *self.level.gems,
            *self.level.finish_cells,
            (0, self.level.goal_height, 0),
        ]
        spans = [range(min(axis) - 3, max(axis) + 4) for axis in zip(*things, strict=True)]
        seen = set(waiting := list(self.dice))
        for cell in waiting:
            for other in self.around(cell):
                if other not in seen and all(map(range.__contains__, spans, other)) and is_free(other):
                    seen.add(other)
                    waiting.append(other)
        return set(self.level.gems) - seen | (set() if any(map(self.is_finish, seen)) else {None})

    def cut_off_odds(self, cell, kind):
        """The chance of a cut-off, and that of each goal."""
        total, by_goal = 0, Counter()
        for new, chance in self.cascades(cell, kind):
            is_safe = round(self.margin(), 9) > 0.03 and self.glass.isdisjoint(new)
            if is_safe and not self.is_won() and not self.is_sealed() and (goals := self.shut_goals()):
                total += chance
                by_goal.update(dict.fromkeys(goals, chance))
        return total, dict(by_goal)

    def is_sealed(self):
        colour = max(map(colour_of, self.level.deck), key=LIMITS.get)
        return not any(self.is_legal(cell, colour) for die in self.dice for cell in self.around(die))

    def cascades(self, cell, kind):
        """Gives each cascade's cells and chance, with its dice in place for as long as it is looked at."""
        return self._lay([cell], colour_of(kind), trait_of(kind), 1.0)

    def _lay(self, cells, colour, trait, chance):
        cell, is_first = cells[-1], len(cells) == 1
        self.dice[cell], self.new[cell] = colour, 0 if trait == "feather" else 6 if trait == "lead" else 1
        if is_first and trait == "gold":
            self.gold.add(cell)
        spawn = colour if trait == "twin" and is_first else SPAWNS.get(colour)
        if trait == "lead" or (trait == "short" and colour == "green"):
            spawn = None
        choices = [other for other in self.around(cell) if spawn and self.is_legal(other, spawn)]
        if choices and (liking := self._liking(trait, cell)):
            choices = [other for other in choices if liking(other) == max(map(liking, choices))]
        try:
            for other in choices:
                yield from self._lay([*cells, other], spawn, trait, chance / len(choices))
            if not choices:
                self.turns += 1
                try:
                    yield cells, chance
                finally:
                    self.turns -= 1
        finally:
            del self.dice[cell], self.new[cell]
            self.gold.discard(cell)

    def _liking(self, trait, spawner):
        return trait and {
            "rising": lambda cell: cell[1],
            "sinking": lambda cell: -cell[1],
            "flat": lambda cell: cell[1] == spawner[1],
            "hugging": lambda cell: len(self.touching(cell)),
        }.get(trait)

    def forecast(self, cell, kind):
        names = "cascades", "steady", "teeter", "topple", "finish", "sealed", "shatter", "open_cells", "points"
        odds = dict.fromkeys(names, 0)
        self.turns += 1
        was_open = set(self.legal_cells("red"))
        self.turns -= 1
        for new, chance in self.cascades(cell, kind):
            margin = round(self.margin(), 9)
            odds["cascades"] += 1
            odds["points"] += chance * self.paid()
            # A die changes nothing further than two steps from it.
            near = {far for die in new for beside in self.around(die) for far in (beside, *self.around(beside))}
            odds["open_cells"] += chance * (len(was_open - near) + sum(self.is_legal(cell, "red") for cell in near))
            odds["steady" if margin > 0.03 else "topple" if margin < -0.03 else "teeter"] += chance
            if self.glass.intersection(new):
                odds["shatter"] += chance
            elif margin > 0.03 and self.is_won():
                odds["finish"] += chance
            elif margin > 0.03 and self.is_sealed():
                odds["sealed"] += chance
        return odds


@cache
def edges(points):
    """Every line through two of the points that has all of them on one side."""
    found = []
    for (x0, z0), (x1, z1) in combinations(points, 2):
        for a, b in ((z0 - z1, x1 - x0), (z1 - z0, x0 - x1)):
            if all(a * (x - x0) + b * (z - z0) >= -1e-10 for x, z in points):
                found.append([each / hypot(a, b) for each in (a, b, -a * x0 - b * z0)])
    return found


class PlainSolver(Plain):
    """Every move against every cascade, with nothing remembered and nothing pruned."""

    def keys(self, supply):
        return [(kind, cell) for kind, cell in self.moves(supply) if self.keeps_win(cell, kind, supply)]

    def moves(self, supply):
        return [(kind, cell) for kind in KINDS if kind in supply for cell in self.legal_cells(kind)]

    def keeps_win(self, cell, kind, supply):
        rest = list(supply)
        rest.remove(kind)
        with closing(self.cascades(cell, kind)) as cascades:
            return all(self._is_sure(rest) for _ in cascades)

    def _is_sure(self, rest):
        is_safe = self.glass.isdisjoint(self.new) and round(self.margin(), 9) > 0.03
        return is_safe and (self.is_won() or any(self.keeps_win(cell, kind, rest) for kind, cell in self.moves(rest)))
