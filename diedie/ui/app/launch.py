"""Each function here opens the window on one route, and returns when the player leaves."""

import gc
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from diedie import files
from diedie.campaign.course import Course
from diedie.errors import BadInput
from diedie.high_roller.run import RunSetup
from diedie.match.record import Record as BoardRecord
from diedie.profile.database import open_profile
from diedie.profile.profile import Profile
from diedie.profile.progress import Progress
from diedie.profile.runs import Runs
from diedie.profile.settings import Quality, load_settings
from diedie.session.high_roller import run_played_last
from diedie.tower.formats.record import Record
from diedie.ui.art.places import Place, course_place, place_of
from diedie.ui.engine import assets
from diedie.ui.engine.display import fitting_quality, require_display
from diedie.ui.screens.routes import Page, Route, ToEditor, ToNewGame, ToNewRun, ToReplay


def menu() -> None:
    _run(Page.MENU)


def play(course: Course, seed: str | None, record_path: Path | None) -> None:
    _run(ToNewGame(course, seed), record_path)


def start_run(seed: str | None, record_path: Path | None) -> None:
    setup = RunSetup("")
    _run(ToNewRun(setup.bag, setup.stake, seed), record_path)


def resume(record_path: Path | None) -> None:
    require_display()
    with closing(open_profile()) as database:
        progress = Progress(database)
        if not (progress.unfinished() or run_played_last(Runs(database), progress)):
            cause = " ".join([*database.news, database.trouble]).strip()
            raise BadInput(f"there is no unfinished game to resume. {cause}".strip())
    _run(Page.LAST_GAME, record_path)


def edit(path: Path | None) -> None:
    _run(ToEditor(path))


def watch(record: Record | BoardRecord) -> None:
    _run(ToReplay(record))


def _run(first: Route, record_path: Path | None = None) -> None:
    if record_path:
        files.check_writable(record_path)
    require_display()
    with closing(open_profile()) as database:
        folder = _first_place(first, Progress(database)).folder
        assets.read_ahead("dice", *(f"{folder}/{name}" for name in ("stone", "mat", "top", "panorama")))
        # Imported late, so that the textures are decoded meanwhile.
        from diedie.ui.app.app import App
        from diedie.ui.app.crash_guard import CrashGuard
        from diedie.ui.app.crashes.start_up import opening_window
        from diedie.ui.engine.desktop.monitors import Area
        from diedie.ui.engine.window import Engine

        with opening_window(database):
            settings = load_settings(database)
            settings = replace(settings, quality=settings.quality or fitting_quality())
            engine = Engine(
                smooth_edges=settings.quality is Quality.HIGH,
                left_at=Area(*settings.window) if settings.window else None,
            )
            app = App(engine, Profile.of(database, settings), record_path)
        with closing(app):
            # What start-up has made lasts for good, and need not be walked by each collection.
            gc.freeze()
            guard = CrashGuard(app)
            guard.guarded(app.go)(first)
            gc.enable()
            engine.run()
            app.context.change_settings(replace(app.context.settings, window=engine.area))
        if guard.crash:
            raise guard.crash


def _first_place(first: Route, progress: Progress) -> Place:
    """Guess in which place the first screen is set."""
    if isinstance(first, ToNewGame):
        return course_place(first.course)
    if isinstance(first, ToNewRun):
        return place_of("loaded-dice")
    return place_of("" if isinstance(first, ToEditor) else progress.world_reached().folder)
