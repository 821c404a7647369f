"""This page of the settings chooses the language, and credits the translations and the fonts."""

import os
from dataclasses import replace

from diedie.language.choice import VARIABLE, known_code
from diedie.language.languages import NAMES
from diedie.ui.screens.context import Context
from diedie.ui.toolkit import theme
from diedie.ui.toolkit.column import Column
from diedie.ui.toolkit.widgets import SMALL
from diedie.words import listed, tr

FONTS = "Fredoka One", "Open Sans", "Comfortaa", "WenQuanYi Micro Hei"


def paint_languages(column: Column, context: Context) -> None:
    settings = context.settings
    codes = {tr("As the system"): ""} | {name: code for code, name in NAMES.items()}
    column.choices(codes, settings.language, lambda code: context.change_settings(replace(settings, language=code)))
    if known_code([os.environ.get(VARIABLE, "")]):
        column.paragraph(tr("{variable} is set, and overrides this choice.", variable=VARIABLE), SMALL, theme.WARY)
    column.y += 10
    column.heading(tr("Credits"))
    column.paragraph(tr("The translations were made by a language model, and no native speaker has checked them."))
    column.paragraph(tr("The fonts are {fonts}, under open licences.", fonts=listed(FONTS)))
