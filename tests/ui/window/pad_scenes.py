"""The game played with a made-up gamepad. The player reads the screen, but acts only through the pad's events."""

from dataclasses import replace
from unittest.mock import patch

from diedie import files
from diedie.campaign.catalogue import campaign, read_record
from diedie.campaign.course import Course
from diedie.high_roller import tuning
from diedie.high_roller.charms import CHARMS
from diedie.high_roller.run import RunPhase
from diedie.high_roller.wares import Token
from diedie.match.game import Phase
from diedie.match.modes import Kind, Mode, rules_for
from diedie.online.protocol import RankedRequest
from diedie.profile.settings import Quality
from diedie.session.board import is_paused
from diedie.session.editor import EditorSession
from diedie.tower.dice import Trait
from diedie.tower.players.rote import greedy_moves
from diedie.tower.puzzles.proof import quickest_key
from diedie.ui.engine.gamepads import PadButton
from diedie.ui.engine.window import Engine
from diedie.ui.input.commands import Command
from diedie.ui.input.cursor_links import FOUR_WAYS
from diedie.ui.input.focus import Focus
from diedie.ui.screens.online.prompts import ask_room
from diedie.ui.screens.routes import Page, ToBoardGame, ToDraft, ToNewGame, ToServer
from diedie.ui.screens.screen_keyboard import LETTER_PAGES
from tests.support import TESTS, until
from tests.support.pads import FakeDevices
from tests.support.pushes import routes
from tests.support.runs import building, easy_targets, holding, shopping
from tests.support.servers import Server
from tests.ui.window.casino_scenes import open_run
from tests.ui.window.run_tower_scenes import open_tower

A, B, X, Y, START, RB = (PadButton[name] for name in ("A", "B", "X", "Y", "START", "RIGHT_SHOULDER"))


def words_on(stop):
    return " ".join(text for text, area in stop.canvas.labels if stop.hotspot.area.holds(area.middle))


def focus_routes(screen):
    """The pushes to each stop that the focus can reach, the nearest first."""
    focus, start = Focus(screen.canvases), screen.focus.stop
    found = [(start, [])]
    seen = {(start.canvas, start.area)}
    for stop, route in found:
        yield stop, route
        for way in FOUR_WAYS:
            focus.put_on(stop.canvas, stop.hotspot.area)
            if focus.move((way.real, way.imag)) and ((there := focus.stop).canvas, there.area) not in seen:
                seen.add((there.canvas, there.area))
                found.append((there, [*route, way]))


class PadPlayer:
    def __init__(self, app):
        Engine.is_in_front = True
        self.app, self.devices = app, FakeDevices()
        app.engine.pads.devices = self.devices
        self.plug_in()

    @property
    def screen(self):
        return self.app.screens.screen

    @property
    def dialog(self):
        return type(self.app.screens.dialogs.top).__name__ if self.app.screens.dialogs.top else None

    @property
    def words(self):
        canvases = [*self.app.screens.front.canvases, self.app.context.notices.canvas]
        return " ".join(text for canvas in canvases for text, _ in canvas.labels)

    def plug_in(self):
        self.pad = self.devices.plug_in()
        self.step()

    def unplug(self):
        self.devices.pads.clear()
        self.step()

    def step(self, seconds=0.0):
        """A frame that is not drawn, since drawing would be most of the cost."""
        self.app.engine._poll()
        self.app.frame(seconds)

    def wait(self, condition):
        until(lambda: self.step(0.15) or condition())

    def reads(self, words):
        self.wait(lambda: words in self.words)

    def tap(self, *buttons):
        for button in buttons:
            self.pad.tap(button)
            self.step()

    def push(self, way):
        for position in way, 0j:
            self.pad.tilt("left", position)
            self.app.engine._poll()

    def go_to(self, is_wanted):
        """A push at a time, since a push may scroll."""
        self.step()
        for _ in range(60):
            ways = (route for stop, route in focus_routes(self.app.screens.front) if is_wanted(stop))
            if not (route := next(ways, None)):
                assert route is not None, f"the stick cannot reach it among: {self.words}"
                return
            self.push(route[0])
        raise AssertionError(f"the focus goes round and round among: {self.words}")

    def choose(self, label):
        self.reads(label)
        self.go_to(lambda stop: f" {label} " in f" {words_on(stop)} ")
        self.tap(A)

    def type(self, text):
        """Into the field that has the focus."""
        self.tap(A)
        for letter in text:
            while not any(letter.lower() in row for row in self.letters):
                self.tap(RB)
            self.shift(letter.isupper())
            self.go_to(lambda stop, letter=letter: words_on(stop) == letter)
            self.tap(A)
        self.tap(START)

    @property
    def letters(self):
        return list(LETTER_PAGES.values())[self.app.screens.front._page]

    def shift(self, wants_capitals):
        if self.app.screens.front._has_capitals != wants_capitals:
            for pull in 1, 0:
                self.pad.set_axis("left_trigger", pull)
                self.step()

    def play(self, move):
        screen, turns = self.screen, self.screen.game.turns
        for _ in screen.game.held:
            if screen.game.dealt != move.kind:
                self.tap(RB)
        for way in routes(screen.aimer.cursor, screen.game, until=move.cell)[move.cell]:
            self.push(way)
        assert (screen.game.dealt, screen.aimer.cursor.cell) == move
        self.tap(A)
        self.wait(lambda: screen.game.turns > turns and not screen.scene.tower.is_popping)

    def sees_result(self):
        self.wait(lambda: self.screen.focus.stop)
        return self.screen.game.outcome

    def leave(self):
        self.tap(START)
        self.choose("Main menu")


