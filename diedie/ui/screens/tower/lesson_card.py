"""A lesson is shown on a small card beside the tower, with a line to the thing that it is about."""

from itertools import pairwise

import numpy as np

from diedie.session.lessons import Panel, Situation, Teacher
from diedie.tower.lattice import Point
from diedie.ui.art.outlines import circle
from diedie.ui.input.commands import Command
from diedie.ui.screens.context import Context
from diedie.ui.screens.screen import KeyAction, Screen
from diedie.ui.screens.tower.placing import clear_place
from diedie.ui.screens.tower.table import TowerTable
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Action, Canvas
from diedie.ui.toolkit.geometry2d import Point2D, Rect
from diedie.ui.toolkit.widgets import LABEL, TAG

_PAD, _GAP = 12, 26


class LessonView:
    """Shows the lesson that the teacher chooses, and keeps its line on the subject as the camera moves."""

    def __init__(self, screen: Screen, context: Context, table: TowerTable) -> None:
        self.teacher = Teacher(context.profile.lessons)
        self.area: Rect | None = None
        self._context, self._table = context, table
        self._line, self._ring, self._card = table.lesson_line, table.lesson_ring, screen.new_canvas()
        self._considered: object = None
        self._placed: tuple[Rect, Point] = Rect(0, 0, 0, 0), (0, 0, 0)
        self._placed_for: object = None
        self._placed_in_view: object = None
        self._last_view: object = None

    def keys(self) -> list[KeyAction]:
        return [KeyAction(Command.NEXT_LESSON, "", self._dismiss)] if self.area else []

    def show(self, now: Situation | None) -> None:
        """Show the lesson for this situation, or none without one."""
        facts = now and (now.game, len(now.odds_at), now.does_balance_matter, now.panels)
        if facts != self._considered:
            self._considered = facts
            self.teacher.consider(now)
        if not (due := self.teacher.due):
            self.area = None
            for canvas in (self._line, self._ring, self._card):
                canvas.clear()
            return
        context, panels = self._context, self._table.panels
        key = context.keymap.name(Command.NEXT_LESSON) if context.input.is_off_mouse else ""
        size = self._card.show(_paint_card, context.keymap.fill_in(due.lesson.text), due.waiting, key, self._dismiss)
        if isinstance(due.subject, Panel):
            self.area, spot = _beside_panel(size, panels.areas.get(due.subject, panels.lowest_card), panels.clear)
        else:
            self.area, point = self._beside_tower(size, due.subject)
            spot = context.camera.on_screen(np.array(point))
        self._card.move_to((self.area.x, self.area.y))
        rounded = round(spot[0]), round(spot[1])
        ring = 0 if isinstance(due.subject, Panel) else self._ring_radius
        self._line.show(_paint_line, self.area, rounded, ring)
        self._ring.show_if(_paint_ring, ring or None)
        self._ring.move_to(rounded)

    @property
    def _ring_radius(self) -> int:
        """The ring is wider than a die, so that it hides nothing of its subject."""
        return round(min(max(0.62 * self._context.camera.die_size, 15), 44))

    def _dismiss(self) -> None:
        self.teacher.dismiss()
        self._considered = None

    def _beside_tower(self, size: Rect, subject: tuple[Point, ...]) -> tuple[Rect, Point]:
        """Choose a point of the subject, and a place for the card that is clear of it, the panels and the dice.

        The card stays where it is while the player turns the camera, so that it does not hop about.
        """
        scene, panels = self._table.scene, self._table.panels
        camera, layout = scene.camera, panels.layout
        left = (
            layout.left if self._context.settings.shows_info else layout.left._replace(height=panels.lowest_card.bottom)
        )
        facts, view = (
            (size, subject, panels.clear, left, panels.right_column),
            (camera.goal, camera.pose == camera.goal),
        )
        is_steady, self._last_view = view == self._last_view, view
        if facts != self._placed_for or (is_steady and view != self._placed_in_view):
            self._placed_for, self._placed_in_view = facts, view
            point = next(filter(self._is_in_view, subject), subject[0])
            x, y, _ = camera.squares_on_screen(np.array([point]), camera.goal)[0]
            within = layout.whole._replace(height=panels.clear.bottom + layout.edge).inset(layout.edge)
            barred = left.inset(-6), panels.right_column.inset(-6), Rect(x, y, 0, 0).inset(-self._ring_radius - _GAP)
            strip = (area.inset(-6) for area in panels.strip_areas.values())
            self._placed = clear_place(scene, size, (x + 1, y - _GAP), within, [*barred, *strip]), point
        return self._placed

    def _is_in_view(self, point: Point) -> bool:
        spot = self._context.camera.on_screen(np.array(point))
        return self._table.panels.clear.holds(spot) and self._table.scene.middle_at(spot) in (None, point)


