"""The way from any screen to any other, so that screens need not know each other."""

from collections.abc import Callable
from pathlib import Path

from diedie.campaign.course import Course, as_it_is_now
from diedie.campaign.shelf import Listing, my_levels
from diedie.match.modes import Kind, Mode
from diedie.match.modes import Rules as BoardGameRules
from diedie.match.record import Record as BoardRecord
from diedie.profile.board_sitting import BoardSitting
from diedie.profile.controls import Command
from diedie.profile.sitting import Sitting
from diedie.tower.level import Level
from diedie.tower.record import Record
from diedie.ui.canvas import Action
from diedie.ui.screen import Key
from diedie.ui.screens.boards.board import BoardScreen
from diedie.ui.screens.boards.lobby import Lobby
from diedie.ui.screens.boards.play import BoardPlay
from diedie.ui.screens.boards.replay import BoardReplay
from diedie.ui.screens.boards.rules import BoardRules
from diedie.ui.screens.chooser import Chooser
from diedie.ui.screens.editor.screen import open_editor
from diedie.ui.screens.menu import Menu
from diedie.ui.screens.online.switchboard import Switchboard
from diedie.ui.screens.play import Play, Trial
from diedie.ui.screens.records import Records
from diedie.ui.screens.replay import Replay
from diedie.ui.screens.rules import Rules
from diedie.ui.screens.settings import SettingsDialog
from diedie.ui.screens.sharing import ImportForm, ShareDialog
from diedie.ui.shell import Shell


class Guide:
    def __init__(self, shell: Shell) -> None:
        self.shell, self.online = shell, Switchboard(self, shell)
        shell.hands.shortcuts |= {
            Command.RULES: self._fitting_rules,
            Command.SETTINGS: self.settings,
            Command.QUIT: self.online.quit,
        }

    def leaving_keys(self) -> list[Key]:
        return [Key(Command.MENU, "Menu", self.menu), Key(Command.QUIT, "Quit", self.online.quit)]

    def menu(self) -> None:
        self.shell.open(lambda: Menu(self))

    def play(self, sitting: Sitting) -> None:
        self.shell.open(lambda: Play(self, sitting))
        if sitting.attempt.course != sitting.course:
            reset = self.shell.settings.keymap.name(Command.RESET)
            self.shell.notices.tell(f"This game is on an older version of the level. {reset} starts the new one.")

    def begin(self, course: Course, seed: str | None) -> None:
        self._sit(Sitting.afresh(course, seed, self.shell.progress, self.shell.keep_record))

    def visit(self, course: Course) -> None:
        self._sit(Sitting.returning(course, self.shell.progress, self.shell.keep_record))

    def _sit(self, sitting: Sitting) -> None:
        self.play(sitting)
        if sitting.can_undo and not sitting.attempt.turns:
            self.shell.notices.tell(f"{self.shell.settings.keymap.name(Command.UNDO)} brings back your last game here.")

    def resume(self) -> None:
        progress = self.shell.progress
        attempts = (progress.saved_attempt(each.course) for each in progress.unfinished())
        if attempt := next(filter(None, attempts), None):
            self.play(Sitting(as_it_is_now(attempt.course), attempt, progress, self.shell.keep_record))
        else:
            self.menu()

    def step(self, course: Course, by: int) -> None:
        """To the next or previous level, wrapping round and passing over broken files."""
        shelf = self.shell.campaign + my_levels()
        ids = [listing.id for listing in shelf]
        place = ids.index(course.id) if course.id in ids else -1 if by > 0 else 0
        onward = (shelf[(place + by * steps) % len(shelf)] for steps in range(1, len(shelf) + 1))
        self.visit(Course.listed(next(listing for listing in onward if not listing.error)))

    def try_out(self, course: Course, come_back: Action) -> None:
        self.shell.open(lambda: Trial(self, course, come_back))

    def edit(self, path: Path | None = None) -> None:
        open_editor(self, path)

    def share(self, level: Level) -> None:
        self.shell.open_dialog(ShareDialog(self.shell, level))

    def import_level(self, on_imported: Callable[[str], None]) -> None:
        self.shell.open_dialog(ImportForm(self.shell, on_imported))

    def watch(self, record: Record, back: Sitting | None = None) -> None:
        self.shell.open(lambda: Replay(self, record, back))

    def watch_saved(self, key: str) -> None:
        if record := self.shell.progress.record(key):
            self.watch(record)

    def chooser(self) -> None:
        self.shell.open_dialog(Chooser(self))

    def rules(self) -> None:
        self.shell.open_dialog(Rules(self.shell))

    def _fitting_rules(self) -> None:
        (self.board_rules if isinstance(self.shell.screen, BoardScreen) else self.rules)()

    def records(self) -> None:
        self.shell.open_dialog(Records(self))

    def settings(self) -> None:
        self.shell.open_dialog(SettingsDialog(self.shell))

    def lobby(self, kind: Kind, mode: Mode | None = None) -> None:
        self.shell.open_dialog(Lobby(self, kind, mode))

    def begin_board_game(self, rules: BoardGameRules) -> None:
        shell = self.shell
        shell.open(lambda: BoardPlay(self, BoardSitting.afresh(rules, shell.scores, shell.settings.name)))

    def visit_board_game(self, rules: BoardGameRules) -> None:
        """Go on with the mode's game in progress, or begin one."""
        shell = self.shell
        if play := shell.scores.saved_play(rules):
            shell.open(lambda: BoardPlay(self, BoardSitting(play, shell.scores, shell.settings.name)))
        else:
            self.begin_board_game(rules)

    def watch_board_game(self, record: BoardRecord, back: Action | None = None) -> None:
        self.shell.open(lambda: BoardReplay(self, record, back))

    def watch_saved_board_game(self, key: str) -> None:
        if record := self.shell.scores.record(key):
            self.watch_board_game(record)

    def board_rules(self) -> None:
        self.shell.open_dialog(BoardRules(self.shell))

    def board_achievements(self) -> None:
        self.shell.open_dialog(Records(self, "Board achievements"))

    def colours(self) -> None:
        self.shell.open_dialog(SettingsDialog(self.shell, "Colours"))

    def next_unfinished(self) -> Listing:
        stars = self.shell.progress.stars()
        return next((each for each in self.shell.campaign if each.id not in stars), self.shell.campaign[0])

    def caption(self, course: Course) -> str:
        """Where a level belongs, for above its title."""
        if listing := next((each for each in self.shell.campaign if each.id == course.id), None):
            world = [each for each in self.shell.campaign if each.world == listing.world]
            return f"{listing.world.title}  ·  {world.index(listing) + 1} of {len(world)}"
        return "One a day" if course.day else "As high as you can" if course.is_endless else "Your level"
