"""Record the scores: python -m models.make_music [NAME ...]

It needs the `assets` extra, `fluidsynth`, `oggenc`, and the instruments of FluidR3_GM.sf2. Set SOUNDFONT if that file
is not where Debian has it.
"""

import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from mido import MidiFile
from pyloudnorm import Meter

from diedie.tower.lattice import Floats
from diedie.ui.art.soundtrack import TRACKS
from models.scores.midi import midi_file
from models.scores.notation import Score
from models.scores.performance import perform

RATE = 44_100
LOUDNESS = -20.0  # LUFS

_TAIL_SECONDS = 8
_ROOM = {"room-size": 0.72, "damp": 0.45, "width": 0.9, "level": 0.6}


def score_of(name: str) -> Score:
    score: Score = import_module(f"models.scores.{name.replace('-', '_')}").SCORE
    return score


def record(score: Score) -> Floats:
    """Record each part alone, so that its level can be set by measuring it, and mix them into a loop."""
    parts, seconds = perform(score)
    mix = np.zeros((round(seconds * 100) * RATE // 100, 2))
    for part, notes in parts.items():
        take = _at_loudness(_synthesise(midi_file(part, notes, seconds + _TAIL_SECONDS)), part.decibels)
        body, tail = np.split(take, [len(mix)])
        mix += body
        mix[: len(tail)] += tail  # what still rings at the end is heard under the beginning
    return _at_loudness(_without_rumble(mix), LOUDNESS)


def _without_rumble(loop: Floats) -> Floats:
    """Filter out the deep rumble that some instruments have. The transform is circular, so the loop stays seamless."""
    gains = np.interp(np.fft.rfftfreq(len(loop), 1 / RATE), (20, 45), (0, 1))
    filtered: Floats = np.fft.irfft(np.fft.rfft(loop, axis=0) * gains[:, None], len(loop), axis=0)
    return filtered


def _at_loudness(samples: Floats, wanted: float) -> Floats:
    scaled: Floats = samples * 10 ** ((wanted - Meter(RATE).integrated_loudness(samples)) / 20)
    return scaled


def _synthesise(midi: MidiFile) -> Floats:
    instruments = Path(os.environ.get("SOUNDFONT", "/usr/share/sounds/sf2/FluidR3_GM.sf2")).resolve(strict=True)
    room = [f"-osynth.reverb.{name}={value}" for name, value in _ROOM.items()]
    with TemporaryDirectory() as folder:
        score, sound = Path(folder, "part.mid"), Path(folder, "part.raw")
        midi.save(score)
        options = ["-niq", "-C0", "-g1", f"-r{RATE}", "-Traw", "-Ofloat", "-osynth.dynamic-sample-loading=1", *room]
        subprocess.run(["fluidsynth", *options, f"-F{sound}", str(instruments), str(score)], check=True)
        return np.fromfile(sound, dtype=np.float32).reshape(-1, 2).astype(np.float64)


def write(name: str, folder: Path) -> None:
    samples = record(score_of(name))
    if np.abs(samples).max() >= 1:
        raise ValueError(f"{name} would clip")
    command = ["oggenc", "--quiet", "--raw", f"--raw-rate={RATE}", "--quality=2", "--serial=1", f"--title={name}"]
    pcm = (samples * 32767).round().astype("<i2").tobytes()
    subprocess.run([*command, f"--output={folder / name}.ogg", "-"], input=pcm, check=True)


if __name__ == "__main__":
    for each in sys.argv[1:] or [track.name for track in TRACKS]:
        write(each, Path(__file__).resolve().parent / "music")
