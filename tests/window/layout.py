"""A walk through every screen, looking for text that is cut, off screen or over other text."""

import time
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import combinations

from diedie import files
from diedie.campaign.course import Course, daily, endless
from diedie.match.modes import SOLO_RULES, Kind
from diedie.match.players import Player as BoardPlayer
from diedie.match.record import record_of
from diedie.online import host, protocol
from diedie.online.contests import TOWER_ENDLESS
from diedie.profile.passport import HOSTED
from diedie.tower.level import Prompt
from diedie.tower.players import Player, play_out
from diedie.ui.flat import Rect
from diedie.ui.scene.finish import finish_blocks
from tests.support import start
from tests.window.driver import PATIENCE
from tests.window.editor_scenes import editor

NAME = "I <3 dice'; --"


class Inspector:
    def __init__(self, shell, pictures):
        self.shell, self.faults, self._pictures = shell, [], pictures

    def __call__(self, name, may_cut=False, frames=2):
        shell = self.shell
        self.run(frames)
        labels, whole = [], shell.overlay.whole
        for canvas in shell.front.canvases:
            # What scrolls need only fit from side to side, and can meet nothing outside its window.
            window = canvas.window
            room = Rect(window.x, -1e9, window.width, 2e9) if window else whole
            for text, area in ((text, area.moved(*canvas.origin)) for text, area in canvas.labels if text):
                is_cut = text.endswith("...") and not may_cut
                if is_cut or not (room.holds(area[:2]) and room.holds((area.right, area.bottom))):
                    self.faults.append(f"{name}: {text!r} does not fit")
                labels.append((text, area, canvas if window else None))
        for (one, a, scroller), (other, b, another) in combinations(labels, 2):
            if scroller is another and a.meets(b):
                self.faults.append(f"{name}: {one!r} overlaps {other!r}")
        if self._pictures and frames > 1:
            self._photograph(name)

    def run(self, frames):
        for _ in range(frames):
            self.shell.overlay.fit(self.shell.engine.size, None)
            self.shell.screen.update(0.1)
            if self.shell.dialog:
                self.shell.dialog.update(0.1)
            if self._pictures:
                self.shell.engine.step()

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, [canvas.labels for canvas in self.shell.front.canvases]
            time.sleep(0.01)
            self.run(1)

    def reads(self, words):
        self.until(lambda: any(words in text for canvas in self.shell.front.canvases for text, _ in canvas.labels))

    def tabs(self, name, **how):
        dialog = self.shell.dialog
        for tab in dialog.tabs or [""]:
            dialog.turn_to(tab)
            self(f"{name} {tab}".strip(), **how)
        self.shell.close_dialog()

    def _photograph(self, name):
        """A page at a time, if it scrolls."""
        shell, last = self.shell, None
        for page in range(1, 5):
            shell.notices.update(60, trouble="")
            self.run(1)
            if (origins := [canvas.origin for canvas in shell.front.canvases]) == last or (last and not shell.dialog):
                break
            last = origins
            shell.engine.screenshot().save(f"{self._pictures}-{name.replace(' ', '-')}-{page}.png", compress_level=1)
            shell.front.scroll(0.55 * shell.overlay.whole.height)


def inspect_every_screen(guide, pictures):
    inspect = Inspector(guide.shell, pictures)
    for walk in (levels, tower_endings, board_games, contests, menus, editor):
        walk(guide, inspect)
    return inspect.faults


def levels(guide, inspect):
    shell = guide.shell
    for course in [*map(Course.listed, shell.campaign), *(daily(date(2027, 1, day)) for day in range(1, 6))]:
        guide.begin(course, None)
        inspect(course.id, frames=2 if course.id == shell.campaign[0].id else 1)
        orbit = shell.screen.view.orbit
        start_and_finish = [*finish_blocks(course.level).mean(axis=1), shell.screen.game.structure.centre_of_mass]
        if not all(orbit.clear.holds(orbit.on_screen(point)) for point in start_and_finish):
            inspect.faults.append(f"{course.id}: the start or the finish is out of view")
    guide.begin(endless(), None)
    for key in ("tab", "h"):
        shell.hands.press(key)
    inspect.reads("Hint:")
    inspect("endless", frames=12)
    shell.hands.is_on_keyboard = False
    wordy = replace(start("cross"), title="W" * 999, tip="wide words " * 999, prompts=(Prompt(1, "x" * 9999),))
    guide.begin(Course("wordy", wordy), "\N{GAME DIE}<" * 99)
    inspect("wordy", may_cut=True)


