"""Saves screenshots and GIFs in the player's folder."""

from collections.abc import Callable, Iterator
from datetime import datetime
from functools import partial
from io import BytesIO
from pathlib import Path

from PIL import Image

from diedie import files
from diedie.errors import BadInput
from diedie.language.phrase import window_language
from diedie.match.record import Record as BoardRecord
from diedie.tower.formats.record import Record
from diedie.ui.engine.display import turn_off_audio
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.language import use_language
from diedie.ui.toolkit.theme import Rgba
from diedie.words import tr
from diedie.workers import BackgroundJob

GIF_SIZE = 640, 480


class Captures:
    """Saves screenshots and GIFs, and tells the player where they are. One GIF is made at a time."""

    def __init__(self, screenshot: Callable[[], Image.Image], tell: Callable[[str, Rgba], None]) -> None:
        self._screenshot, self._tell = screenshot, tell
        self._job: BackgroundJob[float] | None = None
        self._path = Path()

    @property
    def progress(self) -> str:
        return tr("Making the GIF: {share:.0%}", share=self._job.latest or 0) if self._job else ""

    def save_screenshot(self) -> None:
        self._screenshot().save(picture := BytesIO(), "PNG", compress_level=3)
        try:
            path = files.write_new(_folder(), _stem(), ".png", picture.getvalue())
            self._tell(tr("Saved {path}", path=path), theme.CREAM)
        except BadInput as error:
            self._tell(str(error), theme.BAD)

    def save_gif(self, record: Record | BoardRecord) -> None:
        """Start to draw the GIF in another process, so that play can go on."""
        if not self._job:
            self._path = _folder() / f"{_stem()}.gif"
            self._job = BackgroundJob(partial(_make_gif, record, self._path, GIF_SIZE, window_language().code))

    def update(self) -> None:
        if job := self._job:
            job.poll()
            if job.is_over:
                self._job = None
                if job.failure:
                    self._tell(tr("The GIF could not be made: {failure}", failure=job.failure), theme.BAD)
                else:
                    self._tell(tr("Saved {path}", path=self._path), theme.CREAM)

    def close(self) -> None:
        if self._job:
            self._job.close()


def _folder() -> Path:
    return files.home() / "pictures"


def _stem() -> str:
    return f"diedie-{datetime.now():%Y%m%d-%H%M%S}"


def _make_gif(record: Record | BoardRecord, path: Path, size: tuple[int, int], language: str) -> Iterator[float]:
    turn_off_audio()
    use_language(language)
    from diedie.ui.export.gif import save_gif

    files.make_folder(path.parent)
    return save_gif(record, path, size)
