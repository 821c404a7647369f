"""These scenes open towers of High Roller: one walks through their layouts, and one uses their tokens."""

from dataclasses import replace
from unittest.mock import patch

from diedie.high_roller import rules, tuning
from diedie.high_roller.charms import CHARMS
from diedie.high_roller.run import RunPhase
from diedie.high_roller.twists import TWISTS
from diedie.high_roller.wares import Token
from diedie.session.best_cells import best_cells
from diedie.session.high_roller import RunSession
from diedie.session.lessons import LESSONS
from diedie.tower.dice import KINDS, Trait
from diedie.tower.rules import Move, Outcome
from diedie.tower.scoring import MOST_POINTS
from diedie.ui.input.state import InputState
from diedie.ui.screens.tower.run_tower import run_tower_screen
from tests.support import until
from tests.support.runs import building, holding
from tests.ui.window.calm import crowding

TOKENS = Token(), Token(Trait.HUGGING), Token(Trait.FEATHER)


def open_tower(app, run, onward=print):
    session = RunSession(run, "key", True, app.context.profile.runs, lambda _: None)
    app.screens.open(lambda: run_tower_screen(app.context, session, onward))
    app.frame(0)
    return session


def laden(twist=None, **tower):
    """Give a tower with all that can crowd its screen, and charms that have grown for a very long time."""
    charms = sorted(CHARMS.values(), key=lambda charm: (not charm.grows, -len(charm.text)))[: tuning.CHARM_SLOTS]
    run = holding(*(each.id for each in charms), tokens=TOKENS, coins=123, dice=KINDS[: tuning.LARGEST_BAG])
    run = replace(run, charms=tuple(held._replace(charges=2000) for held in run.charms), towers_won=20)
    twist = twist or max((each for each in TWISTS.values() if not each.sites), key=lambda each: len(each.name))
    return building(run, twist=twist, **tower)


def lowest_move(game):
    return Move(game.dealt, min(game.structure.legal_cells(game.dealt), key=lambda cell: cell[::-1]))


def before_ending(outcome):
    """Find a run whose tower the lowest move ends in that way."""
    for seed in range(200):
        run = building(holding(seed=str(seed)), target=MOST_POINTS)
        while run.phase is RunPhase.BUILDING:
            before, run = run, rules.play(run, lowest_move(run.tower.game))
        if run.tower.game.outcome is outcome:
            return before
    raise AssertionError(f"no tower ended as {outcome}")


def run_towers(app, inspect):
    context, settings = app.context, app.context.settings
    read_before = context.profile.lessons.names()
    context.profile.lessons.forget()
    open_tower(app, run := laden(target=MOST_POINTS))
    screen, taught = app.screens.screen, []
    inspect.until(lambda: context.adviser._advice.has_all_cells)
    inspect.run(1)
    while due := screen.lessons.teacher.due:
        inspect(f"run lesson {due.lesson.name}", frames=1)
        taught.append(due.lesson.name)
        app.press("space")
    if not {"twist", "charms", "tokens"} <= set(taught):
        inspect.faults.append(f"a run teaches only {taught}")
    inspect("run tower")
    for place in range(tuning.CHARM_SLOTS + len(TOKENS) + 4):
        app.press("e")
        app.frame(0)
        inspect(f"run tower, explaining {place}", frames=0)
    for lesson in LESSONS:
        context.profile.lessons.add(lesson.name)
    context.change_settings(replace(settings, shows_info=True))
    for each in (run, laden(TWISTS["gale"], target=8000)):  # the wind's rows make the left column longer
        open_tower(app, each)
        app.press("tab")
        inspect.reads(run.charms[0].charm.name)
        inspect(f"run tower's shares, {each.tower.offer.twist.id}")
    context.input.is_off_mouse = False
    context.change_settings(settings)
    open_tower(app, building(holding(*list(CHARMS)[: tuning.CHARM_SLOTS], tokens=TOKENS[:1]), target=8000))
    inspect("usual run tower")
    inspect.faults += crowding(app, "usual run tower", most_words=None)

    context.change_settings(replace(settings, reduced_motion=True))  # which shows the whole count at once
    run = laden(target=1)
    offer = run.tower.offer._replace(prize=TOKENS[1])
    open_tower(app, replace(run, tower=run.tower._replace(offer=offer), tokens=TOKENS[1:]))
    while not (screen := app.screens.screen).session.is_over:
        screen.session.play(lowest_move(screen.game))
        inspect.run(1)
    inspect.reads("All in one turn!")
    screen.scene.payout.total = MOST_POINTS
    inspect("run tower won")
    open_tower(app, before_ending(Outcome.FELL))
    app.screens.screen.session.play(lowest_move(app.screens.screen.game))
    inspect.reads("are left.")
    inspect("run tower fell", frames=15)
    context.change_settings(settings)
    context.profile.lessons.forget()
    for name in read_before:
        context.profile.lessons.add(name)


def tokens_and_ending(app):
    """Use a token by key and one by click, visit the best cells, try keys that a run lacks, and win."""
    onward, facts = [], {}
    run = holding(tokens=(Token(Trait.GOLD), Token()))
    session = open_tower(app, building(run, target=1), lambda: onward.append(session.run.coins))
    screen, context = app.screens.screen, app.context

    def words():
        return " ".join(text for canvas in screen.canvases for text, _ in canvas.labels)

    app.press("3")
    picked = screen.game.dealt
    app.press("e")
    app.frame(0)
    facts["explains"] = f"Enter uses it on your {picked} die." in words()
    app.press("enter")
    app.frame(0)
    facts["is_gold"] = str(screen.game.dealt) == f"gold {picked}" and screen.game.turns == 0

    (chip,) = (spot for canvas in screen.canvases for spot in canvas.hotspots if "New hand" in str(spot.subject))
    left, scale = len(screen.game.left), context.overlay.scale
    with patch.object(InputState, "mouse", tuple(side * scale for side in chip.area.middle)):
        app.press("mouse1")
    facts["drew"] = left - len(screen.game.left) == len(screen.game.held) and not session.run.tokens

    until(lambda: (context.adviser.collect(), app.frame(0.05)) and context.adviser._advice.has_all_cells)
    best = best_cells(context.adviser._advice.odds_at)
    visited = [app.press("q") or screen.aimer.cursor.cell for _ in best]
    facts["visits_best_cells"] = bool(best) and visited == best

    while not screen.session.is_over:
        screen.session.play(lowest_move(screen.game))
        steps = session.run.steps
        for key in "zyhrwgnp":
            app.press(key)
        assert (session.run.steps, app.screens.screen) == (steps, screen)
    coins = []
    for _ in range(200):
        app.frame(0.05)
        coins.append(screen._controls._coins_counted)
    facts["counts_each_coin"] = sorted(set(coins)) == list(range(sum(session.run.tower.winnings) + 1))
    app.press("space")
    return facts | {"went_on": onward == [session.run.coins]}
