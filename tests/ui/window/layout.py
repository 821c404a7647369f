"""A walk through every screen, looking for text that is cut, off screen or over other text."""

import time
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import combinations
from unittest.mock import patch

from diedie import files
from diedie.campaign.calibration import SEED
from diedie.campaign.catalogue import CHAPTERS, campaign, listings_in, puzzles, read_level
from diedie.campaign.course import Course, daily, endless, skyward
from diedie.campaign.daily_par import DailyPar
from diedie.language.catalogue_files import load_language
from diedie.language.languages import ENGLISH
from diedie.language.phrase import set_window_language, window_language
from diedie.match.modes import SOLO_RULES, Kind
from diedie.match.players import Player as BoardPlayer
from diedie.match.record import record_of
from diedie.online import host, protocol
from diedie.online.contests import TOWER_ENDLESS
from diedie.profile.identity import HOSTED
from diedie.profile.settings import DiceSet
from diedie.session.board import LocalBoardSession, is_paused
from diedie.session.rewards import STARS_FOR
from diedie.tower.dice import KINDS, RAINBOW, SpecialDie, Trait
from diedie.tower.formats.level import MOST_TARGET, MOST_TURNS
from diedie.tower.level import Prompt, Wind
from diedie.tower.players import Player, play_out
from diedie.ui.art.traits import TRAIT_LOOKS
from diedie.ui.engine import clipboard
from diedie.ui.scene.terrain.finish import finish_blocks
from diedie.ui.screens.online.prompts import ask_name, ask_room, ask_server, ask_to_host
from diedie.ui.screens.routes import (
    Page,
    ToBoardGame,
    ToChallenges,
    ToComputerGame,
    ToEditor,
    ToFinale,
    ToLeaderboard,
    ToLevel,
    ToLobby,
    ToNewGame,
    ToReplay,
    ToServer,
    ToSession,
    ToVariations,
)
from diedie.ui.toolkit.canvas import Canvas
from diedie.ui.toolkit.geometry2d import Rect
from levels.puzzle_standard import LESSONS
from tests.support import PATIENCE, VECTORS
from tests.support.frozen import frozen_level
from tests.support.journeys import about_to_win, stored_win, win
from tests.support.levels import puzzle, start
from tests.support.points import PERCH, POINTS_PUZZLE
from tests.support.sessions import BRINK, place
from tests.ui.window.calm import crowding, read_lessons
from tests.ui.window.casino_scenes import casino
from tests.ui.window.editor_scenes import editor
from tests.ui.window.pad_scenes import pad_screens
from tests.ui.window.run_tower_scenes import run_towers
from tests.ui.window.trainer_scenes import trainer
from tests.ui.window.trouble_scenes import troubles
from tests.ui.window.untranslated import english_left
from translations.pseudo import pseudo_language

NAME, PSEUDO = "I <3 dice'; --", "pseudo"


