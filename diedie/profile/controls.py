"""What the keys and buttons do, and the player's changes to that. Profiles store the commands' and buttons' names."""

from collections.abc import Mapping, Sequence
from enum import Flag, StrEnum, auto
from typing import NamedTuple

SLOTS = 2  # buttons to a command


class Where(Flag):
    """Two commands may share a button if they are never wanted in one place."""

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
    where: Where
    buttons: str  # by default, with a space between two


GROUPS = {
    "All games": {
        Command.PLACE: Control("Place or pick", Where.CURSOR, "mouse1 enter"),
        Command.CURSOR_LEFT: Control("Cursor left", Where.CURSOR, "a"),
        Command.CURSOR_RIGHT: Control("Cursor right", Where.CURSOR, "d"),
        Command.CURSOR_UP: Control("Cursor up", Where.CURSOR, "w"),
        Command.CURSOR_DOWN: Control("Cursor down", Where.CURSOR, "s"),
        Command.CARRY_ON: Control("Go on, or roll", Where.RESULT | Where.REPLAY | Where.BOARD, "space"),
        Command.RESET: Control("Reset or resign", Where.LEVEL | Where.REPLAY | Where.BOARD, "r"),
        Command.HINT: Control("Hint", Where.TOWER | Where.BOARD, "h"),
        Command.RULES: Control("Rules", Where.ANYWHERE, "f1"),
        Command.SETTINGS: Control("Settings", Where.ANYWHERE, "f2"),
        Command.MENU: Control("Menu", Where.ANYWHERE, "m"),
        Command.FULLSCREEN: Control("Fill the screen", Where.ANYWHERE, "f11"),
        Command.SCREENSHOT: Control("Screenshot", Where.ANYWHERE, "f12"),
    },
    "The tower and replays": {
        Command.NEXT_CELL: Control("Next legal cell", Where.TOWER, "tab"),
        Command.UNDO: Control("Undo", Where.CAMERA, "z control-z"),
        Command.REDO: Control("Redo", Where.CAMERA, "y control-y"),
        Command.ODDS: Control("Odds shown", Where.LEVEL, "o"),
        Command.NEXT: Control("Next level", Where.LEVEL, "n"),
        Command.PREVIOUS: Control("Previous level", Where.LEVEL, "p"),
        Command.WATCH: Control("Watch the game", Where.RESULT | Where.REPLAY, "w"),
        Command.SAVE_GIF: Control("Save a GIF", Where.RESULT | Where.REPLAY, "g"),
        Command.SPEED: Control("Replay speed", Where.REPLAY, "s"),
    },
    "The camera": {
        Command.DRAG: Control("Drag to orbit", Where.CAMERA, "mouse3 mouse2"),
        Command.ORBIT_LEFT: Control("Orbit left", Where.CAMERA, "arrow_left"),
        Command.ORBIT_RIGHT: Control("Orbit right", Where.CAMERA, "arrow_right"),
        Command.ORBIT_UP: Control("Orbit up", Where.CAMERA, "arrow_up"),
        Command.ORBIT_DOWN: Control("Orbit down", Where.CAMERA, "arrow_down"),
        Command.ZOOM_IN: Control("Zoom in", Where.CAMERA, "wheel_up +"),
        Command.ZOOM_OUT: Control("Zoom out", Where.CAMERA, "wheel_down -"),
        Command.WHOLE_LEVEL: Control("Whole level", Where.CAMERA, "home"),
    },
    "Dice Match and Bingo": {
        Command.END_TURN: Control("End the turn", Where.BOARD, "e"),
        Command.PAUSE: Control("Pause", Where.BOARD, "p"),
        Command.SCORES: Control("Top ten", Where.BOARD | Where.REPLAY, "t"),
    },
    "The editor": {
        Command.STONE_TOOL: Control("Stone", Where.EDITOR, "1"),
        Command.DIE_TOOL: Control("Die", Where.EDITOR, "2"),
        Command.FINISH_TOOL: Control("Finish", Where.EDITOR, "3"),
        Command.ERASER: Control("Erase", Where.EDITOR, "4"),
        Command.RAISE: Control("A row higher", Where.EDITOR, "e"),
        Command.LOWER: Control("A row lower", Where.EDITOR, "q"),
        Command.COLOUR: Control("Die's colour", Where.EDITOR, "c"),
        Command.WEIGHT: Control("Die's weight", Where.EDITOR, "x"),
        Command.DETAILS: Control("Level's details", Where.EDITOR, "l"),
        Command.TRY: Control("Play, and back", Where.EDITOR | Where.LEVEL, "f5"),
        Command.RATE: Control("Rate", Where.EDITOR, "r"),
        Command.SAVE: Control("Save", Where.EDITOR, "control-s"),
        Command.SHARE: Control("Share", Where.EDITOR, "k"),
        Command.OPEN: Control("Open", Where.EDITOR, "o"),
    },
}
CONTROLS = {command: control for group in GROUPS.values() for command, control in group.items()}

_NAMES = {
    "mouse1": "Left click",
    "mouse2": "Middle click",
    "mouse3": "Right click",
    "arrow_left": "Left",
    "arrow_right": "Right",
    "arrow_up": "Up",
    "arrow_down": "Down",
    "escape": "Esc",
    "control": "Ctrl",
}


class Keymap(NamedTuple):
    changes: Mapping[str, Sequence[str]]

    def buttons(self, command: Command) -> tuple[str, ...]:
        """One for each slot, and "" for an empty one."""
        usual = CONTROLS[command].buttons.split() if command in CONTROLS else ["escape"]
        return (*self.changes.get(command, usual), *[""] * SLOTS)[:SLOTS]

    def command(self, button: str, where: Where) -> Command | None:
        return next(iter(self._users(button, where)), None)

    def clashes(self, command: Command, button: str) -> list[Command]:
        """The others that already have this button, somewhere that this command is wanted."""
        return [other for other in self._users(button, CONTROLS[command].where) if other is not command]

    def bound(self, command: Command, slot: int, button: str) -> "Keymap":
        """A command that loses the button gets the one that this slot gives up, unless that would clash too."""
        given_up, losers = self.buttons(command)[slot], self.clashes(command, button)
        buttons = [given_up if button and each == button else each for each in self.buttons(command)]
        buttons[slot] = button
        keymap = Keymap({**self.changes, command.value: tuple(buttons)})
        for loser in losers:
            is_free = not keymap.clashes(loser, given_up) and given_up not in keymap.buttons(loser)
            spare = given_up if is_free else ""
            kept = tuple(spare if each == button else each for each in keymap.buttons(loser))
            keymap = Keymap({**keymap.changes, loser.value: kept})
        return keymap

    def name(self, command: Command, prefers_key: bool = True) -> str:
        """Of one of its buttons, to show. Empty if it has none."""
        buttons = sorted(filter(None, self.buttons(command)), key=lambda button: is_mouse(button) == prefers_key)
        return button_name(buttons[0]) if buttons else ""

    def _users(self, button: str, where: Where) -> list[Command]:
        here = (command for command, control in CONTROLS.items() if control.where & where)
        return [command for command in here if button and button in self.buttons(command)]


def is_mouse(button: str) -> bool:
    return button.startswith(("mouse", "wheel"))


def button_name(button: str) -> str:
    if button.startswith("control-"):
        return f"Ctrl+{button_name(button.removeprefix('control-'))}"
    return _NAMES.get(button, button.replace("_", " ").capitalize())
