"""The editor's screen puts a level on the table, with a pen and keys to change it."""

from collections.abc import Callable
from functools import partial
from operator import add

from diedie.errors import BadInput
from diedie.session.editor import EditorSession
from diedie.tower.editing.faults import finish_cells_too_low
from diedie.tower.editing.pen import Pen, Tool
from diedie.tower.formats.record import Record
from diedie.tower.lattice import Box
from diedie.tower.level import Level
from diedie.ui.input.commands import Command, InputContext
from diedie.ui.scene.camera.controls import CameraControls
from diedie.ui.scene.draft_scene import DraftScene
from diedie.ui.screens import hud, key_bar
from diedie.ui.screens.context import Context
from diedie.ui.screens.dialog import Dialog
from diedie.ui.screens.editor import panels, remarks
from diedie.ui.screens.editor.details import DetailsDialog, NotSavedDialog, melting_form, title_form, weight_form
from diedie.ui.screens.editor.open_dialog import OpenDialog
from diedie.ui.screens.editor.pen_input import PenInput
from diedie.ui.screens.editor.proof import on_proof, paint_proof
from diedie.ui.screens.editor.rating import RatingDialog
from diedie.ui.screens.editor.schedules import lessons_dialog, wind_dialog
from diedie.ui.screens.hud_layout import HudLayout
from diedie.ui.screens.question import QuestionDialog
from diedie.ui.screens.routes import Page, ToDraft, ToPlaytest, ToReplay
from diedie.ui.screens.screen import KeyAction, Screen, ScreenKind
from diedie.ui.screens.sharing import ShareDialog
from diedie.ui.toolkit import theme
from diedie.words import sentence, tr, tr_as


