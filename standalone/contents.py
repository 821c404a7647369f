"""Lists what the standalone build needs that PyInstaller cannot see, and what it must leave out."""

import re
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from diedie.language.languages import NAMES

ROOT = Path(__file__).resolve().parent.parent
Placed = list[tuple[str, str]]  # a file, and its folder in the build

NEVER_IMPORTED = [
    # Tools that libraries mention, and that may happen to be installed.
    *("_pytest", "hypothesis", "mypy", "pip", "psutil", "pytest", "scipy", "setuptools", "tkinter", "yaml"),
    "pkg_resources",  # Python 3.11 installs it, and PyInstaller would then import it at each start
    *("numpy.f2py", "numpy.testing", "PIL._avif", "PIL._imagingcms", "PIL._imagingtk"),
    *("panda3d.egg", "panda3d.ode", "panda3d.physics", "panda3d.vrpn"),
    # These would bring libraries that the graphics driver loads too.
    *("_curses", "_lzma", "_zstd", "readline"),
]

_PLUG_INS = re.compile(r"lib(pandagl|p3headlessgl|p3tinydisplay|p3openal_audio|p3windisplay)\.")
# A graphics driver is loaded into our process, and needs versions of these at least as new as its own system's.
_SYSTEM_LIBRARIES = re.compile(
    r"lib(stdc\+\+|gcc_s|GL|GLX|GLdispatch|EGL|OpenGL|glapi|gbm|drm|X\w+|xcb[a-z-]*|wayland-\w+|bsd|md|expat|z|zstd)\.so"
    # Windows has had its C runtime built in since version 10.
    r"|ucrtbase\.dll|api-ms-win-",
    re.IGNORECASE,
)


def modules() -> list[str]:
    """List all the game's modules, since it imports many late, and the font's, which it finds without importing."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "diedie").rglob("*.py"))
    ours = [".".join(path.parts).removesuffix(".__init__") for path in paths if path.name != "__main__"]
    # tomli's compiled code lies outside its package, under a name that changes with each release.
    compiled = [file.name.partition(".")[0] for file in metadata.files("tomli") or [] if "__mypyc." in file.name]
    return [*ours, "font_fredoka_one", *compiled]


def data() -> Placed:
    ursina = _folder_of("ursina")
    return [
        *_files(ROOT / "diedie", "diedie"),
        *_files(ROOT / "levels", "diedie/data/levels"),
        *_files(ROOT / "models", "diedie/data/models"),
        *_files(_folder_of("font_fredoka_one"), "font_fredoka_one"),
        *_files(ursina / "fonts", "ursina/fonts"),
        *_files(ursina / "models_compressed", "ursina/models_compressed"),
        # Not Confauto.prc, which loads the readers of model and video files.
        (str(_folder_of("panda3d") / "etc" / "Config.prc"), "panda3d/etc"),
    ]


def plug_ins() -> Placed:
    """List the libraries that Panda3D loads by name."""
    return [(str(path), "panda3d") for path in _folder_of("panda3d").iterdir() if _PLUG_INS.match(path.name)]


def is_wanted(place: str) -> bool:
    """Say whether a file that PyInstaller has found, and would put in this place, belongs in the build."""
    path = Path(place)
    if path.parent == Path("babel", "locale-data"):
        # Babel's data for all of its thousand locales would add 30 MB.
        return path.suffix != ".dat" or path.stem in ("root", *NAMES)
    return not _SYSTEM_LIBRARIES.match(path.name)


def _files(folder: Path, place: str) -> Placed:
    paths = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".py")
    paths = (path for path in paths if path.parent.name != "__pycache__")
    return [(str(path), str(place / path.parent.relative_to(folder))) for path in paths]


def _folder_of(package: str) -> Path:
    spec = find_spec(package)
    if not spec or not spec.origin:
        raise SystemExit(f"{package} is not installed, and the game needs it")
    return Path(spec.origin).parent