def journey(app):
    app.context.change_settings(replace(app.context.settings, quality=Quality.LOW, reduced_motion=True))
    app.go(Page.MENU)
    player = PadPlayer(app)
    return {step.__name__: step(player) for step in (level, puzzle, trainer, purchase, board_game, room)}


def level(player):
    win = read_record(TESTS / "wins" / f"{campaign()[0].id}.json")
    with patch("diedie.campaign.attempt.new_seed", return_value=win.seed):
        player.choose("Play")
    player.reads("Ⓐ")
    assert "Click" not in player.words
    for turn in win.turns:
        player.play(turn.move)
    outcome = player.sees_result()
    player.choose("Review")
    player.tap(PadButton.RIGHT, PadButton.RIGHT, PadButton.LEFT)
    player.reads(f"1 of {len(win.turns)} turns played")
    player.tap(B)
    player.leave()
    return outcome


def solve_the_next_puzzle(player):
    player.tap(A)
    while not (game := player.screen.game).is_over:
        player.play(quickest_key(game.structure, game.held))
    return player.sees_result()


def puzzle(player):
    player.choose("Puzzles")
    outcome = solve_the_next_puzzle(player)
    player.leave()
    return outcome


def trainer(player):
    player.choose("Trainer")
    outcome = solve_the_next_puzzle(player)
    player.tap(A, START)
    player.choose("Give up")
    player.reads("Press Ⓐ again to see the solution")
    player.tap(A)
    player.sees_result()
    player.tap(B, B)
    return outcome


def purchase(player):
    with easy_targets(), patch("diedie.session.high_roller.new_seed", return_value="pad"):
        for label in ("High Roller", "Start a run", "points to reach"):
            player.choose(label)
        player.tap(Y)
        assert player.screen._controls.card, "the first thing on the strip explains itself"
        player.tap(B)
        while not (game := player.screen.game).is_over:
            player.play(min(greedy_moves(game.position), key=str))
        player.sees_result()
        player.tap(A)
        session = player.screen._session
        assert session.run.phase is RunPhase.SHOPPING
        coins = session.run.coins
        player.choose(session.run.stock[0].name)
        player.tap(START)
    return len(session.run.charms) == 1 and session.run.coins < coins


def board_game(player):
    player.choose("Dice Match")
    player.tap(A)
    screen = player.screen
    while not screen.game.is_over:
        player.wait(lambda: screen.locked_for <= 0 and not screen.tray.is_tumbling)
        while screen.game.phase is Phase.PICKING and screen.game.pickable:
            player.tap(RB, A)
        player.tap(X)
    player.reads("You made the top ten")
    player.type("Zoë")
    player.tap(A)
    player.leave()
    return screen.game.score > 0 and player.app.context.settings.name


def room(player):
    with Server(files.home() / "server.sqlite") as server:
        server.client("Ann").view("join", room="ROOM", make=True)
        player.choose("Challenge")
        player.choose("Join")
        player.type(f"127.0.0.1:{server.port}")
        player.type("room")
        player.tap(A)
        player.wait(lambda: player.screen.kind == "board")
        player.reads("Ann")
        player.tap(START)
        player.choose("Resign")
        player.reads("Press Ⓐ again to resign")
        assert not player.screen.game.is_over
        player.tap(A)
        player.wait(lambda: player.screen.game.is_over)
        player.leave()
    return "joined"


def care(app):
    """Assert the rest: idling, the camera, a lost pad, changed buttons, charms and the editor."""
    app.context.change_settings(replace(app.context.settings, quality=Quality.LOW, reduced_motion=True))
    app.go(Page.MENU)
    player = PadPlayer(app)
    for step in (editor, lost_online, belongings, lost_pad, rest, changed_buttons):
        step(player)
    return app.context.settings.pad_buttons


def editor(player):
    player.choose("Editor")
    player.reads("The editor needs a mouse")
    player.tap(B, B)
    assert (player.screen.kind, player.app.engine.is_running) == ("menu", True)
    player.app.go(ToDraft(EditorSession.new(player.app.context.profile.drafts)))  # as with a mouse
    player.leave()
    assert player.screen.kind == "menu"


