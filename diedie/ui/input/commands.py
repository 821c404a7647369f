"""These are the commands and their default buttons. Profiles store the names of both, so they must not change."""

from enum import Flag, StrEnum, auto
from typing import NamedTuple

from diedie.ui.engine.gamepads import PadButton
from diedie.words import tr


class InputContext(Flag):
    """A context is a kind of screen. Two commands may share a button if they have no context in common."""

    MENUS = auto()
    TOWER = auto()
    RESULT = auto()
    REPLAY = auto()
    BOARD = auto()
    EDITOR = auto()

    LEVEL = TOWER | RESULT
    CAMERA = LEVEL | REPLAY | EDITOR
    CURSOR = TOWER | BOARD | EDITOR
    TABLE = CAMERA | BOARD
    ANYWHERE = TABLE | MENUS


class Command(StrEnum):
    PLACE = auto()
    CURSOR_LEFT = auto()
    CURSOR_RIGHT = auto()
    CURSOR_UP = auto()
    CURSOR_DOWN = auto()
    CARRY_ON = auto()
    RESET = auto()
    HINT = auto()
    RULES = auto()
    MENU = auto()
    SETTINGS = auto()
    FULLSCREEN = auto()
    SCREENSHOT = auto()
    NEXT_CELL = auto()
    UNDO = auto()
    REDO = auto()
    ODDS = auto()
    SLICE = auto()
    TIP = auto()
    INFO = auto()
    NEXT_LESSON = auto()
    GO_BACK = auto()
    NEXT_DIE = auto()
    PREVIOUS_DIE = auto()
    DIE_1 = auto()
    DIE_2 = auto()
    DIE_3 = auto()
    DIE_4 = auto()
    DIE_5 = auto()
    DIE_6 = auto()
    BEST_CELL = auto()
    BELONGINGS = auto()
    VARIATIONS = auto()
    NEXT = auto()
    PREVIOUS = auto()
    WATCH = auto()
    SAVE_GIF = auto()
    SPEED = auto()
    DRAG = auto()
    ORBIT_LEFT = auto()
    ORBIT_RIGHT = auto()
    ORBIT_UP = auto()
    ORBIT_DOWN = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()
    WHOLE_LEVEL = auto()
    END_TURN = auto()
    PAUSE = auto()
    SCORES = auto()
    STONE_TOOL = auto()
    DIE_TOOL = auto()
    FINISH_TOOL = auto()
    ERASER = auto()
    ICE_TOOL = auto()
    GLASS_TOOL = auto()
    GEM_TOOL = auto()
    SELECT_TOOL = auto()
    COPY = auto()
    MIRROR = auto()
    DELETE = auto()
    WIND = auto()
    LESSONS = auto()
    SAVE_AS = auto()
    RAISE = auto()
    LOWER = auto()
    COLOUR = auto()
    WEIGHT = auto()
    DETAILS = auto()
    TRY = auto()
    RATE = auto()
    SAVE = auto()
    SHARE = auto()
    OPEN = auto()
    QUIT = auto()  # always Escape


class Control(NamedTuple):
    label: str
    contexts: InputContext
    buttons: str  # the default ones, separated by a space