def tower_endings(guide, inspect):
    hasty = replace(start("cross"), turn_limit=2)
    endings = {"won": start("cross"), "fell": start("sideways"), "sealed": start("hex-row"), "out_of_turns": hasty}
    for outcome, level in endings.items():
        records = (play_out(level, Player.CLIMBER, str(seed)) for seed in range(200))
        record = next(each for each in records if each.outcome == outcome)
        guide.begin(Course(outcome, level), record.seed)
        for turn in record.turns:
            guide.shell.screen.place(turn.cells[0])
        inspect(outcome, frames=30)
    guide.watch(record, back=guide.shell.screen.sitting)
    inspect("replay", frames=35)


def play_board(inspect, on_seventh_roll):
    shell = inspect.shell
    screen, sitting = shell.screen, shell.screen.sitting
    while not (before := sitting.game).is_over:
        screen.deaf_for = 0
        shell.hands.press("space")
        inspect.until(lambda: sitting.game is not before)
        for _ in range(2 if sitting.game.totals.rolls == 7 else 6):
            if sitting.game.pickable:
                sitting.click(min(sitting.game.pickable))
        if sitting.game.totals.rolls == 7:
            on_seventh_roll()


def board_games(guide, inspect):
    shell = guide.shell

    def pause(name):
        inspect(name, frames=12)
        shell.hands.press("p")
        inspect(f"{name}-paused", frames=2 if sitting.is_paused else 1)
        sitting.resume()

    for rules in SOLO_RULES:
        name = f"{rules.kind}-{rules.mode}"
        guide.begin_board_game(rules)
        (sitting := shell.screen.sitting).rename(NAME)
        play_board(inspect, partial(pause, name))
        inspect(f"{name}-over", frames=12 if rules is SOLO_RULES[0] else 1)
        shell.close_dialog()
        inspect(f"{name}-result", frames=12)
    guide.watch_board_game(record_of(sitting.game))
    inspect("board-replay", frames=25)


def contests(guide, inspect):
    shell, online = guide.shell, guide.online
    host.EVERY_NETWORK, host.PORT = "127.0.0.1", 0

    def call(request, screen="ServerGame"):
        before = shell.screen
        online.call(HOSTED, request)
        inspect.until(lambda: shell.screen is not before and type(shell.screen).__name__ == screen)

    online.play_computer(BoardPlayer.EXPERT)
    play_board(inspect, partial(inspect, "computer", frames=12))
    inspect.reads("Watch their game")
    inspect("duel")
    online.play_computer(BoardPlayer.RANDOM)
    shell.hands.press("space")

    guide.menu()
    shell.change_setting("name", NAME)
    for name in ("host", "join", "choose_server", "rename"):
        getattr(online, name)()
        inspect.tabs(name)
    shell.host.start()
    online.call(HOSTED, protocol.Join("NOWHERE"))
    inspect.reads("no room")
    inspect.tabs("refused")
    call(protocol.Host())
    inspect("room")
    online.quit()
    inspect.tabs("stop-hosting")
    online.play_computer(BoardPlayer.GREEDY)
    inspect.tabs("resign-first")
    call(protocol.Quick())
    play_board(inspect, lambda: None)
    inspect("quick-finished", frames=12)
    call(protocol.Ranked("bingo/timed"))
    play_board(inspect, partial(inspect, "ranked-board"))
    inspect("ranked-board-result", frames=12)
    call(protocol.Ranked(TOWER_ENDLESS), "RankedTower")
    shell.screen.place((0, 2, 0))
    inspect.until(lambda: shell.screen.game.turns)
    shell.hands.press("r")
    inspect("ranked-tower", frames=12)
    shell.hands.press("r")
    inspect.reads("Leaderboard")
    inspect("ranked-tower-result")
    online.leaderboards(TOWER_ENDLESS)
    inspect.reads("1 player")
    inspect("leaderboard")
    inspect.tabs("leaderboards")


def menus(guide, inspect):
    mine = files.home() / "levels"
    mine.mkdir(exist_ok=True)
    (mine / "mine.toml").write_bytes(guide.shell.campaign[5].path.read_bytes())
    (mine / "broken.toml").write_text("titel = 1")
    guide.menu()
    inspect("menu")
    for name in ("rules", "settings", "records", "board_rules"):
        getattr(guide, name)()
        inspect.tabs(name)
    guide.online.challenge()
    inspect.tabs("challenge")
    for kind in Kind:
        guide.lobby(kind)
        inspect.tabs(kind)
    guide.chooser()
    inspect.tabs("chooser", frames=12)
