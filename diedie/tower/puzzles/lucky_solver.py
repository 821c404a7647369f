"""The lucky solver finds whether any luck at all could win a position, with the balance left aside."""

from diedie.tower.puzzles.chains import ChainLink
from diedie.tower.puzzles.search_board import TARGET
from diedie.tower.puzzles.solver import Chains, Solver, TooLarge


class LuckySolver(Solver):
    """This solver chooses each cascade as well as each move."""

    def _survives(self, spot: int, link: ChainLink, rest: Chains, dice: int, needs: int) -> bool:
        board = self.board
        if board.in_glass[spot]:
            return False
        self.positions += 1
        if self.positions > self._budget:
            raise TooLarge
        board.glue(spot, link)
        needs &= ~(board.goals[spot] | TARGET * (board.points >= board.target))
        if link.spawn and (spawns := board.spawns(spot, link)):
            is_won = any(self._survives(spawn, link.spawn, rest, dice, needs) for spawn in reversed(spawns))
        else:
            is_won = not needs or self._wins_onward(rest, dice, needs)
        board.take_off()
        return is_won
