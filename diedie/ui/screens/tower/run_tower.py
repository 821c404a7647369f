"""This module opens a tower of High Roller on the tower screen."""

from collections.abc import Mapping
from dataclasses import replace

from diedie.high_roller import tuning
from diedie.high_roller.choices import IllegalChoice, UseToken
from diedie.high_roller.wares import Token, with_trait
from diedie.session.best_cells import best_cells
from diedie.session.high_roller import RunSession, RunTowerSession
from diedie.tower.dice import DieKind
from diedie.tower.forecast.move_forecast import CellOdds
from diedie.tower.lattice import Cell
from diedie.tower.rules import Game, Outcome
from diedie.ui.input.commands import Command
from diedie.ui.screens.context import Context
from diedie.ui.screens.routes import Page
from diedie.ui.screens.screen import KeyAction, Screen
from diedie.ui.screens.tower.aimer import Aimer
from diedie.ui.screens.tower.belongings import source_names
from diedie.ui.screens.tower.belongings_view import BelongingsView
from diedie.ui.screens.tower.best_cell_labels import BestCellLabels
from diedie.ui.screens.tower.controls import TowerControls
from diedie.ui.screens.tower.die_picker import Pick
from diedie.ui.screens.tower.endings import headline_of, what_happened
from diedie.ui.screens.tower.result import ResultCard
from diedie.ui.screens.tower.run_result import LivesRow, WinningsRows
from diedie.ui.screens.tower.screen import TowerScreen
from diedie.ui.screens.tower.table import TowerTable
from diedie.ui.toolkit.canvas import Action
from diedie.words import tr

_COINS_APART, _ALL_COINS = 0.11, 1.6  # seconds


def run_tower_screen(context: Context, session: RunSession, onward: Action) -> Screen:
    """Open the tower that the run is building. Once it has ended, the main button calls `onward`."""
    tower = RunTowerSession(session)
    return TowerScreen(context, tower, RunControls(context, session, tower, onward))


class RunControls(TowerControls):
    """Controls a tower of a run, which has charms and tokens, and no undo, hint, reset or review."""

    def __init__(self, context: Context, session: RunSession, tower: RunTowerSession, onward: Action) -> None:
        self._context, self._session, self._tower, self._onward = context, session, tower, onward
        number, last = session.run.towers_won + 1, len(tuning.TARGETS)
        self.caption = (
            tr("Tower {number} of {last}", number=number, last=last)
            if number <= last
            else tr("Tower {number}", number=number)
        )
        self.source_names = source_names(session.run, tower.tower)
        # The strip lags behind the run until a turn has landed, or it would give the verdict away.
        self._told, self._told_game = session.run, tower.tower.game
        self._picked: DieKind | None = None
        self._odds_at: Mapping[Cell, CellOdds] = {}
        self._to_pick: DieKind | None = None  # once the screen has taken in a token's change to the hand
        self._coins_counted, self._seconds_counting = 0, 0.0

    def attach(self, screen: Screen, table: TowerTable, pick: Pick, aimer: Aimer) -> None:
        self._table, self._pick, self._aimer = table, pick, aimer
        self._best_cells = BestCellLabels(screen.new_canvas(), table.scene)
        self._belongings = BelongingsView(screen, self._context, table, self._use)

    def show(self, game: Game, pointed: Cell | None, odds_at: Mapping[Cell, CellOdds], seconds: float) -> None:
        run, tower, table = self._session.run, self._tower.tower, self._table
        if not table.scene.tower.is_popping:
            if game.turns > self._told_game.turns:
                self._belongings.follow_turn(self._told, tower)
            self._told, self._told_game = run, game
        self._picked, self._odds_at = game.dealt, odds_at
        if self._to_pick:
            self._pick(self._to_pick)
            self._to_pick = None
        told = self._told
        if told is run and tower.winnings:
            self._count_coins(sum(tower.winnings), seconds)
            told = replace(run, coins=run.coins - sum(tower.winnings) + self._coins_counted)
        self._belongings.show(told, tower, self._told_game, seconds)
        self.card = self._belongings.explained
        is_busy = self.card or table.scene.payout.payments  # the last turn's points are still over the tower
        self._best_cells.show({} if is_busy else odds_at, pointed, table.text_over_the_tower(self._best_cells.canvas))

    def game_keys(self) -> list[KeyAction]:
        best = KeyAction(Command.BEST_CELL, tr("Best cells"), self._go_to_best_cell if self._odds_at else None)
        return [*self._belongings.keys(), *[best] * (not self._tower.is_over)]

    def leaving_keys(self) -> list[KeyAction]:
        return [
            KeyAction(Command.RULES, tr("Rules"), self._context.going(Page.TOWER_RULES)),
            *self._context.leaving_keys(),
        ]

    def result_keys(self) -> list[KeyAction]:
        return [KeyAction(Command.CARRY_ON, tr("Carry on"), self._onward)]

    def result_card(self, risk_review: str) -> ResultCard:
        offer, (*_, game), _, winnings = self._tower.tower
        if winnings:
            prize = None if winnings.prize else offer.prize
            rows = WinningsRows(winnings, self._coins_counted, prize, self._context.settings.vision)
            return ResultCard(game.outcome, (), (), headline_of(game), ending=rows)
        has_review = game.outcome in (Outcome.FELL, Outcome.SHATTERED) and not self._context.overlay.is_compact
        paragraphs = what_happened(game), *[risk_review] * has_review
        return ResultCard(game.outcome, paragraphs, (), ending=LivesRow(self._session.run.lives))

    def _go_to_best_cell(self) -> None:
        """Put the cursor on the next of the best cells, which turns the camera to it if it is hidden."""
        if cells := best_cells(self._odds_at):
            here = self._aimer.cursor.cell
            self._aimer.put_cursor(cells[(cells.index(here) + 1) % len(cells) if here and here in cells else 0])

    def _use(self, token: Token) -> None:
        """Use the token on the die that is picked, which then stays picked."""
        kind = self._picked
        try:
            self._tower.use_token(UseToken(token.id, str(kind) if token.trait else None))
        except IllegalChoice:
            self._context.sounds.play("refuse")
            return
        self._context.sounds.play("gem" if token.trait else "roll")
        self._to_pick = with_trait(kind, token.trait) if kind and token.trait else None

    def _count_coins(self, coins: int, seconds: float) -> None:
        """Count out the winnings one by one, once the total has stopped climbing."""
        if self._context.stage.reduced_motion:
            self._coins_counted = coins
        elif not self._table.scene.payout.is_moving:
            self._seconds_counting += seconds
            due = min(coins, int(self._seconds_counting / min(_COINS_APART, _ALL_COINS / max(1, coins))))
            if due > self._coins_counted:
                self._context.sounds.play_note(10 * due // max(10, coins), "coin")
            self._coins_counted = max(due, self._coins_counted)
