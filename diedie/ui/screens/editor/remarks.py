"""What the editor says: where the work stands, what the pen will do, and what is wrong."""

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

_DEEDS = {
    Tool.STONE: "a box of stone",
    Tool.DIE: "out starting dice",
    Tool.FINISH: "a box for the finish",
    Tool.ERASE: "over what should go",
    Tool.ICE: "a box of ice",
    Tool.GLASS: "a box of glass",
    Tool.GEM: "out gems",
    Tool.SELECT: "round what you want",
}


def caption(session: EditorSession) -> str:
    if session.has_changes:
        return "Editor  ·  Unsaved"
    return f"Editor  ·  {'Saved' if session.has_file else 'A copy' if session.is_copy else 'New level'}"


def on_fault(fault: LevelFault) -> Remark:
    return tell_fault(fault), theme.BAD if fault.stops_play else theme.WARY


def on_low_finish(keymap: Keymap) -> Remark:
    details = keymap.name(Command.DETAILS)
    return f"Finish cells below the goal height do not count. {details} sets the goal height.", theme.WARY


def on_pen(pen: Pen, lattice: Lattice, is_dragging: bool, keymap: Keymap) -> Remark:
    place = keymap.name(Command.PLACE)
    if not pen.anchor:
        click = "Click a face, drag" if pen.tool.builds else "Click a thing, drag"
        return f"{click} {_DEEDS[pen.tool]}, or press {place} at two corners.", theme.CREAM
    sides = [str(high - low + 1) for low, high in zip(*pen.box, strict=True)]
    hints = [" \u00d7 ".join(sides if lattice is Lattice.CUBE else sides[:2])]
    if lattice is Lattice.CUBE:
        wheel = "Wheel, " if is_dragging else ""
        hints.append(f"{wheel}{keymap.name(Command.RAISE)} and {keymap.name(Command.LOWER)}: height")
    hints += [] if is_dragging else [f"{place}: done"]
    return "  ·  ".join([*hints, "Esc: cancel"]), theme.CREAM


def on_selection(keymap: Keymap) -> Remark:
    keys = ", ".join(map(keymap.name, (*CURSOR_WAYS, Command.RAISE, Command.LOWER)))
    return f"Drag the selection, or move it with {keys}. Esc lets it go.", theme.CREAM


def on_saving(saved: SavedFile, fault: LevelFault | None) -> Remark:
    news = f"Saved {'in My Levels ' if saved.path.parent == my_folder().resolve() else ''}as {saved.path.name}."
    if saved.backup:
        news += f" The old file is kept as {saved.backup.name}."
    if fault and fault.stops_play:
        return f"{news} It cannot be played until it is mended.", theme.WARY
    return news, theme.GOOD


def on_opening(session: EditorSession, keymap: Keymap) -> Remark | None:
    if session.has_changes:
        key, way = (
            (Command.UNDO, "goes back to the file") if session.draft.can_undo else (Command.OPEN, "opens another")
        )
        return f"Your unsaved work is back. {keymap.name(key)} {way}.", theme.HINT
    return ("This is a copy, which will be saved in My Levels.", theme.HINT) if session.is_copy else None


def tips(keymap: Keymap) -> list[str]:
    return [f"{', '.join(map(keymap.name, CURSOR_WAYS))}: move the cursor", *camera_tips(keymap)]


def manual(keymap: Keymap) -> list[str]:
    place, up, down = (keymap.name(command) for command in (Command.PLACE, Command.RAISE, Command.LOWER))
    return [
        "A level needs stone, some starting dice that stand on it, and a height or a gold box to reach.",
        f"Click a face to build on it. For a box, drag it out, or press {place} at two corners. "
        f"{up} and {down} move the grid up and down, and set a box's height. With Shift, only the grid counts.",
        keymap.fill_in(
            "Select picks things up to move, copy ({copy}) or mirror ({mirror}). "
            "{wind} sets the wind, and {lessons} the lessons."
        ),
        ". ".join(tips(keymap)) + ".",
    ]
