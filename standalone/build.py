"""Make a copy of the game that runs without Python: python standalone/build.py [FOLDER].

The game is left in FOLDER/diedie, and beside it is an archive of the same, to hand to a player.
"""

import argparse
import os
import platform
import re
import runpy
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from importlib.util import find_spec
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
STAMP = Path("_internal", "diedie-build.stamp")
VERSION = runpy.run_path(str(ROOT / "diedie" / "__init__.py"))["__version__"]
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)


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
    return work / "built" / "diedie"


def glibc_needed(built: Path) -> str:
    """Return the newest version of glibc that any of the build's programs and libraries asks for."""
    libraries = (path.read_bytes() for path in (built / "diedie", *built.rglob("*.so*")))
    minors = (int(minor) for library in libraries for minor in re.findall(rb"\0GLIBC_2\.(\d+)", library))
    return f"2.{max(minors, default=0)}"


def add_players_files(built: Path) -> None:
    shutil.copy(ROOT / "LICENSE", built)
    (built / STAMP).touch()
    facts = {"version": VERSION}
    if SYSTEM == "linux":
        facts["glibc"] = glibc_needed(built)
        shutil.copytree(HERE / "linux", built, dirs_exist_ok=True)
        shutil.copy(ROOT / "models" / "textures" / "icon.png", built / "desktop" / "diedie.png")
    if (text := HERE / "texts" / f"{SYSTEM}.txt").exists():
        (built / "README.txt").write_text(text.read_text(encoding="utf-8").format(**facts), encoding="utf-8")


def without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
    return member


def pack(built: Path) -> Path:
    """Make an archive beside the build. Like the one folder in it, it is named by the version and the system."""
    name = f"diedie-{VERSION}-{SYSTEM}-{platform.machine().lower().replace('amd64', 'x86_64')}"
    if SYSTEM == "windows":
        archive = built.with_name(f"{name}.zip")
        with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as packed:
            for path in sorted(built.rglob("*")):
                packed.write(path, name / path.relative_to(built))
    else:
        archive = built.with_name(f"{name}.tar.gz")
        with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
            tar.add(built, name, filter=without_owner)
    return archive


def build(folder: Path) -> tuple[Path, Path]:
    """Return the game's folder and its archive."""
    if not find_spec("PyInstaller"):
        raise BuildFailed("PyInstaller is not installed. `python run.py build` installs it and builds")
    game = folder / "diedie"
    check_place(game)
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".diedie-", dir=folder) as work:
        print("Building...", file=sys.stderr, flush=True)
        built = freeze(Path(work))
        add_players_files(built)
        archive = pack(built)
        check_place(game)
        game.mkdir(exist_ok=True)
        # Part by part, so that whatever a player has saved beside an earlier build stays.
        for part in list(built.iterdir()):
            if os.path.lexists(game / part.name):
                (game / part.name).rename(Path(work, f"old-{part.name}"))
            part.rename(game / part.name)
        return game, archive.replace(folder / archive.name)


def main() -> None:
    parser = argparse.ArgumentParser(description="Make FOLDER/diedie, which runs without Python, and an archive of it.")
    parser.add_argument(
        "folder", metavar="FOLDER", nargs="?", type=Path, default=ROOT / "dist", help="by default, dist"
    )
    try:
        game, archive = build(parser.parse_args().folder.absolute())
    except (BuildFailed, OSError) as error:
        print(f"build.py: {error}", file=sys.stderr)
        sys.exit(2)
    print(f"Built {game}\nPacked {archive}".encode(sys.stdout.encoding, "backslashreplace").decode(sys.stdout.encoding))


if __name__ == "__main__":
    main()
