"""Servers on loopback for the tests, and a client that speaks raw JSON to them."""

import asyncio
import json
import re
import subprocess
import sys
import threading
from concurrent.futures import Future
from contextlib import ExitStack, closing
from datetime import UTC, datetime
from hashlib import sha256
from http.client import HTTPConnection

import msgspec
from websockets.sync.client import connect

from diedie.match.record import record_of
from diedie.online.client.board_session import game_of
from diedie.online.server.connections import serving
from diedie.online.server.event_loop import new_event_loop
from diedie.online.server.limits import Limits
from diedie.online.views import View
from tests.support import PATIENCE

A_WEDNESDAY = datetime(2027, 1, 6, 12, tzinfo=UTC).timestamp()


class Server(ExitStack):
    """In a thread of this process, with a clock that moves only when it is told to."""

    def __init__(self, path, port=0, **limits):
        super().__init__()
        self.now, self.path = A_WEDNESDAY, path
        ready = Future()

        async def serve():
            stop, chosen = asyncio.Event(), Limits(**{"burst": 10_000, "burst_an_address": 100_000} | limits)
            async with serving("127.0.0.1", port, path, chosen, lambda: self.now) as bound:
                ready.set_result((bound, asyncio.get_running_loop(), stop))
                await stop.wait()

        def run():
            with asyncio.Runner(loop_factory=new_event_loop) as runner:
                runner.run(serve())

        thread = threading.Thread(target=run, daemon=True)
        thread.start()
        self.port, loop, stop = ready.result(PATIENCE)
        self.url = f"ws://127.0.0.1:{self.port}"
        self.callback(thread.join)
        self.callback(loop.call_soon_threadsafe, stop.set)

    def client(self, name=None, **hello):
        return self.enter_context(Client(self.url, name, **hello))


class ServerProcess:
    """The real `diedie serve`."""

    def __init__(self, path, port=0, program=(sys.executable, "-m", "diedie"), env=None, flags=()):
        command = [*program, "serve", "--port", str(port), "--data", path, *flags]
        self.process = subprocess.Popen(command, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.url, port = re.search(r"ws://127\.0\.0\.1:(\d+)", self.process.stdout.readline()).group(0, 1)
        self.port = int(port)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


def token_of(name):
    return sha256(ascii(name).encode()).hexdigest()


class Client(ExitStack):
    def __init__(self, url, name=None, sock=None, forwarded=None, **hello):
        super().__init__()
        headers = forwarded and {"X-Forwarded-For": forwarded}
        self.line = self.enter_context(
            connect(url, proxy=None, sock=sock, close_timeout=0.1, additional_headers=headers)
        )
        self.news, self.heard = [], []
        if name is not None:
            self.welcome = self.ask("hello", name=name, **{"token": token_of(name)} | hello)

    def hear(self):
        self.heard.append(self.line.recv(PATIENCE))
        return json.loads(self.heard[-1])

    def say(self, data):
        self.line.send(data)
        while (message := self.hear())["type"] == "news":
            self.news.append(message["view"])
        return message

    def ask(self, kind, **fields):
        return self.say(json.dumps({"protocol": 1, "type": kind, **fields}))

    def view(self, kind, **fields):
        answer = self.ask(kind, **fields)
        assert answer["type"] == "state", answer
        return answer["view"]

    def look(self, view):
        return self.view("look", game=view["game"])

    def move(self, view, take=6):
        return self.view("move", **next_move(view, take))

    def finish(self, view, take=6):
        while not view["finished"]:
            view = self.move(view, take)
        return view

    def leaders(self, contest, period="all"):
        return self.ask("leaders", contest=contest, period=period)


def next_move(view, take=6):
    """Start, or lock up to `take` matches."""
    board, picks = view["board"], []
    for face in board["hands"][-1]["roll"] if board["hands"] else ():
        free = [cell for cell in range(36) if cell not in board["locked"] and cell not in picks]
        picks += [cell for cell in free if board["cells"][cell] == face][:1]
    act = "lock" if board["hands"] else "start"
    return {"game": view["game"], "step": view["step"], "act": act, "picks": picks[:take]}


def pair(server, room="ROOM"):
    ann, bob = server.client("Ann"), server.client("Bob")
    return ann, ann.view("join", room=room, make=True), bob, bob.view("join", room=room)


def record_in(view):
    """Of a board game that has ended."""
    return record_of(game_of(msgspec.convert(view, View)))


def health(server, path="/health"):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        connection.request("GET", path)
        response = connection.getresponse()
        is_json = response.headers["Content-Type"] == "application/json"
        return response.status, json.loads(response.read()) if is_json else None
