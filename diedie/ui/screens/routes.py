"""A route is somewhere that a screen may ask to go. The navigator knows which screen or dialog each one is."""

from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING

from diedie.campaign.catalogue import Listing, World
from diedie.campaign.course import Course
from diedie.match.modes import Kind, Mode, Rules
from diedie.match.players import Player
from diedie.match.record import Record as BoardRecord
from diedie.online.client.link import Link
from diedie.online.contests import TOWER_DAILY
from diedie.online.protocol import Request
from diedie.online.views import View
from diedie.profile.runs import StoredRun
from diedie.session.board import LocalBoardSession
from diedie.session.editor import EditorSession
from diedie.session.high_roller import RunSession
from diedie.session.tower import LocalTowerSession
from diedie.tower.editing.pen import Pen
from diedie.tower.formats.record import Record
from diedie.ui.scene.camera.orbit import CameraPose

if TYPE_CHECKING:
    from diedie.campaign.trainer.history import Series


class Page(Enum):
    MENU = auto()
    LAST_GAME = auto()
    LEVELS = auto()
    PUZZLES = auto()
    DICE_SETS = auto()
    RECORDS = auto()
    REPLAYS = auto()
    PAST_RUNS = auto()
    BOARD_ACHIEVEMENTS = auto()
    SETTINGS = auto()
    COLOURS = auto()
    TOWER_RULES = auto()
    RUN_RULES = auto()
    BOARD_RULES = auto()
    QUIT = auto()


@dataclass(frozen=True)
class ToLevel:
    """Go to the level's game in progress, or else to a new one."""

    course: Course


@dataclass(frozen=True)
class ToNewGame:
    """Begin a new game, from which undo leads back to the one that was in progress."""

    course: Course
    seed: str | None = None


@dataclass(frozen=True)
class ToSession:
    """Go back to a game that was left a moment ago."""

    session: LocalTowerSession | LocalBoardSession


@dataclass(frozen=True)
class ToVariations:
    """Play the other cascades of the puzzle that this session has just solved."""

    solved: LocalTowerSession


@dataclass(frozen=True)
class ToReplay:
    """Watch a record. Escape leads `back`, which is None for a replay that the command line opened."""

    record: Record | BoardRecord
    back: "Route | None" = None
    course_id: str | None = None  # of a tower game; a record file has none


@dataclass(frozen=True)
class ToChooser:
    """Open the list that holds this level, turned to it."""

    listing: Listing


@dataclass(frozen=True)
class ToFinale:
    """Look back over a world or a chapter of puzzles or, with none, see the campaign's ending."""

    world: World | None = None


@dataclass(frozen=True)
class ToLobby:
    """Open a board game's front page, on that mode."""

    kind: Kind
    mode: Mode | None = None


@dataclass(frozen=True)
class ToBoardGame:
    """Go to the mode's game in progress, unless it has none or a new one is wanted."""

    rules: Rules
    is_new: bool = False


@dataclass(frozen=True)
class ToEditor:
    """Open the editor on that file, or else on the last unsaved work, or else on a new level."""

    path: Path | None = None


@dataclass(frozen=True)
class ToDraft:
    """Open the editor on this work. After a playtest, the other fields restore it as it was left."""

    session: EditorSession
    pen: Pen | None = None
    pose: CameraPose | None = None


@dataclass(frozen=True)
class ToPlaytest:
    """Play the level that is being edited."""

    back: ToDraft


@dataclass(frozen=True)
class ToChallenges:
    """Choose an opponent for a Challenge."""


@dataclass(frozen=True)
class ToComputerGame:
    """Play a Challenge against the computer."""

    strength: Player | None = None  # of a new one; None goes on with the saved one


@dataclass(frozen=True)
class ToLeaderboard:
    """Open a leaderboard on the chosen server, which is asked for if there is none."""

    contest: str = TOWER_DAILY


@dataclass(frozen=True)
class ToServer:
    """Ask a server for a game, and wait for the answer."""

    server: str
    request: Request


@dataclass(frozen=True)
class ToRemoteGame:
    """Go to a game that the server has just answered with."""

    server: str
    link: Link
    view: View


@dataclass(frozen=True)
class ToCasino:
    """Open High Roller's front page, where a run is started."""


@dataclass(frozen=True)
class ToCollection:
    """Show the charms that the player has found."""


@dataclass(frozen=True)
class ToNewRun:
    """Begin a run of High Roller. Any run in progress is kept, except the one that the player is `giving_up`."""

    bag: str
    stake: int
    seed: str | None = None
    giving_up: StoredRun | None = None


@dataclass(frozen=True)
class ToDailyRun:
    """Begin that day's run, or go on with it."""

    day: date


@dataclass(frozen=True)
class ToStoredRun:
    """Go on with a stored run, or look back at it if it is over."""

    stored: StoredRun


@dataclass(frozen=True)
class ToRunSession:
    """Go to the screen for the point that this run has reached."""

    session: RunSession


@dataclass(frozen=True)
class ToTrainer:
    """Open the puzzle trainer's front page."""


@dataclass(frozen=True)
class ToTrainerPuzzle:
    """Go to the puzzle of this series that is still open, or else to its next."""

    series: "Series"


TrainerRoute = ToTrainer | ToTrainerPuzzle
RunRoute = ToCasino | ToCollection | ToNewRun | ToDailyRun | ToStoredRun | ToRunSession
OnlineRoute = ToChallenges | ToComputerGame | ToLeaderboard | ToServer | ToRemoteGame
GameRoute = ToLevel | ToNewGame | ToSession | ToVariations | ToReplay | ToChooser | ToFinale | ToLobby | ToBoardGame
Route = Page | GameRoute | ToEditor | ToDraft | ToPlaytest | RunRoute | TrainerRoute | OnlineRoute
