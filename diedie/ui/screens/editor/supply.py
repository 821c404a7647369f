"""This part of the editor's details sets how many dice of each kind a deck or a puzzle has."""

from dataclasses import replace
from functools import partial

from diedie.profile.settings import Vision
from diedie.tower.dice import KINDS, RAINBOW, Colour, DieKind, Trait
from diedie.tower.editing.edits import deck_with
from diedie.tower.formats.level import MOST_SUPPLY
from diedie.tower.level import Level
from diedie.ui.art import icons
from diedie.ui.art.traits import TRAIT_LOOKS
from diedie.ui.screens.editor.panels import stepper
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.column import Column
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.widgets import SMALL, TAG
from diedie.words import capitalised, tr

_DECK = tr("Each turn's die is dealt evenly from these.")
_PUZZLE = tr("These are all the dice, {most} at most. A puzzle has no deck, hand or turn limit.", most=MOST_SUPPLY)


class SupplyPicker:
    """Shows the dice of one trait at a time. It keeps both a deck and a puzzle's dice, so switching loses neither."""

    def __init__(self, level: Level) -> None:
        self._is_puzzle, self._deck = bool(level.puzzle), level.deck
        self._puzzle = level.puzzle or (Colour.GREEN, Colour.BLUE)
        self._trait: Trait | None = None

    def facts(self) -> object:
        return self._is_puzzle, self._entries, self._trait

    def applied_to(self, level: Level) -> Level:
        return replace(level, deck=self._deck, puzzle=self._puzzle if self._is_puzzle else ())

    def paint(self, column: Column, vision: Vision) -> None:
        parts = column.beside((1, 2.4), gap=12)
        next(parts).choices(
            {tr("Deck"): False, tr("Puzzle"): True}, self._is_puzzle, partial(setattr, self, "_is_puzzle")
        )
        for part in parts:
            lines, style = part.canvas.typesetter.block(self._explanation(), SMALL, part.width, most_lines=2)
            top = part.take(44).middle[1] - len(lines) * SMALL.leading / 2
            part.canvas.lines(lines, (part.x, top), style, theme.CREAM if self._trait else theme.MUTED)
        traits = None, *Trait
        tab_width = max(62, column.width / len(traits) - 4)
        for trait, tab in zip(traits, column.grid(len(traits), tab_width, 32, gap=4), strict=True):
            self._paint_tab(column.canvas, tab, trait)
        column.y += 4
        tiles = column.grid(len(RAINBOW), column.width / 7, 76, gap=6)
        for kind in KINDS:
            if kind.trait is self._trait:
                self._paint_tile(column.canvas, tiles[RAINBOW.index(kind.colour)], kind, vision)
        column.y += 6

    @property
    def _entries(self) -> tuple[DieKind, ...]:
        return self._puzzle if self._is_puzzle else self._deck

    def _explanation(self) -> str:
        if self._trait:
            return TRAIT_LOOKS[self._trait].sentence
        return _PUZZLE if self._is_puzzle else _DECK

    def _paint_tab(self, canvas: Canvas, area: Rect, trait: Trait | None) -> None:
        """A tab has a dot if some of the dice have its trait."""
        is_pointed, is_chosen = canvas.hotspot(area, partial(setattr, self, "_trait", trait)), trait is self._trait
        canvas.box(area, theme.GOLD if is_chosen else theme.FAINT if is_pointed else theme.SHADE, 8)
        name, ink = capitalised(trait) if trait else tr("Plain"), theme.INK if is_chosen else theme.CREAM
        x, y = area.middle
        canvas.text(name, (x, y - 2), TAG, ink, align=0.5, most=area.width - 2)
        if any(kind.trait is trait for kind in self._entries):
            canvas.disc((x, area.bottom - 5), 2.5, theme.INK if is_chosen else theme.GOLD)

    def _paint_tile(self, canvas: Canvas, tile: Rect, kind: DieKind, vision: Vision) -> None:
        count = self._entries.count(kind)
        canvas.box(tile, theme.CARD, 12)
        icons.die(canvas, (tile.middle[0], tile.y + 21), 32 if count else 26, kind, vision)
        stepper(canvas, tile.inset(6)._replace(y=tile.bottom - 33, height=28), str(count), partial(self._add, kind))

    def _add(self, kind: DieKind, more: int) -> None:
        entries = deck_with(self._entries, kind, self._entries.count(kind) + more)
        if not self._is_puzzle:
            self._deck = entries
        elif len(entries) <= MOST_SUPPLY:
            self._puzzle = entries
