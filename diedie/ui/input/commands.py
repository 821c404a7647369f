"""These are the commands and their default buttons. Profiles store the names of both, so they must not change."""

from enum import Flag, StrEnum, auto
from typing import NamedTuple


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
    "All games": {
        Command.PLACE: Control("Place or pick", InputContext.CURSOR, "mouse1 enter"),
        Command.CURSOR_LEFT: Control("Cursor left", InputContext.CURSOR, "a"),
        Command.CURSOR_RIGHT: Control("Cursor right", InputContext.CURSOR, "d"),
        Command.CURSOR_UP: Control("Cursor up", InputContext.CURSOR, "w"),
        Command.CURSOR_DOWN: Control("Cursor down", InputContext.CURSOR, "s"),
        Command.CARRY_ON: Control(
            "Go on, or roll", InputContext.RESULT | InputContext.REPLAY | InputContext.BOARD, "space"
        ),
        Command.RESET: Control("Reset or resign", InputContext.LEVEL | InputContext.REPLAY | InputContext.BOARD, "r"),
        Command.HINT: Control("Hint", InputContext.TOWER | InputContext.BOARD, "h"),
        Command.RULES: Control("Rules", InputContext.ANYWHERE, "f1"),
        Command.SETTINGS: Control("Settings", InputContext.ANYWHERE, "f2"),
        Command.MENU: Control("Menu", InputContext.ANYWHERE, "m"),
        Command.FULLSCREEN: Control("Fill the screen", InputContext.ANYWHERE, "f11 control-f"),
        Command.SCREENSHOT: Control("Screenshot", InputContext.ANYWHERE, "f12 control-p"),
    },
    "The tower and replays": {
        Command.NEXT_CELL: Control("Next legal cell", InputContext.TOWER, "tab"),
        Command.UNDO: Control("Undo", InputContext.CAMERA, "z control-z"),
        Command.REDO: Control("Redo", InputContext.CAMERA, "y control-y"),
        Command.INFO: Control("All figures and keys", InputContext.LEVEL | InputContext.REPLAY, "i"),
        Command.NEXT_LESSON: Control("Next lesson", InputContext.TOWER, "space"),
        Command.ODDS: Control("Odds shown", InputContext.LEVEL, "o"),
        Command.SLICE: Control("Slice the tower open", InputContext.TOWER, "x"),
        Command.TIP: Control("The level's tip", InputContext.TOWER, "t"),
        Command.GO_BACK: Control("Go back to the mistake", InputContext.TOWER | InputContext.REPLAY, "b"),
        Command.NEXT: Control("Next level", InputContext.LEVEL, "n"),
        Command.PREVIOUS: Control("Previous level", InputContext.LEVEL, "p"),
        Command.WATCH: Control("Watch the game", InputContext.RESULT | InputContext.REPLAY, "w"),
        Command.SAVE_GIF: Control("Save a GIF", InputContext.RESULT | InputContext.REPLAY, "g"),
        Command.SPEED: Control("Replay speed", InputContext.REPLAY, "s"),
    },
    "Hands and puzzles": {
        Command.NEXT_DIE: Control("Next die", InputContext.TOWER, "c"),
        **{each: Control(f"Die {n}", InputContext.TOWER, str(n)) for n, each in enumerate(DIE_COMMANDS, start=1)},
        Command.BEST_CELL: Control("Next best-paying cell", InputContext.TOWER, "q"),
        Command.BELONGINGS: Control("Next charm or token", InputContext.LEVEL, "e"),
        Command.VARIATIONS: Control("Other cascades", InputContext.LEVEL, "v"),
    },
    "The camera": {
        Command.DRAG: Control("Drag to orbit", InputContext.CAMERA, "mouse3 mouse2"),
        Command.ORBIT_LEFT: Control("Orbit left", InputContext.CAMERA, "arrow_left"),
        Command.ORBIT_RIGHT: Control("Orbit right", InputContext.CAMERA, "arrow_right"),
        Command.ORBIT_UP: Control("Orbit up", InputContext.CAMERA, "arrow_up"),
        Command.ORBIT_DOWN: Control("Orbit down", InputContext.CAMERA, "arrow_down"),
        Command.ZOOM_IN: Control("Zoom in", InputContext.CAMERA, "wheel_up +"),
        Command.ZOOM_OUT: Control("Zoom out", InputContext.CAMERA, "wheel_down -"),
        Command.WHOLE_LEVEL: Control("Whole level", InputContext.CAMERA, "home"),
    },
    "Dice Match and Bingo": {
        Command.END_TURN: Control("End the turn", InputContext.BOARD, "e"),
        Command.PAUSE: Control("Pause", InputContext.BOARD, "p"),
        Command.SCORES: Control("Top ten", InputContext.BOARD | InputContext.REPLAY, "t"),
    },
    "The editor": {
        Command.STONE_TOOL: Control("Stone", InputContext.EDITOR, "1"),
        Command.DIE_TOOL: Control("Die", InputContext.EDITOR, "2"),
        Command.FINISH_TOOL: Control("Finish", InputContext.EDITOR, "3"),
        Command.ERASER: Control("Erase", InputContext.EDITOR, "4"),
        Command.ICE_TOOL: Control("Ice", InputContext.EDITOR, "5"),
        Command.GLASS_TOOL: Control("Glass", InputContext.EDITOR, "6"),
        Command.GEM_TOOL: Control("Gem", InputContext.EDITOR, "7"),
        Command.SELECT_TOOL: Control("Select", InputContext.EDITOR, "8"),
        Command.COPY: Control("Copy the selection", InputContext.EDITOR, "g control-d"),
        Command.MIRROR: Control("Mirror", InputContext.EDITOR, "f"),
        Command.DELETE: Control("Delete the selection", InputContext.EDITOR, "delete backspace"),
        Command.RAISE: Control("A row higher", InputContext.EDITOR, "e"),
        Command.LOWER: Control("A row lower", InputContext.EDITOR, "q"),
        Command.COLOUR: Control("Die's colour", InputContext.EDITOR, "c"),
        Command.WEIGHT: Control("Weight, or melting turn", InputContext.EDITOR, "x"),
        Command.DETAILS: Control("Level's details", InputContext.EDITOR, "l"),
        Command.WIND: Control("Level's winds", InputContext.EDITOR, "v"),
        Command.LESSONS: Control("Level's lessons", InputContext.EDITOR, "t"),
        Command.TRY: Control("Play, and back", InputContext.EDITOR | InputContext.LEVEL, "f5"),
        Command.RATE: Control("Rate", InputContext.EDITOR, "r"),
        Command.SAVE: Control("Save", InputContext.EDITOR, "control-s"),
        Command.SAVE_AS: Control("Save as", InputContext.EDITOR, "f6"),
        Command.SHARE: Control("Share", InputContext.EDITOR | InputContext.RESULT, "k"),
        Command.OPEN: Control("Open", InputContext.EDITOR, "o"),
    },
}
CONTROLS = {command: control for group in GROUPS.values() for command, control in group.items()}
