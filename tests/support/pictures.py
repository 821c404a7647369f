"""Drawing pictures without a window, and reading them back."""

import os
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image, ImageSequence

from diedie.ui.art import colours
from diedie.ui.toolkit.geometry2d import Rect
from tests.support import ROOT

WINDOW, BETWEEN_THE_PANELS = Rect(0, 0, 1280, 720), Rect(260, 30, 820, 600)
NO_OPENGL = {"__EGL_VENDOR_LIBRARY_FILENAMES": "none-such"}
ON_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be denied OpenGL")


def python(*arguments, **more_env):
    """In a process of its own, because drawing changes Panda3D's axes for good."""
    env = {name: value for name, value in os.environ.items() if name != "DISPLAY"} | more_env
    done = subprocess.run([sys.executable, *map(str, arguments)], env=env, cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def frames_of(path):
    with Image.open(path) as picture:
        assert picture.format == path.suffix[1:].upper()
        return [np.asarray(frame.convert("RGB")).astype(int) for frame in ImageSequence.Iterator(picture)]


def showing(frame, colour):
    """Where the frame has this die's hue, in any light."""
    paint = np.array(colours.DICE[colour][:3])
    likeness = frame @ paint / np.linalg.norm(paint) / np.maximum(np.linalg.norm(frame, axis=2), 1)
    return (likeness > 0.985) & (frame.max(axis=2) > 90)