class Inspector:
    """Each screen is reached in English, and then painted and checked in each of `languages` too.

    `pictures` is the start of a path for a PNG of each main screen, in the last of the languages.
    """

    def __init__(self, app, pictures, languages):
        self.app, self.faults, self._pictures, self._languages = app, [], pictures, {"en": ENGLISH, **languages}

    def __call__(self, name, may_cut=False, frames=2):
        app = self.app
        self.run(frames)
        once, again = ([key for key in keys if key.label] for keys in [app.screens.screen.keys() for _ in range(2)])
        if once != again:
            self.faults.append(f"{name}: its keys are new each frame, so it would never rest")
        for code, language in self._languages.items():
            self._repaint_in(language)
            self.faults += [f"{code}: {name}: {fault}" for fault in self._misfits(may_cut)]
            if code == PSEUDO:
                self.faults += [f"{code}: {name}: {text!r} is English" for text in english_left(app)]
        if self._pictures and frames > 1:
            self._photograph(name)
        self._repaint_in(ENGLISH)

    def _repaint_in(self, language):
        if language is not window_language():
            set_window_language(language)
            self.run(2, seconds=0)  # pay tags make way for a lesson's card on the frame after it has grown
            self.app.context.notices.update(0, trouble="")

    def _misfits(self, may_cut):
        labels, whole = [], self.app.context.overlay.whole
        for canvas in self.app.screens.front.canvases:
            # What scrolls need only fit from side to side, and can meet nothing outside its window.
            window = canvas.viewport
            room = Rect(window.x - 0.01, -1e9, window.width + 0.02, 2e9) if window else whole
            for text, area in ((text, area.moved(*canvas.origin)) for text, area in canvas.labels if text):
                is_cut = text.endswith("...") and not may_cut
                if is_cut or not (room.holds(area[:2]) and room.holds((area.right, area.bottom))):
                    yield f"{text!r} does not fit"
                elif overhangs(canvas, area.moved(-canvas.origin[0], -canvas.origin[1])):
                    yield f"{text!r} runs off its panel"
                labels.append((text, area, canvas if window else None))
        for (one, a, scroller), (other, b, another) in combinations(labels, 2):
            if scroller is another and a.meets(b):
                yield f"{one!r} overlaps {other!r}"

    def run(self, frames, seconds=0.1):
        screens = self.app.screens
        for _ in range(frames):
            self.app.context.overlay.point_at(None)
            self.app.context.adviser.collect()
            screens.screen.keep_time(seconds)
            screens.screen.update(seconds)
            if screens.dialogs.top:
                screens.dialogs.top.update(seconds)

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, [canvas.labels for canvas in self.app.screens.front.canvases]
            time.sleep(0.01)
            self.run(1)

    def reads(self, words):
        self.until(
            lambda: any(words in text for canvas in self.app.screens.front.canvases for text, _ in canvas.labels)
        )

    def tabs(self, name, **how):
        dialog = self.app.screens.dialogs.top
        for tab in dialog.tabs or [""]:
            dialog.turn_to(tab)
            self(f"{name} {tab}".strip(), **how)
        self.app.screens.dialogs.close_all()

    def _photograph(self, name):
        """A page at a time, if it scrolls."""
        app, last = self.app, None
        for page in range(1, 5):
            app.context.notices.update(60, trouble="")
            self.run(1)
            if (origins := [canvas.origin for canvas in app.screens.front.canvases]) == last or (
                last and not app.screens.dialogs.top
            ):
                break
            last = origins
            app.engine.step()
            app.engine.screenshot().save(f"{self._pictures}-{name.replace(' ', '-')}-{page}.png", compress_level=1)
            app.screens.front.scroll(0.55 * app.context.overlay.whole.height)


@contextmanager
def boxes_noted():
    """Keep a list of the boxes on each canvas, to see whether text stays on the one that it begins on."""
    box, clear = Canvas.box, Canvas.clear

    def noting(canvas, area, *rest, **more):
        canvas.__dict__.setdefault("boxes", []).append(area)
        box(canvas, area, *rest, **more)

    def clearing(canvas):
        canvas.boxes = []
        clear(canvas)

    with patch.multiple(Canvas, box=noting, clear=clearing):
        yield


def overhangs(canvas, label):
    under = [box for box in getattr(canvas, "boxes", ()) if box.holds(label.middle) and box.height >= label.height]
    box = min(under, key=lambda box: box.width, default=label)
    return label.x < box.x - 1 or label.right > box.right + 1


@contextmanager
def painters_watched(faults):
    """A painter may be called any number of times, so it must leave the object that it belongs to as it was."""
    show = Canvas.show

    def watched(canvas, painter, *facts):
        state = getattr(getattr(painter, "__self__", None), "__dict__", {})
        before, result = dict(state), show(canvas, painter, *facts)
        if changed := [name for name, value in state.items() if value is not before.get(name)]:
            faults.append(f"{painter.__qualname__} changed {changed}")
        return result

    with patch.object(Canvas, "show", watched):
        yield


def inspect_every_screen(app, pictures, codes=(), walks=()):
    """Return the faults of every screen in English and the languages of those codes, or only those of some walks."""
    cache = files.home() / "cache"
    languages = {code: pseudo_language() if code == PSEUDO else load_language(code, cache) for code in codes}
    inspect = Inspector(app, pictures, languages)
    with painters_watched(inspect.faults), boxes_noted():
        for walk in (
            levels,
            pieces,
            arrivals,
            points,
            traits,
            run_towers,
            casino,
            tower_endings,
            puzzle_screens,
            trainer,
            board_games,
            contests,
            journey,
            menus,
            pad_screens,
            editor,
            troubles,
        ):
            if not walks or walk.__name__ in walks:
                walk(app, inspect)
    return inspect.faults