def lost_pad(player):
    player.app.go(ToBoardGame(rules_for(Kind.MATCH, Mode.TIMED_HARD)))
    player.choose("Start")
    session = player.screen.session
    assert session.game.phase is Phase.PICKING and player.screen.cursor is not None
    player.unplug()
    left = session.timer.left
    player.step(1.0)
    assert is_paused(session) and session.timer.left == left
    assert "disconnected" in player.words and "Ⓑ" not in player.words
    player.plug_in()
    player.wait(lambda: player.screen.locked_for <= 0)
    player.choose("Resume")
    assert not (is_paused(session) or player.dialog)
    player.tap(START, B)
    assert is_paused(session)


def lost_online(player):
    player.app.context.change_settings(replace(player.app.context.settings, name="Ann"))
    with Server(files.home() / "server.sqlite") as server:
        player.app.go(ToServer(server.url, RankedRequest("bingo/timed")))
        player.wait(lambda: player.screen.kind == "board")
        player.choose("Start")
        player.wait(lambda: player.screen.is_aiming)
        player.unplug()
        player.reads("The server's clock cannot be stopped")
        player.plug_in()
        player.choose("Main menu")


def belongings(player):
    held = list(CHARMS.values())[: tuning.CHARM_SLOTS]
    session = open_run(player.app, shopping(*(charm.id for charm in held), coins=500))
    player.choose((wanted := session.run.stock[0]).name)
    player.choose(held[0].name)
    player.go_to(lambda stop: getattr(stop.hotspot.subject, "title", "") == held[1].name)
    player.reads("You can sell it")
    player.tap(A)
    player.choose("Sell for")
    assert [each.charm for each in session.run.charms] == [*held[2:], wanted]

    open_tower(player.app, building(holding(tokens=(Token(Trait.GOLD),))))
    player.tap(Y)
    player.reads("Ⓐ uses it")
    player.tap(A)
    player.step()
    assert (player.screen.game.dealt.trait, player.screen.game.turns) == (Trait.GOLD, 0)


def rest(player):
    engine, pad = player.app.engine, player.pad

    def wakes_for(touch):
        until(lambda: engine.step() or engine.pacer.is_resting)
        touch()
        engine.step()
        return engine.pacer.is_awake

    player.app.context.notices._waiting.clear()
    assert not wakes_for(lambda: (pad.tilt("left", 0.2), pad.tilt("right", -0.2j)))
    assert wakes_for(lambda: pad.tap(B))
    assert wakes_for(lambda: pad.tilt("right", 0.5))
    pad.tilt("right", 0j)


def changed_buttons(player):
    app = player.app
    app.go(ToNewGame(Course.listed(campaign()[0]), "1"))
    player.wait(lambda: not player.screen.table.is_opening)
    before = app.context.camera.goal
    player.pad.tilt("right", 1)
    player.pad.set_axis("right_trigger", 1)
    player.step(0.1)
    player.pad.tilt("right", 0j)
    player.pad.set_axis("right_trigger", 0)
    assert app.context.camera.goal.yaw > before.yaw and app.context.camera.goal.distance < before.distance

    player.tap(START)
    player.choose("Settings")
    player.tap(*[RB] * app.screens.front.tabs.index("Gamepad"))
    player.choose("Ⓐ")
    player.tap(PadButton.LEFT)
    player.reads("must keep a button")
    player.tap(B, B)
    assert app.context.keymap.name(Command.PLACE) == "Ⓑ"
    player.tap(B)
    assert player.dialog is None
    player.tap(B)
    assert player.screen.game.turns == 1


def pad_screens(app, inspect):
    player = PadPlayer(app)
    app.context.profile.lessons.forget()
    app.go(ToNewGame(Course.listed(campaign()[0]), "1"))
    inspect("pad level", frames=15)
    hand = next(each for each in campaign() if (each.level.hand or 1) > 1)
    app.go(ToNewGame(Course.listed(hand), "1"))
    inspect("pad hand", frames=15)
    player.tap(A, START)
    inspect("pause menu")
    player.choose("Info")
    inspect("pad keys")
    player.tap(START)
    player.choose("Info")
    for name, page in {"pad settings": Page.SETTINGS, "pad rules": Page.TOWER_RULES}.items():
        app.go(page)
        inspect.tabs(name)
    app.go(ToBoardGame(rules_for(Kind.MATCH, Mode.TIMED_HARD), is_new=True))
    inspect("pad board")
    ask_room(app.context)
    player.step()
    player.step()
    inspect("pad form")
    player.tap(A)
    for page in range(len(LETTER_PAGES)):
        inspect(f"keyboard {page}")
        player.tap(RB)
    player.tap(B, B)
    player.unplug()
    inspect.tabs("pad lost")
