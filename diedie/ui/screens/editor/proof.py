"""A puzzle's supply and its proof, beside the editor."""

from diedie.profile.settings import Vision
from diedie.tower.level import Level
from diedie.tower.puzzles.proof import Proof
from diedie.ui.art import icons
from diedie.ui.screens.editor.panels import figures_area
from diedie.ui.screens.hud import Remark
from diedie.ui.screens.hud_layout import HudLayout
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Action, Canvas
from diedie.ui.toolkit.column import Column
from diedie.ui.toolkit.widgets import SMALL
from diedie.words import sentence


def paint_proof(canvas: Canvas, level: Level, proof: Proof | None, state: str, details: Action, vision: Vision) -> None:
    """`state` says why there is no proof, while there is none."""
    layout = HudLayout.of(canvas.overlay)
    area, pitch = figures_area(layout), 22 if layout.is_compact else 28
    column = Column(canvas, area.x, area.y, area.width)
    with column.panel(theme.PANEL, layout.pad) as inner:
        inner.y -= 6
        inner.figure("Lattice", level.lattice.title(), pitch)
        inner.figure("Goal height", str(level.goal_height), pitch)
        row, step = inner.take(32, gap=-2), min(32, inner.width / len(level.puzzle))
        for place, colour in enumerate(level.puzzle):
            icons.die(canvas, (row.x + (place + 0.5) * step, row.middle[1]), step - 4, colour, vision)
    canvas.hotspot(area._replace(height=column.y - area.y - layout.gap), details)
    with column.panel(theme.PANEL, layout.pad) as inner:
        inner.y -= 6
        if proof is None:
            inner.paragraph(state, SMALL, theme.MUTED)
            return
        inner.figure("Sure win", "Yes" if proof.is_sure else "No", pitch, theme.GOOD if proof.is_sure else theme.BAD)
        inner.figure("Keys", str(len(proof.keys)), pitch, theme.GOOD if len(proof.keys) == 1 else theme.WARY)
        inner.figure("First moves", f"{proof.moves:,}", pitch)
        inner.figure("Spare dice", str(len(proof.spare) or "None"), pitch, theme.WARY if proof.spare else theme.GOOD)


def on_proof(proof: Proof | None, failure: str) -> Remark | None:
    if failure:
        return sentence(failure), theme.WARY
    if proof is None:
        return None
    is_sound = len(proof.keys) == 1 and not proof.spare
    return sentence(proof.summary()), theme.GOOD if is_sound else theme.WARY
