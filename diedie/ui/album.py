"""Screenshots and GIFs, saved in the player's folder."""

from collections.abc import Iterator
from datetime import datetime
from functools import partial
from io import BytesIO
from pathlib import Path

from diedie import files
from diedie.errands import Errand
from diedie.errors import BadInput
from diedie.match.record import Record as BoardRecord
from diedie.tower.record import Record
from diedie.ui import theme
from diedie.ui.engine import Engine
from diedie.ui.notices import Notices


class Album:
    def __init__(self, engine: Engine, notices: Notices) -> None:
        self._engine, self._notices = engine, notices
        self._filming: Errand[float] | None = None
        self._path = Path()

    @property
    def progress(self) -> str:
        return f"Making the GIF: {self._filming.latest or 0:.0%}" if self._filming else ""

    def save_screenshot(self) -> None:
        self._engine.screenshot().save(picture := BytesIO(), "PNG", compress_level=3)
        try:
            path = files.write_new(_folder(), _stem(), ".png", picture.getvalue())
            self._notices.tell(f"Saved {path}")
        except BadInput as error:
            self._notices.tell(str(error), theme.BAD)

    def save_gif(self, record: Record | BoardRecord) -> None:
        """It is drawn in another process, and play goes on."""
        if not self._filming:
            self._path = _folder() / f"{_stem()}.gif"
            self._filming = Errand(partial(_film, record, self._path))

    def update(self) -> None:
        if errand := self._filming:
            errand.poll()
            if errand.is_over:
                self._filming = None
                if errand.failure:
                    self._notices.tell(f"The GIF could not be made: {errand.failure}", theme.BAD)
                else:
                    self._notices.tell(f"Saved {self._path}")

    def close(self) -> None:
        if self._filming:
            self._filming.close()


def _folder() -> Path:
    return files.home() / "pictures"


def _stem() -> str:
    return f"diedie-{datetime.now():%Y%m%d-%H%M%S}"


def _film(record: Record | BoardRecord, path: Path) -> Iterator[float]:
    from diedie.ui.pictures.film import save_gif

    files.make_folder(path.parent)
    return save_gif(record, path)
