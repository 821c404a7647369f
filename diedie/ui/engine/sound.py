"""A fixed pool of sounds, and the music. With no sound device they are silent, and nothing else changes."""

from collections.abc import Iterator
from itertools import cycle

from panda3d.core import AudioManager, AudioSound

from diedie.ui.engine import assets
from diedie.ui.engine.music import Music

_VOICES = {"click": 6, "clatter": 4, "stone": 4, "wood": 4, "note": 8}  # how many of one sound can overlap
_TUNED = {"escape", "gem", "hint", "lose", "undo", "win"}  # made in C major or A minor, and played in the music's key


class Sounds:
    """Plays the sounds by name, at the volumes that are set. Each is loaded when it is first played."""

    def __init__(self, manager: AudioManager) -> None:
        self.game_volume = self.menu_volume = 1.0
        self.music = Music(manager)
        self._manager = manager
        self._voices: dict[str, Iterator[AudioSound]] = {}

    def play(self, name: str, pitch: float = 1.0, loudness: float = 1.0) -> None:
        if name not in self._voices:
            path = assets.panda_path(assets.model_path("sounds", f"{name}.wav"))
            self._voices[name] = cycle([self._manager.get_sound(path) for _ in range(_VOICES.get(name, 1))])
        voice = next(self._voices[name])
        voice.set_volume((self.menu_volume if name == "tap" else self.game_volume) * loudness)
        voice.set_play_rate(pitch * 2 ** (self.music.key.signature / 12) if name in _TUNED else pitch)
        voice.play()

    def play_note(self, step: int) -> None:
        """That step up the scale of the music's key, from 0 for its keynote."""
        self.play("note", pitch=2 ** (self.music.key.semitones(step) / 12))
