"""Only this module imports Ursina, because the import has side effects that must be held off."""

import inspect
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import Any

from panda3d.core import Filename, load_prc_file_data

from diedie.errors import BadInput
from diedie.ui.engine import assets
from diedie.ui.engine.display import NO_DISPLAY, configure, silenced

TITLE = "Die! Die! Die!"

__all__ = ["Entity", "Func", "Sequence", "curve", "destroy", "forget_destroyed", "scene", "start_ursina"]


@contextmanager
def _shallow_stack() -> Iterator[None]:
    """Make `inspect.stack` return only two frames inside this block.

    Each of Ursina's stock shaders asks for the whole stack to read one frame, which would double the time to start.
    """
    whole = inspect.stack
    inspect.stack = lambda context=1: [inspect.FrameInfo(sys._getframe(up), "", 0, "", None, None) for up in (1, 2)]
    try:
        yield
    finally:
        inspect.stack = whole


@contextmanager
def _no_disk_search() -> Iterator[None]:
    """Keep Ursina from searching the disk while it is imported.

    It would search the script's folder for models, and write there if it found one. It also runs `which blender`, and
    crashes where there is no `which`.
    """
    run, arguments = subprocess.run, sys.argv

    def run_all_but_which(command: Any, **options: Any) -> Any:
        # On Windows, `platform.system` runs a command too.
        return subprocess.CompletedProcess(command, 1, b"", b"") if command[0] == "which" else run(command, **options)

    vars(subprocess)["run"] = run_all_but_which
    sys.argv = [str(Path(__file__).parent / "shaders" / "no-script")]
    try:
        yield
    finally:
        vars(subprocess)["run"], sys.argv = run, arguments


configure()
with silenced(), _shallow_stack(), _no_disk_search():
    from ursina import Entity, Func, Sequence, Ursina, application, camera, curve, destroy, entity, mouse, scene, window

# Our own shaders are inherited from the stage. Pictures are drawn from Entities without starting Ursina.
Entity.default_shader = None
entity._warn_if_ursina_not_instantiated = False


def forget_destroyed() -> None:
    """Drop destroyed Entities now. Ursina 8 would keep them for a frame, and then take quadratic time to do it."""
    scene.entities = [each for each in scene.entities if not each.is_empty()]
    vars(scene).get("_entities_marked_for_removal", []).clear()


def _icon() -> Filename:
    """Return the icon's path. On Windows, Panda3D needs it in ASCII, which a file's short path usually is."""
    icon = assets.panda_path(assets.model_path("textures", "icon.ico"))
    if sys.platform != "win32" or icon.get_fullpath().isascii():
        return icon
    short = icon.to_os_short_name()
    return Filename.from_os_specific(short) if short.isascii() else Filename()


def start_ursina(size: tuple[int, int]) -> Any:
    application.load_settings = lambda *_: None
    application.models_compressed_folder = application.asset_folder
    # Its frame counter and F10 to F12 keys are not wanted, and making them is a good part of its start-up.
    window.make_editor_gui = lambda: None
    # Its gamepad module would take the events of the pads that are plugged in at the start.
    sys.modules["ursina.gamepad"] = ModuleType("ursina.gamepad")
    load_prc_file_data("", "win-origin -2 -2")
    try:
        # Without development mode, Ursina 7 insists on the whole screen.
        base = Ursina(title=TITLE, icon=_icon(), size=size, borderless=False, fullscreen=False, development_mode=True)
    except Exception as error:
        raise BadInput(NO_DISPLAY) from error
    application.development_mode = application.hot_reloader.enabled = mouse.enabled = False
    if not base.win.get_gsg().supports_glsl:
        raise BadInput(NO_DISPLAY)
    # Ursina's camera has setters of its own, and its interface rescales on a resize. We use neither.
    base.cam.reparent_to(base.render)
    for region in base.win.get_display_regions():
        region.set_active(region == camera.display_region)
    return base