DIE_COMMANDS = Command.DIE_1, Command.DIE_2, Command.DIE_3, Command.DIE_4, Command.DIE_5, Command.DIE_6
GROUPS = {
    tr("All games"): {
        Command.PLACE: Control(tr("Place or pick"), InputContext.CURSOR, "mouse1 enter"),
        Command.CURSOR_LEFT: Control(tr("Cursor left"), InputContext.CURSOR, "a"),
        Command.CURSOR_RIGHT: Control(tr("Cursor right"), InputContext.CURSOR, "d"),
        Command.CURSOR_UP: Control(tr("Cursor up"), InputContext.CURSOR, "w"),
        Command.CURSOR_DOWN: Control(tr("Cursor down"), InputContext.CURSOR, "s"),
        Command.CARRY_ON: Control(
            tr("Go on, or roll"), InputContext.RESULT | InputContext.REPLAY | InputContext.BOARD, "space"
        ),
        Command.RESET: Control(
            tr("Reset or resign"), InputContext.LEVEL | InputContext.REPLAY | InputContext.BOARD, "r"
        ),
        Command.HINT: Control(tr("Hint"), InputContext.TOWER | InputContext.BOARD, "h"),
        Command.RULES: Control(tr("Rules"), InputContext.ANYWHERE, "f1"),
        Command.SETTINGS: Control(tr("Settings"), InputContext.ANYWHERE, "f2"),
        Command.MENU: Control(tr("Menu"), InputContext.ANYWHERE, "m"),
        Command.FULLSCREEN: Control(tr("Fill the screen"), InputContext.ANYWHERE, "f11 control-f"),
        Command.SCREENSHOT: Control(tr("Screenshot"), InputContext.ANYWHERE, "f12 control-p"),
    },
    tr("The tower and replays"): {
        Command.NEXT_CELL: Control(tr("Next legal cell"), InputContext.TOWER, "tab"),
        Command.UNDO: Control(tr("Undo"), InputContext.CAMERA, "z control-z"),
        Command.REDO: Control(tr("Redo"), InputContext.CAMERA, "y control-y"),
        Command.INFO: Control(tr("All figures and keys"), InputContext.LEVEL | InputContext.REPLAY, "i"),
        Command.NEXT_LESSON: Control(tr("Next lesson"), InputContext.TOWER, "space"),
        Command.ODDS: Control(tr("Odds shown"), InputContext.LEVEL, "o"),
        Command.SLICE: Control(tr("Slice the tower open"), InputContext.TOWER, "x"),
        Command.TIP: Control(tr("The level's tip"), InputContext.TOWER, "t"),
        Command.GO_BACK: Control(tr("Go back to the mistake"), InputContext.TOWER | InputContext.REPLAY, "b"),
        Command.NEXT: Control(tr("Next level"), InputContext.LEVEL, "n"),
        Command.PREVIOUS: Control(tr("Previous level"), InputContext.LEVEL, "p"),
        Command.WATCH: Control(tr("Watch the game"), InputContext.RESULT | InputContext.REPLAY, "w"),
        Command.SAVE_GIF: Control(tr("Save a GIF"), InputContext.RESULT | InputContext.REPLAY, "g"),
        Command.SPEED: Control(tr("Replay speed"), InputContext.REPLAY, "s"),
    },
    tr("Hands and puzzles"): {
        Command.NEXT_DIE: Control(tr("Next die"), InputContext.TOWER | InputContext.BOARD, "c"),
        Command.PREVIOUS_DIE: Control(tr("Previous die"), InputContext.TOWER | InputContext.BOARD, "f"),
        **{
            each: Control(tr("Die {number}", number=n), InputContext.TOWER, str(n))
            for n, each in enumerate(DIE_COMMANDS, start=1)
        },
        Command.BEST_CELL: Control(tr("Next best-paying cell"), InputContext.TOWER, "q"),
        Command.BELONGINGS: Control(tr("Next charm or token"), InputContext.LEVEL, "e"),
        Command.VARIATIONS: Control(tr("Other cascades"), InputContext.LEVEL, "v"),
    },
    tr("The camera"): {
        Command.DRAG: Control(tr("Drag to orbit"), InputContext.CAMERA, "mouse3 mouse2"),
        Command.ORBIT_LEFT: Control(tr("Orbit left"), InputContext.CAMERA, "arrow_left"),
        Command.ORBIT_RIGHT: Control(tr("Orbit right"), InputContext.CAMERA, "arrow_right"),
        Command.ORBIT_UP: Control(tr("Orbit up"), InputContext.CAMERA, "arrow_up"),
        Command.ORBIT_DOWN: Control(tr("Orbit down"), InputContext.CAMERA, "arrow_down"),
        Command.ZOOM_IN: Control(tr("Zoom in"), InputContext.CAMERA, "wheel_up +"),
        Command.ZOOM_OUT: Control(tr("Zoom out"), InputContext.CAMERA, "wheel_down -"),
        Command.WHOLE_LEVEL: Control(tr("Whole level"), InputContext.CAMERA, "home"),
    },
    tr("Dice Match and Bingo"): {
        Command.END_TURN: Control(tr("End the turn"), InputContext.BOARD, "e"),
        Command.PAUSE: Control(tr("Pause"), InputContext.BOARD, "p"),
        Command.SCORES: Control(tr("Top ten"), InputContext.BOARD | InputContext.REPLAY, "t"),
    },
    tr("The editor"): {
        Command.STONE_TOOL: Control(tr("Stone"), InputContext.EDITOR, "1"),
        Command.DIE_TOOL: Control(tr("Die"), InputContext.EDITOR, "2"),
        Command.FINISH_TOOL: Control(tr("Finish"), InputContext.EDITOR, "3"),
        Command.ERASER: Control(tr("Erase"), InputContext.EDITOR, "4"),
        Command.ICE_TOOL: Control(tr("Ice"), InputContext.EDITOR, "5"),
        Command.GLASS_TOOL: Control(tr("Glass"), InputContext.EDITOR, "6"),
        Command.GEM_TOOL: Control(tr("Gem"), InputContext.EDITOR, "7"),
        Command.SELECT_TOOL: Control(tr("Select"), InputContext.EDITOR, "8"),
        Command.COPY: Control(tr("Copy the selection"), InputContext.EDITOR, "g control-d"),
        Command.MIRROR: Control(tr("Mirror"), InputContext.EDITOR, "f"),
        Command.DELETE: Control(tr("Delete the selection"), InputContext.EDITOR, "delete backspace"),
        Command.RAISE: Control(tr("A row higher"), InputContext.EDITOR, "e"),
        Command.LOWER: Control(tr("A row lower"), InputContext.EDITOR, "q"),
        Command.COLOUR: Control(tr("Die's colour"), InputContext.EDITOR, "c"),
        Command.WEIGHT: Control(tr("Weight, or melting turn"), InputContext.EDITOR, "x"),
        Command.DETAILS: Control(tr("Level's details"), InputContext.EDITOR, "l"),
        Command.WIND: Control(tr("Level's winds"), InputContext.EDITOR, "v"),
        Command.LESSONS: Control(tr("Level's lessons"), InputContext.EDITOR, "t"),
        Command.TRY: Control(tr("Play, and back"), InputContext.EDITOR | InputContext.LEVEL, "f5"),
        Command.RATE: Control(tr("Rate"), InputContext.EDITOR, "r"),
        Command.SAVE: Control(tr("Save"), InputContext.EDITOR, "control-s"),
        Command.SAVE_AS: Control(tr("Save as"), InputContext.EDITOR, "f6"),
        Command.SHARE: Control(tr("Share"), InputContext.EDITOR | InputContext.RESULT, "k"),
        Command.OPEN: Control(tr("Open"), InputContext.EDITOR, "o"),
    },
}
CONTROLS = {command: control for group in GROUPS.values() for command, control in group.items()}

