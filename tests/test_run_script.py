import importlib.util
import shutil

import pytest

from tests.support import ROOT


@pytest.fixture
def run(tmp_path, monkeypatch):
    """run.py in a clone of its own, with its slow steps noted instead of taken."""
    monkeypatch.delenv("DIEDIE_VENV", raising=False)
    for name in ("run.py", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    spec = importlib.util.spec_from_file_location("run", tmp_path / "run.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)

    def step(task, *command):
        module.steps.append(command[2])
        module.PYTHON.parent.mkdir(parents=True, exist_ok=True)
        module.PYTHON.touch()

    module.steps, module.run_step = [], step
    return module


def edit(run, old, new):
    path = run.ROOT / "pyproject.toml"
    path.write_text(path.read_text().replace(old, new))


def test_it_reinstalls_only_when_the_dependencies_change(run):
    run.set_up("game")
    edit(run, "line-length = 120", "line-length = 80")
    run.set_up("game")
    assert run.steps == ["venv", "pip"]
    edit(run, '"numpy>=2.0"', '"numpy>=2.1"')
    run.set_up("game")
    assert run.steps == ["venv", "pip", "pip"]


def test_setting_up_for_the_tests_serves_the_game_too(run):
    for extra in ("test", "game", "test"):
        run.set_up(extra)
    assert run.steps == ["venv", "pip"]


def test_it_never_clears_a_folder_that_is_not_its_own(run):
    run.VENV.mkdir()
    (run.VENV / "novel.txt").touch()
    with pytest.raises(run.SetupFailed, match="in the way"):
        run.set_up("game")


@pytest.mark.parametrize("version", [(3, 10, 0), (3, 15, 0)])
def test_it_explains_an_unsupported_python(run, monkeypatch, version):
    with monkeypatch.context() as patch, pytest.raises(run.SetupFailed, match=r"needs 3\.11 to 3\.14"):
        patch.setattr(run.sys, "version_info", version)
        run.check_python()


def test_it_explains_windows_on_arm(run, monkeypatch):
    monkeypatch.setattr(run.sysconfig, "get_platform", lambda: "win-arm64")
    with pytest.raises(run.SetupFailed, match="Windows on ARM"):
        run.check_python()
