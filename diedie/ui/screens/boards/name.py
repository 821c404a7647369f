"""Asking for the name that goes in the top ten, and that other players see."""

from collections.abc import Callable

from diedie.online.protocol import MOST_LETTERS, player_name
from diedie.ui.field import Field
from diedie.ui.form import Form
from diedie.ui.shell import Shell


def shown_name(name: str) -> str:
    return name or "Player"


def name_form(shell: Shell, title: str, words: str, on_named: Callable[[str], object]) -> Form:
    def keep(typed: str) -> None:
        shell.change_setting("name", name := player_name(typed))
        on_named(name)

    field = Field(f"Your name, in {MOST_LETTERS} letters at most", shell.settings.name, MOST_LETTERS)
    return Form(shell, title, words, [field], "Keep", keep)
