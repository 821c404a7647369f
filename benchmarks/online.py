"""This measures the server under load on loopback, and a bare websockets echo under the same load.

python -m benchmarks.online NAME runs the echo server or the tower players, each in a process of its own.
"""

import asyncio
import gc
import json
import os
import random
import re
import subprocess
import sys
import tempfile
from collections.abc import Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, contextmanager
from functools import cache
from pathlib import Path
from statistics import quantiles
from time import perf_counter
from typing import Any, NamedTuple

import psutil
from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import ServerConnection, serve

from diedie import files
from diedie.online.tunnel import SUBPROTOCOL, Tunnel, tls_context
from tests.support.servers import next_move, token_of

MATCHES = 500
SECONDS = 30
TOWER_PLAYERS = 16  # each moves as soon as it is answered, so the judge is never idle

Ask = Callable[..., Awaitable[Any]]


class Load(NamedTuple):
    median: float  # milliseconds to an answer
    p99: float
    megabytes: float  # the most that the server's processes held together
    core_share: float  # used by the server's main process
    bytes_a_match: float  # on disk
    tower_turns: int


@cache
def load(kind: str) -> Load:
    """Put a server under load. `kind` is echo, matches, or towers for matches with ranked towers beside them."""
    with tempfile.TemporaryDirectory() as folder:
        data = Path(folder, "server.sqlite")
        command = (
            ["benchmarks.online", "echo"]
            if kind == "echo"
            else ["diedie", "serve", "--port=0", f"--data={data}", "--trust-proxy"]
        )
        with _process(*command) as (server, announced):
            (url,) = re.findall(r"ws://[\d.:]+", announced)
            # One process stands in for a thousand players, and its own pauses are not the server's.
            gc.disable()
            try:
                return asyncio.run(asyncio.wait_for(_measure(kind, url, psutil.Process(server.pid), data), 6 * SECONDS))
            finally:
                gc.enable()


@contextmanager
def _process(*arguments: str) -> Iterator[tuple["subprocess.Popen[str]", str]]:
    """Run a Python module, and yield its process with the first line that it prints."""
    command = [sys.executable, "-m", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        try:
            yield process, process.stdout.readline() if process.stdout else ""
        finally:
            process.kill()


async def _measure(kind: str, url: str, server: psutil.Process, data: Path) -> Load:
    times: list[float] = []
    async with AsyncExitStack() as stack:
        askers = [await _asker(stack, url, f"P{number}", times) for number in range(2 * MATCHES)]
        towers = stack.enter_context(_process("benchmarks.online", "towers", url))[0] if kind == "towers" else None
        times.clear()
        spent, began, megabytes = sum(server.cpu_times()[:2]), perf_counter(), 0.0
        players = asyncio.gather(*(_play(ask, number, began, kind == "echo") for number, ask in enumerate(askers)))
        while not players.done():
            family = [server, *server.children(recursive=True)]
            megabytes = max(megabytes, sum(each.memory_info().rss for each in family) / files.MEGABYTE)
            await asyncio.wait([players], timeout=3)
        matches = sum(await players) / 2
        share = (sum(server.cpu_times()[:2]) - spent) / (perf_counter() - began)
        turns = int(towers.communicate()[0]) if towers else 0
        cuts, size = quantiles(times, n=100), data.stat().st_size if data.exists() else 0
        return Load(cuts[49], cuts[98], megabytes, share, size / matches, turns)


async def _asker(stack: AsyncExitStack, url: str, name: str, times: list[float]) -> Ask:
    # Each player is said to be at an address of their own, as a proxy would say it.
    behind = {"X-Forwarded-For": f"2001:db8:{token_of(name)[:4]}:{token_of(name)[4:8]}::1"}
    line: ClientConnection = await stack.enter_async_context(
        connect(url, proxy=None, compression=None, max_queue=64, subprotocols=[SUBPROTOCOL], additional_headers=behind)
    )

    # Players use the tunnel, as the game does. The echo server has none.
    tunnel = await _open_tunnel(line) if line.subprotocol else None

    async def receive() -> bytes:
        data = await line.recv(decode=False)
        return tunnel.decrypt(data) if tunnel else data

    async def ask(kind: str, due: float | None = None, **fields: object) -> Any:
        began = due or perf_counter()
        request = json.dumps({"protocol": 1, "type": kind, **fields}).encode()
        await line.send(tunnel.encrypt(request) if tunnel else request)
        while (text := await receive()).startswith(b'{"type":"news"'):
            pass
        times.append(1000 * (perf_counter() - began))
        return json.loads(text)

    await ask("hello", name=name, token=token_of(name))
    return ask


async def _open_tunnel(line: ClientConnection) -> Tunnel:
    tunnel = Tunnel(tls_context(is_server=False))
    await line.send(tunnel.shake_hands())
    while not tunnel.is_open:
        await line.send(tunnel.shake_hands(await line.recv(decode=False)))
    return tunnel


async def _play(ask: Ask, number: int, began: float, is_echo: bool) -> int:
    """Send a request each second, and return how many games began.

    Each request is timed from when it was due, so that a stall is counted in full.
    """
    offset, view, games = random.Random(number).random(), None, 0
    for second in range(SECONDS):
        due = began + offset + second
        await asyncio.sleep(due - perf_counter())
        if is_echo:
            await ask("move", due, game="0" * 16, step=second, act="lock", picks=[0, 7, 14, 21, 28, 35])
        elif view and not view["finished"]:
            view = (await ask("move", due, **next_move(view)))["view"]
        else:
            view, games = (await ask("join", due, room=f"R{number // 2:04}G{games}", make=True))["view"], games + 1
    return games or 1


async def echo() -> None:
    async def answer(connection: ServerConnection) -> None:
        async for message in connection:
            await connection.send(message)

    async with serve(answer, "127.0.0.1", 0, compression=None) as server:
        print(f"ws://127.0.0.1:{next(iter(server.sockets)).getsockname()[1]}", flush=True)
        await asyncio.sleep(6 * SECONDS)


async def towers(url: str) -> None:
    """Play Endless as fast as the server will judge it, and print how many turns that came to."""
    from benchmarks.towers import steadying_cell
    from diedie.tower.dice import Colour
    from diedie.tower.formats.level import level_from_table
    from diedie.tower.rules import Game, Outcome
    from diedie.tower.structure import Structure

    async def climb(ask: Ask, until: float) -> int:
        turns = 0
        while perf_counter() < until:
            view = (await ask("ranked", contest="tower/endless"))["view"]
            structure = Structure.at_start(level_from_table(view["tower"]["level"]))
            while not view["finished"] and perf_counter() < until:
                game = Game(structure, view["game"], Outcome.UNFINISHED, Colour(view["tower"]["dealt"]))
                pace = asyncio.create_task(asyncio.sleep(0.06))  # within the limit on messages
                view = (await ask("place", game=view["game"], step=view["step"], cell=steadying_cell(game)))["view"]
                (turn,) = view["tower"]["turns"]
                structure = structure.with_cascade(Colour(turn["colour"]), [(x, y, z) for x, y, z in turn["cells"]])
                turns += 1
                await pace
        return turns

    # These players stand in for other machines, and must not take the cores that are being measured.
    os.nice(19)
    async with AsyncExitStack() as stack:
        askers = [await _asker(stack, url, f"T{number}", []) for number in range(TOWER_PLAYERS)]
        print("ready", flush=True)
        print(sum(await asyncio.gather(*(climb(ask, perf_counter() + SECONDS) for ask in askers))))


if __name__ == "__main__":
    asyncio.run(globals()[sys.argv[1]](*sys.argv[2:]))
