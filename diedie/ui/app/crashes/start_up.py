"""The game gets past a crash that comes while the window opens, before the player can reach the settings."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from diedie.errors import BadInput
from diedie.profile.database import Database
from diedie.profile.settings import Quality, SettingsStore
from diedie.ui.app.crashes.suspects import Suspects
from diedie.words import tr

_SUBJECT = "opening the window"


@contextmanager
def opening_window(database: Database) -> Iterator[None]:
    """Remember a crash within this context, and after one go back to the plainest settings for the display."""
    suspects = Suspects()
    if _SUBJECT in suspects:
        settings = SettingsStore(database)
        settings.change(replace(settings.current, quality=Quality.LOW, fullscreen=False, window=None))
        database.news.append(tr("The game crashed as it last started, so it is now in a window with Low graphics."))
        suspects.clear(_SUBJECT)
    try:
        yield
    except BadInput:
        raise
    except Exception:
        suspects.add(_SUBJECT)
        raise
