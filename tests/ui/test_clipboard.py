"""What the player is told when the clipboard has nothing to give."""

from unittest.mock import Mock

import pyperclip
import pytest

from diedie.errors import BadInput
from diedie.ui.engine import clipboard


@pytest.mark.parametrize("given", [Mock(return_value=None), Mock(return_value=""), Mock(side_effect=UnicodeError)])
def test_a_clipboard_without_text_pastes_nothing_and_says_so(monkeypatch, given):
    monkeypatch.setattr(pyperclip, "paste", given)
    with pytest.raises(BadInput, match="holds no text"):
        clipboard.paste()


@pytest.mark.parametrize("system", ["linux", "win32", "darwin"])
def test_only_linux_is_told_to_install_a_tool(monkeypatch, system):
    monkeypatch.setattr(clipboard, "sys", Mock(platform=system))
    for name, use in (("paste", clipboard.paste), ("copy", lambda: clipboard.copy("code"))):
        monkeypatch.setattr(pyperclip, name, Mock(side_effect=pyperclip.PyperclipException))
        with pytest.raises(BadInput) as refusal:
            use()
        assert ("xclip" in str(refusal.value)) == (system == "linux")