def levels(app, inspect):
    for course in [*map(Course.listed, campaign()), *(daily(date(2027, 1, day)) for day in range(1, 6))]:
        app.go(ToNewGame(course, "1"))
        inspect(course.id, frames=2 if course.id == campaign()[0].id else 1)
        read_lessons(inspect, course.id)
        camera = app.screens.screen.scene.camera
        start_and_finish = [*finish_blocks(course.level).mean(axis=1), app.screens.screen.game.structure.centre_of_mass]
        if not all(camera.clear.holds(camera.on_screen(point)) for point in start_and_finish):
            inspect.faults.append(f"{course.id}: the start or the finish is out of view")
    app.go(ToNewGame(endless(), None))
    for key in ("tab", "h"):
        app.press(key)
    inspect.reads("Hint:")
    inspect("endless", frames=12)
    app.context.input.is_off_mouse = False
    wordy = replace(start("cross"), title="W" * 999, tip="wide words " * 999, prompts=(Prompt(1, "x" * 9999),))
    app.go(ToNewGame(Course("wordy", wordy), "\N{GAME DIE}<" * 99))
    inspect("wordy", may_cut=True)


def pieces(app, inspect):
    app.go(ToNewGame(Course("blizzard", frozen_level("blizzard")), "1"))
    for key in ("tab", "h"):
        app.press(key)
    inspect.reads("Hint:")
    inspect.faults += crowding(app, "blizzard, with a hint", most_words=None)
    every = read_level(VECTORS / "format-2" / "pieces.toml")
    app.go(ToNewGame(Course("every", replace(every, hand=5, author="Ada Lovelace")), "1"))
    settings = app.context.settings
    for key in ("tab", "h"):
        app.press(key)
    inspect.reads("Hint:")
    app.press("i")
    inspect("every piece", frames=12)
    app.context.change_settings(settings)
    app.context.input.is_off_mouse = False
    for outcome, level_id in (("shattered", "handle-with-care"), ("fell", "ice-floes"), ("won", "necklace")):
        course = Course(level_id, frozen_level(level_id))
        records = (
            play_out(course.level, Player.ROTE if outcome == "fell" else Player.CLIMBER, str(seed), gives_up=True)
            for seed in range(200)
        )
        record = next(each for each in records if each.outcome == outcome)
        app.go(ToNewGame(course, record.seed))
        for turn in record.turns:
            app.screens.screen.session.play(turn.move)
        inspect(f"{level_id} {outcome}", frames=30)


def arrivals(app, inspect):
    record = play_out(skyward().level, Player.ROTE, "3", most_turns=30)
    app.go(ToNewGame(skyward(), record.seed))
    screen = app.screens.screen
    turns = iter(record.turns)
    while not screen.game.level.glass:
        screen.session.play(next(turns).move)
    inspect.reads("to the steeple")
    inspect.until(lambda: screen.scene.level.glass)
    inspect("skyward")
    app.press("z")
    inspect.until(lambda: not screen.scene.level.glass)
    assert app.screens.screen is screen


def points(app, inspect):
    wall = read_level(VECTORS / "traits" / "hex-points.toml")
    largest = replace(wall, target=MOST_TARGET, turn_limit=MOST_TURNS, par=7, winds=(Wind(2, (0.05, 0.0)),))
    for name, level in {"largest target": largest, "points puzzle": POINTS_PUZZLE}.items():
        app.go(ToNewGame(Course(name, level), "1"))
        for key in ("tab", "h"):
            app.press(key)
        inspect.reads("Hint:")
        inspect.reads("It pays" if level is POINTS_PUZZLE else "Pays")
        app.screens.screen.scene.payout.jump_to(level.goal.target)
        inspect(name, frames=12)
        app.context.input.is_off_mouse = False
    for outcome, target in (("won", 40), ("out_of_turns", MOST_TARGET), ("fell", MOST_TARGET)):
        level = replace(PERCH if outcome == "fell" else wall, target=target, turn_limit=2)
        records = (play_out(level, Player.CLIMBER, str(seed)) for seed in range(200))
        record = next(each for each in records if each.outcome == outcome)
        app.go(ToNewGame(Course(f"points {outcome}", level), record.seed))
        for turn in record.turns:
            app.screens.screen.session.play(turn.move)
        inspect(f"points {outcome}", frames=35)
    app.go(ToReplay(record))
    inspect("points replay", frames=60)


def traits(app, inspect):
    """Show each trait's longest name with its sentence, as the deal and in a hand, and a deck of every kind."""
    kinds = [
        max((SpecialDie(colour, trait) for colour in trait.rule.colours), key=lambda kind: len(str(kind)))
        for trait in Trait
    ]
    square = read_level(VECTORS / "traits" / "square.toml")
    app.go(ToNewGame(Course("every kind", replace(square, deck=KINDS, hand=5)), "1"))
    app.press("i")
    inspect("every kind of die")
    app.press("i")
    app.press("1")
    table, game = app.screens.screen.table, app.screens.screen.game
    for kind in kinds:
        for held in ((), (kind, *game.held[1:])):
            with patch.object(table, "show", partial(show_instead, table.show, replace(game, dealt=kind, held=held))):
                inspect(f"{kind}, holding {len(held)}", frames=1)
            shown = {text for canvas in app.screens.front.canvases for text, _ in canvas.labels}
            if not shown >= {str(kind).capitalize(), TRAIT_LOOKS[kind.trait].sentence}:
                inspect.faults.append(f"{kind}, holding {len(held)}: its name or its sentence is missing")


