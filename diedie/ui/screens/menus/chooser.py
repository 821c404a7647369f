"""The level chooser: a tab for each world or chapter of puzzles, and a card for each level."""

from functools import partial
from math import ceil

from panda3d.core import Texture

from diedie.campaign.attempt import Stars
from diedie.campaign.catalogue import CHAPTERS, MY_LEVELS, WORLDS, Listing, all_levels, my_folder, my_levels, shipped
from diedie.campaign.course import Course
from diedie.campaign.deleting import bring_back, delete_level
from diedie.errors import BadInput
from diedie.tower.level import Level
from diedie.ui.art import icons
from diedie.ui.art.places import place_of
from diedie.ui.scene.thumbnails import Thumbnails
from diedie.ui.screens.context import Context
from diedie.ui.screens.dialog import Dialog
from diedie.ui.screens.routes import ToEditor, ToLevel
from diedie.ui.screens.sharing import ShareDialog, import_dialog
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.column import ButtonSpec, Column
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.widgets import SMALL, TAG
from diedie.words import counted

_A_PAGE = 10
_TITLE_STYLES = [TAG._replace(size=size) for size in (16, 14, 13, 12)]
_WORLDS = {world.title: world for world in (*WORLDS, MY_LEVELS, *CHAPTERS)}


class LevelChooser(Dialog):
    """A page of cards, whose pictures are drawn one a frame."""

    has_footer = True

    def __init__(self, context: Context, is_of_puzzles: bool = False) -> None:
        self.title, worlds = ("Puzzles", CHAPTERS) if is_of_puzzles else ("Levels", (*WORLDS, MY_LEVELS))
        self.tabs, self._is_of_puzzles = [world.title for world in worlds], is_of_puzzles
        super().__init__(context)
        self._thumbnails = Thumbnails(context.stage)
        progress = context.profile.progress
        self._all_listings = all_levels()
        self._upcoming = progress.next_puzzle() if is_of_puzzles else progress.next_level()
        self._stars, self._bests = progress.stars(), progress.best_games()
        self._turns = {each.course: each.turns for each in progress.unfinished() if each.turns and not is_of_puzzles}
        self._deleted: Listing | None = None  # the latest, while the chooser is open
        self._cards: list[tuple[Listing, Texture | None]] = []
        self.turn_to(self._upcoming.world.title)

    def turn_to(self, tab: str, page: int = 0) -> None:
        super().turn_to(tab)
        self._world, self._page = _WORLDS[tab], page
        self._listings = [each for each in self._all_listings if each.world == self._world]

    def show_mine(self, level_id: str) -> None:
        """It has just been added."""
        mine = my_levels()
        self._all_listings = [*shipped(), *mine]
        place = next((place for place, each in enumerate(mine) if each.id == level_id), 0)
        self.turn_to(MY_LEVELS.title, place // _A_PAGE)

    def update(self, seconds: float) -> None:
        self._thumbnails.collect()
        place, listings = place_of(self._world.folder), self._listings
        if self._world == MY_LEVELS:
            listings = listings[self._page * _A_PAGE :][:_A_PAGE]
        self._cards = [(each, None if each.error else self._thumbnails.picture(each.level, place)) for each in listings]
        super().update(seconds)

    def facts(self) -> object:
        return self._cards, self._deleted

    def footer(self) -> str:
        if (pointed := self.body.pointed()) and pointed.subject:
            return str(pointed.subject)
        if self._world == MY_LEVELS:
            if self._deleted:
                return f"{self._deleted.title[:60]} is deleted. It waits in the editor, under Open, Deleted."
            folder = str(my_folder())
            return f"These are the files in {folder if len(folder) < 70 else f'...{folder[-64:]}'}"
        earned = sum(len(self._stars.get(each.id, ())) for each in self._listings)
        return f"{self._world.idea}. You have {earned} of its {3 * len(self._listings)} stars."

    def close(self) -> None:
        super().close()
        self._thumbnails.close()

    def paint(self, column: Column) -> None:
        is_mine = self._world == MY_LEVELS
        if is_mine:
            buttons = [
                ButtonSpec("Open the editor", self.context.going(ToEditor())),
                ButtonSpec("Import a code", self._import),
            ]
            if self._deleted:
                buttons.append(ButtonSpec("Bring it back", partial(self._bring_back, self._deleted), is_main=True))
            if (pages := ceil(len(self._listings) / _A_PAGE)) > 1:
                onward = partial(self.turn_to, self.tab, (self._page + 1) % pages)
                buttons.append(ButtonSpec(f"Page {self._page + 1} of {pages}", onward))
            column.buttons(buttons, height=40, gap=12)
        width, height = (150, 196) if column.canvas.overlay.is_compact else (172, 214)
        if self._is_of_puzzles:
            width, height = 120, 153
        tiles = column.grid(len(self._cards), width, height + 80 * is_mine, gap=11)
        for tile, (listing, picture) in zip(tiles, self._cards, strict=True):
            self._paint_card(column.canvas, tile._replace(height=height), listing, picture)
            if is_mine:
                buttons = [ButtonSpec("Edit", self.context.going(ToEditor(listing.path)))]
                buttons += [] if listing.error else [ButtonSpec("Share", partial(self._share, listing.level))]
                below = Column(column.canvas, tile.x, tile.y + height + 5, tile.width)
                below.buttons(buttons, height=32, gap=6)
                below.buttons([ButtonSpec("Delete", partial(self._delete, listing))], height=32)

    def _delete(self, listing: Listing) -> None:
        try:
            self._deleted = delete_level(listing)
        except BadInput as error:
            self.context.notices.tell(str(error), theme.BAD)
        self._all_listings = all_levels()
        self.turn_to(self.tab, min(self._page, max(0, len(my_levels()) - 1) // _A_PAGE))

    def _bring_back(self, listing: Listing) -> None:
        self._deleted = None
        try:
            self.show_mine(bring_back(listing))
        except BadInput as error:
            self.context.notices.tell(str(error), theme.BAD)

    def _import(self) -> None:
        self.context.dialogs.open(import_dialog(self.context, self.show_mine))

    def _share(self, level: Level) -> None:
        self.context.dialogs.open(ShareDialog(self.context, level))

    def _watch(self, key: str) -> None:
        self.context.watch(self.context.profile.progress.record(key))

    def _open(self, listing: Listing) -> None:
        if listing.error:
            self.context.notices.tell(listing.error, theme.BAD)
        else:
            self.context.go(ToLevel(Course.listed(listing)))

    def _paint_card(self, canvas: Canvas, card: Rect, listing: Listing, picture: Texture | None) -> None:
        remark = listing.error or listing.level.tip
        if not listing.error and listing.level.puzzle:
            remark = f"{listing.title}: {', '.join(listing.level.puzzle)}."
        if canvas.hotspot(card, partial(self._open, listing), is_main=listing.id == self._upcoming.id, subject=remark):
            canvas.box(card.inset(-2.5), theme.GOLD, 14)
        canvas.box(card, theme.CARD, 12)
        frame, x, y = card.inset(5)._replace(height=card.height - 58), card.x + 10, card.bottom - 17
        if not listing.error and listing.level.puzzle:
            frame = frame._replace(height=frame.height - 15)
        canvas.box(frame, theme.SHADE, 8)
        style = canvas.typesetter.largest(listing.title, card.width - 16, *_TITLE_STYLES)
        canvas.text(listing.title, (x, y - 21), style, most=card.width - 16)
        if listing.error:
            cause, most_lines = (
                listing.error.removeprefix(f"{listing.path}: "),
                int((frame.height - 12) / SMALL.leading),
            )
            lines = canvas.typesetter.wrapped(cause, SMALL, frame.width - 16, most_lines)
            canvas.lines(lines, (frame.x + 8, frame.y + 8), SMALL, theme.BAD)
            canvas.text("Broken", (x, y), TAG, theme.BAD)
            return
        if picture:
            width = min(frame.width, frame.height * picture.get_x_size() / picture.get_y_size())
            canvas.picture(frame._replace(x=frame.middle[0] - width / 2, width=width), picture)
        for place, colour in enumerate(listing.level.puzzle):
            icons.die(canvas, (x + 7 + 17 * place, frame.bottom + 11), 14, colour, self.context.settings.vision)
        icons.stars(canvas, (x + 33, y), 10, self._stars.get(listing.id, Stars(0)))
        best = self._bests.get(listing.id)
        if listing.id in self._turns:
            at = card.right - (42 if best else 10), y
            canvas.text(f"turn {self._turns[listing.id] + 1}", at, TAG, theme.HINT, align=1, most=56)
        if best:
            watch = Rect(card.right - 32, y - 12, 24, 24)
            remark = f"Watch your best game here: {counted(best.turns, 'turn')}."
            is_pointed = canvas.hotspot(watch, partial(self._watch, best.key), subject=remark)
            canvas.disc(watch.middle, 12, theme.GOLD if is_pointed else theme.FAINT)
            widgets.pointer_mark(canvas, (watch.middle[0] + 1, y), 12, theme.INK if is_pointed else theme.CREAM)
