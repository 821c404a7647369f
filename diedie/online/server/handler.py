"""Each request is answered here. Whatever it changes is on file before the answer is given."""

import logging
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial

from diedie.campaign.course import daily_id
from diedie.online import protocol
from diedie.online.board_moves import BoardMove
from diedie.online.contests import BOARD_CONTESTS, CHALLENGES, CONTESTS, TOWER_DAILY
from diedie.online.protocol import Answer, Fault, Period, Refused, Request, StateAnswer
from diedie.online.server import players
from diedie.online.server.commits import Commits
from diedie.online.server.limits import Limits
from diedie.online.server.referee import Clock, Presence, Referee
from diedie.online.server.rooms import Rooms, new_seed
from diedie.online.server.store import GameRow, PlayerRow, Seat, Store
from diedie.online.server.towers import TowerJudge, TowerState
from diedie.online.tokens import proof_of
from diedie.online.views import View
from diedie.tower.formats.record import TurnEntry
from diedie.words import tr

# Given a player's id and a way to write their news, which so costs nothing if they are away.
Notifier = Callable[[str, Callable[[], View]], None]

log = logging.getLogger("diedie.server")


class RequestHandler:
    """This answers each request with one change to the file, and notifies the other player of what it changed."""

    def __init__(self, store: Store, limits: Limits, clock: Clock, notify: Notifier, is_here: Presence) -> None:
        self._store, self._clock, self._notify = store, clock, notify
        self._referee, self._judge = Referee(store, limits, clock, is_here), TowerJudge()
        self._rooms = Rooms(store, self._referee, limits, clock)
        self._saved = Commits(store).saved
        with store.transaction():
            self._rooms.restart_clocks()

    async def admit(self, hello: protocol.HelloRequest, address: str) -> players.Admission:
        return await self._saved(partial(players.admit, self._store, hello, address))

    def recall(self, request: protocol.RecallRequest, fingerprint: str) -> protocol.ProofAnswer:
        old_hash = players.old_hash_beginning(self._store, request.hint)
        return protocol.ProofAnswer(proof_of(old_hash, fingerprint) if old_hash else "")

    async def answer(self, player: PlayerRow, request: Request) -> Answer:
        match request:
            case protocol.HelloRequest() | protocol.RecallRequest():
                raise Refused(Fault.OUT_OF_ORDER, tr("you have said hello already"))
            case protocol.LeadersRequest(contest, period):
                if period is Period.TODAY and _known(contest) != TOWER_DAILY:
                    raise Refused(Fault.NOT_FOUND, tr("only {contest} has a board for today", contest=TOWER_DAILY))
                return self._referee.standings.leaderboard(_known(contest), period, player.id, self._clock())
            case protocol.GamesRequest():
                seats = await self._saved(partial(self._rooms.open_games, player))
                return protocol.ListingAnswer(
                    tuple(self._referee.view(game, seat, since=seat.step) for game, seat in seats)
                )
            case protocol.RankedRequest(contest) if _known(contest) not in BOARD_CONTESTS:
                return await self._ranked_tower(player, contest)
            case protocol.PlaceRequest():
                return await self._place(player, request)
        game = await self._saved(partial(self._act, player, request))
        if not isinstance(request, protocol.LookRequest):
            self._tell_players(game, but=player.id)
        if isinstance(request, protocol.RematchRequest) and (played := self._store.game(request.game)):
            self._tell_players(played, but=player.id)
        return self._state(player, game)

    def tell_opponents(self, player: PlayerRow) -> None:
        for game in self._rooms.matches_of(player):
            self._tell_players(game, but=player.id)

    async def sweep(self) -> None:
        for game in await self._saved(self._rooms.sweep):
            self._tell_players(game)

    def close(self) -> None:
        self._judge.close()

    def _act(self, player: PlayerRow, request: Request) -> GameRow:
        rooms = self._rooms
        match request:
            case protocol.HostRequest():
                game = rooms.host(player)
            case protocol.JoinRequest(room, may_make):
                game = rooms.join(player, room, may_make)
            case protocol.QuickRequest():
                game = rooms.quick(player)
            case protocol.RematchRequest(played):
                game = rooms.rematch(player, *rooms.seated(player, played))
            case protocol.RankedRequest(contest):
                if contest == CHALLENGES:
                    raise Refused(
                        Fault.NOT_FOUND, tr("a Challenge needs an opponent: host, join or ask for a quick one")
                    )
                game = rooms.ranked_board(player, contest)
            case protocol.LookRequest() | protocol.MoveRequest() | protocol.ResignRequest():
                game, seat = rooms.seated(player, request.game)
                if isinstance(request, protocol.MoveRequest):
                    self._referee.move(game, seat, request.step, BoardMove(request.act, request.picks, request.slots))
                elif isinstance(request, protocol.ResignRequest):
                    self._referee.resign(game, seat)
                return game
        _log_seat(player, game)
        return game

    async def _ranked_tower(self, player: PlayerRow, contest: str) -> StateAnswer:
        day = datetime.fromtimestamp(self._clock(), UTC).date() if contest == TOWER_DAILY else None
        seed = new_seed()
        opening = await self._judge.opening(day, seed)

        def take_seat() -> GameRow:
            rooms = self._rooms
            begun = rooms.attempt_at(player, daily_id(day)) if day else rooms.ranked_in_play(player, contest)
            return begun or rooms.ranked_tower(player, contest, seed, opening)

        game = await self._saved(take_seat)
        _log_seat(player, game)
        return self._state(player, game)

    async def _place(self, player: PlayerRow, request: protocol.PlaceRequest) -> StateAnswer:
        referee, move = self._referee, (request.step, request.cell)

        def place(turn: TurnEntry, state: TowerState) -> tuple[GameRow, Seat]:
            # Another copy of the player's game may have moved meanwhile.
            game, seat = self._rooms.seated(player, request.game)
            if referee.is_new_place(game, seat, *move):
                referee.place(game, seat, turn, state)
            return game, seat

        game, seat = await self._saved(partial(self._rooms.seated, player, request.game))
        if referee.is_new_place(game, seat, *move):
            judged = await self._judge.turn(game, self._store.moves(seat), request.cell)
            game, seat = await self._saved(partial(place, *judged))
        return StateAnswer(referee.view(game, seat, since=request.step))

    def _state(self, player: PlayerRow, game: GameRow) -> StateAnswer:
        return next(StateAnswer(self._referee.view(game, seat)) for seat in game.seats if seat.player.id == player.id)

    def _tell_players(self, game: GameRow, but: str = "") -> None:
        for seat in game.seats:
            if seat.player.id != but:
                self._notify(seat.player.id, partial(self._referee.view, game, seat))


def _known(contest: str) -> str:
    if contest not in CONTESTS:
        raise Refused(Fault.NOT_FOUND, tr("there is no such contest; there are {choices}", choices=", ".join(CONTESTS)))
    return contest


def _log_seat(player: PlayerRow, game: GameRow) -> None:
    # Quoted and escaped, so that no name can pass for a line of the log.
    log.info("%a #%s joins %s, game %s", player.name, player.tag, game.contest, game.id)
