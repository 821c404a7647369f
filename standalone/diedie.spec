# PyInstaller runs this file, and gives it the names that it does not import. contents.py says what goes in.
import sys

sys.path.insert(0, SPECPATH)
import contents

found = Analysis(
    [str(contents.ROOT / "diedie" / "__main__.py")],
    pathex=[str(contents.ROOT)],
    binaries=contents.plug_ins(),
    datas=contents.data(),
    hiddenimports=contents.modules(),
    excludes=contents.NEVER_IMPORTED,
)
icon = str(contents.ROOT / "models" / "textures" / "icon.ico") if sys.platform == "win32" else None
program = EXE(PYZ(found.pure), found.scripts, exclude_binaries=True, name="diedie", icon=icon, upx=False)
parts = [part for part in found.binaries + found.datas if not contents.is_system_library(part[0])]
licences = [(place, source, "DATA") for place, source in contents.licences(name for name, *_ in found.pure)]
COLLECT(program, parts, licences, name="diedie", upx=False)
