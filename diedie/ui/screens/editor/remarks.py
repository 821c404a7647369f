"""The editor says where the work stands, what the pen will do, and what is wrong."""

from diedie.campaign.catalogue import my_folder
from diedie.sentences import tell_fault
from diedie.session.editor import EditorSession, SavedFile
from diedie.tower.editing.faults import LevelFault
from diedie.tower.editing.pen import Pen, Tool
from diedie.tower.lattice import Lattice
from diedie.ui.input.commands import Command
from diedie.ui.input.focus import CURSOR_WAYS
from diedie.ui.input.keymap import Keymap
from diedie.ui.scene.camera.controls import camera_tips
from diedie.ui.screens.hud import Remark
from diedie.ui.toolkit import theme

_HOW_TO_DRAW = {
    Tool.STONE: "Click a face, drag a box of stone, or press {place} at two corners.",
    Tool.DIE: "Click a face, drag out starting dice, or press {place} at two corners.",
    Tool.FINISH: "Click a face, drag a box for the finish, or press {place} at two corners.",
    Tool.ERASE: "Click a thing, drag over what should go, or press {place} at two corners.",
    Tool.ICE: "Click a face, drag a box of ice, or press {place} at two corners.",
    Tool.GLASS: "Click a face, drag a box of glass, or press {place} at two corners.",
    Tool.GEM: "Click a face, drag out gems, or press {place} at two corners.",
    Tool.SELECT: "Click a thing, drag round what you want, or press {place} at two corners.",
}


def caption(session: EditorSession) -> str:
    if session.has_changes:
        return "Editor  ·  Unsaved"
    return (
        "Editor  ·  Saved" if session.has_file else "Editor  ·  A copy" if session.is_copy else "Editor  ·  New level"
    )


def on_fault(fault: LevelFault) -> Remark:
    return tell_fault(fault), theme.BAD if fault.stops_play else theme.WARY


def on_low_finish(keymap: Keymap) -> Remark:
    details = keymap.name(Command.DETAILS)
    return f"Finish cells below the goal height do not count. {details} sets the goal height.", theme.WARY


def on_pen(pen: Pen, lattice: Lattice, is_dragging: bool, keymap: Keymap) -> Remark:
    place = keymap.name(Command.PLACE)
    if not pen.anchor:
        return _HOW_TO_DRAW[pen.tool].format(place=place), theme.CREAM
    sides = [str(high - low + 1) for low, high in zip(*pen.box, strict=True)]
    hints = [" \u00d7 ".join(sides if lattice is Lattice.CUBE else sides[:2])]
    if lattice is Lattice.CUBE:
        up, down = keymap.name(Command.RAISE), keymap.name(Command.LOWER)
        hints.append(f"Wheel, {up} and {down}: height" if is_dragging else f"{up} and {down}: height")
    hints += [] if is_dragging else [f"{place}: done"]
    return "  ·  ".join([*hints, "Esc: cancel"]), theme.CREAM


def on_selection(keymap: Keymap) -> Remark:
    keys = ", ".join(map(keymap.name, (*CURSOR_WAYS, Command.RAISE, Command.LOWER)))
    return f"Drag the selection, or move it with {keys}. Esc lets it go.", theme.CREAM


def on_saving(saved: SavedFile, fault: LevelFault | None) -> Remark:
    name, is_in_my_levels = saved.path.name, saved.path.parent == my_folder().resolve()
    news = f"Saved in My Levels as {name}." if is_in_my_levels else f"Saved as {name}."
    if saved.backup:
        news += f" The old file is kept as {saved.backup.name}."
    if fault and fault.stops_play:
        return f"{news} It cannot be played until it is mended.", theme.WARY
    return news, theme.GOOD


def on_opening(session: EditorSession, keymap: Keymap) -> Remark | None:
    if session.has_changes and session.draft.can_undo:
        return f"Your unsaved work is back. {keymap.name(Command.UNDO)} goes back to the file.", theme.HINT
    if session.has_changes:
        return f"Your unsaved work is back. {keymap.name(Command.OPEN)} opens another.", theme.HINT
    return ("This is a copy, which will be saved in My Levels.", theme.HINT) if session.is_copy else None


def tips(keymap: Keymap) -> list[str]:
    return [f"{', '.join(map(keymap.name, CURSOR_WAYS))}: move the cursor", *camera_tips(keymap)]


def manual(keymap: Keymap) -> list[str]:
    place, up, down = (keymap.name(command) for command in (Command.PLACE, Command.RAISE, Command.LOWER))
    return [
        "A level needs stone, some starting dice that stand on it, and a goal: a height, a gold box, or points.",
        f"Click a face to build on it. For a box, drag it out, or press {place} at two corners. "
        f"{up} and {down} move the grid up and down, and set a box's height. With Shift, only the grid counts.",
        keymap.fill_in(
            "Select picks things up to move, copy ({copy}) or mirror ({mirror}). "
            "{wind} sets the wind, and {lessons} the lessons."
        ),
        ". ".join(tips(keymap)) + ".",
    ]
