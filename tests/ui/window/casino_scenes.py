"""These visit High Roller's screens between its towers: once for their layout, and once to use every control."""

from dataclasses import replace
from datetime import date
from unittest.mock import patch

from diedie.high_roller import rules, tuning
from diedie.high_roller.charms import CHARMS
from diedie.high_roller.choices import Objection, Retire
from diedie.high_roller.run import RunSetup
from diedie.high_roller.wares import ENGRAVINGS, NEW_DICE, Token
from diedie.profile.runs import Opened
from diedie.session.high_roller import RunSession
from diedie.session.run_lessons import RUN_LESSONS
from diedie.tower.dice import KINDS
from diedie.tower.scoring import MOST_POINTS
from diedie.ui.engine import clipboard
from diedie.ui.screens.high_roller.objects import describe
from diedie.ui.screens.high_roller.tooltips import Tooltip
from diedie.ui.screens.routes import Page, ToCasino, ToCollection, ToDailyRun, ToRunSession
from tests.support.runs import easy_targets, easy_win, holding, shopping

WORDIEST = sorted(CHARMS.values(), key=lambda charm: -len(charm.text))


def open_run(app, run, key="scene"):
    session = RunSession(run, key, False, app.context.profile.runs, lambda _: None)
    app.go(ToRunSession(session))
    app.frame(0)
    return session


def casino(app, inspect):
    profile, twists = app.context.profile, tuning.TOWERS_AN_ACT
    app.go(ToCasino())
    inspect("casino")
    with patch.object(profile.runs, "opened", return_value=Opened(tuple(tuning.STARTING_BAGS), len(tuning.STAKES))):
        app.go(ToCasino())
    for stake, bag in enumerate(tuning.STARTING_BAGS, start=1):
        app.screens.screen._choose(bag, stake)
        inspect(f"casino {bag}", frames=1)

    held = [charm.id for charm in WORDIEST[3:8]]
    full = {"tokens": (Token(),) * tuning.TOKEN_SLOTS, "dice": KINDS[: tuning.LARGEST_BAG], "coins": 999}
    for name, run in {"first": holding(), "far": holding(*held, towers_won=12 * twists - 1, **full)}.items():
        open_run(app, run)
        inspect(f"choice {name}")
    longest = (max(wares, key=lambda ware: len(ware.id)) for wares in (NEW_DICE, NEW_DICE[:-9], ENGRAVINGS))
    run = replace(shopping(*held, **full), stock=(*WORDIEST[:3], *longest, Token()), towers_won=12 * twists - 1)
    for lesson in RUN_LESSONS:
        if lesson.phase is run.phase:
            open_run(app, run)
            inspect(f"shop {lesson.name}", frames=1)
        profile.lessons.add(lesson.name)
    open_run(app, run)
    inspect("shop")
    click(app, WORDIEST[0].name)
    inspect.tabs("swap")
    open_run(app, run)
    click(app, "24")
    inspect.tabs("bag")

    with easy_targets():
        won = easy_win()
        session = RunSession(won, "won", False, profile.runs, lambda _: None)
        profile.runs.save("won", won, False)
        app.go(ToRunSession(session))
        inspect("victory")
        open_run(app, rules.choose(replace(won, points=MOST_POINTS, best_turn=MOST_POINTS), Retire()))
        inspect("run over")
        with patch.object(clipboard, "copy"):
            click(app, "Share")
        inspect.tabs("run share")
    app.go(ToCollection())
    inspect.tabs("collection")
    app.go(ToCasino())
    inspect("casino with a run")


def front_labels(app):
    return [text for canvas in app.screens.front.canvases for text, _ in canvas.labels]


def click(app, name):
    """Use the last hotspot that has this label on it, or this title in its tooltip, and give its tooltip."""
    app.frame(0)
    *_, spot = (
        spot
        for canvas in app.screens.front.canvases
        for spot in canvas.hotspots
        if spot.action
        and (
            any(text == name and spot.area.holds(area.middle) for text, area in canvas.labels)
            or (isinstance(spot.subject, Tooltip) and spot.subject.title == name)
        )
    )
    spot.action()
    app.frame(0)
    return spot.subject


