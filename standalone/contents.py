"""Lists what the standalone build needs that PyInstaller cannot see, and what it must leave out."""

import re
from collections.abc import Iterable
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
Placed = list[tuple[str, str]]  # a file, and its folder in the build

NEVER_IMPORTED = [
    # Tools that libraries mention, and that may happen to be installed.
    *("_pytest", "hypothesis", "mypy", "pip", "psutil", "pytest", "scipy", "setuptools", "tkinter", "yaml"),
    *("numpy.f2py", "numpy.testing", "PIL._avif", "PIL._imagingcms", "PIL._imagingtk"),
    *("panda3d.egg", "panda3d.ode", "panda3d.physics", "panda3d.vrpn"),
    # These would bring libraries that the graphics driver loads too.
    *("_curses", "_lzma", "_zstd", "readline"),
]

_PLUG_INS = re.compile(r"lib(pandagl|p3headlessgl|p3tinydisplay|p3openal_audio|p3windisplay)\.")
# A graphics driver is loaded into our process, and needs versions of these at least as new as its own system's.
_SYSTEM_LIBRARIES = re.compile(
    r"lib(stdc\+\+|gcc_s|GL|GLX|GLdispatch|EGL|OpenGL|glapi|gbm|drm|X\w+|xcb[a-z-]*|wayland-\w+|bsd|md|expat|z|zstd)\.so"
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
        *(
            each
            for part in ("fonts", "models_compressed", "textures")
            for each in _files(ursina / part, f"ursina/{part}")
        ),
        # Not Confauto.prc, which loads the readers of model and video files.
        (str(_folder_of("panda3d") / "etc" / "Config.prc"), "panda3d/etc"),
    ]


def plug_ins() -> Placed:
    """List the libraries that Panda3D loads by name."""
    return [(str(path), "panda3d") for path in _folder_of("panda3d").iterdir() if _PLUG_INS.match(path.name)]


def licences(bundled: Iterable[str]) -> list[tuple[str, str]]:
    """Give the place in the build and the source file of each licence of the libraries that supply these modules."""
    owners = metadata.packages_distributions()
    libraries = {library for module in bundled for library in owners.get(module.partition(".")[0], [])}
    return [
        (str(Path("licences", library, *file.parts[1:])), str(file.locate()))
        for library in sorted(libraries - {"diedie"})
        for file in metadata.files(library) or []
        if file.parts[0].endswith(".dist-info") and re.search("licen[cs]e|copying", file.name.lower())
    ]


def is_system_library(place: str) -> bool:
    return bool(_SYSTEM_LIBRARIES.match(Path(place).name))


def _files(folder: Path, place: str) -> Placed:
    paths = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".py")
    paths = (path for path in paths if path.parent.name != "__pycache__")
    return [(str(path), str(place / path.parent.relative_to(folder))) for path in paths]


def _folder_of(package: str) -> Path:
    spec = find_spec(package)
    if not spec or not spec.origin:
        raise SystemExit(f"{package} is not installed, and the game needs it")
    return Path(spec.origin).parent
