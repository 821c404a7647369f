"""A private PulseAudio server, whose devices can be plugged in, listened to and unplugged."""

import os
import subprocess
import tempfile
from contextlib import contextmanager

from tests.support import until


class SoundServer:
    def __init__(self, folder):
        self.env = {"PULSE_SERVER": f"unix:{folder}/socket", "ALSOFT_DRIVERS": "pulse"}
        self._folder, self._modules = folder, {}
        self._env = {"PATH": os.environ["PATH"], "HOME": folder, "XDG_RUNTIME_DIR": folder} | self.env

    def start(self):
        listener = f"module-native-protocol-unix auth-anonymous=1 socket={self._folder}/socket"
        options = "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--realtime=no", "--high-priority=no"
        self._process = subprocess.Popen(
            ["pulseaudio", *options, "--load", listener], env=self._env, stderr=subprocess.DEVNULL
        )
        until(lambda: subprocess.run(["pactl", "info"], env=self._env, capture_output=True).returncode == 0)

    def stop(self):
        self._process.terminate()
        self._process.wait()

    def plug_in(self, device):
        self._modules[device] = self._pactl("load-module", "module-null-sink", f"sink_name={device}", "norewinds=1")

    def unplug(self, device):
        self._pactl("unload-module", self._modules.pop(device))

    def is_heard(self, device):
        """Whether the next half second on this device holds anything but silence."""
        command = ["parec", f"--device={device}.monitor", "--latency-msec=50", "--format=s16le", "--channels=1"]
        with subprocess.Popen(command, env=self._env, stdout=subprocess.PIPE) as recorder:
            samples = memoryview(recorder.stdout.read(44100)).cast("h")
            recorder.kill()
        return max(samples) > 20

    def _pactl(self, *arguments):
        return subprocess.check_output(["pactl", *arguments], env=self._env, text=True).strip()


@contextmanager
def sound_server():
    # pytest's own folders have paths that are too long for a socket.
    with tempfile.TemporaryDirectory() as folder:
        server = SoundServer(folder)
        server.start()
        try:
            yield server
        finally:
            server.stop()
