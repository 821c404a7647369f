"""This module chooses the tower screen's remarks: lessons, the tip, hints, refusals and the warning of a dead end."""

from collections.abc import Callable, Iterator, Sequence

from diedie.campaign.catalogue import WORLDS, campaign
from diedie.campaign.course import Course
from diedie.sentences import tell_refusal
from diedie.tower.dead_ends import CutOff, first_cut_off, is_short_of_room
from diedie.tower.dice import DieKind
from diedie.tower.lattice import Cell
from diedie.tower.level import Luck
from diedie.tower.rules import Game
from diedie.tower.structure import Structure
from diedie.ui.input.aiming import Aim
from diedie.ui.input.commands import Command
from diedie.ui.screens import hud
from diedie.ui.screens.context import Context
from diedie.ui.screens.hud import Remark
from diedie.ui.screens.hud_layout import HudLayout
from diedie.ui.screens.screen import KeyAction, Screen
from diedie.ui.screens.tower.pay_tags import pay_of, pay_remark
from diedie.ui.screens.tower.table import TowerTable
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Action, Canvas
from diedie.ui.toolkit.column import ButtonSpec, Column
from diedie.ui.toolkit.widgets import LABEL, SMALL
from diedie.words import counted, filled_in

_SEALING = "A full die closes the cells round it. If no open cell is left for any die, you are sealed in and lose."


class Guidance:
    """Chooses the remarks, and shows the card for a finish that is cut off."""

    def __init__(self, screen: Screen, context: Context, table: TowerTable, course: Course) -> None:
        self.cut_off: CutOff | None = None
        self._context, self._table, self._level = context, table, course.level
        self._remarks, self._card = screen.new_canvas(), screen.new_canvas()
        # A tip gives a level's idea away, so after the first world it waits to be asked for.
        self._is_tip_held = any(each.id == course.id and each.world != WORLDS[0] for each in campaign())
        self._tip_turn = 0  # on which it is a remark, where the title has no room for it
        self._goal, self._first_short_turn = table.tip, -1
        self._go_back: Action | None = None
        self._marked: CutOff | None = None
        self._turns = 0

    def follow(self, games: Sequence[Game], going_back: Callable[[int], Action | None]) -> None:
        """Take note that the game has changed. `games` are its states so far."""
        self.cut_off = cut_off = None if games[-1].is_over else first_cut_off(games)
        self._go_back = going_back(cut_off.turn - 1) if cut_off and cut_off.turn else None
        short = (game.turns for game in games[1:] if is_short_of_room(game.structure))
        self._first_short_turn = -1 if self._level.luck is Luck.WORST else next(short, -1)
        self._turns = games[-1].turns

    def keys(self) -> list[KeyAction]:
        keys = [KeyAction(Command.GO_BACK, "", self._go_back)] if self._go_back else []
        return [*keys, KeyAction(Command.TIP, "Tip", self._show_tip)] if self._is_tip_held else keys

    def show(self, game: Game, aim: Aim, hint: str, news: list[Remark]) -> None:
        context, scene = self._context, self._table.scene
        self._table.tip = self._goal if self._is_tip_held else self._level.tip or self._goal
        self._remarks.show(hud.paint_remarks, scene.camera.clear, [*news, *self._on_game(game, aim, hint)])
        cut_off = None if scene.tower.is_popping else self.cut_off
        self._card.show_if(_paint_cut_off, cut_off, self._go_back, context.keymap.name(Command.GO_BACK))
        if cut_off is not self._marked:
            self._marked = cut_off
            scene.markers.show_cut_off(cut_off.culprits if cut_off else ())

    def _show_tip(self) -> None:
        self._is_tip_held, self._tip_turn = False, self._turns

    def _on_game(self, game: Game, aim: Aim, hint: str) -> Iterator[Remark]:
        """Yield the remarks. The pointer never displaces a hint or a lesson, as it often rests on an illegal cell."""
        if game.dealt is None:
            return
        lesson = self._lesson(game, game.dealt)
        if hint:
            yield f"Hint: {self._context.keymap.fill_in(hint)}", theme.HINT
        elif lesson:
            yield lesson, theme.CREAM
        if aim.cell and aim.cell in game.level.glass_cells and game.structure.is_legal(aim.cell, game.dealt):
            yield "That cell is glass. A die there would shatter it.", theme.BAD
        elif aim.cell and (refusal := game.structure.refusal(aim.cell, game.dealt)):
            yield tell_refusal(refusal), theme.BAD
        elif aim.die and not (hint or lesson) and (words := " ".join(_about_die(game.structure, aim.die))):
            yield words, theme.MUTED

    def _lesson(self, game: Game, dealt: DieKind) -> str:
        if self.cut_off:
            return ""
        if game.turns == self._first_short_turn:
            return _SEALING
        if prompt := game.level.prompt_at(game.turns + 1):
            return self._context.keymap.fill_in(filled_in(prompt, lesson_words(dealt)))
        is_due = self._context.overlay.is_compact and not self._is_tip_held and game.turns == self._tip_turn
        # A finish can be seen, but how points are won has to be told.
        tip = game.level.tip or ("" if game.level.goal.has_finish else self._goal)
        return tip if is_due else ""


def _about_die(structure: Structure, cell: Cell) -> Iterator[str]:
    if structure.level.goal.target and pay_of(structure, cell):
        yield pay_remark(structure, cell)
    if (weight := structure.dice[cell].weight) > 1:
        yield f"This die weighs as much as {weight} others."


def lesson_words(dealt: DieKind) -> dict[str, str]:
    """Return the words that a level's prompts may name in braces, besides the player's keys."""
    *others, last = [colour.value for colour in dealt.chain[1:]] or ["nothing more"]
    cascade = f"{', '.join(others)} and then {last}" if others else last
    return {"dealt": str(dealt), "cascade": cascade, "limit": counted(dealt.limit, "die", "dice")}


def _paint_cut_off(canvas: Canvas, cut_off: CutOff, go_back: Action | None, key: str) -> None:
    """Paint the warning in the place of the odds, which no longer matter."""
    layout = HudLayout.of(canvas.overlay)
    area = layout.below(layout.deal, 0)
    with Column(canvas, area.x, area.y + 2, area.width).panel(theme.SHEET, layout.pad, rim=theme.BAD) as column:
        column.heading("A gem is cut off" if cut_off.is_of_a_gem else "The finish is cut off", theme.BAD, LABEL)
        if not cut_off.turn:
            cause = "No way leads there from the start."
        elif len(cut_off.culprits) == 1:
            cause = f"On turn {cut_off.turn} the marked die filled, and closed the last way there."
        else:
            cause = f"On turn {cut_off.turn} the marked dice filled, and closed the last way there."
        column.paragraph(cause, SMALL)
        if go_back:
            column.buttons([ButtonSpec(f"Back to turn {cut_off.turn}", go_back, key, is_main=True)], height=40)
