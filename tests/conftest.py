import os
import sys

import pytest
from hypothesis import HealthCheck, settings

from diedie.cli.commands import run

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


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


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"In CI a skip is a failure: {report.longrepr}"
    return report
