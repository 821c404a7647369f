"""Gathers the licences of all that is in a build, by asking who installed each file: pip, conda or Debian."""

import json
import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
UNKNOWN = "No licence was found for these files:"

_LICENCE = re.compile(r"licen[cs]e|copying|copyright|notice|\bofl\b", re.IGNORECASE)
_CODE = (".py", ".pyc", ".pyi")


class Package(NamedTuple):
    name: str
    version: str
    files: set[Path]  # all that it installed
    licences: dict[str, Path]  # by the name that each gets in the build
    terms: str = ""  # the name of its licence, if it is one that needs no text, as SQLite's


def write_licences(folder: Path, bundled: Iterable[str]) -> None:
    """Fill the folder with the licences of whatever supplied these files, and with a list of them."""
    left, lines = set(map(_real, bundled)), []
    # Each source is asked only about the files that those before it have not claimed.
    for source in (_wheels, _conda_packages, _python, _game, _debian_packages):
        for package in source(left):
            if (package.licences or package.terms) and left & package.files:
                left -= package.files
                lines.append(f"{package.name} {package.version} {package.terms}".strip())
                for name, path in package.licences.items():
                    (copy := folder / package.name / name).parent.mkdir(parents=True, exist_ok=True)
                    shutil.copyfile(path, copy)
    shutil.copytree(HERE / "panda3d-licences", folder / "panda3d" / "libraries")
    about = (HERE / "texts" / "licences.txt").read_text(encoding="utf-8")
    unknown = ["", UNKNOWN, *sorted(map(str, left))] if left else []
    index = "\n".join([about, *sorted(lines, key=str.lower), *unknown, ""])
    (folder / "README.txt").write_text(index, encoding="utf-8")
    if unknown:
        print(*unknown, sep="\n", file=sys.stderr)


def _wheels(_: set[Path]) -> Iterator[Package]:
    for wheel in metadata.distributions():
        if wheel.name != "diedie":
            listed = wheel.files or []
            # A bill of materials gives the licence of each Rust crate or C library that is compiled in.
            texts = [file for file in listed if _is_licence(file.name) or {"licenses", "sboms"} & {*file.parts[1:2]}]
            named = {"/".join(file.parts[1:]).removeprefix("licenses/"): _real(file.locate()) for file in texts}
            yield Package(wheel.name.lower(), wheel.version, {_real(file.locate()) for file in listed}, named)


def _conda_packages(_: set[Path]) -> Iterator[Package]:
    for path in Path(sys.base_prefix, "conda-meta").glob("*.json"):
        record = json.loads(path.read_bytes())
        files = {_real(Path(sys.base_prefix, file)) for file in record["files"]}
        texts = Path(record["extracted_package_dir"], "info", "licenses")
        named = {each.relative_to(texts).as_posix(): each for each in texts.rglob("*") if each.is_file()}
        yield Package(record["name"], record["version"], files, named, "" if named else f"({record['license']})")


def _python(left: set[Path]) -> Iterator[Package]:
    """Yield a Python that came from python.org or was built from source. Debian's own is left to Debian."""
    home, library = _real(sys.base_prefix), Path(sysconfig.get_path("stdlib"))
    if home != Path("/usr"):
        named = {text.name: text for text in (home / "LICENSE.txt", library / "LICENSE.txt") if text.is_file()}
        files = {file for file in left if file.is_relative_to(home) and "site-packages" not in file.parts}
        yield Package("python", platform.python_version(), files, named)


def _game(left: set[Path]) -> Iterator[Package]:
    """Yield the game, with the licences that lie beside its fonts and its music."""
    folders = [ROOT / name for name in ("diedie", "levels", "models", "standalone")]
    ours = {file for file in left if any(map(file.is_relative_to, folders))}
    named = {file.relative_to(ROOT).as_posix(): file for file in ours if _is_licence(file.name)}
    yield Package("diedie", "", ours, {"LICENSE": ROOT / "LICENSE", **named})


def _debian_packages(left: set[Path]) -> Iterator[Package]:
    owned: dict[str, set[Path]] = {}
    for file in left if shutil.which("dpkg-query") else ():
        # Debian lists some of the files of /usr/lib under /lib.
        if found := _dpkg("--search", str(file), str(file).removeprefix("/usr")):
            owned.setdefault(found.partition(": ")[0], set()).add(file)
    for package, files in owned.items():
        name = package.partition(":")[0]
        if (text := Path("/usr/share/doc", name, "copyright")).is_file():
            cited = map(Path, re.findall(r"/usr/share/common-licenses/[\w.-]*\w", text.read_text(encoding="utf-8")))
            named = {path.name: path for path in (text, *cited) if path.is_file()}
            yield Package(name, _dpkg("--show", "--showformat=${Version}", package), files, named)


def _dpkg(*arguments: str) -> str:
    return subprocess.run(["dpkg-query", *arguments], capture_output=True, text=True).stdout


def _is_licence(name: str) -> bool:
    return bool(_LICENCE.search(name)) and not name.endswith(_CODE)


def _real(path: object) -> Path:
    return Path(os.path.realpath(str(path)))