class EditorScreen(Screen):
    """Turns the pen and the keys into edits for its session, and shows the level as it stands."""

    kind = ScreenKind.EDITOR

    def __init__(self, context: Context, route: ToDraft) -> None:
        super().__init__(context.overlay)
        session = route.session
        self.session, self._context = session, context
        self.scene = DraftScene(context.stage, context.camera, session.level)
        self.camera_controls = CameraControls(context.input, context.profile.settings, self.scene)
        pen = route.pen or Pen.beside_start(session.level)
        self.pen_input = PenInput(context.input, session, self.scene, pen, self._edit)
        self._title, self._pen, self._figures, self._remarks, self._key_bar = (self.new_canvas() for _ in range(5))
        self._news = None if route.pen else remarks.on_opening(session, context.keymap)
        self._lattice, self._will_return = session.level.lattice, False
        self._fit_window()
        if route.pose:
            context.camera.send(route.pose, at_once=True)
        else:
            self.scene.open()

    @property
    def input_context(self) -> InputContext:
        return InputContext.EDITOR

    def keys(self) -> list[KeyAction]:
        session, pen_input = self.session, self.pen_input
        is_playable = not (session.fault and session.fault.stops_play)
        return [
            KeyAction(Command.UNDO, tr("Undo"), session.undo if session.draft.can_undo else None),
            KeyAction(Command.REDO, tr("Redo"), session.redo if session.draft.can_redo else None),
            KeyAction(Command.DETAILS, tr("Details"), self._details),
            KeyAction(Command.WIND, tr("Wind"), self._winds),
            KeyAction(Command.LESSONS, tr("Lessons"), self._lessons),
            KeyAction(Command.TRY, tr_as("try a level", "Play"), self._try if is_playable else None),
            KeyAction(
                Command.RATE, tr_as("verb", "Rate"), None if session.fault or session.level.puzzle else self._rate
            ),
            KeyAction(Command.SAVE, tr("Save"), self._save),
            KeyAction(Command.SAVE_AS, tr("Save as"), self._ask_title),
            KeyAction(Command.SHARE, tr("Share"), self._share if is_playable else None),
            KeyAction(Command.OPEN, tr("Open"), self._open),
            *self._context.leaving_keys(),
            *(
                KeyAction(key, "", partial(self._take, pen_input.pen.holding(tool)))
                for tool, key in panels.TOOLS.items()
            ),
            KeyAction(Command.RAISE, "", partial(pen_input.climb, 1)),
            KeyAction(Command.LOWER, "", partial(pen_input.climb, -1)),
            KeyAction(Command.COLOUR, "", partial(self._take, pen_input.pen.with_next_colour())),
            KeyAction(Command.WEIGHT, "", self._ask_number),
            *(key._replace(label="") for key in self._selection_keys()),
            KeyAction(Command.RULES, "", self._help),
        ]

    def press(self, button: str, command: Command | None) -> bool:
        self._news = None
        if self.pen_input.dragged_with and self.pen_input.press(button, command):
            return True  # while a box is dragged, the wheel is for its height
        return (
            self.camera_controls.press(button, command)
            or self.pen_input.press(button, command)
            or super().press(button, command)
        )

    def release(self, button: str) -> None:
        self.camera_controls.release(button)
        self.pen_input.release(button)

    def back_out(self) -> bool:
        return self.pen_input.cancel() or self.pen_input.selector.let_go()

    def update(self, seconds: float) -> None:
        level, fault = self.session.level, self.session.fault
        self._fit_window()
        if level.lattice is not self._lattice:
            self._lattice, self.pen_input.pen = (
                level.lattice,
                self.pen_input.pen.lifted().moved((0, 0, 0), level.lattice),
            )
            self.scene.follow(level, self.pen_input.pen, None)
            self.scene.open(at_once=False)
        if not self.is_covered:
            self.camera_controls.update(seconds)
        self.scene.advance(seconds)
        self.pen_input.update(
            self.is_covered, may_point=not (self.is_covered or self.pointed() or self.camera_controls.is_dragging)
        )
        self.scene.follow(level, self.pen_input.pen, fault.die if fault else None, self._selected_box())
        self.session.rating_job.update(level)
        self.session.proof_job.update(level if level.puzzle and not (fault and fault.stops_play) else None)
        self._show_panels(level)

    def close(self) -> None:
        super().close()
        if not self._will_return:
            self.session.rating_job.cancel()
            self.session.proof_job.update(None)
        self.scene.destroy()

    def _fit_window(self) -> None:
        layout = HudLayout.of(self._context.overlay)
        self.scene.camera.fit_window(layout.whole, layout.clear_of(panels.figures_area(layout)))

    def _show_panels(self, level: Level) -> None:
        pen, proof_job, keymap = self.pen_input.pen, self.session.proof_job, self._context.keymap
        settings = self._context.settings
        tip = level.tip or tr(
            "{details} sets the title, a tip, the goal and the deck.", details=keymap.name(Command.DETAILS)
        )
        self._title.show(hud.paint_title, remarks.caption(self.session), level.title, tip)
        self._pen.show(
            panels.paint_pen,
            pen,
            level,
            panels.PenActions(self._take, self.pen_input.climb, self._ask_number, self._selection_keys()),
            settings,
        )
        self._show_figures(level)
        said = [
            self._news,
            remarks.on_fault(self.session.fault)
            if self.session.fault
            else on_proof(proof_job.proof, proof_job.failure),
        ]
        if self.pen_input.selector.selection and (not pen.anchor or self.pen_input.carried_by):
            said.append(remarks.on_selection(keymap))
        elif pen.anchor or not any(said):
            said.append(remarks.on_pen(pen, level.lattice, bool(self.pen_input.dragged_with), keymap))
        self._remarks.show(hud.paint_remarks, self.scene.camera.clear, list(filter(None, said)))
        self._key_bar.show(key_bar.paint, [key for key in self.keys() if key.label], keymap, remarks.tips)

    def _show_figures(self, level: Level) -> None:
        rating, proving, vision = self.session.rating_job, self.session.proof_job, self._context.settings.vision
        if level.puzzle:
            state = tr("Not proved.") if proving.failure or self.session.fault else tr("It is being proved.")
            self._figures.show(paint_proof, level, proving.proof, state, self._details, vision)
        else:
            facts = level, rating.rating, rating.is_running, self._details, self._rate, vision
            self._figures.show(panels.paint_figures, *facts)

    def _help(self) -> None:
        answers = {
            tr("The tower's rules"): self._context.going(Page.TOWER_RULES),
            tr("Back to the level"): lambda: None,
        }
        self._context.dialogs.open(
            QuestionDialog(self._context, tr("The editor"), remarks.manual(self._context.keymap), answers)
        )

    def _take(self, pen: Pen) -> None:
        self.pen_input.take(pen)

    def _edit(self, change: Callable[[Level], Level]) -> bool:
        before = self.session.level
        try:
            self.session.change(change(before))
        except BadInput as error:
            self._news = sentence(str(error)), theme.BAD
            return False
        if finish_cells_too_low(self.session.level) > finish_cells_too_low(before):
            self._news = remarks.on_low_finish(self._context.keymap)
        self._context.sounds.play("tap")
        return True

    def _selection_keys(self) -> list[KeyAction]:
        has_one = self.pen_input.selector.selection is not None
        return [
            KeyAction(Command.COPY, tr("Copy"), self._copy if has_one else None),
            KeyAction(Command.MIRROR, tr("Mirror") if has_one else tr("Mirror it all"), self._mirror),
            KeyAction(Command.DELETE, tr("Delete"), self.pen_input.selector.delete if has_one else None),
        ]

    def _copy(self) -> None:
        self.pen_input.selector.copy(self.pen_input.step(1, 0))

    def _mirror(self) -> None:
        self.pen_input.selector.mirror(self.pen_input.step(1, 0))

    def _selected_box(self) -> Box | None:
        selection, by = self.pen_input.selector.selection, self.pen_input.carried_by
        if not selection:
            return None
        return Box(*(tuple(map(add, corner, by or (0, 0, 0))) for corner in selection.box))

    def _ask_number(self) -> None:
        context, pen = self._context, self.pen_input.pen
        if pen.tool is Tool.ICE:
            context.dialogs.open(melting_form(context, pen.melts, lambda turn: self._take(pen.melting(turn))))
        else:
            context.dialogs.open(weight_form(context, pen.die.weight, lambda weight: self._take(pen.weighing(weight))))

    def _open_dialog(self, make: Callable[[Context, EditorSession], Dialog]) -> None:
        self._context.dialogs.open(make(self._context, self.session))

    def _details(self) -> None:
        self._open_dialog(DetailsDialog)

    def _winds(self) -> None:
        self._open_dialog(wind_dialog)

    def _lessons(self) -> None:
        self._open_dialog(lessons_dialog)

    def _try(self) -> None:
        self._context.go(ToPlaytest(self._way_back()))

    def _watch(self, record: Record) -> None:
        self._context.go(ToReplay(record, self._way_back()))

    def _way_back(self) -> ToDraft:
        self._will_return = True
        return ToDraft(self.session, self.pen_input.pen.lifted(), self.scene.camera.goal)

    def _rate(self) -> None:
        self.session.rating_job.start(self.session.level)
        self._context.dialogs.open(RatingDialog(self._context, self.session, self._watch))

    def _save(self) -> None:
        if self.session.lacks_name:
            self._ask_title()
            return
        try:
            self._news = remarks.on_saving(self.session.save(), self.session.fault)
        except BadInput as error:
            elsewhere = partial(self._save_as, self.session.level.title)
            self._context.dialogs.open(NotSavedDialog(self._context, str(error), elsewhere))

    def _ask_title(self) -> None:
        self._context.dialogs.open(title_form(self._context, self._save_as, self.session.level.title))

    def _save_as(self, title: str) -> None:
        self._news = remarks.on_saving(self.session.save_as(title), self.session.fault)

    def _share(self) -> None:
        self._context.dialogs.open(ShareDialog(self._context, self.session.level))

    def _open(self) -> None:
        self._context.dialogs.open(OpenDialog(self._context, self.session.key))
