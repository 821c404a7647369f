"""The places that a screen may ask to go to. The navigator knows which screen or dialog each one is."""

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from diedie.campaign.catalogue import Listing, World
from diedie.campaign.course import Course
from diedie.match.modes import Kind, Mode, Rules
from diedie.match.players import Player
from diedie.match.record import Record as BoardRecord
from diedie.online.client.link import Link
from diedie.online.contests import TOWER_DAILY
from diedie.online.protocol import Request
from diedie.online.views import View
from diedie.session.board import LocalBoardSession
from diedie.session.editor import EditorSession
from diedie.session.tower import LocalTowerSession
from diedie.tower.editing.pen import Pen
from diedie.tower.formats.record import Record
from diedie.ui.scene.camera.orbit import CameraPose


class Page(Enum):
    MENU = auto()
    LAST_GAME = auto()
    LEVELS = auto()
    PUZZLES = auto()
    DICE_SETS = auto()
    RECORDS = auto()
    REPLAYS = auto()
    BOARD_ACHIEVEMENTS = auto()
    SETTINGS = auto()
    COLOURS = auto()
    TOWER_RULES = auto()
    BOARD_RULES = auto()
    QUIT = auto()


@dataclass(frozen=True)
class ToLevel:
    """Its game in progress, or else a new one."""

    course: Course


@dataclass(frozen=True)
class ToNewGame:
    """Undo then leads back to the game that was in progress."""

    course: Course
    seed: str | None = None


@dataclass(frozen=True)
class ToSession:
    """Back to a game that was left a moment ago."""

    session: LocalTowerSession | LocalBoardSession


@dataclass(frozen=True)
class ToVariations:
    """The other cascades of the puzzle that this session has just solved."""

    solved: LocalTowerSession


@dataclass(frozen=True)
class ToReplay:
    """Escape leads `back`. A replay that the command line opened has no such way."""

    record: Record | BoardRecord
    back: "Route | None" = None


@dataclass(frozen=True)
class ToChooser:
    """The list that holds this level, turned to it."""

    listing: Listing


@dataclass(frozen=True)
class ToFinale:
    """The look back over a world or a chapter of puzzles. With none, it is the campaign's ending."""

    world: World | None = None


@dataclass(frozen=True)
class ToLobby:
    """A board game's front page, on that mode."""

    kind: Kind
    mode: Mode | None = None


@dataclass(frozen=True)
class ToBoardGame:
    """The mode's game in progress, unless it has none or a new one is wanted."""

    rules: Rules
    is_new: bool = False


@dataclass(frozen=True)
class ToEditor:
    """On that file, or else on the last unsaved work, or else on a new level."""

    path: Path | None = None


@dataclass(frozen=True)
class ToDraft:
    """The editor on this work. After a playtest, the rest is as it was left."""

    session: EditorSession
    pen: Pen | None = None
    pose: CameraPose | None = None


@dataclass(frozen=True)
class ToPlaytest:
    """A game on the level being edited."""

    back: ToDraft


@dataclass(frozen=True)
class ToChallenges:
    """The choice of an opponent."""


@dataclass(frozen=True)
class ToComputerGame:
    """A Challenge against the computer."""

    strength: Player | None = None  # of a new one; None goes on with the saved one


@dataclass(frozen=True)
class ToLeaderboard:
    """On the chosen server, which is asked for if there is none."""

    contest: str = TOWER_DAILY


@dataclass(frozen=True)
class ToServer:
    """Ask it for a game, and wait for the answer."""

    server: str
    request: Request


@dataclass(frozen=True)
class ToRemoteGame:
    """One that the server has just answered with."""

    server: str
    link: Link
    view: View


OnlineRoute = ToChallenges | ToComputerGame | ToLeaderboard | ToServer | ToRemoteGame
GameRoute = ToLevel | ToNewGame | ToSession | ToVariations | ToReplay | ToChooser | ToFinale | ToLobby | ToBoardGame
Route = Page | GameRoute | ToEditor | ToDraft | ToPlaytest | OnlineRoute
