"""This module chooses the tower screen's remarks: prompts, the tip, hints, refusals and the warning of a dead end."""

from collections.abc import Callable, Iterator, Sequence

from diedie.campaign.catalogue import campaign
from diedie.campaign.course import Course, level_text
from diedie.sentences import tell_refusal
from diedie.session.valuable_dice import pay_of
from diedie.tower.dead_ends import CutOff, first_cut_off
from diedie.tower.dice import DieKind
from diedie.tower.lattice import Cell
from diedie.tower.rules import Game
from diedie.tower.structure import Structure
from diedie.ui.input.aiming import Aim
from diedie.ui.input.commands import Command
from diedie.ui.screens.context import Context
from diedie.ui.screens.hud import Remark
from diedie.ui.screens.screen import KeyAction, Screen
from diedie.ui.screens.tower.panels.layout import TowerLayout, column_below
from diedie.ui.screens.tower.pay_tags import pay_remark
from diedie.ui.screens.tower.table import TowerTable
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Action, Canvas
from diedie.ui.toolkit.column import ButtonSpec
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.widgets import HEADING, LEAD, SMALL
from diedie.words import filled_in, joined, listed, plural, tr

# These are keyed by whether a gem is cut off, and then by whether no die, one die or several did it.
_CUT_OFFS = {
    False: (
        tr("No way leads to the finish."),
        tr("On turn {turn} the marked die filled, and blocked the last way to the finish."),
        tr("On turn {turn} the marked dice filled, and blocked the last way to the finish."),
    ),
    True: (
        tr("No way leads to one of the gems."),
        tr("On turn {turn} the marked die filled, and blocked the last way to a gem."),
        tr("On turn {turn} the marked dice filled, and blocked the last way to a gem."),
    ),
}


class Guidance:
    """Chooses the remarks, and shows the card for a finish that is cut off."""

    def __init__(self, screen: Screen, context: Context, table: TowerTable, course: Course) -> None:
        self.cut_off: CutOff | None = None
        self._screen_keys, self._context, self._table = screen.keys, context, table
        self._card = screen.new_canvas()
        self._course, self._tip = course, course.tip or _goal_of(course)
        self._tip_turn: int | None = None  # on which the player has asked for it
        # The tip of a campaign level gives its idea away, so it waits to be asked for.
        self._opening = "" if any(each.id == course.id for each in campaign()) else course.tip
        self._go_back: Action | None = None
        self._marked: CutOff | None = None
        self._turns = 0

    def follow(self, games: Sequence[Game], is_settled: bool, going_back: Callable[[int], Action | None]) -> None:
        """Take note that the game has changed. `games` are its states so far.

        A game `is_settled` if its end or its refutation is on screen, and a cut-off then needs no card.
        """
        self.cut_off = cut_off = None if is_settled else first_cut_off(games)
        self._go_back = going_back(cut_off.turn - 1) if cut_off and cut_off.turn else None
        self._turns = games[-1].turns

    def keys(self) -> list[KeyAction]:
        return [KeyAction(Command.GO_BACK, "", self._go_back), KeyAction(Command.TIP, tr("Tip"), self._toggle_tip)]

    def show(self, game: Game, aim: Aim, hint: str, news: list[Remark], is_quiet: bool) -> None:
        """Show the remarks. While it `is_quiet`, the level's own prompt waits, so that one thing is said at a time."""
        scene, panels = self._table.scene, self._table.panels
        remarks = [*news, *self._on_game(game, aim, hint, is_quiet)]
        self._table.show_remarks(remarks)
        cut_off = None if scene.tower.is_popping else self.cut_off
        buttons = list(self._ways_out(cut_off)) if cut_off else []
        self._card.show_if(_paint_cut_off, cut_off, buttons, panels.lowest_card)
        if cut_off is not self._marked:
            self._marked = cut_off
            scene.markers.show_cut_off(cut_off.culprits if cut_off else ())

    def _ways_out(self, cut_off: CutOff) -> Iterator[ButtonSpec]:
        name = self._context.keymap.name
        if self._go_back:
            yield ButtonSpec(
                tr("Back to turn {turn}", turn=cut_off.turn), self._go_back, name(Command.GO_BACK), is_main=True
            )
        reset = next((key for key in self._screen_keys() if key.command is Command.RESET), None)
        if reset and reset.action:
            yield ButtonSpec(reset.label, reset.action, name(Command.RESET))

    def _toggle_tip(self) -> None:
        self._tip_turn = None if self._tip_turn == self._turns else self._turns

    def _on_game(self, game: Game, aim: Aim, hint: str, is_quiet: bool) -> Iterator[Remark]:
        """Yield the remarks. The pointer never displaces a hint or a prompt, as it often rests on an illegal cell."""
        if game.dealt is None:
            return
        prompt = "" if self.cut_off else self._prompt(game, game.dealt, is_quiet)
        if hint:
            yield tr("Hint: {advice}", advice=self._context.keymap.fill_in(hint)), theme.HINT
        elif prompt:
            yield prompt, theme.CREAM
        if aim.cell and aim.cell in game.level.glass_cells and game.structure.is_legal(aim.cell, game.dealt):
            yield tr("That cell is glass. A die there would shatter it."), theme.BAD
        elif aim.cell and (refusal := game.structure.refusal(aim.cell, game.dealt)):
            yield tell_refusal(refusal), theme.BAD
        elif aim.die and not (hint or prompt) and (words := joined(_about_die(game.structure, aim.die))):
            yield words, theme.MUTED

    def _prompt(self, game: Game, dealt: DieKind, is_quiet: bool) -> str:
        if game.turns == self._tip_turn:
            return self._tip
        if is_quiet:
            return ""
        text = level_text(self._course.id, game.level.prompt_at(game.turns + 1))
        prompt = self._context.keymap.fill_in(filled_in(text, prompt_words(dealt)))
        return prompt or ("" if game.turns else self._opening)


