"""Changes that arrive together share one write to the file (a group commit), so a crowd costs less for each."""

import asyncio
import sqlite3
from collections.abc import Callable
from typing import Any, TypeVar

from diedie.online.server.store import Store

T = TypeVar("T")


class Commits:
    """This makes changes in the order given, each whole or not at all.

    Those that come during a commit share the next.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self._waiting: list[tuple[Callable[[], Any], asyncio.Future[Any]]] = []
        self._committer: asyncio.Task[None] | None = None

    async def saved(self, change: Callable[[], T]) -> T:
        """Make the change, and give what it returns or raises once it is on the disk."""
        result: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((change, result))
        if not self._committer or self._committer.done():
            self._committer = asyncio.create_task(self._commit_all())
        return await result

    async def _commit_all(self) -> None:
        while self._waiting:
            await self._commit()
            # The answers go out before the next group's changes are made.
            await asyncio.sleep(0)

    async def _commit(self) -> None:
        group, self._waiting = [(change, result) for change, result in self._waiting if not result.cancelled()], []
        try:
            outcomes = await self._store.commit_in_background(lambda: [self._attempt(change) for change, _ in group])
        except sqlite3.Error as error:
            outcomes = [error] * len(group)
        for (_, result), outcome in zip(group, outcomes, strict=True):
            if result.cancelled():
                continue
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
