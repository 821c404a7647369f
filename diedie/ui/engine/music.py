"""This module plays one piece of music at a time, streamed from its file and looped."""

from typing import NamedTuple

from panda3d.core import AudioManager, AudioSound

from diedie.ui.engine import assets
from diedie.ui.engine.scale import MAJOR, Key
from diedie.ui.engine.sound_device import SoundDevice

_FADE_OUT_SECONDS, _FADE_IN_SECONDS = 1.2, 1.5
_HUSHED = 0.3  # of its volume
_HUSH_SECONDS, _RETURN_SECONDS = 0.3, 1.4


class Track(NamedTuple):
    name: str  # its file in models/music
    key: Key


class Music:
    """One piece fades out before the next fades in, since their keys would clash."""

    def __init__(self, device: SoundDevice) -> None:
        self.volume = 1.0
        self.playing: Track | None = None
        self._device = device
        self._stream: AudioSound | None = None
        self._fade, self._hush, self._gain = 0.0, 1.0, 0.0
        self._hushed_for = 0.0
        self.keeps_piece = False  # on the piece that is playing, whatever is asked for

    @property
    def key(self) -> Key:
        return self.playing.key if self.playing else Key(0, MAJOR)

    def hush(self) -> None:
        """Lower the music for a moment. Call this every frame to keep it low."""
        self._hushed_for = _HUSH_SECONDS

    def update(self, track: Track | None, seconds: float) -> None:
        """Fade towards `track`, or towards silence if it is None."""
        wanted = ((self.keeps_piece and self.playing) or track) if track and self.volume else None
        if wanted == self.playing:
            self._fade = min(1.0, self._fade + seconds / _FADE_IN_SECONDS)
        else:
            self._fade = max(0.0, self._fade - seconds / _FADE_OUT_SECONDS)
            if not self._fade:
                self._change_to(wanted)
        change = -seconds / _HUSH_SECONDS if self._hushed_for > 0 else seconds / _RETURN_SECONDS
        self._hush, self._hushed_for = min(max(self._hush + change, _HUSHED), 1.0), self._hushed_for - seconds
        # The ear hears the square of a fade as even.
        if self._stream is not None and (gain := self.volume * self._fade**2 * self._hush) != self._gain:
            self._gain = gain
            self._stream.set_volume(gain)

    def stop(self) -> None:
        """Stop at once, without a fade."""
        self._fade = 0.0
        self._change_to(None)

    def _change_to(self, track: Track | None) -> None:
        if self._stream is not None:
            self._stream.stop()
        self.playing, self._stream, self._gain = track, None, 0.0
        if track:
            path = assets.panda_path(assets.model_path("music", f"{track.name}.ogg"))
            self._stream = self._device.manager.get_sound(path, False, AudioManager.SM_stream)
            self._stream.set_volume(0)
            self._stream.set_loop(True)
            self._stream.play()
