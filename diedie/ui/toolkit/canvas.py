"""A canvas holds flat shapes and text, and is painted again whenever what it shows has changed.

Distances are in points from the top left. A window is at least 1024 by 720 points, whatever its pixels. Larger text
makes every point larger, which leaves as few as 682 by 480.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

from panda3d.core import (
    AntialiasAttrib,
    Camera,
    GraphicsOutput,
    NodePath,
    OrthographicLens,
    ScissorAttrib,
    Texture,
    TransparencyAttrib,
)

from diedie.language.phrase import window_language
from diedie.ui.engine.mesh import TINT, UV, Mesh, joined, new_part
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.geometry2d import Point2D, Rect, feathered, rounded
from diedie.ui.toolkit.pad_symbols import SYMBOL_OF, label_size, split_at_symbols, symbol_shapes
from diedie.ui.toolkit.text import SMALLEST_COMPACT_SIZE, SMALLEST_SIZE, TextStyle, Typesetter
from diedie.ui.toolkit.theme import Rgba

LEAST_WIDTH, LEAST_HEIGHT = 1024, 720
T = TypeVar("T")
Facts = TypeVarTuple("Facts")
Action = Callable[[], object]


class Hotspot(NamedTuple):
    area: Rect
    action: Action | None  # None only keeps clicks from the scene behind
    is_tab_stop: bool = True  # for the keyboard's focus
    is_main: bool = False  # where the focus begins
    subject: object = None  # what it stands for, for whoever finds it under the pointer or the focus


class Overlay:
    """This is the flat layer over the scene. It holds the canvases, and knows their scale and the pointer."""

    def __init__(self, window: GraphicsOutput) -> None:
        self.root = NodePath("overlay")
        self.root.set_depth_test(False)
        self.root.set_depth_write(False)
        self.root.set_two_sided(True)
        self.root.set_transparency(TransparencyAttrib.M_alpha)
        self.root.set_antialias(AntialiasAttrib.M_none)
        self.root.set_bin("unsorted", 0)
        self._lens = OrthographicLens()
        self._lens.set_near_far(-10, 10)
        region = window.make_display_region()
        region.set_sort(30)
        region.set_camera(self.root.attach_new_node(Camera("overlay", self._lens)))
        self.pixels, self.text_size = (0, 0), 100
        self.scale = 1.0  # pixels to a point
        self.pointer: Point2D | None = None
        self.is_on_pad = False  # so that prompts show a gamepad's buttons

    def fit(self, pixels: tuple[int, int], text_size: int) -> None:
        """Set the scale for a window of this many pixels, and a `text_size` in per cent."""
        (width, height), self.text_size = pixels, text_size
        self.scale = max(0.1, min(width / LEAST_WIDTH, height / LEAST_HEIGHT)) * self.text_size / 100
        if pixels != self.pixels:
            self.pixels = pixels
            self._lens.set_film_size(width, height)
            self._lens.set_film_offset(width / 2, -height / 2)

    def point_at(self, pixel: Point2D | None) -> None:
        self.pointer = pixel and (pixel[0] / self.scale, pixel[1] / self.scale)

    @property
    def whole(self) -> Rect:
        return Rect(0, 0, self.pixels[0] / self.scale, self.pixels[1] / self.scale)

    @property
    def is_compact(self) -> bool:
        """This is true when large text has left too little room for the usual layouts."""
        return self.text_size > 100


class Canvas:
    """A canvas is one group of shapes, with pictures over them and text over both.

    It covers every canvas of less depth, and older ones of the same depth.
    """

    def __init__(self, overlay: Overlay, depth: int = 0) -> None:
        self.overlay = overlay
        self.labels: list[tuple[str, Rect]] = []
        self.origin: Point2D = (0, 0)
        self.is_covered = False  # by a dialog, which takes the pointer
        self._root = overlay.root.attach_new_node("canvas", depth)
        self.hotspots: list[Hotspot] = []
        self.viewport: Rect | None = None  # all of it that can be seen, if it scrolls
        self._shapes: list[Mesh] = []
        self._upper_shapes: list[Mesh] = []
        self._shown: object = None
        self._result: Any = None
        self._pictures, self._text = NodePath("pictures"), NodePath("text")

    @property
    def whole(self) -> Rect:
        return self.overlay.whole

    def show(self, painter: "Callable[[Canvas, *Facts], T]", *facts: *Facts) -> T:
        """Show what `painter(canvas, *facts)` paints, and return its result.

        The painter is called again only when it, the facts, the window's size or language, the player's device, or
        the button under the pointer has changed.
        """
        if (painter, facts, self._conditions()) != self._shown:
            self.clear()
            self._result = painter(self, *facts)
            new_part(self._root, "shapes", joined(self._shapes))
            self._pictures.reparent_to(self._root)
            if self._upper_shapes:
                new_part(self._root, "upper shapes", joined(self._upper_shapes))
            self._text.flatten_strong()
            self._text.reparent_to(self._root)
            self._shown = painter, facts, self._conditions()
        result: T = self._result
        return result

    def show_if(self, painter: "Callable[[Canvas, T, *Facts], object]", subject: T | None, *facts: *Facts) -> None:
        """Show what `painter(canvas, subject, *facts)` paints, or nothing if `subject` is None."""
        if subject is None:
            self.clear()
        else:
            self.show(painter, subject, *facts)

    def invalidate(self) -> None:
        """Make the next `show` call its painter, even if the facts are the same."""
        self._shown = object()

    def clear(self) -> None:
        if self._shown is not None:
            self._root.get_children().detach()
            self.labels, self.hotspots, self._shapes, self._upper_shapes, self._shown = [], [], [], [], None
            self._pictures, self._text = NodePath("pictures"), NodePath("text")

    def move_to(self, spot: Point2D) -> None:
        self.origin = spot
        self._root.set_pos(round(spot[0] * self.overlay.scale), -round(spot[1] * self.overlay.scale), 0)

    def clip(self, viewport: Rect) -> None:
        self.viewport, (_, _, width, height) = viewport, self.whole
        sides = viewport.x / width, viewport.right / width, 1 - viewport.bottom / height, 1 - viewport.y / height
        self._root.set_attrib(ScissorAttrib.make(*sides))

    def set_hidden(self, is_hidden: bool) -> None:
        (self._root.hide if is_hidden else self._root.show)()

    def remove(self) -> None:
        self._root.remove_node()

    def hotspot(
        self,
        area: Rect,
        action: Action | None = None,
        is_tab_stop: bool = True,
        is_main: bool = False,
        subject: object = None,
    ) -> bool:
        """Take the clicks in this area, and return whether the pointer is over it."""
        self.hotspots.append(Hotspot(area, action, is_tab_stop and action is not None, is_main, subject))
        return (pointer := self._pointer()) is not None and area.holds(pointer)

    def pointed(self) -> Hotspot | None:
        pointer = self._pointer()
        return next((spot for spot in reversed(self.hotspots) if spot.area.holds(pointer)), None) if pointer else None

    def _pointer(self) -> Point2D | None:
        pointer = self.overlay.pointer
        if pointer is None or self.is_covered or (self.viewport and not self.viewport.holds(pointer)):
            return None
        return pointer[0] - self.origin[0], pointer[1] - self.origin[1]

    def _conditions(self) -> object:
        pointed = self.pointed()
        button = pointed.area if pointed and pointed.action else None
        return self.overlay.pixels, self.overlay.text_size, window_language(), self.overlay.is_on_pad, button

    def bookmark(self) -> tuple[int, int]:
        return len(self._shapes), len(self.hotspots)

    @contextmanager
    def painting_under(self, bookmark: tuple[int, int]) -> Iterator[None]:
        """Put what is painted in this block under all that came after the bookmark.

        A panel needs this, because its size is known only once it has been filled.
        """
        shapes, hotspots = self._shapes[bookmark[0] :], self.hotspots[bookmark[1] :]
        del self._shapes[bookmark[0] :], self.hotspots[bookmark[1] :]
        yield
        self._shapes += shapes
        self.hotspots += hotspots

    @contextmanager
    def over_pictures(self) -> Iterator[None]:
        """Put the shapes that are painted in this block over the pictures, instead of under them."""
        lower, self._shapes = self._shapes, self._upper_shapes
        yield
        self._shapes = lower

    def polygon(self, corners: Sequence[Point2D], colour: Rgba) -> None:
        """Fill a polygon. Every corner must be visible from its middle, as in a convex shape or a star."""
        self._shapes.append(feathered(tuple(corners), colour, self.overlay.scale))

    def box(self, area: Rect, colour: Rgba, radius: float = 10) -> None:
        self.polygon(rounded(area, min(radius, area.width / 2 - 0.01, area.height / 2 - 0.01)), colour)

    def gradient(self, area: Rect, left: Rgba, right: Rgba) -> None:
        shape = feathered(rounded(area, 0.5), (1, 1, 1, 1), self.overlay.scale)
        vertices = shape.vertices.copy()
        shares = ((vertices[:, :1] / self.overlay.scale - area.x) / area.width).clip(0, 1)
        vertices[:, TINT] *= (1 - shares) * left + shares * right
        self._shapes.append(Mesh(vertices, shape.triangles))

    def disc(self, middle: Point2D, radius: float, colour: Rgba) -> None:
        self.box(Rect(middle[0] - radius, middle[1] - radius, 2 * radius, 2 * radius), colour, radius)

    def line(self, start: Point2D, end: Point2D, width: float, colour: Rgba) -> None:
        one, other = complex(*start), complex(*end)
        along = (other - one) / (abs(other - one) or 1) * width / 2
        turns = (1j, 0.7j - 0.7, -0.7j - 0.7, -1j)
        corners = [one + along * turn for turn in turns] + [other - along * turn for turn in turns]
        self.polygon([(corner.real, corner.imag) for corner in corners], colour)

    def picture(self, area: Rect, image: Texture, radius: float = 8, spread: Rect | None = None) -> NodePath:
        """Paint an image that is stretched over `spread`, or by default over `area`, and cut to `area`."""
        spread = spread or area
        shape = feathered(rounded(area, radius), (1, 1, 1, 1), self.overlay.scale)
        vertices = shape.vertices.copy()
        vertices[:, UV] = (vertices[:, :2] / self.overlay.scale - (spread.x, -spread.bottom)) / spread[2:]
        part = new_part(self._pictures, "picture", Mesh(vertices, shape.triangles))
        part.set_texture(image)
        return part

    @property
    def typesetter(self) -> Typesetter:
        return Typesetter(self.overlay.scale, SMALLEST_COMPACT_SIZE if self.overlay.is_compact else SMALLEST_SIZE)

    def text(
        self, text: str, at: Point2D, style: TextStyle, colour: Rgba = theme.CREAM, align: float = 0, most: float = 2000
    ) -> Rect:
        """Paint one line of text, fitted into `most` points, and return its area.

        It is centred on `at` from top to bottom. `align` runs from 0, where it starts at `at`, to 1, where it ends
        there.
        """
        typesetter = self.typesetter
        text, style = typesetter.fitted(text, style, most)
        width = typesetter.width(text, style)
        area = Rect(at[0] - width * align, at[1] - style.size / 2, width, style.size)
        x = area.x
        for part in split_at_symbols(text):
            width = typesetter.width(part, style)
            if part in SYMBOL_OF:
                self._pad_symbol(part, (x + width / 2, at[1]), style.size)
            else:
                self._letters(part, (x, at[1]), style, colour)
            x += width
        self.labels.append((text, area))
        return area

    def _letters(self, text: str, start: Point2D, style: TextStyle, colour: Rgba) -> None:
        scale, pixels = self.overlay.scale, self.typesetter.pixels(style)
        line = self._text.attach_new_node(self.typesetter.set(text, style, colour))
        line.set_pos(round(start[0] * scale), -round(start[1] * scale + pixels * 0.36), 0)
        line.set_scale(pixels * style.narrowing, pixels, pixels)

    def _pad_symbol(self, letter: str, middle: Point2D, text_size: float) -> None:
        with self.over_pictures():
            for corners, colour in symbol_shapes(letter, middle, text_size):
                self.polygon(corners, colour)
        label, style = SYMBOL_OF[letter].label, TextStyle(label_size(text_size), is_bold=True)
        self._letters(label, (middle[0] - self.typesetter.width(label, style) / 2, middle[1]), style, theme.INK)

    def lines(
        self, lines: Sequence[str], at: Point2D, style: TextStyle, colour: Rgba = theme.CREAM, align: float = 0
    ) -> float:
        """Paint these lines downwards from `at`, and return the y below the last."""
        for number, line in enumerate(lines):
            self.text(line, (at[0], at[1] + (number + 0.5) * style.leading), style, colour, align)
        return at[1] + len(lines) * style.leading
