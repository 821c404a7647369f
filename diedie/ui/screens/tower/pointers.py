"""A sign at each edge of the view names whatever matters and lies beyond that edge, or behind a panel there."""

from collections.abc import Iterator, Sequence
from math import dist
from typing import NamedTuple

import numpy as np

from diedie.tower.lattice import Floats, Ints, as_array
from diedie.tower.rules import Game
from diedie.ui.art import colours
from diedie.ui.scene.camera.orbit import OrbitCamera
from diedie.ui.scene.level_scene import LevelScene
from diedie.ui.scene.terrain.finish import finish_over
from diedie.ui.scene.tower.strain import footing_corners
from diedie.ui.screens.screen import Screen
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Action, Canvas
from diedie.ui.toolkit.geometry2d import Point2D, Rect
from diedie.ui.toolkit.theme import Rgba
from diedie.ui.toolkit.widgets import TAG
from diedie.words import plural, tr

_HEIGHT, _ARROW_WIDTH, _GAP = 26, 28, 14
_EDGE = 6  # points that are kept between a sign, or anything that counts as seen, and a panel or the window's edge
_ASIDE = 130  # points
_LEFT_BEHIND = 3  # rows below the top of a climb with no finish, beyond which glass needs no sign
_IN_VIEW = -1  # in place of the number of a side


class Sights(NamedTuple):
    """These are the points of a game that a player must be able to find."""

    finish: Floats  # the middle of each part of it
    gems: Floats
    glass: Floats  # indexed by box, then by the box's middle and its two end cells
    footing: Floats  # its corners
    cells: Floats  # the legal ones
    starting_dice: Floats

    @classmethod
    def of(cls, game: Game, can_be_won: bool) -> "Sights":
        structure, level, middles = game.structure, game.level, game.level.lattice.middles
        dice = middles(as_array(list(structure.dice)))
        glass = [box for box in level.glass if can_be_won or box.high[1] >= structure.height - _LEFT_BEHIND]
        low, high = (middles(as_array([box[end] for box in glass])) for end in (0, 1))
        return cls(
            finish_over(level, dice).mean(axis=1) if can_be_won and not structure.touches_finish else dice[:0],
            middles(as_array(structure.gems_left)),
            np.stack([(low + high) / 2, low, high], axis=1),
            footing_corners(structure),
            middles(as_array(structure.legal_cells(game.dealt) if game.dealt else [])),
            dice[:0] if game.turns else dice,
        )


class Pointer(NamedTuple):
    names: tuple[tuple[str, Rgba], ...]  # of what lies that way, with the most important first
    spot: Point2D  # where the first would be on screen


class PointerSigns:
    """Keeps the signs in step with the game and the camera. A click on one steps back to show the whole level."""

    def __init__(self, screen: Screen, scene: LevelScene, can_be_won: bool) -> None:
        self._screen, self._scene, self._can_be_won = screen, scene, can_be_won
        self.avoided: Sequence[Rect] = ()  # as well as the panels, but only by the signs themselves
        self._canvas = screen.new_canvas()
        self._sights: tuple[Game, Sights] | None = None
        self._pointers: list[Pointer] = []
        self._placed_for: object = None
        self._last_goal = scene.camera.goal

    def show(self, game: Game) -> None:
        camera = self._scene.camera
        if game.is_over:
            self._canvas.clear()
            return
        others = (each for each in self._screen.canvases if each is not self._canvas)
        panels = [hotspot.area.moved(*canvas.origin) for canvas in others for hotspot in canvas.hotspots]
        # While the player turns the camera the signs stay as they are, since painting them would slow every frame.
        is_steady, self._last_goal = camera.goal == self._last_goal, camera.goal
        if is_steady and (facts := (game, camera.goal, camera.clear, panels)) != self._placed_for:
            if not self._sights or self._sights[0] != game:
                self._sights = game, Sights.of(game, self._can_be_won)
            self._placed_for, self._pointers = facts, pointers_to(self._sights[1], camera, panels)
        self._canvas.show(_paint_pointers, self._pointers, _view_of(camera), [*panels, *self.avoided], self._step_back)

    def _step_back(self) -> None:
        self._scene.open(at_once=False)


