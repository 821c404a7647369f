"""The game notes what was open when it crashed, so that a later start asks before opening it again."""

import os
from contextlib import suppress
from pathlib import Path

import msgspec

from diedie import files
from diedie.errors import BadInput
from diedie.match.modes import CHALLENGE, Rules
from diedie.profile.drafts import UnsavedDraft
from diedie.profile.profile import Profile
from diedie.profile.runs import StoredRun
from diedie.session.board import LocalBoardSession
from diedie.session.draft_files import file_for, is_of_deleted_level
from diedie.session.high_roller import RunSession, run_played_last
from diedie.session.tower import LocalTowerSession
from diedie.ui.screens.routes import (
    Page,
    Route,
    ToBoardGame,
    ToComputerGame,
    ToDraft,
    ToEditor,
    ToLevel,
    ToNewGame,
    ToPlaytest,
    ToRunSession,
    ToSession,
    ToStoredRun,
)

_MOST_KEPT = 20


class Suspects:
    """These name what was open at the latest crashes.

    They have their own file, since the profile may be what failed.
    """

    def __init__(self) -> None:
        self._path = files.home() / "crashed-on.json"
        try:
            self._subjects = msgspec.json.decode(self._path.read_bytes(), type=list[str])
        except (OSError, ValueError, msgspec.DecodeError):
            self._subjects = []

    def __bool__(self) -> bool:
        return bool(self._subjects)

    def __contains__(self, subject: str | None) -> bool:
        return subject in self._subjects

    def add(self, subject: str) -> None:
        self._keep([*self._without(subject), subject][-_MOST_KEPT:])

    def clear(self, subject: str | None) -> None:
        self._keep(self._without(subject))

    def _without(self, subject: str | None) -> list[str]:
        return [each for each in self._subjects if each != subject]

    def _keep(self, subjects: list[str]) -> None:
        self._subjects = subjects
        with suppress(BadInput):  # a folder that cannot be written to has kept no game to crash on either
            files.make_folder(self._path.parent)
            files.write_whole(self._path, msgspec.json.encode(subjects))


def subject_of(route: Route, profile: Profile) -> str | None:
    """Name the menu, game or draft that the route opens, as it is now stored and without loading it.

    Every route to the same thing gets the same name, and the name changes as the game or the draft goes on.
    """
    match route:
        case Page.MENU:
            return "menu"
        case Page.LAST_GAME:
            if stored := run_played_last(profile.runs, profile.progress):
                return _run(stored.key, profile)
            return next((_tower_game(each.course, profile) for each in profile.progress.unfinished()), None)
        case ToLevel(course) | ToNewGame(course) | ToSession(LocalTowerSession(course=course)):
            return _tower_game(course.id, profile)
        case ToStoredRun(StoredRun(key=key)) | ToRunSession(RunSession(key=key)):
            return _run(key, profile)
        case ToBoardGame(rules):
            return _board_game(rules, profile)
        case ToSession(LocalBoardSession(game=game)):
            return _board_game(game.rules, profile)
        case ToComputerGame():
            return _board_game(CHALLENGE, profile)
        case ToEditor(None):
            return _work(None, [each for each in profile.drafts.unsaved() if not is_of_deleted_level(each)])
        case ToEditor(Path() as path):
            path = Path(os.path.realpath(path))
            return _work(path, [each for each in profile.drafts.unsaved() if file_for(each) == path])
        case ToDraft(session) | ToPlaytest(ToDraft(session)):
            return _work(session.path, [each for each in profile.drafts.unsaved() if each.key == session.key])
    return None


def _tower_game(course_id: str, profile: Profile) -> str:
    turns = next((each.turns for each in profile.progress.unfinished() if each.course == course_id), 0)
    return f"tower game {course_id!a} after {turns} turns"


def _run(key: str, profile: Profile) -> str | None:
    return next((f"run {key} saved at {each.saved_at}" for each in profile.runs.all() if each.key == key), None)


def _board_game(rules: Rules, profile: Profile) -> str | None:
    score = profile.scores.unfinished(rules.kind).get(rules.mode.value)
    return None if score is None else f"board game {rules.kind.value} {rules.mode.value} at {score} points"


def _work(path: Path | None, drafts: list[UnsavedDraft]) -> str | None:
    if drafts:
        return f"draft edited at {drafts[0].edited_at}"
    return f"level file {str(path)!a}" if path else None