def show_instead(show, game, _, *rest, **more):
    show(game, *rest, **more)


def puzzle_screens(app, inspect):
    for listing in (
        *puzzles()[:LESSONS],
        *(each for each in puzzles()[LESSONS:] if each.level.prompts),
        max(puzzles(), key=lambda each: len(each.title)),
    ):
        app.go(ToNewGame(Course.listed(listing), None))
        inspect(listing.id)
        read_lessons(inspect, listing.id)
    app.go(ToNewGame(Course("six", replace(puzzle("hex-2"), puzzle=RAINBOW)), None))
    inspect("six dice")
    app.go(ToNewGame(Course("puzzle", puzzle("hex-4")), None))
    for key in ("tab", "h"):
        app.press(key)
    inspect.reads("Hint:")
    inspect("puzzle hint", frames=12)
    app.context.input.is_off_mouse, session = False, app.screens.screen.session
    for turn in play_out(puzzle("hex-4"), Player.EXPERT, "1").turns:
        session.play_now(turn.move, turn.cells)
    inspect("solved", frames=30)
    app.go(ToVariations(session))
    inspect("variation", frames=30)
    app.go(ToReplay(session.attempt.record, ToSession(session)))
    inspect("puzzle replay", frames=35)
    app.go(Page.PUZZLES)
    chooser_pages(app, inspect)
    app.go(ToEditor(VECTORS / "puzzles" / "cube-4.toml"))
    inspect.reads("There is a sure win")
    inspect("puzzle editor")
    app.press("l")
    inspect("puzzle details")


def tower_endings(app, inspect):
    hasty = replace(start("cross"), turn_limit=2)
    endings = {"won": start("cross"), "fell": start("sideways"), "sealed": start("hex-row"), "out_of_turns": hasty}
    for outcome, level in endings.items():
        records = (play_out(level, Player.CLIMBER, str(seed)) for seed in range(200))
        record = next(each for each in records if each.outcome == outcome)
        app.go(ToNewGame(Course(outcome, level), record.seed))
        for turn in record.turns:
            app.screens.screen.session.play(turn.move)
        inspect(outcome, frames=30)
    app.go(ToReplay(record, ToSession(app.screens.screen.session)))
    inspect("replay", frames=35)
    app.go(ToNewGame(Course("brink", replace(BRINK.level, goal_height=3)), "1"))
    session = app.screens.screen.session
    place(session, (3, 1, 0))
    app.go(ToReplay(session.attempt.record, ToSession(session)))
    inspect.reads("See turn 1")
    inspect.reads("Your move on turn 1 cut")
    inspect("verdict")
    app.press("b")
    inspect("turning-point")


def play_board(inspect, on_seventh_roll):
    app = inspect.app
    screen, session = app.screens.screen, app.screens.screen.session
    while not (before := session.game).is_over:
        # Nothing is inspected after the seventh roll until the end, and painting each turn is slow.
        if before.totals.rolls > 7 and isinstance(session, LocalBoardSession):
            session.press()
        else:
            app.frame(0)
            screen.locked_for = 0
            app.press("space")
        inspect.until(lambda: session.game is not before)
        for _ in range(2 if session.game.totals.rolls == 7 else 6):
            if session.game.pickable:
                session.click(min(session.game.pickable))
        if session.game.totals.rolls == 7:
            on_seventh_roll()
    app.frame(0)


def board_games(app, inspect):

    def pause(name):
        inspect(name, frames=12)
        app.press("p")
        inspect(f"{name}-paused", frames=2 if is_paused(session) else 1)
        session.resume()

    for rules in SOLO_RULES:
        name = f"{rules.kind}-{rules.mode}"
        app.go(ToBoardGame(rules, is_new=True))
        (session := app.screens.screen.session).rename(NAME)
        play_board(inspect, partial(pause, name))
        inspect(f"{name}-over", frames=12 if rules is SOLO_RULES[0] else 1)
        app.screens.dialogs.close_all()
        inspect(f"{name}-result", frames=12)
    app.go(ToReplay(record_of(session.game)))
    inspect("board-replay", frames=25)


