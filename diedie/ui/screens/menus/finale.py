"""At the end of a world, or of the whole campaign, the player's own towers go up again, each in its place."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import NamedTuple

from diedie.campaign.attempt import Stars
from diedie.campaign.catalogue import CHAPTERS, WORLDS, Listing, World, campaign, listings_in, puzzles
from diedie.campaign.course import Course
from diedie.campaign.journey import Journey
from diedie.profile.progress import FinishedGame, TowerStatistics
from diedie.tower.level import Luck
from diedie.tower.rules import Outcome
from diedie.ui.art import icons
from diedie.ui.art.places import place_of
from diedie.ui.engine import assets
from diedie.ui.input.commands import Command
from diedie.ui.screens.context import Context
from diedie.ui.screens.menus.showcase import Showcase
from diedie.ui.screens.menus.tiles import left_margin, paint_world, world_caption
from diedie.ui.screens.routes import Page, Route, ToLevel
from diedie.ui.screens.screen import KeyAction, Screen, ScreenKind
from diedie.ui.toolkit import theme, widgets
from diedie.ui.toolkit.canvas import Action, Canvas
from diedie.ui.toolkit.column import ButtonSpec, Column
from diedie.ui.toolkit.geometry2d import Rect
from diedie.ui.toolkit.widgets import BANNER, BODY, HEADING, LABEL, LEAD, SMALL, TAG
from diedie.words import DOT, joined, number, plural, tr, tr_as

_TURNS_SHOWN, _SECONDS_A_TURN = 6, 0.4
_SECONDS_A_WORLD = 6.0  # in the ending


class Tribute(NamedTuple):
    """A finale congratulates the player in these words."""

    caption: str
    headline: str
    text: str
    figures: dict[str, str]


class Finale(Screen):
    """A world's finale shows any of its towers. The ending goes through one tower from each world, and then rests."""

    kind = ScreenKind.MENU

    def __init__(self, context: Context, world: World | None) -> None:
        super().__init__(context.overlay)
        self.way_back = context.going(Page.MENU)
        self._context, self._canvas, self._world = context, self.new_canvas(), world
        progress = context.profile.progress
        self._journey, self._bests = progress.journey(), progress.best_games()
        listings = listings_in(world) if world else campaign()
        won = [each for each in listings if each.id in self._bests]
        if world:
            self._towers = won
            self._tribute = _world_tribute(world, self._journey, [self._bests[each.id] for each in won])
        else:
            self._towers = list({each.world: each for each in won}.values())
            self._tribute = _ending_tribute(self._journey, progress.statistics())
        self._onward = self._journey.unfinished_after(listings[-1].id)
        self._showcase = Showcase(context.stage, context.camera, context.sounds if world else None)
        self._tour = [] if world or context.settings.reduced_motion else self._towers[1:]
        self._set_up(self._towers[0 if self._tour else -1])

    def keys(self) -> list[KeyAction]:
        return [KeyAction(Command.MENU, "", self._context.going(Page.MENU))]

    def update(self, seconds: float) -> None:
        self._context.sounds.music.keeps_piece = bool(self._tour)  # or it would change with each place
        self._seconds_on_show += 0 if self.is_covered else seconds
        if self._tour and self._seconds_on_show > _SECONDS_A_WORLD:
            self._set_up(self._tour.pop(0))
        clear = self._canvas.show(self._paint, self._on_show)
        self._showcase.advance(seconds, self._canvas.whole, clear, is_paused=self.is_covered)

    def close(self) -> None:
        super().close()
        self._showcase.close()
        self._context.sounds.music.keeps_piece = False

    def _choose(self, listing: Listing) -> None:
        self._tour = []
        self._set_up(listing)

    def _set_up(self, listing: Listing) -> None:
        self._on_show, self._seconds_on_show, place = listing, 0.0, place_of(listing.world.folder)
        if record := self._context.profile.progress.record(self._bests[listing.id].key):
            self._showcase.show_game(place, record, _TURNS_SHOWN, _SECONDS_A_TURN)
        else:
            self._showcase.show_level(place, listing.level)

    def _paint(self, canvas: Canvas, on_show: Listing) -> Rect:
        """Paint the finale's words and buttons, and return the area that is left for the scene."""
        whole, is_compact = canvas.whole, canvas.overlay.is_compact
        margin, width = left_margin(canvas) + (4 if is_compact else 28), 350 if is_compact else 400
        length = 456 if is_compact else 664
        widgets.side_shade(canvas, margin + width)
        column = Column(canvas, margin, (whole.height - length) / 2, width)
        foot = Column(canvas, margin, column.y + length - (102 if is_compact else 134), width)
        _paint_tribute(column, self._tribute)
        self._paint_towers(column, foot.y - column.y - 6)
        _paint_ways_on(foot, self._onward, self._world, self._context.going)
        left = margin + width + 24
        clear = Rect(left, 30, whole.width - left - margin, whole.height - 110)
        _paint_label(canvas, clear, on_show, self._bests[on_show.id])
        return clear

    def _paint_towers(self, column: Column, height: float) -> None:
        canvas, count = column.canvas, len(self._towers)
        across = 5 if canvas.overlay.is_compact and (count > 10 or not self._world) else 2
        pitch = min(66, height / ceil(count / across))
        tiles = column.grid(count, column.width / across - 6, pitch - 6, gap=6)
        for tile, each in zip(tiles, self._towers, strict=True):
            choose, is_on_show = partial(self._choose, each), each == self._on_show
            if self._world:
                _paint_level(canvas, tile, each.title, self._journey.stars_of(each), choose, is_on_show)
            else:
                paint_world(canvas, tile, each.world, self._journey.tally(listings_in(each.world)), choose, is_on_show)


