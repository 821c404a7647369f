"""The ways in: each opens the window on one screen, and returns when the player leaves."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from msgspec.structs import replace

from diedie import files
from diedie.campaign.course import Course
from diedie.errors import BadInput
from diedie.match.record import Record as BoardRecord
from diedie.profile.database import open_profile
from diedie.profile.progress import Progress
from diedie.profile.settings import Quality, load_settings
from diedie.tower.record import Record
from diedie.ui import assets
from diedie.ui.engine import Engine, fitting_quality, require_display
from diedie.ui.screens.editor.screen import open_editor
from diedie.ui.screens.guide import Guide
from diedie.ui.shell import Shell


def menu() -> None:
    _run(Guide.menu)


def play(course: Course, seed: str | None, record_path: Path | None) -> None:
    _run(lambda guide: guide.begin(course, seed), record_path)


def resume(record_path: Path | None) -> None:
    require_display()
    with closing(open_profile()) as database:
        if not Progress(database).unfinished():
            cause = " ".join([*database.news, database.trouble]).strip()
            raise BadInput(f"there is no unfinished game to resume. {cause}".strip())
    _run(Guide.resume, record_path)


def edit(path: Path | None) -> None:
    _run(lambda guide: open_editor(guide, path))


def watch(record: Record | BoardRecord) -> None:
    _run(lambda guide: guide.watch(record) if isinstance(record, Record) else guide.watch_board_game(record))


def _run(first: Callable[[Guide], None], record_path: Path | None = None) -> None:
    if record_path:
        files.check_writable(record_path)
    require_display()
    assets.read_ahead("felt", "wood", "backdrop", "stone", "dice")
    with closing(open_profile()) as database:
        settings = load_settings(database)
        settings = replace(settings, quality=settings.quality or fitting_quality())
        engine = Engine(smooth_edges=settings.quality is Quality.HIGH)
        with closing(Shell(engine, database, settings, record_path)) as shell:
            first(Guide(shell))
            engine.run()
