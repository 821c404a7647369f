"""Group commit: changes that arrive together share one write to the file, so a crowd costs less for each."""

import asyncio
import sqlite3
from collections.abc import Callable
from typing import Any, TypeVar

from diedie.online.server.store import Store

T = TypeVar("T")


class Commits:
    """Makes changes in the order given, each whole or not at all. None waits for others to come."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._waiting: list[tuple[Callable[[], Any], asyncio.Future[Any]]] = []

    async def saved(self, change: Callable[[], T]) -> T:
        """What the change returns or raises, once it is on file."""
        loop = asyncio.get_running_loop()
        if not self._waiting:
            loop.call_soon(self._commit)
        result: asyncio.Future[T] = loop.create_future()
        self._waiting.append((change, result))
        return await result

    def _commit(self) -> None:
        group, self._waiting = [(change, result) for change, result in self._waiting if not result.cancelled()], []
        try:
            with self._store.transaction():
                outcomes = [self._attempt(change) for change, _ in group]
        except sqlite3.Error as error:
            outcomes = [error] * len(group)
        for (_, result), outcome in zip(group, outcomes, strict=True):
            if isinstance(outcome, Exception):
                result.set_exception(outcome)
            else:
                result.set_result(outcome)

    def _attempt(self, change: Callable[[], object]) -> object:
        self._store.rows("SAVEPOINT change")
        try:
            outcome = change()
        except sqlite3.Error:
            raise  # SQLite may have undone the whole group already
        except Exception as error:
            self._store.rows("ROLLBACK TO change")
            outcome = error
        self._store.rows("RELEASE change")
        return outcome
