"""The editor shows a puzzle's proof beside it."""

from diedie.profile.settings import Vision
from diedie.sentences import tell_proof
from diedie.tower.level import Level
from diedie.tower.puzzles.proof import Proof
from diedie.ui.screens.editor.panels import figure_pitch, paint_details
from diedie.ui.screens.hud import Remark
from diedie.ui.screens.hud_layout import HudLayout
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Action, Canvas
from diedie.ui.toolkit.widgets import SMALL
from diedie.words import number, sentence, tr, tr_as


def paint_proof(canvas: Canvas, level: Level, proof: Proof | None, state: str, details: Action, vision: Vision) -> None:
    """Paint the proof's figures or, while there is no proof, the `state` that says why."""
    layout, column = HudLayout.of(canvas.overlay), paint_details(canvas, level, details, vision)
    pitch = figure_pitch(layout)
    with column.panel(theme.PANEL, layout.pad) as inner:
        inner.y -= 6
        if proof is None:
            inner.paragraph(state, SMALL, theme.MUTED)
            return
        inner.figure(
            tr("Sure win"), tr("Yes") if proof.is_sure else tr("No"), pitch, theme.GOOD if proof.is_sure else theme.BAD
        )
        inner.figure(
            tr_as("winning first moves", "Keys"),
            str(len(proof.keys)),
            pitch,
            theme.GOOD if len(proof.keys) == 1 else theme.WARY,
        )
        inner.figure(tr("First moves"), number(proof.moves), pitch)
        inner.figure(
            tr("Spare dice"), str(len(proof.spare) or tr("None")), pitch, theme.WARY if proof.spare else theme.GOOD
        )


def on_proof(proof: Proof | None, failure: str) -> Remark | None:
    if failure:
        return sentence(failure), theme.WARY
    if proof is None:
        return None
    is_sound = len(proof.keys) == 1 and not proof.spare
    return tell_proof(proof), theme.GOOD if is_sound else theme.WARY