def _world_tribute(world: World, journey: Journey, bests: list[FinishedGame]) -> Tribute:
    tally, solved = journey.tally(listings_in(world)), journey.tally(puzzles())
    figures = {tr_as("under a figure", "stars"): f"{tally.stars} / {tally.most_stars}"}
    if world in CHAPTERS:
        text = tr("That was the very last puzzle.") if solved.is_finished else tr("Every puzzle is solved.")
        figures |= {tr("solved in all"): f"{solved.won} / {solved.levels}"}
    else:
        text = tr("Every one of its towers stands.")
        figures |= {
            tr_as("under a figure", "turns"): number(sum(each.turns for each in bests)),
            tr_as("under a figure", "worlds"): f"{sum(map(journey.has_finished, WORLDS))} / {len(WORLDS)}",
        }
    if world == WORLDS[0] and not solved.won:
        text = joined([text, tr("You know enough for the puzzles now: a few dice, and no luck.")])
    elif tally.stars == tally.most_stars:
        text = joined([text, tr("Not a star is missing.")])
    return Tribute(world_caption(world), tr("{title} complete!", title=world.title), text, figures)


def _ending_tribute(journey: Journey, statistics: TowerStatistics) -> Tribute:
    tally = journey.tally(campaign())
    figures = {
        tr_as("under a figure", "stars"): f"{tally.stars} / {tally.most_stars}",
        tr("dice glued"): number(statistics.dice),
        tr_as("under a figure", "fell"): number(statistics.outcomes[Outcome.FELL]),
    }
    if tally.is_finished:
        text = tr("From the games room to the casino, every tower stands. Thank you for playing.")
        return Tribute(
            joined(
                [
                    plural(len(WORLDS), "{count} world", "{count} worlds"),
                    plural(tally.levels, "{count} tower", "{count} towers"),
                ],
                DOT,
            ),
            tr("The End"),
            text,
            figures,
        )
    text = plural(
        tally.levels - tally.won,
        "You passed over {count} level on the way. Win that too, and it is complete.",
        "You passed over {count} levels on the way. Win those too, and it is complete.",
    )
    return Tribute(tr("The end of the campaign"), tr("The last tower stands!"), text, figures)


