"""How to play: the seven dice, and the rules in six short notes."""

from diedie.tower.dice import Colour
from diedie.ui import theme, widgets
from diedie.ui.canvas import Canvas
from diedie.ui.dialog import Dialog
from diedie.ui.widgets import LABEL, SMALL
from diedie.words import counted

_NOTES = (
    (
        "1. Place",
        "Each turn deals you a die. Point at a face of the tower and click to glue it there. "
        "It may not lie on the table or inside stone.",
    ),
    (
        "2. Mind the limits",
        "A die's pips are the most neighbours it may ever have. A full die turns dull, and closes "
        "every empty cell around it.",
    ),
    (
        "3. The cascade",
        "Your die spawns the next colour in a random legal cell beside it. That one spawns the next, "
        "down to purple, or until there is no room.",
    ),
    (
        "4. Keep your balance",
        "The plumb line must hang over the footing, where dice rest on stone. If not, the tower falls, "
        "unless other stone braces it.",
    ),
    (
        "5. Read the odds",
        "Point at a cell for its exact chances to fall, to finish, and to seal: to leave no legal cell. "
        "O marks every cell at once.",
    ),
    (
        "6. Finish",
        "Build as high as the gold ring, or into the gold box, and stay standing. Stars are for finishing, "
        "for par, and for no undo and no hint.",
    ),
)


class Rules(Dialog):
    closing_keys = ("f1", "m", "space")

    def update(self, seconds: float) -> None:
        self.canvas.show(self._paint)

    def _paint(self, canvas: Canvas) -> None:
        area = self.sheet("How to play", height=650)
        canvas.box(area._replace(height=196), theme.CARD, 14)
        step = area.width / len(Colour)
        for place, colour in enumerate(Colour):
            x, spawns = area.x + step * (place + 0.5), colour.chain[1:]
            is_white = colour is Colour.WHITE
            widgets.die(canvas, (x, area.y + 60), 74, colour)
            canvas.text(colour.title(), (x, area.y + 124), LABEL._replace(size=21), align=0.5)
            limit = "no limit" if is_white else counted(colour.limit, "neighbour")
            sequel = "only at the start" if is_white else f"spawns {spawns[0] if spawns else 'nothing'}"
            canvas.text(limit, (x, area.y + 151), SMALL, align=0.5)
            canvas.text(sequel, (x, area.y + 173), SMALL, theme.MUTED, align=0.5)
            if spawns:
                widgets.pointer_mark(canvas, (x + step / 2, area.y + 61), 16, theme.MUTED)
        body = SMALL._replace(size=16)
        for place, (title, text) in enumerate(_NOTES):
            x, y = area.x + 4 + place % 3 * 314, area.y + 234 + place // 3 * 162
            canvas.text(title, (x, y), LABEL._replace(size=21), theme.GOLD)
            canvas.lines(canvas.lettering.wrapped(text, body, 284, most_lines=6), (x, y + 20), body)