def run_by_clicks(app):
    """Assert what each control does, and give the number of runs that the profile has in the end."""
    start_and_give_up(app)
    trade(app)
    with easy_targets():
        win_and_go_on(app)
    return len(app.context.profile.runs.all())


def start_and_give_up(app):
    runs = app.context.profile.runs
    app.go(Page.MENU)
    click(app, "High Roller")
    assert click(app, "Pocket Bag").objection == "Win a run to open it."
    assert click(app, "Red Chip").objection == "Win with the White Chip to open it."
    click(app, "Start a run")
    assert RUN_LESSONS[0].text in front_labels(app)
    click(app, "points to reach")
    assert (app.screens.screen.kind, runs.all()[0].setup[1:]) == ("tower", ("house", 1))

    app.go(ToCasino())
    click(app, "New run")
    click(app, "Continue it")
    assert (app.screens.screen.kind, [each.is_over for each in runs.all()]) == ("tower", [False])
    app.go(ToCasino())
    click(app, "New run")
    click(app, "Give it up")
    assert [each.is_over for each in runs.all()] == [True]
    assert RUN_LESSONS[0].text not in front_labels(app)

    app.go(ToDailyRun(date(2027, 1, 1)))
    click(app, "Give up")
    click(app, "Play on")
    assert len(runs.all()) == 1
    click(app, "Give up")
    click(app, "Give up")
    assert {"The house wins", "Daily run  ·  2027-01-01"} <= set(front_labels(app))


def trade(app):
    session = open_run(app, before := shopping(coins=0))
    charm, *_, die, engraving, token = before.stock
    for name in charm.name, describe(engraving).title, "Remove a die", "New stock":
        assert click(app, name).objection == Objection.TOO_DEAR
    assert (session.run, app.screens.dialogs.top) == (before, None)

    session = open_run(app, shopping(coins=500))
    for ware in charm, die, token:
        click(app, describe(ware).title)
    assert (session.run.charms[0].charm, session.run.tokens, front_labels(app).count("Sold")) == (charm, (token,), 3)
    assert die.kind in session.run.dice
    colour = engraving.trait.rule.colours[0]
    click(app, describe(engraving).title)
    click(app, f"{engraving.trait} {colour}".capitalize())
    click(app, "Remove a die")
    click(app, "Purple")
    assert [step.die for step in session.run.steps[-2:]] == [str(colour), "purple"]
    click(app, charm.name)
    click(app, "Keep it")
    assert session.run.charms
    click(app, charm.name)
    click(app, next(label for label in front_labels(app) if label.startswith("Sell for")))
    click(app, "New stock")
    assert (session.run.charms, session.run.restocks, "Sold" in front_labels(app)) == ((), 1, False)
    click(app, "Next tower")
    assert "points to reach" in front_labels(app)

    held = [each.id for each in CHARMS.values() if each != charm][: tuning.CHARM_SLOTS]
    session = open_run(app, replace(shopping(*held, coins=charm.price - 1), stock=before.stock))
    click(app, charm.name)
    click(app, CHARMS[held[1]].name)
    assert [each.charm.id for each in session.run.charms] == [held[0], *held[2:], charm.id]


def win_and_go_on(app):
    won, runs = easy_win(), app.context.profile.runs
    session = RunSession(won, "won", False, runs, lambda _: None)
    runs.save("won", won, False)
    app.go(ToRunSession(session))
    app.frame(0)
    assert {"You beat the house!", "Pocket Bag", "Red Chip", f"+{won.best_turn:,}"} <= set(front_labels(app))
    click(app, "Go on")
    click(app, "Give up")
    click(app, "Give up")
    with patch.object(clipboard, "copy") as copy:
        click(app, "Share")
    # The font has no square, so the line's are drawn.
    assert ("■■■" in copy.call_args.args[0], "■" in "".join(front_labels(app))) == (True, False)

    app.go(Page.PAST_RUNS)
    click(app, f"Won, with {won.towers_won} towers")
    click(app, "New run")
    for name in "Pocket Bag", "Red Chip", "New run", "Give it up":
        click(app, name)
    assert app.screens.screen._run.setup == RunSetup(app.screens.screen._run.setup.seed, "pocket", 2)
