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
from diedie.words import DOT, joined, listed, sentence, tr

_HOW_TO_DRAW = {
    Tool.STONE: tr("Click a face, drag a box of stone, or press {place} at two corners."),
    Tool.DIE: tr("Click a face, drag out starting dice, or press {place} at two corners."),
    Tool.FINISH: tr("Click a face, drag a box for the finish, or press {place} at two corners."),
    Tool.ERASE: tr("Click a thing, drag over what should go, or press {place} at two corners."),
    Tool.ICE: tr("Click a face, drag a box of ice, or press {place} at two corners."),
    Tool.GLASS: tr("Click a face, drag a box of glass, or press {place} at two corners."),
    Tool.GEM: tr("Click a face, drag out gems, or press {place} at two corners."),
    Tool.SELECT: tr("Click a thing, drag round what you want, or press {place} at two corners."),
}


def caption(session: EditorSession) -> str:
    if session.has_changes:
        return tr("Editor  ·  Unsaved")
    return (
        tr("Editor  ·  Saved")
        if session.has_file
        else tr("Editor  ·  A copy")
        if session.is_copy
        else tr("Editor  ·  New level")
    )


def on_fault(fault: LevelFault) -> Remark:
    return tell_fault(fault), theme.BAD if fault.stops_play else theme.WARY


def on_low_finish(keymap: Keymap) -> Remark:
    details = keymap.name(Command.DETAILS)
    return tr(
        "Finish cells below the goal height do not count. {details} sets the goal height.", details=details
    ), theme.WARY


def on_pen(pen: Pen, lattice: Lattice, is_dragging: bool, keymap: Keymap) -> Remark:
    place = keymap.name(Command.PLACE)
    if not pen.anchor:
        return _HOW_TO_DRAW[pen.tool].format(place=place), theme.CREAM
    sides = [str(high - low + 1) for low, high in zip(*pen.box, strict=True)]
    hints = [" \u00d7 ".join(sides if lattice is Lattice.CUBE else sides[:2])]
    if lattice is Lattice.CUBE:
        up, down = keymap.name(Command.RAISE), keymap.name(Command.LOWER)
        hints.append(
            tr("Wheel, {up} and {down}: height", up=up, down=down)
            if is_dragging
            else tr("{up} and {down}: height", up=up, down=down)
        )
    hints += [] if is_dragging else [tr("{place}: done", place=place)]
    return joined([*hints, tr("Esc: cancel")], DOT), theme.CREAM


def on_selection(keymap: Keymap) -> Remark:
    keys = listed(map(keymap.name, (*CURSOR_WAYS, Command.RAISE, Command.LOWER)))
    return tr("Drag the selection, or move it with {keys}. Esc lets it go.", keys=keys), theme.CREAM


def on_saving(saved: SavedFile, fault: LevelFault | None) -> Remark:
    name, is_in_my_levels = saved.path.name, saved.path.parent == my_folder().resolve()
    news = tr("Saved in My Levels as {name}.", name=name) if is_in_my_levels else tr("Saved as {name}.", name=name)
    if saved.backup:
        news = joined([news, tr("The old file is kept as {name}.", name=saved.backup.name)])
    if fault and fault.stops_play:
        return joined([news, tr("It cannot be played until it is mended.")]), theme.WARY
    return news, theme.GOOD


def on_opening(session: EditorSession, keymap: Keymap) -> Remark | None:
    if session.has_changes and session.draft.can_undo:
        return tr(
            "Your unsaved work is back. {undo} goes back to the file.", undo=keymap.name(Command.UNDO)
        ), theme.HINT
    if session.has_changes:
        return tr("Your unsaved work is back. {open} opens another.", open=keymap.name(Command.OPEN)), theme.HINT
    return (tr("This is a copy, which will be saved in My Levels."), theme.HINT) if session.is_copy else None


def tips(keymap: Keymap) -> list[str]:
    return [tr("{keys}: move the cursor", keys=listed(map(keymap.name, CURSOR_WAYS))), *camera_tips(keymap)]


def manual(keymap: Keymap) -> list[str]:
    place, up, down = (keymap.name(command) for command in (Command.PLACE, Command.RAISE, Command.LOWER))
    return [
        tr("A level needs stone, some starting dice that stand on it, and a goal: a height, a gold box, or points."),
        tr(
            "Click a face to build on it. For a box, drag it out, or press {place} at two corners. {up} and "
            "{down} move the grid up and down, and set a box's height. With Shift, only the grid counts.",
            place=place,
            up=up,
            down=down,
        ),
        keymap.fill_in(
            tr(
                "Select picks things up to move, copy ({copy}) or mirror ({mirror}). "
                "{wind} sets the wind, and {lessons} the lessons."
            )
        ),
        joined(map(sentence, tips(keymap))),
    ]
