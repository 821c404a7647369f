"""The editor's screen: a level on the table, a pen, and the keys."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from diedie.campaign.course import Course
from diedie.errors import BadInput
from diedie.profile.controls import Command, Where
from diedie.profile.drafts import Drafts
from diedie.profile.workbench import Workbench
from diedie.tower.editing.pen import Pen
from diedie.tower.level import Level
from diedie.ui import key_bar, theme
from diedie.ui.canvas import Canvas
from diedie.ui.question import Question
from diedie.ui.scene.draft import DraftView
from diedie.ui.scene.orbit import Pose
from diedie.ui.screen import Key, Screen
from diedie.ui.screens import hud
from diedie.ui.screens.editor import panels, remarks
from diedie.ui.screens.editor.details import DetailsForm, NotSaved, title_form, weight_form
from diedie.ui.screens.editor.drawing import Drawing
from diedie.ui.screens.editor.opener import Opener
from diedie.ui.screens.editor.rating import Rater, RatingDialog
from diedie.ui.screens.plan import Plan
from diedie.ui.screens.sharing import ShareDialog
from diedie.ui.steering import Steering
from diedie.words import sentence

if TYPE_CHECKING:
    from diedie.ui.screens.guide import Guide


def open_editor(guide: Guide, path: Path | None = None) -> None:
    """On that file, or else on the last unsaved work, or else on a new level."""
    drafts = Drafts(guide.shell.database)
    try:
        _edit(guide, Workbench.on_file(drafts, path) if path else Workbench.latest(drafts))
    except BadInput as error:
        guide.shell.notices.tell(str(error), theme.BAD)


def _edit(guide: Guide, bench: Workbench, left: _AsLeft | None = None) -> None:
    guide.shell.open(lambda: Editor(guide, bench, left))


class _AsLeft(NamedTuple):
    """What waits for the player while they try the level."""

    pen: Pen
    pose: Pose
    rater: Rater


class Editor(Screen):
    def __init__(self, guide: Guide, bench: Workbench, left: _AsLeft | None) -> None:
        self.guide, self.shell, self.bench = guide, guide.shell, bench
        super().__init__(self.shell.overlay)
        self.view = DraftView(self.shell.stage, self.shell.orbit, bench.level)
        self.steering = Steering(self.shell, self.view)
        pen, self.rater = (left.pen, left.rater) if left else (Pen.beside_start(bench.level), Rater())
        self.drawing = Drawing(self.shell, bench, self.view, pen, self._draw)
        self._title, self._pen, self._figures, self._remarks, self._key_bar = (self.new_canvas() for _ in range(5))
        self._news = None if left else remarks.on_opening(bench, self.shell.settings.keymap)
        self._lattice = bench.level.lattice
        self._fit_view()
        if left:
            self.view.orbit.send(left.pose, at_once=True)
        else:
            self.view.open()

    @property
    def where(self) -> Where:
        return Where.EDITOR

    def keys(self) -> list[Key]:
        bench, drawing = self.bench, self.drawing
        is_playable = not (bench.fault and bench.fault.stops_play)
        return [
            Key(Command.UNDO, "Undo", bench.undo if bench.draft.can_undo else None),
            Key(Command.REDO, "Redo", bench.redo if bench.draft.can_redo else None),
            Key(Command.DETAILS, "Details", self._details),
            Key(Command.TRY, "Play", self._try if is_playable else None),
            Key(Command.RATE, "Rate", None if bench.fault else self._rate),
            Key(Command.SAVE, "Save", self._save),
            Key(Command.SHARE, "Share", self._share if is_playable else None),
            Key(Command.OPEN, "Open", self._open),
            *self.guide.leaving_keys(),
            *(Key(key, "", partial(self._take, drawing.pen.holding(tool))) for tool, key in panels.TOOLS.items()),
            Key(Command.RAISE, "", partial(drawing.climb, 1)),
            Key(Command.LOWER, "", partial(drawing.climb, -1)),
            Key(Command.COLOUR, "", partial(self._take, drawing.pen.with_next_colour())),
            Key(Command.WEIGHT, "", self._ask_weight),
            Key(Command.RULES, "", self._help),
        ]

    def press(self, button: str, command: Command | None) -> bool:
        self._news = None
        if self.drawing.dragged_with and self.drawing.press(button, command):
            return True  # while a box is dragged, the wheel is for its height
        return (
            self.steering.press(button, command)
            or self.drawing.press(button, command)
            or super().press(button, command)
        )

    def release(self, button: str) -> None:
        self.steering.release(button)
        self.drawing.release(button)

    def back_out(self) -> bool:
        return self.drawing.cancel()

    def update(self, seconds: float) -> None:
        level, fault = self.bench.level, self.bench.fault
        self._fit_view()
        if level.lattice is not self._lattice:
            self._lattice, self.drawing.pen = level.lattice, self.drawing.pen.lifted().moved((0, 0, 0), level.lattice)
            self.view.show(level, self.drawing.pen, None)
            self.view.open(at_once=False)
        if not self.shell.dialog:
            self.steering.update(seconds)
        self.view.update(seconds)
        self.drawing.update(may_point=not (self.shell.dialog or self.pointed() or self.steering.is_dragging))
        self.view.show(level, self.drawing.pen, fault.die if fault else None)
        self.rater.update(level)
        self._paint(level)

    def close(self) -> None:
        super().close()
        self.rater.stop()
        self.view.close()

    def _fit_view(self) -> None:
        plan = Plan.of(self.shell.overlay)
        self.view.orbit.fit_window(plan.whole, plan.clear_of(panels.figures_area(plan)))

    def _paint(self, level: Level) -> None:
        pen, rater, keymap = self.drawing.pen, self.rater, self.shell.settings.keymap
        tip = level.tip or f"{keymap.name(Command.DETAILS)} sets the title, a tip, the goal height and the deck."
        self._title.show(hud.paint_title, remarks.caption(self.bench), level.title, tip)
        self._pen.show(
            panels.paint_pen, pen, level, panels.PenActions(self._take, self.drawing.climb, self._ask_weight)
        )
        self._figures.show(panels.paint_figures, level, rater.rating, rater.is_running, self._details, self._rate)
        said = [self._news, remarks.on_fault(self.bench.fault) if self.bench.fault else None]
        if pen.anchor or not any(said):
            said.append(remarks.on_pen(pen, level.lattice, bool(self.drawing.dragged_with), keymap))
        self._remarks.show(hud.paint_remarks, self.view.orbit.clear, *filter(None, said))
        self._key_bar.show(self._paint_keys, [key for key in self.keys() if key.label])

    def _paint_keys(self, canvas: Canvas, keys: list[Key]) -> None:
        key_bar.paint(canvas, keys, remarks.tips(self.shell.settings.keymap))

    def _help(self) -> None:
        answers = {"The tower's rules": self.guide.rules, "Back to the level": lambda: None}
        self.shell.open_dialog(Question(self.shell, "The editor", remarks.manual(self.shell.settings.keymap), answers))

    def _take(self, pen: Pen) -> None:
        self.drawing.pen = pen

    def _draw(self, pen: Pen) -> None:
        try:
            self.bench.change(pen.drawn_on(self.bench.level))
            self.shell.sounds.play("tap")
        except BadInput as error:
            self._news = sentence(str(error)), theme.BAD

    def _ask_weight(self) -> None:
        pen = self.drawing.pen
        self.shell.open_dialog(weight_form(self.shell, pen.die.weight, lambda weight: self._take(pen.weighing(weight))))

    def _details(self) -> None:
        self.shell.open_dialog(DetailsForm(self.shell, self.bench))

    def _try(self) -> None:
        left = _AsLeft(self.drawing.pen.lifted(), self.view.orbit.goal, self.rater)
        self.guide.try_out(Course("my/draft", self.bench.level), partial(_edit, self.guide, self.bench, left))

    def _rate(self) -> None:
        self.rater.start(self.bench.level)
        self.shell.open_dialog(RatingDialog(self.shell, self.bench, self.rater))

    def _save(self) -> None:
        if self.bench.lacks_name:
            self.shell.open_dialog(title_form(self.shell, self._save_titled))
        else:
            self._save_titled(self.bench.level.title)

    def _save_titled(self, title: str) -> None:
        self.bench.change(replace(self.bench.level, title=title))
        try:
            self._news = remarks.on_saving(self.bench.save(), self.bench.fault)
        except BadInput as error:
            self.shell.open_dialog(NotSaved(self.shell, str(error), self._save_as_new))

    def _save_as_new(self) -> None:
        self._news = remarks.on_saving(self.bench.save(as_new=True), self.bench.fault)

    def _share(self) -> None:
        self.shell.open_dialog(ShareDialog(self.shell, self.bench.level))

    def _open(self) -> None:
        self.shell.open_dialog(Opener(self.shell, self.bench.key, partial(_edit, self.guide)))