def _beside_panel(size: Rect, panel: Rect, clear: Rect) -> tuple[Rect, Point2D]:
    """Return the card's place, and the point on the panel's edge at which its line ends."""
    x, y = panel.middle
    if clear.x <= panel.x < clear.right:
        left = min(max(x - size.width / 2, clear.x), clear.right - size.width)
        return size.moved(left, clear.y + _GAP / 2), (x, panel.bottom)
    top = max(panel.y, clear.y, y - size.height / 2)
    if panel.x < clear.x:
        return size.moved(panel.right + _GAP, top), (panel.right, y)
    return size.moved(panel.x - _GAP - size.width, top), (panel.x, y)


def _paint_card(canvas: Canvas, text: str, waiting: int, key: str, dismiss: Action) -> Rect:
    """Paint the card at the canvas's origin, and return its area. Each lesson that is waiting has a dot."""
    width, style = (176, TAG) if canvas.overlay.is_compact else (212, LABEL._replace(size=16))
    lines, style = canvas.typesetter.block(text, style, width - 2 * _PAD, most_lines=5)
    area = Rect(0, 0, width, len(lines) * style.leading + 2 * _PAD - 4 + 20 * bool(waiting or key))
    is_pointed = canvas.hotspot(area, dismiss, is_tab_stop=False)
    canvas.box(area.moved(0, 3), theme.SHADE, 13)
    canvas.box(area, theme.mixed(theme.CREAM, theme.GOLD, 0.25 * is_pointed), 13)
    canvas.lines(lines, (_PAD, _PAD - 2), style, theme.INK)
    right, y = area.right - _PAD - 9, area.bottom - 17
    if waiting:
        for dot in range(min(waiting + 1, 10)):
            canvas.disc((_PAD + 4 + 10 * dot, y), 3, theme.faded(theme.INK, 0.3 if dot else 1))
        canvas.disc((right, y), 11, theme.INK)
        widgets.pointer_mark(canvas, (right + 1, y), 11, theme.CREAM)
    if key:
        canvas.text(key, (right + (-16 if waiting else 9), y), TAG._replace(size=12.5), theme.TRACK, align=1, most=60)
    return area


def _paint_line(canvas: Canvas, card: Rect, spot: Point2D, radius: float) -> None:
    """Draw from the nearest part of the card to the spot, or to a ring of that radius round it."""
    inner, end = card.inset(12), complex(*spot)
    start = complex(min(max(spot[0], inner.x), inner.right), min(max(spot[1], inner.y), inner.bottom))
    _paint_path(canvas, [start, end - radius * (end - start) / max(1.0, abs(end - start))])


def _paint_ring(canvas: Canvas, radius: int) -> None:
    corners = circle(0, radius, 24)
    _paint_path(canvas, [*corners, corners[0]])


def _paint_path(canvas: Canvas, points: list[complex]) -> None:
    for width, colour in ((4.5, theme.INK), (2, theme.CREAM)):
        for one, other in pairwise(points):
            canvas.line((one.real, one.imag), (other.real, other.imag), width, colour)
