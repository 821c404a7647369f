"""These are the parts of a result's card that tell what a tower of a run has won, or cost."""

from dataclasses import dataclass

from diedie.high_roller.run import Winnings
from diedie.high_roller.wares import Token
from diedie.profile.settings import Vision
from diedie.ui.art.charms import paint_coin, paint_life, paint_token
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.column import Column
from diedie.ui.toolkit.widgets import SMALL, TAG
from diedie.words import plural, tr

_REASONS = tr("Reward"), tr("Spare turns"), tr("Interest"), tr("Token's price")  # in the order of Winnings
_COIN, _ROOM_FOR_COINS = 20, 68  # points


@dataclass(frozen=True)
class WinningsRows:
    """This paints a row of coins for each reason to be paid. Those that have not been counted yet are empty places."""

    winnings: Winnings
    counted: int
    prize: Token | None  # that was kept
    vision: Vision

    def __call__(self, column: Column) -> None:
        canvas, left = column.canvas, self.counted
        for reason, coins in zip(_REASONS, self.winnings, strict=True):
            if not coins:
                continue
            row, shown, left = column.take(24, gap=0), min(max(left, 0), coins), left - coins
            y, pitch = row.middle[1], min(0.7 * _COIN, (_ROOM_FOR_COINS - _COIN) / max(1, coins - 1))
            canvas.text(reason, (row.x, y), SMALL, theme.MUTED, most=row.width - _ROOM_FOR_COINS - 24)
            for place in range(coins):
                middle = row.right - 22 - _COIN / 2 - pitch * (coins - 1 - place), y
                if place < shown:
                    paint_coin(canvas, middle, _COIN)
                else:
                    canvas.disc(middle, 0.4 * _COIN, theme.TRACK)
            canvas.text(str(shown), (row.right, y), TAG, theme.GOLD if shown else theme.TRACK, align=1)
        if self.prize:
            row = column.take(28, gap=0)
            canvas.text(self.prize.name, (row.x, row.middle[1]), SMALL, theme.MUTED, most=row.width - 30)
            paint_token(canvas, (row.right - 13, row.middle[1]), 26, self.prize, self.vision)
        column.y += 8


@dataclass(frozen=True)
class LivesRow:
    """This paints the lives that are left, beside the one that has just been lost."""

    left: int

    def __call__(self, column: Column) -> None:
        row = column.take(24, gap=6)
        words = (
            plural(self.left, "{count} life is left.", "{count} lives are left.")
            if self.left
            else tr("No life is left.")
        )
        column.canvas.text(words, (row.x, row.middle[1]), TAG, theme.BAD, most=row.width - 22 * (self.left + 1))
        for place in range(self.left + 1):
            middle = row.right - 11 - 22 * (self.left - place), row.middle[1]
            paint_life(column.canvas, middle, 23, is_left=place < self.left)
