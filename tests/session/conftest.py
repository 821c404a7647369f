from contextlib import closing

import pytest

from diedie.profile.database import Database
from diedie.profile.progress import Progress


@pytest.fixture
def progress(home):
    with closing(Database(home / "profile.sqlite")) as database:
        yield Progress(database)
