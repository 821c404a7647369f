"""This module keeps the system's default sound device open, and opens it again when it has gone away."""

from panda3d.core import AudioManager, AudioSound

from diedie.ui.engine import assets
from diedie.ui.engine.display import silenced

_RETRY_SECONDS = 2.0
_PROBE_LOOPS = 30  # of a sound that lasts two seconds
_PROBE_RESTART_SECONDS = 10.0


class SoundDevice:
    """Panda3D does not report a lost device, but OpenAL then stops every sound.

    So one long sound is always playing at no volume, and if it stops, the device has gone.
    """

    def __init__(self, manager: AudioManager) -> None:
        self._start(manager)

    def _start(self, manager: AudioManager) -> None:
        self.manager = manager
        self.is_open = manager.is_valid()
        self._seconds = 0.0  # since the device was opened or the probe was restarted
        self._probe = self.load("win")
        self._probe.set_volume(0)
        self._probe.set_loop_count(_PROBE_LOOPS)
        self._probe.play()

    def load(self, name: str) -> AudioSound:
        return self.manager.get_sound(assets.panda_path(assets.model_path("sounds", f"{name}.wav")))

    def update(self, seconds: float) -> None:
        """Call this at rest too, when Panda3D's own task does not refill the music. It may replace `manager`."""
        self._seconds += seconds
        if not self.is_open:
            if self._seconds > _RETRY_SECONDS:
                with silenced():
                    self.manager.shutdown()
                    self._start(AudioManager.create_AudioManager())
            return
        self.manager.update()
        if self._probe.status() != AudioSound.PLAYING:
            self.is_open = False
        elif self._seconds > _PROBE_RESTART_SECONDS:
            self._seconds = 0.0
            self._probe.play()
