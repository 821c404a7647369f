"""What a player does and sees: xdotool for input, and the probe for what is on screen."""

import json
import os
import select
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from diedie.ui.input.router import PAUSE_BEFORE_QUIT
from tests.support import PATIENCE


@contextmanager
def virtual_display(width, height):
    reader, writer = os.pipe()
    command = [
        "Xvfb",
        "-displayfd",
        str(writer),
        "-screen",
        "0",
        f"{width}x{height}x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    server = subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL)
    os.close(writer)
    try:
        with os.fdopen(reader) as announced:
            yield f":{int(announced.readline())}"
    finally:
        server.terminate()
        server.wait()


class Driver:
    def __init__(self, arguments, env, folder):
        self.env = env
        reader, writer = os.pipe()
        self._answers, self._output = os.fdopen(reader), tempfile.TemporaryFile()  # noqa: SIM115
        self.process = subprocess.Popen(
            [sys.executable, "-P", Path(__file__).with_name("probe.py"), *arguments],
            env=env | {"PROBE_ANSWERS": str(writer)},
            cwd=folder,
            stdin=subprocess.PIPE,
            stdout=self._output,
            stderr=self._output,
            pass_fds=[writer],
        )
        os.close(writer)

    def __enter__(self):
        try:
            self.xdotool("mousemove", 5, 5)
            self.look()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()
        self._answers.close()
        self._output.close()

    @property
    def output(self):
        self._output.seek(0)
        return self._output.read().decode(errors="replace")

    def ask(self, *question):
        os.write(self.process.stdin.fileno(), json.dumps(question).encode() + b"\n")
        answer = select.select([self._answers], [], [], PATIENCE)[0] and self._answers.readline()
        assert answer, f"the game stopped answering:\n{self.output}"
        return json.loads(answer)

    def look(self):
        return self.ask()

    def until(self, condition):
        began = time.monotonic()
        while not condition(state := self.look()):
            waited = time.monotonic() - began
            assert waited < PATIENCE, f"still waiting, with this on screen: {words(state)}"
            # Asking on every frame of a long wait would take the processor from the work that is awaited.
            time.sleep(min(waited / 20, 0.1))
        return state

    def reads(self, text):
        return self.until(lambda state: text in words(state))

    def still(self):
        return self.until(lambda state: state["is_still"])

    def xdotool(self, *arguments):
        subprocess.run(["xdotool", *map(str, arguments)], env=self.env, check=True)

    def do(self, *arguments):
        """Send events, and give the state once a whole frame has run after them."""
        self.xdotool(*arguments)
        self.look()
        self.look()
        return self.look()

    def ready(self):
        return self.until(lambda state: not state.get("is_locked"))

    def key(self, name):
        self.ready()
        return self.do("key", name)

    def click(self, spot, button=1):
        self.do("mousemove", *spot)
        return self.do("click", button)

    def press(self, label, times=1):
        self.ready()
        x, y, width, height = dict(self.reads(label)["labels"])[label]
        self.do("mousemove", round(x + width / 2), round(y + height / 2))
        return self.do("click", "--repeat", times, "--delay", 1, 1)

    def type(self, text):
        return self.do("type", "--", text)

    def choose(self, label):
        """With Tab and Enter."""
        state = self.reads(label)
        for _ in range(60):
            if (state["focus"] or "").startswith(label):
                return self.key("Return")
            state = self.do("key", "Tab")
        raise AssertionError(f"Tab never reaches {label}")

    def take_matches(self, most=6):
        state = self.look()
        while state["pickable"] and len(state["picks"]) < most:
            cell = state["pickable"][0]
            state = self.click(state["spots"][cell])
            assert cell in state["picks"]
        return state

    def drag(self, button, right, down):
        self.do("mousemove", 420, 250)
        self.do("mousedown", button)
        self.do("mousemove", 420 + right, 250 + down)
        self.do("mouseup", button)
        return self.still()

    def find(self, kind, cell):
        """Orbit as a player would, until the cell is in sight."""
        for right, down in [(0, 0), *[(-150, 0)] * 6, (0, -150), *[(-150, 0)] * 6, (0, 250), *[(-150, 0)] * 6]:
            self.drag(2, right, down) if right or down else self.still()
            if spot := self.ask(kind, cell):
                return spot
        raise AssertionError(f"{cell} cannot be seen from any side")

    def point_at(self, cell):
        return self.do("mousemove", *self.find("cell", cell))

    def place(self, cell):
        before = self.look()["turns"]
        state = self.click(self.find("cell", cell))
        assert state["turns"] == before + 1
        return state

    def lose_focus(self):
        # Without a window manager, the root window is the only other one.
        self.xdotool("search", "--maxdepth", 0, "--name", "", "windowfocus")

    def regain_focus(self):
        self.do("search", "--name", "Die! Die! Die!", "windowfocus")

    def quit(self):
        self.until(lambda state: state["idle_seconds"] > PAUSE_BEFORE_QUIT)
        self.xdotool("key", "Escape")
        return self.process.wait(PATIENCE)


def words(state):
    return " ".join(text for text, _ in state["labels"])
