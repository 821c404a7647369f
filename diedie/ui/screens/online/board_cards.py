"""These cards tell of an opponent, a room or a rank in the score's panel."""

from typing import NamedTuple

from diedie.match.challenge import Opponent
from diedie.match.modes import CHALLENGE
from diedie.ui.screens.boards import panels
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.column import Column
from diedie.ui.toolkit.widgets import BANNER, BODY, LABEL, SMALL, TAG
from diedie.words import number, out_of, tr, tr_as


class OpponentCard(NamedTuple):
    opponent: Opponent

    def paint(self, column: Column) -> None:
        opponent = self.opponent
        column.heading(tr("The computer") if opponent.computer else tr("Your opponent"), theme.GOLD, TAG)
        column.paragraph(opponent.name, LABEL, most_lines=2)
        column.y -= 8
        panels.large_figure(column, tr("Score"), number(opponent.score), theme.CREAM, 26)
        turn = tr_as("the opponent's game", "finished") if opponent.finished else out_of(opponent.turn, CHALLENGE.turns)
        if opponent.left:
            column.figure(
                tr("Resigned") if opponent.finished else tr("Has left"),
                tr("turn {turn}", turn=opponent.turn),
                23,
                theme.WARY,
            )
        else:
            column.figure(tr("Turn"), turn, 23)


class RoomCard(NamedTuple):
    """This card is shown while nobody has joined. A Quick Match has no code."""

    code: str | None
    addresses: tuple[str, ...]

    def paint(self, column: Column) -> None:
        largest = column.canvas.typesetter.largest
        column.heading(tr("Room code") if self.code else tr("Quick Match"), theme.GOLD, TAG)
        if not self.code:
            column.paragraph(tr("The next player to ask for one gets this board and these rolls."), SMALL)
            return
        column.heading(self.code, theme.CREAM, largest(self.code, column.width, BANNER, LABEL, TAG))
        column.heading(tr("Address"), theme.GOLD, TAG)
        for address in self.addresses:
            column.paragraph(
                address, largest(address, column.width, BODY, SMALL, SMALL._replace(size=13)), most_lines=2
            )


class RankCard(NamedTuple):
    rank: int | None

    def paint(self, column: Column) -> None:
        words = (
            tr("Your best score here is number {rank:,} of all time.", rank=self.rank)
            if self.rank
            else tr("It was not ranked.")
        )
        column.paragraph(words, SMALL, theme.GOLD)