# These are the commands that a gamepad's buttons may be given. Those with none are in the pause menu.
PAD_DEFAULTS: dict[Command, str] = {
    Command.PLACE: PadButton.A,
    Command.CARRY_ON: PadButton.X,
    Command.UNDO: PadButton.Y,
    Command.HINT: PadButton.VIEW,
    Command.PREVIOUS_DIE: PadButton.LEFT_SHOULDER,
    Command.NEXT_DIE: PadButton.RIGHT_SHOULDER,
    Command.ZOOM_OUT: PadButton.LEFT_TRIGGER,
    Command.ZOOM_IN: PadButton.RIGHT_TRIGGER,
    Command.SLICE: PadButton.LEFT_STICK,
    Command.WHOLE_LEVEL: PadButton.RIGHT_STICK,
    Command.NEXT_LESSON: PadButton.B,
    Command.BEST_CELL: PadButton.X,
    Command.BELONGINGS: PadButton.Y,
    Command.END_TURN: PadButton.Y,
    Command.WATCH: PadButton.VIEW,
    Command.SPEED: PadButton.RIGHT_SHOULDER,
    **dict.fromkeys((Command.REDO, Command.RESET, Command.INFO, Command.ODDS, Command.TIP, Command.NEXT_CELL), ""),
}
# High Roller has the tower's screen but none of the first three commands, so a pad's few buttons may serve both.
NEVER_TOGETHER = {Command.UNDO, Command.REDO, Command.HINT}, {Command.BEST_CELL, Command.BELONGINGS}
