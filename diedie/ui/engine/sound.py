"""A fixed pool of sounds. With no sound device they are silent, and nothing else changes."""

from itertools import cycle

from panda3d.core import AudioManager

from diedie.ui.engine import assets
from diedie.ui.engine.scale import MAJOR, Key

_VOICES = {"click": 6, "clatter": 6, "note": 8}  # how many of one sound can overlap


class Sounds:
    """Plays the sounds by name, at the volumes that are set."""

    def __init__(self, manager: AudioManager) -> None:
        self.game_volume = self.menu_volume = 1.0
        self.key = Key(0, MAJOR)
        self._voices = {
            path.stem: cycle([manager.get_sound(assets.panda_path(path)) for _ in range(_VOICES.get(path.stem, 1))])
            for path in assets.model_path("sounds").glob("*.wav")
        }

    def play(self, name: str, pitch: float = 1.0, loudness: float = 1.0) -> None:
        voice = next(self._voices[name])
        voice.set_volume((self.menu_volume if name == "tap" else self.game_volume) * loudness)
        voice.set_play_rate(pitch)
        voice.play()

    def play_note(self, step: int) -> None:
        """That step up the scale of the music's key, from 0 for its keynote."""
        self.play("note", pitch=2 ** (self.key.semitones(step) / 12))
