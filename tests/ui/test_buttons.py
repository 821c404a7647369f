"""The events that Panda3D sends on each system and layout, replayed. A place is written with @, and a letter with '."""

import pytest

from diedie.ui.engine.buttons import Buttons


class Keyboard:
    def __init__(self, system):
        self.now, self.heard = 0.0, []
        self.buttons = buttons = Buttons(system, lambda: self.now)
        buttons.on_button = lambda name, is_down: (
            is_down and self.heard.append("ctrl+" * buttons.is_held("control") + name)
        )
        buttons.on_repeat = lambda name: self.heard.append(f"again:{name}")
        buttons.on_letter = lambda letter: self.heard.append(f"'{letter}")

    def send(self, events):
        buttons = self.buttons
        handlers = {
            "@^": buttons.place_up,
            "@": buttons.place_down,
            "'": buttons.letter,
            "^": buttons.up,
            "*": buttons.repeat,
            "": buttons.down,
        }
        for event in events.split():
            mark = next(each for each in handlers if event.startswith(each))
            handlers[mark](event.removeprefix(mark))
        buttons.end_of_events()
        heard, self.heard = self.heard, []
        return " ".join(heard)


@pytest.mark.parametrize(
    ("system", "events", "meant"),
    [
        ("linux", "@r 'r r @^r ^r", "'r r"),
        ("linux", "@r 'к @^r", "'к r"),
        ("linux", "@w 'ц @w 'ц @^w", "'ц w 'ц again:w"),
        ("linux", "@lcontrol control lcontrol @v 'м @^v @^lcontrol ^control ^lcontrol", "ctrl+v"),
        ("linux", "@q 'a a @^q ^a @m ', , @^m ^,", "'a a ', ,"),
        ("linux", "@1 '& & @1 '& *& @^1 ^& @2 'é @^2 @6 '- - @^6 ^- @- ') ) @^- ^)", "'& 1 '& again:1 'é 2 '- 6 ') -"),
        ("linux", "@1 end @^1 ^end", "end"),
        ("linux", "@lmeta meta lmeta @z 'z z @^z ^z ^meta ^lmeta", "'z z"),
        ("darwin", "meta lmeta @lmeta @z 'z z @^z ^z ^meta ^lmeta @^lmeta", "ctrl+z"),
        ("darwin", "control lcontrol @lcontrol @a 'a a @^a ^a ^control ^lcontrol", "ctrl+a"),
        ("darwin", "meta rmeta @rmeta @v 'м @^v ^meta ^rmeta", "ctrl+v"),
        ("darwin", "alt lalt @lalt @o 'ø o @^o ^o ^alt ^lalt", "'ø o"),
        ("win32", "r @r 'к ^r @^r", "r 'к"),
        ("win32", "control lcontrol alt ralt q @q '@ ^q @^q ^control ^lcontrol ^alt ^ralt", "ctrl+q '@"),
    ],
)
def test_a_key_means_the_same_everywhere_and_is_let_go(system, events, meant):
    keyboard = Keyboard(system)
    assert keyboard.send(events) == meant
    assert keyboard.buttons.held == set()


def test_a_key_with_no_name_is_pressed_before_it_is_let_go():
    keyboard = Keyboard("linux")
    assert (keyboard.send("@d 'в"), keyboard.buttons.held) == ("'в d", {"d"})


@pytest.mark.parametrize(("system", "notches"), [("win32", 2), ("darwin", 2), ("linux", 12)])
def test_a_notch_of_the_wheel_in_twelve_parts_is_not_twelve(system, notches):
    keyboard, heard = Keyboard(system), []
    for part in range(12):
        keyboard.now = part * 0.008
        heard += keyboard.send("wheel_up ^wheel_up").split()
    assert len(heard) == notches


@pytest.mark.parametrize("is_focused_first", [True, False])
def test_only_the_click_that_brings_the_window_forward_is_dropped(is_focused_first):
    keyboard = Keyboard("darwin")
    for _ in range(2):
        keyboard.buttons.follow_window(False)
        keyboard.buttons.follow_window(is_focused_first)
        assert keyboard.send("mouse1 ^mouse1") == ""
        keyboard.buttons.follow_window(True)
        assert keyboard.send("mouse1 ^mouse1") == "mouse1"


def test_a_click_counts_once_the_keyboard_has_brought_the_window_forward():
    keyboard = Keyboard("linux")
    keyboard.buttons.follow_window(False)
    keyboard.buttons.follow_window(True)
    keyboard.now += 0.5
    assert keyboard.send("mouse1") == "mouse1"
