"""Made-up gamepads, which stand where Panda3D's devices would. No test has a real one."""

from collections import defaultdict
from types import SimpleNamespace

from panda3d.core import ButtonEvent, ButtonRegistry, InputDevice


class FakePad:
    def __init__(self):
        self._axes, self._events = defaultdict(float), []

    def button(self, button, is_down):
        handle = ButtonRegistry.ptr().find_button(button.removeprefix("pad_"))
        self._events.append(SimpleNamespace(button=handle, type=ButtonEvent.T_down if is_down else ButtonEvent.T_up))

    def tap(self, button):
        self.button(button, True)
        self.button(button, False)

    def tilt(self, side, way):
        """`way` is as on screen. A real stick's y is upwards."""
        self.set_axis(f"{side}_x", way.real)
        self.set_axis(f"{side}_y", -way.imag)

    def set_axis(self, name, value):
        self._axes[InputDevice.Axis[name]] = value

    def poll(self):
        pass

    def has_button_event(self):
        return bool(self._events)

    def get_button_events(self):
        events, self._events = self._events, []
        return SimpleNamespace(events=events)

    def find_axis(self, axis):
        return SimpleNamespace(value=self._axes[axis])


class FakeDevices:
    """Takes the place of the InputDeviceManager."""

    def __init__(self):
        self.pads = []

    def plug_in(self):
        self.pads.append(FakePad())
        return self.pads[-1]

    def update(self):
        pass

    def get_devices(self, device_class):
        return self.pads