def contests(app, inspect):
    context = app.context
    host.EVERY_NETWORK, host.PORT = "127.0.0.1", 0

    def call(request, kind="board"):
        before = app.screens.screen
        app.go(ToServer(HOSTED, request))
        inspect.until(lambda: app.screens.screen is not before and app.screens.screen.kind == kind)

    app.go(ToComputerGame(BoardPlayer.EXPERT))
    play_board(inspect, partial(inspect, "computer", frames=12))
    inspect.reads("Watch their game")
    inspect("challenge-result")
    app.go(ToComputerGame(BoardPlayer.RANDOM))
    app.press("space")

    app.go(Page.MENU)
    context.change_settings(replace(context.settings, name=NAME))
    host_prompt = partial(ask_to_host, then=print, offers_another=True)
    for name, ask in {"host": host_prompt, "join": ask_room, "choose_server": ask_server, "rename": ask_name}.items():
        ask(context)
        inspect.tabs(name)
    context.servers.hosted.start()
    app.go(ToServer(HOSTED, protocol.JoinRequest("NOWHERE")))
    inspect.reads("no room")
    inspect.tabs("refused")
    call(protocol.HostRequest())
    inspect("room")
    app.go(Page.QUIT)
    inspect.tabs("stop-hosting")
    app.go(ToComputerGame(BoardPlayer.GREEDY))
    inspect.tabs("resign-first")
    call(protocol.QuickRequest())
    play_board(inspect, lambda: None)
    inspect("quick-finished", frames=12)
    call(protocol.RankedRequest("bingo/timed"))
    play_board(inspect, partial(inspect, "ranked-board"))
    inspect("ranked-board-result", frames=12)
    call(protocol.RankedRequest(TOWER_ENDLESS), "tower")
    place(app.screens.screen.session, (0, 2, 0))
    inspect.until(lambda: app.screens.screen.game.turns)
    app.press("r")
    inspect("ranked-tower", frames=12)
    app.press("r")
    inspect.reads("Leaderboard")
    inspect("ranked-tower-result")
    app.go(ToLeaderboard(TOWER_ENDLESS))
    inspect.reads("1 player")
    inspect("leaderboard")
    inspect.tabs("leaderboards")


def menus(app, inspect):
    mine = files.home() / "levels"
    mine.mkdir(exist_ok=True)
    (mine / "mine.toml").write_bytes(campaign()[5].path.read_bytes())
    (mine / "broken.toml").write_text("titel = 1")
    app.go(Page.MENU)
    inspect("menu")
    pages = Page.TOWER_RULES, Page.SETTINGS, Page.RECORDS, Page.BOARD_RULES
    for name, page in zip(("rules", "settings", "records", "board_rules"), pages, strict=True):
        app.go(page)
        inspect.tabs(name)
    app.go(ToChallenges())
    inspect.tabs("challenge")
    for kind in Kind:
        app.go(ToLobby(kind))
        inspect.tabs(kind)
    app.go(Page.LEVELS)
    chooser_pages(app, inspect)


def chooser_pages(app, inspect):
    chooser = app.screens.screen
    for world in chooser.worlds:
        chooser.turn_to(world)
        inspect(f"chooser {world.title}")
        chooser.scroll(1)
        inspect(f"chooser {world.title}, further on", frames=1)


def journey(app, inspect):
    progress, levels = app.context.profile.progress, campaign()

    def finish(course, record, name):
        move = about_to_win(progress, course, record)
        app.go(ToLevel(course))
        app.screens.screen.session.play(move)
        inspect.reads("Space")
        inspect(name, may_cut=record.seed.startswith(SEED))  # those seeds are too long for their panel

    win(progress, levels[:9], hints=1)
    with patch.dict(STARS_FOR, {DiceSet.MARBLE: progress.journey().stars + 1}):
        finish(Course.listed(levels[9]), stored_win(levels[9]), "world and dice")
    app.press("space")
    inspect("world finale", frames=30)
    app.go(Page.DICE_SETS)
    inspect.tabs("dice sets")
    win(progress, [*levels[19:-1:10], *listings_in(CHAPTERS[0])])
    app.go(ToFinale(CHAPTERS[0]))
    inspect("chapter finale", frames=30)
    finish(Course.listed(levels[-1]), stored_win(levels[-1]), "last level")
    app.press("space")
    inspect("ending", frames=30)

    course = daily(date(2027, 1, 12))
    progress.keep_daily_par(course.id, DailyPar(18, 14))
    finish(course, play_out(course.level, Player.EXPERT, course.id), "daily")
    with patch.object(clipboard, "copy"):
        app.press("k")
    inspect.tabs("daily share")
    finish(endless(), play_out(endless().level, Player.CLIMBER, "18"), "endless result")
