"""This module plays the sounds and the music. Without a sound device they are silent, and nothing else changes."""

from collections.abc import Iterator
from itertools import cycle

from panda3d.core import AudioManager, AudioSound

from diedie.ui.engine.music import Music, Track
from diedie.ui.engine.sound_device import SoundDevice

# So many of each of these sounds can overlap.
_VOICES = {"click": 6, "clatter": 4, "stone": 4, "wood": 4, "note": 8, "coin": 5, "add": 3, "multiply": 3}
# These are made in C major or A minor, and played in the music's key.
_TUNED = {"big-turn", "escape", "gem", "hint", "lose", "undo", "win"}


class Sounds:
    """This plays sounds by name, at the volumes that are set. Each is loaded when it is first played."""

    def __init__(self, manager: AudioManager) -> None:
        self.game_volume = self.menu_volume = 1.0
        self._device = SoundDevice(manager)
        self.music = Music(self._device)
        self._voices: dict[str, Iterator[AudioSound]] = {}
        self._is_muted = False

    def update(self, track: Track, seconds: float, is_muted: bool = False) -> None:
        """Keep `track` playing. While muted, the music fades out and no sound starts."""
        self._is_muted = is_muted
        self._device.update(seconds)
        if self._device.is_open:
            self.music.update(None if is_muted else track, seconds)
        else:
            # A lost device takes the stream as fast as it can be decoded, and its sounds will never play again.
            self.music.stop()
            self._voices.clear()

    def play(self, name: str, pitch: float = 1.0, loudness: float = 1.0) -> None:
        if self._is_muted or not self._device.is_open:
            return
        if name not in self._voices:
            self._voices[name] = cycle([self._device.load(name) for _ in range(_VOICES.get(name, 1))])
        voice = next(self._voices[name])
        voice.set_volume((self.menu_volume if name == "tap" else self.game_volume) * loudness)
        voice.set_play_rate(pitch * 2 ** (self.music.key.signature / 12) if name in _TUNED else pitch)
        voice.play()

    def play_note(self, step: int, name: str = "note") -> None:
        """Play the note that is `step` steps up the scale of the music's key, where 0 is the keynote."""
        self.play(name, pitch=2 ** (self.music.key.semitones(step) / 12))
