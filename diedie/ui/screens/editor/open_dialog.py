"""This dialog opens a new level, unsaved work, one of the player's levels, or a copy of a shipped one."""

import os
from collections.abc import Callable
from datetime import datetime
from functools import partial
from math import ceil
from operator import methodcaller

from diedie.campaign.catalogue import MY_LEVELS, Listing, my_folder, my_levels, shipped
from diedie.campaign.deleting import bring_back, deleted_levels
from diedie.errors import BadInput
from diedie.language.dates import dated
from diedie.profile.drafts import UnsavedDraft
from diedie.session.editor import EditorSession
from diedie.ui.screens.context import Context
from diedie.ui.screens.dialog import Dialog
from diedie.ui.screens.routes import ToDraft
from diedie.ui.screens.sharing import import_dialog
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Action
from diedie.ui.toolkit.column import ButtonSpec, Column
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.widgets import LABEL, SMALL
from diedie.words import DOT, edited, joined, tr

UNSAVED, SHIPPED, DELETED = tr("Unsaved work"), tr("Copy a level"), tr("Deleted")

_A_PAGE = 30


class OpenDialog(Dialog):
    """Lists the levels and the unsaved work that can be opened, a page at a time."""

    title, width, tabs, has_footer = tr("Open"), 820.0, (MY_LEVELS.title, UNSAVED, SHIPPED, DELETED), True

    def __init__(self, context: Context, open_key: str) -> None:
        """`open_key` is the key of the work that is open already, which is not listed."""
        super().__init__(context)
        self._drafts, self._mine, self._page = context.profile.drafts, my_levels(), 0
        self._unsaved = [each for each in self._drafts.unsaved() if each.key != open_key]
        self._to_discard: UnsavedDraft | None = None
        self._deleted, self._trouble = deleted_levels(), ""
        self.turn_to(UNSAVED if self._unsaved else MY_LEVELS.title)

    def turn_to(self, tab: str, page: int = 0) -> None:
        super().turn_to(tab)
        self._page, self._to_discard, self._trouble = page, None, ""

    def facts(self) -> object:
        return len(self._unsaved), len(self._deleted), self._to_discard, self._page

    def footer(self) -> str:
        usual = tr("Whatever you leave unsaved waits under Unsaved work.")
        notes = {
            SHIPPED: tr("The copy is saved in My Levels."),
            DELETED: tr("Choose one to put it back in My Levels, and open it."),
        }
        return self._trouble or notes.get(self.tab, usual)

    def paint(self, column: Column) -> None:
        if self.tab == SHIPPED:
            for world in dict.fromkeys(each.world for each in shipped()):
                column.heading(world.title)
                self._paint_listings(column, [each for each in shipped() if each.world == world])
            return
        new = ButtonSpec(tr("New level"), partial(self._open, partial(EditorSession.new, self._drafts)), is_main=True)
        listings = self._deleted if self.tab == DELETED else self._mine
        buttons, count = (
            [new, ButtonSpec(tr("Import a code"), self._import)],
            len(self._unsaved if self.tab == UNSAVED else listings),
        )
        if (pages := ceil(count / _A_PAGE)) > 1:
            buttons.append(
                ButtonSpec(
                    tr("Page {page} of {pages}", page=self._page + 1, pages=pages),
                    partial(self.turn_to, self.tab, (self._page + 1) % pages),
                )
            )
        column.buttons(buttons, height=40, gap=12)
        page = slice(self._page * _A_PAGE, (self._page + 1) * _A_PAGE)
        if not count:
            column.paragraph(tr("There is nothing here yet."), colour=theme.MUTED)
        elif self.tab == UNSAVED:
            for unsaved in self._unsaved[page]:
                self._paint_unsaved(column, unsaved)
        else:
            self._paint_listings(column, listings[page])

    def _paint_listings(self, column: Column, listings: list[Listing]) -> None:
        is_mine = self.tab != SHIPPED
        for tile, listing in zip(column.grid(len(listings), 190, 56 if is_mine else 40), listings, strict=True):
            name = listing.path.name if is_mine else ""
            note = tr("{name} is broken", name=name) if name and listing.error else name
            self._paint_tile(column, tile, listing.title, note, partial(self._open_file, listing))

    def _paint_unsaved(self, column: Column, unsaved: UnsavedDraft) -> None:
        row, restore = column.take(56, gap=8), partial(EditorSession.restored, self._drafts, unsaved)
        last_edit = datetime.fromtimestamp(unsaved.edited_at)
        when = dated(last_edit, "yMMMMd") + f", {last_edit:%H:%M}"
        note = joined([when, unsaved.path.name if unsaved.path else tr("never saved")], DOT)
        self._paint_tile(column, row._replace(width=row.width - 168), unsaved.title, note, partial(self._open, restore))
        label = tr("Really discard") if unsaved == self._to_discard else tr("Discard")
        button = Rect(row.right - 160, row.y + 7, 160, 40)
        widgets.button(column.canvas, button, label, partial(self._discard, unsaved, unsaved == self._to_discard))

    def _paint_tile(self, column: Column, tile: Rect, title: str, note: str, action: Action) -> None:
        canvas, x, y, room = column.canvas, tile.x + 12, tile.middle[1], tile.width - 24
        canvas.box(tile, theme.mixed(theme.CARD, theme.CREAM, 0.16 * canvas.hotspot(tile, action)), 11)
        style = canvas.typesetter.largest(title, room, LABEL, LABEL._replace(size=16))
        canvas.text(title, (x, y - 11 if note else y), style, most=room)
        canvas.text(note, (x, y + 13), SMALL, theme.MUTED, most=room)

    def _discard(self, unsaved: UnsavedDraft, is_confirmed: bool) -> None:
        self._to_discard = None if is_confirmed else unsaved
        if is_confirmed:
            self._drafts.forget(unsaved.key)
            self._unsaved.remove(unsaved)
            self._page = min(self._page, max(0, len(self._unsaved) - 1) // _A_PAGE)

    def _import(self) -> None:
        def open_imported(level_id: str) -> None:
            self._open_file(next(each for each in my_levels() if each.id == level_id))

        self.context.dialogs.open(import_dialog(self.context, open_imported))

    def _open_file(self, listing: Listing) -> None:
        def fetch() -> EditorSession:
            if listing not in self._deleted:
                return EditorSession.on_file(self._drafts, listing.path)
            level_id = bring_back(listing)
            self._deleted, self._mine = deleted_levels(), my_levels()
            return EditorSession.on_file(self._drafts, next(each.path for each in self._mine if each.id == level_id))

        self._open(fetch)

    def _open(self, fetch: Callable[[], EditorSession]) -> None:
        try:
            self.context.go(ToDraft(fetch()))
        except BadInput as error:
            self._trouble = edited(str(error), methodcaller("removeprefix", f"{my_folder()}{os.sep}"))
