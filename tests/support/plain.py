"""The rules and the forecast written the slow and obvious way, to hold the fast ones to."""

from functools import cache
from itertools import combinations
from math import hypot, inf

LIMITS = {"white": 99, "red": 6, "orange": 5, "yellow": 4, "green": 3, "blue": 2, "purple": 1}
SPAWNS = {"red": "orange", "orange": "yellow", "yellow": "green", "green": "blue", "blue": "purple"}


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
        self.turns = structure.turns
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

    def is_legal(self, cell, colour):
        if cell in self.dice or self.is_stone(cell) or cell[1] < 1:
            return False
        touching = self.touching(cell)
        has_room = (len(self.touching(other)) < LIMITS[self.dice[other]] for other in touching)
        return 1 <= len(touching) <= LIMITS[colour] and all(has_room)

    def legal_cells(self, colour):
        return sorted({cell for die in self.dice for cell in self.around(die) if self.is_legal(cell, colour)})

    def resting(self, cell):
        corners = []
        for below in self.around(cell):
            if below[1] < cell[1] and self.is_stone(below):
                xs = sorted([self.middle(cell), self.middle(below)])
                corners += [(x, cell[2] + z) for x in (xs[1] - 0.5, xs[0] + 0.5) for z in (-0.5, 0.5)]
        along_x, along_z = self.pull()
        return [(round(x + along_x * cell[1], 12), round(z + along_z * cell[1], 12)) for x, z in corners]

    def margin(self, new=()):
        mass = self.mass + len(new)
        x, z = (self.x + sum(map(self.middle, new))) / mass, (self.z + sum(cell[2] for cell in new)) / mass
        y, (along_x, along_z) = (self.y + sum(cell[1] + 0.5 for cell in new)) / mass, self.pull()
        if self.turns not in self._rests:
            self._rests[self.turns] = frozenset(corner for cell in self.weights for corner in self.resting(cell))
        rests = self._rests[self.turns].union(*map(self.resting, new))
        return min((a * (x + along_x * y) + b * (z + along_z * y) + c for a, b, c in edges(rests)), default=-inf)

    def is_won(self):
        return any(map(self.is_finish, self.dice)) and all(gem in self.dice for gem in self.level.gems)

    def is_finish(self, cell):
        def holds(box):
            return all(low <= each <= high for low, each, high in zip(box.low, cell, box.high, strict=True))

        return cell[1] + 1 >= self.level.goal_height and (not self.level.finish or any(map(holds, self.level.finish)))

    def is_cut_off(self):
        """By a flood over every cell near the level."""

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
        return not (any(map(self.is_finish, seen)) and seen.issuperset(self.level.gems))

    def is_sealed(self):
        colour = max(self.level.deck, key=LIMITS.get)
        return not any(self.is_legal(cell, colour) for die in self.dice for cell in self.around(die))

    def forecast(self, cell, colour):
        odds = dict.fromkeys(["cascades", "steady", "teeter", "topple", "finish", "sealed", "shatter", "open_cells"], 0)
        self.turns += 1
        self._open = set(self.legal_cells("red"))
        self.turns -= 1
        self._walk([cell], colour, 1.0, odds)
        return odds

    def _walk(self, new, colour, chance, odds):
        self.dice[new[-1]] = colour
        spawn = SPAWNS.get(colour)
        choices = [cell for cell in self.around(new[-1]) if spawn and self.is_legal(cell, spawn)]
        for cell in choices:
            self._walk([*new, cell], spawn, chance / len(choices), odds)
        if not choices:
            self.turns += 1
            margin = round(self.margin(new), 9)
            odds["cascades"] += 1
            # A die changes nothing further than two steps from it.
            near = {far for die in new for beside in self.around(die) for far in (beside, *self.around(beside))}
            odds["open_cells"] += chance * (len(self._open - near) + sum(self.is_legal(cell, "red") for cell in near))
            odds["steady" if margin > 0.03 else "topple" if margin < -0.03 else "teeter"] += chance
            if self.glass.intersection(new):
                odds["shatter"] += chance
            elif margin > 0.03 and self.is_won():
                odds["finish"] += chance
            elif margin > 0.03 and self.is_sealed():
                odds["sealed"] += chance
            self.turns -= 1
        del self.dice[new[-1]]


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

    def __init__(self, structure):
        super().__init__(structure)
        self.new = []

    def keys(self, supply):
        return [(colour, cell) for colour, cell in self.moves(supply) if self.keeps_win(cell, colour, supply)]

    def moves(self, supply):
        return [(colour, cell) for colour in LIMITS if colour in supply for cell in self.legal_cells(colour)]

    def keeps_win(self, cell, colour, supply):
        rest = list(supply)
        rest.remove(colour)
        return self._survives(cell, colour, rest)

    def _survives(self, cell, colour, rest):
        self.dice[cell] = colour
        self.new.append(cell)
        spawn = SPAWNS.get(colour)
        if choices := [other for other in self.around(cell) if spawn and self.is_legal(other, spawn)]:
            is_won = all(self._survives(other, spawn, rest) for other in choices)
        else:
            self.turns += 1
            is_safe = self.glass.isdisjoint(self.new) and round(self.margin(self.new), 9) > 0.03
            is_won = is_safe and (self.is_won() or any(self.keeps_win(at, die, rest) for die, at in self.moves(rest)))
            self.turns -= 1
        del self.dice[self.new.pop()]
        return is_won
