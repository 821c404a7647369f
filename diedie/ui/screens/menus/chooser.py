"""The level chooser shows a postcard of each world, the chosen world's levels, and one of them in its place."""

from functools import cache, partial
from math import ceil

from diedie.campaign.catalogue import CHAPTERS, MY_LEVELS, WORLDS, Listing, World, campaign, listings_in, puzzles
from diedie.campaign.course import Course, endless
from diedie.profile.progress import FinishedGame
from diedie.tower.level import Luck
from diedie.ui.art.places import place_of
from diedie.ui.input.commands import Command
from diedie.ui.screens.context import Context
from diedie.ui.screens.menus.level_rows import LevelRow, paint_row
from diedie.ui.screens.menus.my_levels import MyLevels
from diedie.ui.screens.menus.showcase import Showcase
from diedie.ui.screens.menus.tiles import left_margin, paint_world, world_caption
from diedie.ui.screens.routes import Page, ToChooser, ToFinale, ToLevel
from diedie.ui.screens.screen import KeyAction, Screen, ScreenKind
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.column import ButtonSpec, Column
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.widgets import HEADING, LEAD, SMALL, TAG
from diedie.words import joined, listed, sentence, tr, tr_as

_SECONDS_POINTED = 0.12  # before a level is set up, so that the pointer can cross the list freely