def _goal_of(course: Course) -> str:
    """Say what a level asks for, in place of the tip that it lacks."""
    level = course.level
    if course.mode.scores_height:
        return tr("Build as high as you can.")
    if level.goal.target:
        return tr("Fill dice until the points reach the target. The higher the die, the more it pays.")
    if level.gems:
        return tr("Put a die on every gem, and reach the finish.")
    return tr("Get a die into the gold box.") if level.finish else tr("Build as high as the gold ring.")


def _about_die(structure: Structure, cell: Cell) -> Iterator[str]:
    if structure.level.goal.target and pay_of(structure, cell):
        yield pay_remark(structure, cell)
    if (weight := structure.dice[cell].weight) > 1:
        yield plural(
            weight,
            "The die under the pointer weighs as much as {count} other.",
            "The die under the pointer weighs as much as {count} others.",
        )


def prompt_words(dealt: DieKind) -> dict[str, str]:
    """Return the words that a level's prompts may name in braces, besides the player's keys."""
    *others, last = [colour.phrase for colour in dealt.chain[1:]] or [tr("nothing more")]
    # Translators: These are the colours of a cascade, as in "green, blue and then purple".
    cascade = tr("{colours} and then {last}", colours=listed(others), last=last) if others else last
    return {"dealt": dealt.phrase, "cascade": cascade, "limit": plural(dealt.limit, "{count} die", "{count} dice")}


def _paint_cut_off(canvas: Canvas, cut_off: CutOff, buttons: list[ButtonSpec], above: Rect) -> None:
    """Paint a card like that of a lost game, although the rules let this one go on."""
    layout, causes = TowerLayout.of(canvas), _CUT_OFFS[cut_off.is_of_a_gem]
    with column_below(canvas, above).panel(theme.SHEET, layout.pad, rim=theme.BAD) as column:
        column.heading(tr("No way to win"), theme.BAD, LEAD if layout.is_compact else HEADING)
        column.paragraph(causes[min(2, len(cut_off.culprits))].format(turn=cut_off.turn), SMALL)
        for button in buttons[: 1 if layout.is_compact else None]:
            column.buttons([button], height=36, gap=8)