def _paint_tribute(column: Column, tribute: Tribute) -> None:
    canvas, is_compact = column.canvas, column.canvas.overlay.is_compact
    column.heading(tribute.caption, theme.GOLD, TAG._replace(size=16))
    sizes = range(40 if is_compact else 56, 20, -4)
    style = canvas.typesetter.largest(tribute.headline, column.width, *(BANNER._replace(size=size) for size in sizes))
    column.heading(tribute.headline, theme.CREAM, style)
    column.paragraph(tribute.text, SMALL if is_compact else BODY, theme.MUTED)
    count = len(tribute.figures)
    tiles = column.grid(count, column.width / count - 8, 56 if is_compact else 74)
    for tile, (name, figure) in zip(tiles, tribute.figures.items(), strict=True):
        widgets.figure_tile(canvas, tile, name, figure, LEAD if is_compact else HEADING, SMALL)
    column.y += 0 if is_compact else 8


def _paint_level(canvas: Canvas, area: Rect, title: str, stars: Stars, choose: Action, is_on_show: bool) -> None:
    if canvas.hotspot(area, choose) or is_on_show:
        canvas.box(area.inset(-2), theme.GOLD if is_on_show else theme.CREAM, 11)
    canvas.box(area, theme.CARD, 9)
    x, y = area.middle
    if area.width < 100:
        icons.stars(canvas, (x, y), 9, stars)
    elif area.height > 48:
        canvas.text(title, (x, y - 12), LABEL._replace(size=17), align=0.5, most=area.width - 10)
        icons.stars(canvas, (x, y + 14), 10, stars)
    else:
        style = canvas.typesetter.largest(title, area.width - 62, TAG, TAG._replace(size=12))
        canvas.text(title, (area.x + 9, y), style, most=area.width - 62)
        icons.stars(canvas, (area.right - 28, y), 6.5, stars)


def _paint_ways_on(
    column: Column, onward: Listing | None, world: World | None, going: Callable[[Route], Action]
) -> None:
    canvas, is_compact = column.canvas, column.canvas.overlay.is_compact
    area = column.take(58 if is_compact else 82)
    others = [ButtonSpec(tr("Levels"), going(Page.LEVELS)), ButtonSpec(tr("Puzzles"), going(Page.PUZZLES))]
    if onward:
        ink, soft = widgets.button_face(canvas, area, going(ToLevel(Course.listed(onward))), is_main=True)
        card = Rect(area.right - 2 * area.height + 6, area.y + 6, 2 * area.height - 12, area.height - 12)
        widgets.postcard(canvas, card, assets.texture(place_of(onward.world.folder).postcard), radius=7)
        label = tr("On to {title}", title=onward.world.title) if world and onward.world != world else tr("Carry on")
        x, y, room = area.x + 16, area.middle[1], card.x - area.x - 24
        canvas.text(label, (x, y - 11), canvas.typesetter.largest(label, room, HEADING, LEAD), ink, most=room)
        canvas.text(onward.title, (x, y + 15), SMALL, soft, most=room)
        others.append(ButtonSpec(tr("Menu"), going(Page.MENU), tr_as("key", "Esc")))
    else:
        widgets.button(canvas, area, tr("Menu"), going(Page.MENU), tr_as("key", "Space"), is_main=True)
    column.buttons(others, 34 if is_compact else 42)


def _paint_label(canvas: Canvas, clear: Rect, listing: Listing, best: FinishedGame) -> None:
    """Paint the level's title and a note under its tower."""
    if listing.level.luck is Luck.WORST:
        note = tr("Your solution")
    else:
        place = place_of(listing.world.folder).title
        note = plural(best.turns, "{place}, in {count} turn", "{place}, in {count} turns", place=place)
    width = max(canvas.typesetter.width(listing.title, LEAD), canvas.typesetter.width(note, SMALL)) + 36
    x, y = clear.middle[0], canvas.whole.height - 46
    canvas.box(Rect(x - width / 2, y - 30, width, 60), theme.PANEL, 14)
    canvas.text(listing.title, (x, y - 11), LEAD, align=0.5)
    canvas.text(note, (x, y + 13), SMALL, theme.MUTED, align=0.5)
