# PyInstaller runs this file, and gives it the names that it does not import. contents.py says what goes in.
import re
import sys
from pathlib import Path

sys.path.insert(0, str(Path(SPECPATH).parent))
import PyInstaller

from diedie import __version__
from standalone import contents
from standalone.licences import write_licences

TITLE = "Die! Die! Die!"
TEXTURES = contents.ROOT / "models" / "textures"

found = Analysis(
    [str(contents.ROOT / "diedie" / "__main__.py")],
    pathex=[str(contents.ROOT)],
    binaries=contents.plug_ins(),
    datas=contents.data(),
    hiddenimports=contents.modules(),
    excludes=contents.NEVER_IMPORTED,
    runtime_hooks=[str(contents.ROOT / "standalone" / "before_start.py")],
)
modules = PYZ(found.pure)


def program(name, **options):
    return EXE(modules, found.scripts, exclude_binaries=True, name=name, upx=False, **options)


def windows_program(name, console):
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    licence = (contents.ROOT / "LICENSE").read_text(encoding="utf-8").splitlines()
    strings = {
        "FileDescription": TITLE,
        "FileVersion": __version__,
        "LegalCopyright": next(line for line in licence if line.startswith("Copyright")),
        "OriginalFilename": f"{name}.exe",
        "ProductName": TITLE,
        "ProductVersion": __version__,
    }
    # The numbers stand for English and for UTF-16.
    table = info.StringTable("040904B0", [info.StringStruct(*each) for each in strings.items()])
    parts = [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])])]
    version = info.VSVersionInfo(info.FixedFileInfo(filevers=numbers, prodvers=numbers), parts)
    return program(name, console=console, icon=str(TEXTURES / "icon.ico"), version=version)


if sys.platform == "win32":
    programs = [windows_program("Die Die Die", console=False), windows_program("diedie", console=True)]
else:
    programs = [program("diedie", console=sys.platform != "darwin")]
parts = [part for part in found.binaries + found.datas if contents.is_wanted(part[0])]
folder = COLLECT(*programs, parts, name="diedie", upx=False)

# base_library.zip is made of Python's own modules, and the programs begin with PyInstaller's loader.
sources = [
    source
    for place, source, kind in found.pure + found.scripts + parts
    if kind != "SYMLINK" and place != "base_library.zip" and source not in (None, "-")
]
write_licences(Path(folder.name, "licences"), [*sources, PyInstaller.__file__])

if "--app" in sys.argv:  # for macOS, where this has never been run
    BUNDLE(
        folder,
        name="Die Die Die.app",
        icon=str(TEXTURES / "icon.png"),
        version=__version__,
        info_plist={"CFBundleDisplayName": TITLE, "LSApplicationCategoryType": "public.app-category.puzzle-games"},
    )