class LevelChooser(Screen):
    """Lists either the campaign and the player's own levels, or the puzzles."""

    kind = ScreenKind.MENU

    def __init__(self, context: Context, is_of_puzzles: bool = False, at: Listing | None = None) -> None:
        super().__init__(context.overlay)
        self.way_back = context.going(Page.MENU)
        self._context, self._canvas, self._caption = context, self.new_canvas(), self.new_canvas()
        self._title = tr("Puzzles") if is_of_puzzles else tr("Levels")
        self.worlds: tuple[World, ...] = CHAPTERS if is_of_puzzles else (*WORLDS, MY_LEVELS)
        self._progress = progress = context.profile.progress
        self._read_progress()
        self._tally = self._journey.tally(puzzles() if is_of_puzzles else campaign())
        self._showcase, self._mine = Showcase(context.stage, context.camera), MyLevels(context, self._show_mine)
        self._seconds_pointed = 0.0
        if at:
            self.turn_to(at.world, at.id)
        else:
            self.turn_to(self._journey.next_puzzle.world if is_of_puzzles else progress.world_reached())

    def turn_to(self, world: World, level_id: str | None = None) -> None:
        """Show the world, with that level set up, or else its first level that has not been won."""
        self._world, self._listings = world, listings_in(world)
        earned = self._journey.earned
        self._upcoming = min(
            self._listings, key=lambda each: (each.id != level_id, bool(each.error), each.id in earned), default=None
        )
        self._in_view = self._listings.index(self._upcoming) if self._upcoming else 0  # it decides the page
        self._set_up(self._upcoming)

    def keys(self) -> list[KeyAction]:
        return [KeyAction(Command.MENU, "", self._context.going(Page.MENU))]

    def scroll(self, points: float) -> None:
        self._in_view = max(0, min(self._in_view + (1 if points > 0 else -1) * self._a_page, len(self._listings) - 1))

    def turn_page(self, by: int) -> bool:
        self.turn_to(self.worlds[(self.worlds.index(self._world) + by) % len(self.worlds)])
        self.focus.clear()
        return True

    def update(self, seconds: float) -> None:
        hotspot = self._canvas.pointed()
        pointed = hotspot.subject if hotspot and isinstance(hotspot.subject, Listing) else None
        self._seconds_pointed = self._seconds_pointed + seconds if pointed and pointed != self._on_show else 0.0
        if self._seconds_pointed > _SECONDS_POINTED:
            self._set_up(pointed)
        facts = self._world, self._listings, self._in_view, self._on_show, self._mine.remark, self._context.settings
        clear = self._canvas.show(self._paint, facts)
        self._caption.show(_paint_caption, clear, self._remark(pointed))
        self._showcase.advance(seconds, self._canvas.whole, clear, is_paused=self.is_covered)

    def close(self) -> None:
        super().close()
        self._showcase.close()

    @property
    def _a_page(self) -> int:
        if self._world == MY_LEVELS:
            return 2 if self._overlay.is_compact else 5
        return 10 if self._overlay.is_compact else 20

    def _set_up(self, listing: Listing | None) -> None:
        """A level that has been won is shown with the player's own tower. A puzzle keeps its answer."""
        self._on_show, place = listing, place_of(self._world.folder)
        level = listing.level if listing and not listing.error else endless().level
        best = self._best_on(listing) if listing and self._world in WORLDS else None
        if best and (record := self._progress.record(best.key)):
            self._showcase.show_game(place, record)
        else:
            self._showcase.show_level(place, level)

    def _read_progress(self) -> None:
        progress = self._progress
        self._journey, self._bests, self._turns = progress.journey(), progress.best_games(), progress.turns_played()
        self._best_on = cache(self._find_best)

    def _find_best(self, listing: Listing) -> FinishedGame | None:
        if listing.world in WORLDS and listing.id in self._bests:
            return self._progress.best_game_on(Course.listed(listing))
        return self._bests.get(listing.id)

    def _show_mine(self, level_id: str | None) -> None:
        self._read_progress()  # An id may have passed to another level.
        in_view = self._in_view
        self.turn_to(MY_LEVELS, level_id)
        if not level_id:
            self._in_view = max(0, min(in_view, len(self._listings) - 1))

    def _remark(self, pointed: Listing | None) -> str:
        if pointed and pointed.error:
            return pointed.error
        if pointed and pointed.level.luck is Luck.WORST:
            return tr("{title}: {kinds}.", title=pointed.title, kinds=listed(pointed.level.supply.entries))
        if pointed and pointed.level.tip:
            return pointed.tip
        if pointed and (target := pointed.level.goal.target):
            return tr("This level is played for points, and its target is {target:,}.", target=target)
        if self._world == MY_LEVELS:
            return self._mine.remark
        tally = self._journey.tally(self._listings)
        stars = tr("You have {stars} of its {most_stars} stars.", stars=tally.stars, most_stars=tally.most_stars)
        return joined([sentence(self._world.idea), stars])

    def _play(self, listing: Listing) -> None:
        if listing.error:
            self._context.notices.tell(listing.error, theme.BAD)
        else:
            self._context.go(ToLevel(Course.listed(listing)))

    def _watch(self, listing: Listing, key: str) -> None:
        self._context.watch(self._progress.record(key), ToChooser(listing), listing.id)

    def _turn_page(self) -> None:
        onward = (self._in_view // self._a_page + 1) * self._a_page
        self._in_view = onward if onward < len(self._listings) else 0

    def _paint(self, canvas: Canvas, _: object) -> Rect:
        """Paint the lists and buttons, and return the area that is left for the scene."""
        whole, is_compact = canvas.whole, canvas.overlay.is_compact
        (rail, rows), gap, head = ((132, 254), 12, 54) if is_compact else ((186, 324), 20, 80)
        worlds = Rect(left_margin(canvas), head, rail, min(whole.height, 780) - head - gap / 2)
        levels = worlds._replace(x=worlds.right + gap, width=rows)
        widgets.side_shade(canvas, levels.right - 40)
        tally = tr("{stars} of {most_stars} stars", stars=self._tally.stars, most_stars=self._tally.most_stars)
        _paint_heading(canvas, worlds, self._title, tally)
        _paint_heading(canvas, levels, self._world.title, world_caption(self._world))
        self._paint_levels(canvas, levels)
        self._paint_worlds(canvas, worlds)
        left = levels.right + gap
        clear = Rect(left, head, whole.width - left - worlds.x, whole.height - head - 84)
        self._paint_buttons(canvas, Rect(clear.x, 10 if is_compact else 20, clear.width, 36))
        return clear

    def _paint_worlds(self, canvas: Canvas, area: Rect) -> None:
        gap = 5 if canvas.overlay.is_compact else 7
        column, height = Column(canvas, *area[:3]), min(area.height / len(self.worlds) - gap, area.width / 2.2)
        for world in self.worlds:
            tally = self._journey.tally(() if world == MY_LEVELS else listings_in(world))
            choose = partial(self.turn_to, world)
            paint_world(canvas, column.take(height, gap), world, tally, choose, world == self._world)

    def _paint_levels(self, canvas: Canvas, area: Rect) -> None:
        column, is_mine = Column(canvas, *area[:3]), self._world == MY_LEVELS
        first = self._in_view // self._a_page * self._a_page
        shown, pages = self._listings[first : first + self._a_page], ceil(len(self._listings) / self._a_page)
        if is_mine:
            column.buttons(self._mine.buttons(), height=36, gap=8)
        pitch = (area.bottom - column.y - 34 * (pages > 1)) / max(1, len(shown))
        gap = 3 if pitch < 40 else 7
        for number, listing in enumerate(shown, start=first + 1):
            row = column.take(64, gap=4) if is_mine else column.take(pitch - gap, gap)
            paint_row(canvas, row, self._row(listing, number), listing == self._on_show, self._context.settings.vision)
            if is_mine:
                column.buttons(self._mine.buttons_for(listing), height=28, gap=6)
                column.y += 6
        if pages > 1:
            label = tr("Page {page} of {pages}", page=first // self._a_page + 1, pages=pages)
            column.buttons([ButtonSpec(label, self._turn_page)], height=29)

    def _row(self, listing: Listing, number: int) -> LevelRow:
        best, best_ever = self._best_on(listing), self._bests.get(listing.id)
        return LevelRow(
            listing,
            number,
            self._journey.stars_of(listing),
            best_turns=best.turns if best else None,
            turns_played=self._turns.get(listing.id, 0),
            is_upcoming=listing == self._upcoming,
            play=partial(self._play, listing),
            watch=partial(self._watch, listing, best_ever.key) if best_ever else None,
        )

    def _paint_buttons(self, canvas: Canvas, area: Rect) -> None:
        back = area._replace(x=area.right - 108, width=108)
        widgets.button(canvas, back, tr("Back"), self.back_out, key=tr_as("key", "Esc"))
        if self._world == WORLDS[-1] and campaign()[-1].id in self._journey.earned:
            widgets.button(canvas, back.moved(-118, 0), tr("Ending"), self._context.going(ToFinale()))
        elif self._world != MY_LEVELS and self._journey.has_finished(self._world):
            widgets.button(canvas, back.moved(-118, 0), tr("Look back"), self._context.going(ToFinale(self._world)))


def _paint_heading(canvas: Canvas, below: Rect, title: str, note: str) -> None:
    is_compact = canvas.overlay.is_compact
    canvas.text(
        title,
        (below.x, below.y - (36 if is_compact else 49)),
        LEAD if is_compact else HEADING._replace(size=30),
        most=below.width + 8,
    )
    canvas.text(note, (below.x, below.y - (15 if is_compact else 19)), TAG, theme.GOLD, most=below.width + 8)


def _paint_caption(canvas: Canvas, clear: Rect, text: str) -> None:
    lines = canvas.typesetter.wrapped(text, SMALL, min(clear.width, 620) - 28, most_lines=7)
    width = max((canvas.typesetter.width(line, SMALL) for line in lines), default=0) + 28
    x, height = clear.middle[0], len(lines) * SMALL.leading + 16
    area = Rect(x - width / 2, canvas.whole.height - 16 - height, width, height)
    canvas.box(area, theme.PANEL, 14)
    canvas.lines(lines, (x, area.y + 8), SMALL, align=0.5)
