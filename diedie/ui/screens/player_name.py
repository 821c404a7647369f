"""This asks for the name that goes in the top ten, and that other players see."""

from collections.abc import Callable
from dataclasses import replace

from diedie.online.protocol import MOST_LETTERS, player_name
from diedie.ui.screens.context import Context
from diedie.ui.screens.form import FormDialog
from diedie.ui.toolkit.field import TextField
from diedie.words import tr


def shown_name(name: str) -> str:
    return name or tr("Player")


def name_form(context: Context, title: str, words: str, on_named: Callable[[str], object]) -> FormDialog:
    def keep(typed: str) -> None:
        context.change_settings(replace(context.settings, name=player_name(typed)))
        on_named(context.settings.name)

    field = TextField(
        tr("Your name, in {most} letters at most", most=MOST_LETTERS),
        context.settings.name,
        MOST_LETTERS,
    )
    return FormDialog(context, title, words, [field], tr("Keep"), keep)
