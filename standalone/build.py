"""Make a copy of the game that runs without Python: python standalone/build.py [FOLDER].

The game is left in FOLDER/diedie.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
STAMP = Path("_internal", "diedie-build.stamp")


class BuildFailed(Exception):
    pass


def check_place(game: Path) -> None:
    if os.path.lexists(game) and not (game / STAMP).is_file() and (not game.is_dir() or any(game.iterdir())):
        raise BuildFailed(f"{game} is in the way: it is not an earlier build. Move it, or name another folder")


def freeze(work: Path) -> Path:
    command = [sys.executable, "-m", "PyInstaller", "--log-level", "WARN", str(HERE / "diedie.spec")]
    command += ["--distpath", str(work / "built"), "--workpath", str(work / "parts")]
    # PyInstaller's cache is otherwise shared, and two builds at once would spoil it.
    if subprocess.call(command, cwd=ROOT, env=os.environ | {"PYINSTALLER_CONFIG_DIR": str(work)}, stdout=sys.stderr):
        raise BuildFailed("PyInstaller failed, for the reason given above")
    built = work / "built" / "diedie"
    shutil.copy(ROOT / "LICENSE", built)
    (built / STAMP).touch()
    return built


def build(folder: Path) -> Path:
    if not find_spec("PyInstaller"):
        raise BuildFailed("PyInstaller is not installed. `python run.py build` installs it and builds")
    game = folder / "diedie"
    check_place(game)
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".diedie-", dir=folder) as work:
        print("Building...", file=sys.stderr, flush=True)
        built = freeze(Path(work))
        check_place(game)
        game.mkdir(exist_ok=True)
        # Part by part, so that whatever a player has saved beside an earlier build stays.
        for part in list(built.iterdir()):
            if os.path.lexists(game / part.name):
                (game / part.name).rename(Path(work, f"old-{part.name}"))
            part.rename(game / part.name)
    return game


def main() -> None:
    parser = argparse.ArgumentParser(description="Make FOLDER/diedie, a copy of the game that runs without Python.")
    parser.add_argument(
        "folder", metavar="FOLDER", nargs="?", type=Path, default=ROOT / "dist", help="by default, dist"
    )
    try:
        game = build(parser.parse_args().folder.absolute())
    except (BuildFailed, OSError) as error:
        print(f"build.py: {error}", file=sys.stderr)
        sys.exit(2)
    print(f"Built {game}".encode(sys.stdout.encoding, "backslashreplace").decode(sys.stdout.encoding))


if __name__ == "__main__":
    main()
