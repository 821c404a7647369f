"""The daily puzzle's result can be shared in a line that gives nothing of the puzzle away."""

from datetime import date

from diedie.campaign.trainer.history import PuzzleTry, TrainerHistory, TryResult
from diedie.profile.progress import streak
from diedie.ui.screens.context import Context
from diedie.ui.screens.tower.share_line import ShareLineDialog
from diedie.words import joined, plural, tr


def daily_puzzle_line(history: TrainerHistory, ended: PuzzleTry) -> str:
    day = date.fromisoformat(ended.series.subject)
    if ended.result is TryResult.MISSED:
        result = tr("Die! Die! Die! Puzzle {day}, difficulty {weekday}/7: it beat me.")
    elif ended.had_hint:
        result = tr("Die! Die! Die! Puzzle {day}, difficulty {weekday}/7: solved with a hint.")
    else:
        result = tr("Die! Die! Die! Puzzle {day}, difficulty {weekday}/7: solved at the first try.")
    days = streak(history.days_solved, day) if ended.result is TryResult.SOLVED else 0
    run = plural(days, "{count} day in a row!", "{count} days in a row!") if days > 1 else ""
    return joined([result.format(day=day.isoformat(), weekday=day.isoweekday()), run])


def share_daily_puzzle(context: Context, history: TrainerHistory, ended: PuzzleTry) -> None:
    context.dialogs.open(ShareLineDialog(context, tr("Share your daily puzzle"), daily_puzzle_line(history, ended)))
