import gc
import os
import sys
from itertools import count

import pytest
from hypothesis import HealthCheck, settings

from diedie.cli.commands import run
from tests.support import TESTS
from tests.support.level_files import CLEAN

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ["DIEDIE_LANGUAGE"] = "en"  # whatever the system's is
# At Python's usual threshold, a seventh of the tests' time would go on looking for cycles.
gc.set_threshold(50_000)
_test_numbers = count()


@pytest.fixture
def tmp_path(tmp_path_factory):
    """This replaces pytest's fixture, which reads the names of all earlier tests' folders to number the next."""
    (folder := tmp_path_factory.getbasetemp() / f"test-{next(_test_numbers)}").mkdir()
    return folder


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the real player's folder."""
    monkeypatch.setenv("DIEDIE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def diedie(monkeypatch, capsys):
    """Runs a command, and gives its exit status, standard output and standard error."""

    def command(*arguments):
        monkeypatch.setattr(sys, "argv", ["diedie", *map(str, arguments)])
        with pytest.raises(SystemExit) as ending:
            run()
        return ending.value.code, *capsys.readouterr()

    return command


@pytest.fixture
def file(tmp_path):
    """A clean level file, alone in its folder."""
    (tmp_path / "work").mkdir()
    (path := tmp_path / "work" / "café.toml").write_text(CLEAN, encoding="utf-8")
    return path


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the slow tests, and all that open a window")


def pytest_collection_modifyitems(config, items):
    def is_slow(item):
        return item.get_closest_marker("slow") or "window" in item.path.relative_to(TESTS).parts

    if config.getoption("--quick"):
        config.hook.pytest_deselected(items=[item for item in items if is_slow(item)])
        items[:] = [item for item in items if not is_slow(item)]


def pytest_collection_finish():
    # The modules and the list of tests last for good, and need not be walked by each collection.
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    # Every test can run on Linux. Those that cannot on Windows say why.
    if report.skipped and os.environ.get("CI") and sys.platform == "linux":
        report.outcome, report.longrepr = "failed", f"In CI a skip is a failure: {report.longrepr}"
    return report
