"""This lays out the panels round a game. Large text leaves little room, so they shrink and leave things out."""

from typing import NamedTuple

from diedie.ui.screens import key_bar
from diedie.ui.toolkit.canvas import Overlay
from diedie.ui.toolkit.geometry2d import Rect


class HudLayout(NamedTuple):
    whole: Rect
    is_compact: bool
    edge: float
    gap: float  # between panels
    pad: float  # inside them
    title: Rect
    deal: Rect

    @classmethod
    def of(cls, overlay: Overlay) -> "HudLayout":
        if overlay.is_compact:
            return cls(overlay.whole, True, 8, 6, 12, Rect(8, 8, 204, 58), Rect(8, 72, 204, 118))
        return cls(overlay.whole, False, 14, 10, 16, Rect(14, 14, 236, 164), Rect(14, 188, 236, 142))

    def below(self, area: Rect, height: float) -> Rect:
        return area._replace(y=area.bottom + self.gap, height=height)

    def top_right(self, width: float, height: float) -> Rect:
        return Rect(self.whole.right - self.edge - width, self.edge, width, height)

    def clear_of(self, right: Rect) -> Rect:
        """Give the area that is left for the scene, between the left column and `right`."""
        x = self.title.right + self.edge
        return Rect(
            x, 22, right.x - self.edge - x, self.whole.height - key_bar.HEIGHT - (70 if self.is_compact else 92)
        )
