"""These screens come only when something has gone wrong, or when a question is asked."""

from diedie import files
from diedie.campaign.catalogue import campaign
from diedie.campaign.course import Course
from diedie.match.modes import SOLO_RULES
from diedie.ui.app.crashes.dialogs import CrashDialog, reopening_question
from diedie.ui.screens.routes import Page, ToBoardGame, ToComputerGame, ToEditor, ToLevel
from diedie.ui.screens.sharing import import_dialog


def troubles(app, inspect):
    context = app.context
    app.go(Page.MENU)
    routes = {
        "editor": ToEditor(),
        "level": ToLevel(Course.listed(campaign()[0])),
        "game": Page.LAST_GAME,
        "board": ToBoardGame(SOLO_RULES[0]),
        "challenge": ToComputerGame(None),
        "menu": Page.MENU,
    }
    for name, route in routes.items():
        context.dialogs.open(reopening_question(context, route, print))
        inspect.tabs(f"crashed in {name}")
    for name, text in {"no code": "1234", "cut code": "DIEDIE1-AAAA", "no file": "/0/1.toml"}.items():
        context.dialogs.open(dialog := import_dialog(context, print))
        dialog.form.active.insert(text)
        dialog.form.submit()
        inspect.tabs(f"import with {name}")
    context.dialogs.open(CrashDialog(context, files.home() / "crash.log", print))
    inspect("crash")
