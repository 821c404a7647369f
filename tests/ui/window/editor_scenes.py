"""The editor's and sharing's part of the walk through every screen."""

import shutil
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

from diedie import files
from diedie.campaign.catalogue import campaign
from diedie.tower.dice import KINDS, RAINBOW
from diedie.tower.editing.edits import new_level, with_target
from diedie.tower.formats.level import MOST_HEIGHT, MOST_TARGET, MOST_TURNS
from diedie.ui.screens.routes import ToEditor
from diedie.ui.screens.sharing import ShareDialog, import_dialog
from tests.support.frozen import level_file


def editor(app, inspect):
    app.go(ToEditor())
    app.press("f1")
    inspect.tabs("editor-help")

    def press(*buttons):
        for button in buttons:
            app.press(button)
            inspect.run(1)

    def dialog(name, **how):
        inspect(name, **how)
        app.screens.dialogs.close_all()

    app.go(ToEditor())
    inspect("editor")
    press("d", "enter", "d", "w", "e", "e")
    inspect("editor-box", frames=8)
    press("enter", "2", "c", "e", "e", "enter", "enter", "s")
    inspect("editor-fault", frames=8)
    press("z", "r")
    inspect.until(lambda: (rating := app.screens.screen.session.rating_job.rating) and rating.par)
    dialog("editor-rating")
    inspect("editor-rated")
    press("x")
    dialog("editor-weight")
    press("control-s")
    dialog("editor-title")
    press("l")
    app.screens.dialogs.top.form.fields[2].insert("high")
    app.screens.dialogs.top.form.submit()
    dialog("editor-details")
    press("5", "x")
    dialog("editor-melting")
    inspect("editor-ice")
    press("v")
    dialog("editor-wind")
    press("f5")
    inspect("editor-trial")
    press("f5")

    app.go(ToEditor(files.home() / "no such folder" / "level.toml"))
    press("control-s")
    dialog("editor-not-saved")
    most = {"goal_height": MOST_HEIGHT, "par": MOST_TURNS, "turn_limit": MOST_TURNS, "deck": RAINBOW * 200}
    app.screens.screen.session.change(replace(new_level(), title="W" * 999, tip="wide words " * 999, **most))
    inspect("editor-wordy", may_cut=True)
    app.screens.screen.session.change(replace(with_target(new_level(), MOST_TARGET), deck=KINDS, turn_limit=9))
    inspect("editor-points")
    press("l")
    dialog("editor-points-details")
    app.screens.screen.session.change(replace(new_level(), stone=(), dice=()))
    inspect("editor-empty")

    listings = {listing.id: listing for listing in campaign()}
    for name in ("get-a-grip", "first-course"):
        app.go(ToEditor(listings[name].path))
        inspect(f"editor-{name}")
    app.go(ToEditor(level_file("blizzard")))
    press("8", "enter", "a", "a", "a", "enter")
    inspect("editor-selection", frames=8)
    app.go(ToEditor(Path(shutil.copy(level_file("fair-warning"), files.home()))))
    press("t")
    dialog("editor-lessons", may_cut=True)
    press("control-s", "o")
    inspect.tabs("editor-open")

    # A real xclip would outlive this process, and hold its output open.
    for name, trouble in (("share", None), ("share-without-clipboard", OSError)):
        with patch("pyperclip.copy", side_effect=trouble):
            app.context.dialogs.open(ShareDialog(app.context, listings["first-course"].level))
        dialog(name)
    app.context.dialogs.open(import_dialog(app.context, print))
    app.screens.dialogs.top.form.active.insert("DIEDIE1-AAAO")
    app.screens.dialogs.top.form.submit()
    dialog("import")