def pointers_to(sights: Sights, camera: OrbitCamera, panels: Sequence[Rect]) -> list[Pointer]:
    """Return a pointer for each side of the view that hides any of the sights, once the camera has reached its goal."""
    view, by_side = _view_of(camera), dict[int, Pointer]()

    def hidden(points: Floats) -> Iterator[tuple[int, Floats]]:
        spots = camera.squares_on_screen(points, camera.goal)[:, :2]
        sides = _sides_of(spots, view, panels)
        return ((side, spots[sides == side]) for side in np.unique(sides[sides != _IN_VIEW]).tolist())

    def add(side: int, spots: Floats, name: str, colour: Rgba) -> None:
        x, y = spots[np.linalg.norm(spots - view.middle, axis=1).argmin()].tolist()
        before = by_side.get(side, Pointer((), (round(x), round(y))))
        by_side[side] = before._replace(names=(*before.names, (name, colour)))

    nearest = np.linalg.norm(sights.finish - camera.goal.target, axis=1).argsort()[:1]
    for side, spots in hidden(sights.finish[nearest]):
        add(side, spots, tr("Finish"), theme.GOLD)
    for side, spots in hidden(sights.gems):
        add(side, spots, plural(len(spots), "{count} gem", "{count} gems"), colours.GEM)
    glass = _sides_of(camera.squares_on_screen(sights.glass.reshape(-1, 3), camera.goal)[:, :2], view, panels)
    for side, spots in hidden(sights.glass[(glass.reshape(-1, 3) != _IN_VIEW).all(axis=1), 0]):
        add(side, spots, tr("Glass"), colours.GLASS)
    for side, spots in hidden(sights.footing):
        add(side, spots, tr("Footing"), theme.CREAM)
    for side, spots in hidden(sights.cells):
        add(side, spots, plural(len(spots), "{count} mark", "{count} marks"), theme.GOOD)
    for side, spots in hidden(sights.starting_dice):
        if side not in by_side:
            add(side, spots, plural(len(spots), "{count} die", "{count} dice"), theme.CREAM)
    return list(by_side.values())


def _view_of(camera: OrbitCamera) -> Rect:
    """Return the window without the strip along its bottom, where text may come at any time."""
    return camera.whole._replace(height=camera.clear.bottom + 2 * _EDGE).inset(_EDGE)


def _sides_of(spots: Floats, view: Rect, panels: Sequence[Rect]) -> Ints:
    """Number the side of the view on which each spot is hidden, from 0 to 3 for left, right, top and bottom."""
    x, y = spots.T
    sides = np.select([x < view.x, x > view.right, y < view.y, y > view.bottom], range(4), _IN_VIEW)
    for area in (panel.inset(-_EDGE) for panel in panels):
        is_behind = (area.x < x) & (x < area.right) & (area.y < y) & (y < area.bottom) & (sides == _IN_VIEW)
        sides[is_behind] = area.middle[0] > view.middle[0]
    return sides


def sign_area(spot: Point2D, width: float, view: Rect, taken: Sequence[Rect]) -> Rect:
    """Place a sign as near to the spot as it can be, in the view and clear of the areas that are taken."""
    # Straight above or below what it points to, a sign would lie on the tower.
    x = spot[0] - width / 2 if view.y < spot[1] < view.bottom else spot[0] + _ASIDE
    x = min(max(x, view.x), view.right - width)
    area = Rect(x, min(max(spot[1] - _HEIGHT / 2, view.y), view.bottom - _HEIGHT), width, _HEIGHT)
    blocked = [other.inset(-_EDGE) for other in taken]
    places = [area]
    for other in blocked:
        beside = other.right if other.middle[0] < view.middle[0] else other.x - width
        places += [area._replace(x=beside), area._replace(y=other.bottom), area._replace(y=other.y - _HEIGHT)]
        places.append(Rect(beside, other.bottom, width, _HEIGHT))
    free = (each for each in places if view.y <= each.y <= view.bottom - _HEIGHT and not any(map(each.meets, blocked)))
    return min(free, key=lambda each: dist(each.middle, area.middle), default=area)


def _paint_pointers(
    canvas: Canvas, pointers: Sequence[Pointer], view: Rect, panels: Sequence[Rect], step_back: Action
) -> None:
    taken = list(panels)
    for names, spot in pointers:
        width = _ARROW_WIDTH + sum(canvas.typesetter.width(name, TAG) + _GAP for name, _ in names)
        taken.append(area := sign_area(spot, width, view, taken))
        is_pointed = canvas.hotspot(area, step_back, is_tab_stop=False)
        canvas.box(area, theme.CARD if is_pointed else theme.PANEL, _HEIGHT / 2)
        x, y = area.x + _ARROW_WIDTH, area.middle[1]
        way = complex(*spot) - complex(*view.middle)
        corners = [complex(x - 13, y) + each * way / (abs(way) or 1) for each in (8, -5 + 5j, -5 - 5j)]
        canvas.polygon([(corner.real, corner.imag) for corner in corners], names[0][1])
        for place, (name, colour) in enumerate(names):
            if place:
                canvas.line((x - _GAP / 2, y - 6), (x - _GAP / 2, y + 6), 1.2, theme.TRACK)
            x = canvas.text(name, (x, y), TAG, colour).right + _GAP
