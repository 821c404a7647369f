"""Each lesson is one sentence about one thing. It is shown once, wherever the player first meets that thing."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum, auto
from heapq import nsmallest
from typing import NamedTuple

from diedie.campaign.attempt import Attempt
from diedie.campaign.catalogue import campaign
from diedie.profile.lessons import LessonsRead
from diedie.session.best_cells import best_cells
from diedie.session.valuable_dice import most_valuable_die
from diedie.tower.balance import Balance
from diedie.tower.dead_ends import is_short_of_room
from diedie.tower.dice import Colour
from diedie.tower.forecast.move_forecast import LIKELY, CellOdds
from diedie.tower.lattice import Cell, Lattice, Point
from diedie.tower.level import Luck
from diedie.tower.rules import Game
from diedie.words import tr

PAR = "par"
_MOST_POINTS = 24
_PLUGS = Colour.BLUE, Colour.PURPLE


class Panel(Enum):
    GOAL = auto()
    HAND = auto()
    TOP_VIEW = auto()
    ROOM = auto()
    CHARMS = auto()
    TOKENS = auto()
    TWIST = auto()
    LIVES = auto()
    BAG = auto()


Subject = Panel | tuple[Point, ...]  # what a lesson points at: a panel, or the first of some points that is in view


class Situation(NamedTuple):
    """A lesson looks at these facts to tell whether its time has come."""

    attempt: Attempt
    game: Game  # with the die that the player has picked up
    odds_at: Mapping[Cell, CellOdds]  # of the cells that are marked with their odds
    does_balance_matter: bool
    panels: frozenset[Panel] = frozenset()  # that are shown

    @property
    def is_puzzle(self) -> bool:
        return self.game.level.luck is Luck.WORST

    def highest(self, cells: Iterable[Cell]) -> tuple[Point, ...]:
        """Give the middles of a few of these cells, with the highest, foremost and most central first."""
        middle, (centre, _, _) = self.game.level.lattice.middle, self.game.structure.centre_of_mass
        return tuple(nsmallest(_MOST_POINTS, map(middle, cells), key=lambda at: (-at[1], at[2], abs(at[0] - centre))))

    def highest_mark(self) -> tuple[Point, ...]:
        safe = self.highest(cell for cell, odds in self.odds_at.items() if not odds.loss)
        return safe or self.highest(self.game.structure.legal_cells(self.game.position.dealt))


class Lesson(NamedTuple):
    name: str  # profiles store it
    text: str  # one that can open a level has nine words at most
    subject: Callable[[Situation], Subject | None]  # None or empty until its time has come


def _ring(now: Situation) -> Subject | None:
    has_ring = now.game.level.goal.has_finish and not now.game.level.finish
    return now.highest_mark() if has_ring and not now.attempt.course.mode.scores_height else None


def _box(now: Situation) -> Subject | None:
    return now.highest(now.game.level.finish_cells)


def _endless(now: Situation) -> Subject | None:
    return now.highest_mark() if now.attempt.course.mode.scores_height else None


def _points(now: Situation) -> Subject | None:
    return Panel.GOAL if now.game.level.goal.target else None


def _floors(now: Situation) -> Subject | None:
    return now.highest(now.game.structure.dice.keys()) if now.game.level.goal.target else None


def _valuable_die(now: Situation) -> Subject | None:
    cell = most_valuable_die(now.game.structure) if now.game.level.goal.target and now.game.turns else None
    return now.highest([cell]) if cell else None


def _puzzle(now: Situation) -> Subject | None:
    return Panel.HAND if now.is_puzzle else None


def _glass(now: Situation) -> Subject | None:
    return now.highest(now.game.level.glass_cells)


def _gem(now: Situation) -> Subject | None:
    return now.highest(now.game.structure.gems_left)


def _wind(now: Situation) -> Subject | None:
    return Panel.GOAL if now.game.level.winds else None


def _ice(now: Situation) -> Subject | None:
    level = now.game.level
    return now.highest(cell for cell, melts in level.ice_cells.items() if melts > now.game.turns)


def _hand(now: Situation) -> Subject | None:
    return Panel.HAND if len(set(now.game.held)) > 1 else None


def _wall(now: Situation) -> Subject | None:
    return now.highest(now.game.structure.dice.keys()) if now.game.level.lattice is Lattice.HEX else None


def _plug(now: Situation) -> Subject | None:
    is_plug = now.game.position.dealt.colour in _PLUGS
    return Panel.HAND if is_plug and now.game.level.goal.has_finish and not now.is_puzzle else None


def _risk(now: Situation) -> Subject | None:
    return now.highest(cell for cell, odds in now.odds_at.items() if 1e-12 < odds.loss < LIKELY and odds.settled)


def _grave_risk(now: Situation) -> Subject | None:
    return now.highest(cell for cell, odds in now.odds_at.items() if odds.loss >= LIKELY and odds.settled)


def _winning_mark(now: Situation) -> Subject | None:
    return now.highest(cell for cell, odds in now.odds_at.items() if odds.finish >= LIKELY and odds.loss <= 1e-12)


def _room(now: Situation) -> Subject | None:
    return Panel.ROOM if is_short_of_room(now.game.structure) and not now.game.level.supply.size else None


def _plumb_line(now: Situation) -> Subject | None:
    return (now.game.structure.centre_of_mass,) if now.does_balance_matter and now.game.turns else None


def _top_view(now: Situation) -> Subject | None:
    return Panel.TOP_VIEW if now.does_balance_matter else None


def _coming_wind(now: Situation) -> Subject | None:
    return Panel.TOP_VIEW if now.game.structure.ground.next_gust and now.game.turns else None


def _coming_thaw(now: Situation) -> Subject | None:
    return Panel.TOP_VIEW if now.game.structure.ground.next_thaw and now.game.turns else None


def _cascade(now: Situation) -> Subject | None:
    turns = now.attempt.turns
    return now.highest(turns[-1].cells[1:]) if turns else None


def _short_cascade(now: Situation) -> Subject | None:
    turns = now.attempt.turns
    return now.highest(turns[-1].cells[-1:]) if turns and len(turns[-1].cells) < len(turns[-1].kind.dice) else None


def _braced(now: Situation) -> Subject | None:
    is_braced = now.game.structure.balance is Balance.TOPPLE and not now.is_puzzle
    return Panel.TOP_VIEW if is_braced and Panel.TOP_VIEW in now.panels else None


def _hidden_side(now: Situation) -> Subject | None:
    return now.highest(now.game.structure.dice.keys()) if now.game.turns else None


def _dealt(now: Situation) -> Subject | None:
    return Panel.HAND if now.game.turns and now.game.position.dealt.chain[1:] and not now.game.held else None


def _white_die(now: Situation) -> Subject | None:
    return (
        now.highest(cell for cell, die in now.game.level.dice if die.colour == Colour.WHITE) if now.game.turns else None
    )


def _shifts(now: Situation) -> Subject | None:
    return Panel.TOP_VIEW if now.does_balance_matter and now.game.turns and now.odds_at else None


def _preview(now: Situation) -> Subject | None:
    return now.highest_mark() if now.game.turns and now.game.position.dealt.chain[1:] and now.odds_at else None


def _full_die(now: Situation) -> Subject | None:
    structure = now.game.structure
    return now.highest(filter(structure.is_full, structure.dice.keys())) if now.game.turns else None


def _pips(now: Situation) -> Subject | None:
    structure = now.game.structure
    coloured = (cell for cell, room in structure.room.items() if room and structure.dice[cell].colour != Colour.WHITE)
    return now.highest(coloured) if now.game.turns else None


def _shown(panel: Panel, from_turn: int = 1) -> Callable[[Situation], Subject | None]:
    return lambda now: panel if panel in now.panels and now.game.turns + 1 >= from_turn else None


def _best_cell(now: Situation) -> Subject | None:
    return now.highest(best_cells(now.odds_at)[:1]) if Panel.BAG in now.panels else None  # only a run has the labels


def _shares(now: Situation) -> Subject | None:
    return Panel.CHARMS if now.game.level.scoring and Panel.CHARMS in now.panels and now.game.turns > 1 else None


def _par(now: Situation) -> Subject | None:
    level, is_first = now.game.level, now.attempt.course.id == campaign()[0].id
    return Panel.GOAL if level.goal.has_finish and 0 < now.game.turns < (level.par or 0) and not is_first else None


# Of those whose time has come, the first is shown. So the goal leads, then whatever can lose the game.
LESSONS = (
    Lesson("ring", tr("Click marks to build up to the gold ring."), _ring),
    Lesson("box", tr("Click marks to build into this gold box."), _box),
    Lesson("endless", tr("Click marks to build as high as you can."), _endless),
    Lesson("points", tr("Dice pay when every pip has a neighbour."), _points),
    Lesson(
        "valuable die",
        tr("Give this die the neighbours that it needs, and it pays that many points."),
        _valuable_die,
    ),
    Lesson("lives", tr("Losing a tower costs a life, with no undo."), _shown(Panel.LIVES)),
    Lesson("puzzle", tr("Win with these dice alone, against the worst luck."), _puzzle),
    Lesson("glass", tr("Any die in this glass loses the game."), _glass),
    Lesson("gem", tr("You must put a die on each gem."), _gem),
    Lesson("ice", tr("This ice melts. Move your weight onto stone."), _ice),
    Lesson("wind", tr("Wind pushes the tower. Build against the arrow."), _wind),
    Lesson("wall", tr("Here the dice lie like bricks, in one wall."), _wall),
    Lesson("hand", tr("Click the die that you want to play."), _hand),
    Lesson("floors", tr("The higher the die, the more it pays."), _floors),
    Lesson("best cell", tr("These labels give the best cells' average points."), _best_cell),
    Lesson("twist", tr("This tower has a twist. Point to read it."), _shown(Panel.TWIST)),
    Lesson("charms", tr("Charms act by themselves. Point to read one."), _shown(Panel.CHARMS)),
    Lesson("tokens", tr("A token works once. Click it to use it."), _shown(Panel.TOKENS)),
    Lesson("plug", tr("Blue and purple block the way. Put them low."), _plug),
    Lesson("room", tr("With no place left to build, you lose."), _room),
    Lesson("top view", tr("Keep this dot inside the outline, or fall."), _top_view),
    Lesson("braced", tr("The tower is leaning on stone, so a move's risk takes a moment to find."), _braced),
    Lesson("risk", tr("This mark may lose. Point to see why."), _risk),
    Lesson("grave risk", tr("A red mark is quite likely to lose."), _grave_risk),
    Lesson("winning mark", tr("A star marks a good chance to win."), _winning_mark),
    Lesson("bag", tr("Point at your bag to see which dice are still to come."), _shown(Panel.BAG, from_turn=4)),
    Lesson("shares", tr("With Info on, pointing at a mark shows what each charm adds."), _shares),
    Lesson("plumb line", tr("The dot is this plumb line. Keep it inside the outline on the stone."), _plumb_line),
    Lesson("coming wind", tr("The next wind will push your weight to the ring."), _coming_wind),
    Lesson("coming thaw", tr("After the thaw, only the shaded part holds you up."), _coming_thaw),
    Lesson("cascade", tr("Your die set off a cascade of smaller ones, which land at random."), _cascade),
    Lesson(
        "full die", tr("A die can touch one die for each pip. This dark one is full, and takes no more."), _full_die
    ),
    Lesson("preview", tr("Point at a mark. Small clear dice show where its cascade is likely to land."), _preview),
    Lesson(
        "look",
        tr("Faint marks lie behind the dice. Drag with the right button, or use the arrows, to look."),
        _hidden_side,
    ),
    Lesson("pips", tr("Solid pips count the neighbours that a die can still take. Hollow ones are used."), _pips),
    Lesson("dealt", tr("This is your die, and then the cascade that it will bring."), _dealt),
    Lesson("short cascade", tr("The cascade stopped here, since the next die had no room."), _short_cascade),
    Lesson(PAR, tr("Win within these turns to earn an extra star."), _par),
    Lesson("white", tr("Dice with this emblem never fill."), _white_die),
    Lesson("shifts", tr("While you point at a mark, small dots show where the weight may go."), _shifts),
)


class DueLesson(NamedTuple):
    lesson: Lesson
    subject: Subject
    waiting: int  # how many more are due


class Teacher:
    """Chooses the lesson to show. One counts as read when the player asks for the next, or moves while it is shown."""

    def __init__(self, store: LessonsRead) -> None:
        self.due: DueLesson | None = None
        self._store, self._read = store, store.names()
        self._is_resting = False

    def has_taught(self, name: str) -> bool:
        return name in self._read or (self.due is not None and self.due.lesson.name == name)

    def consider(self, now: Situation | None) -> None:
        """Choose a lesson for this situation, or none without one. A lesson that is shown stays while it is due."""
        unread = [lesson for lesson in LESSONS if lesson.name not in self._read] if now and not self._is_resting else []
        found = {lesson: subject for lesson in unread if now and (subject := lesson.subject(now))}
        lesson = self.due.lesson if self.due and self.due.lesson in found else next(iter(found), None)
        # All that is new in a level can be read before the first move. After it, lessons come one a turn.
        waiting = len(found) - 1 if now and not now.game.turns else 0
        self.due = DueLesson(lesson, found[lesson], waiting) if lesson else None

    def dismiss(self) -> None:
        self._is_resting = self.due is not None and not self.due.waiting
        self._mark_read()

    def follow_move(self) -> None:
        self._is_resting = False
        self._mark_read()

    def _mark_read(self) -> None:
        if self.due:
            self._read.add(self.due.lesson.name)
            self._store.add(self.due.lesson.name)
        self.due = None
