"""Set up the game and start it: python run.py [ARGUMENTS FOR diedie], python run.py test, or python run.py build.

This file uses only the standard library, and no syntax that would keep an old Python from explaining itself.
"""

import hashlib
import os
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

OLDEST, NEWEST = (3, 11), (3, 14)
ROOT = Path(__file__).resolve().parent
VENV = Path(os.environ.get("DIEDIE_VENV") or ROOT / ".venv").absolute()
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# Each with what it needs installed, and what it runs.
CHORES = {"test": ("test", ["-m", "pytest"]), "build": ("standalone", [str(ROOT / "standalone" / "build.py")])}


class SetupFailed(Exception):
    pass


def check_python() -> None:
    if not OLDEST <= sys.version_info[:2] <= NEWEST:
        this, oldest, newest = (".".join(map(str, each)) for each in (sys.version_info[:2], OLDEST, NEWEST))
        raise SetupFailed(
            f"this is Python {this}, and the game needs {oldest} to {newest}, the versions that it and Panda3D "
            f"both run on. Install one of those and start again, as in: python{newest} run.py"
        )
    if sysconfig.get_platform() == "win-arm64":
        raise SetupFailed(
            "this Python is for Windows on ARM, and Panda3D is not made for that. Install Python for 64-bit "
            "Intel (x64), which Windows 11 on ARM can run too, and start again with it"
        )


def fingerprint(extra: str) -> str:
    """Changes only when what is installed must change. The game's own code is used where it lies."""
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needs = project["dependencies"], project["optional-dependencies"].get(extra), project["scripts"]
    return hashlib.sha256(ascii((needs, str(ROOT))).encode()).hexdigest()


def run_step(task: str, *command: "str | Path") -> None:
    print(f"{task}...", file=sys.stderr, flush=True)
    # Standard output is the game's: it may be asked for JSON.
    if subprocess.call(command, stdout=sys.stderr):
        raise SetupFailed(f"{task.lower()} failed, for the reason given above")


def is_stamped(name: str, value: str) -> bool:
    stamp = VENV / f"diedie-{name}.stamp"
    return stamp.is_file() and stamp.read_text(encoding="ascii") == value


def stamp(name: str, value: str) -> None:
    (VENV / f"diedie-{name}.stamp").write_text(value, encoding="ascii")


def set_up(extra: str) -> None:
    made_for = ascii((sys.version_info[:2], str(VENV)))
    if not (PYTHON.exists() and is_stamped("python", made_for)):
        if VENV.is_dir() and any(VENV.iterdir()) and not (VENV / "pyvenv.cfg").exists():
            raise SetupFailed(f"{VENV} is in the way: it is not a virtual environment")
        run_step("Making a virtual environment", sys.executable, "-m", "venv", "--clear", VENV)
        stamp("python", made_for)
    if not is_stamped(extra, fingerprint(extra)):
        target = ROOT if extra == "game" else f"{ROOT}[{extra}]"
        install = "install", "--quiet", "--disable-pip-version-check", "--editable", target
        run_step("Installing the game and its libraries", PYTHON, "-m", "pip", *install)
        for name in ("game", extra):
            stamp(name, fingerprint(name))


def main(arguments: "list[str]") -> None:
    chore = arguments[0] if arguments and arguments[0] in CHORES else ""
    extra, program = CHORES.get(chore, ("game", ["-m", "diedie"]))
    try:
        check_python()
        set_up(extra)
    except (SetupFailed, OSError) as error:
        print(f"run.py: {error}", file=sys.stderr)
        sys.exit(2)
    # Python 3.11 can misread an editable install's path if it has letters beyond ASCII.
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    if chore == "test":
        os.chdir(ROOT)
    command = [str(PYTHON), "-P", *program, *(arguments[1:] if chore else arguments)]
    if os.name == "nt":
        # Ctrl+C reaches the game too, and is left to it.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    # Becoming the game, rather than its parent, lets Ctrl+C and kill reach it.
    os.execv(PYTHON, command)


if __name__ == "__main__":
    main(sys.argv[1:])
