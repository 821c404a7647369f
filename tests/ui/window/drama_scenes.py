"""Close calls, falls and wins in the running game: python -m tests.ui.window.drama_scenes prints what it finds."""

import gc
import json
from contextlib import closing
from dataclasses import replace
from itertools import count

from diedie.campaign.course import Course, course_like
from diedie.profile.database import open_profile
from diedie.profile.profile import Profile
from diedie.profile.settings import OddsShown, Quality, Settings
from diedie.session.lessons import LESSONS
from diedie.tower.physics import stands
from diedie.tower.rules import Outcome, new_game, play_turn
from diedie.ui.screens.routes import ToNewGame, ToReplay
from tests.support import until
from tests.support.frozen import frozen_win
from tests.support.levels import level
from tests.support.sessions import place

# Of the four cells that the blue die's purple may spawn in, only the one further out tips it over.
LEDGE = Course("ledge", level([((0, 0, 0), (0, 0, 0))], [(0, 1, 0, "white", 3), (0, 2, 0), (1, 2, 0)], deck=["blue"]))
RISKY_CELL = (1, 3, 0)


def seed_that(outcome):
    seeds = map(str, count())
    return next(
        seed for seed in seeds if play_turn(new_game(LEDGE.level, seed), RISKY_CELL, stands)[0].outcome is outcome
    )


class Watcher:
    def __init__(self, app):
        self.app = app

    @property
    def scene(self):
        return self.app.screens.screen.scene

    def words(self):
        return [text for canvas in self.app.screens.screen.canvases for text, _ in canvas.labels]

    def run(self, seconds):
        for _ in range(round(seconds * 30)):
            self.app.engine.pacer.note_input()
            self.app.engine.on_poll()
            self.app.frame(1 / 30)

    def gamble(self, outcome):
        self.app.go(ToNewGame(LEDGE, seed_that(outcome)))
        self.run(0.1)
        place(self.app.screens.screen.session, RISKY_CELL)
        self.run(1 / 30)

    def delay(self, outcome):
        """The words and the tower's lean in each frame of it."""
        self.gamble(outcome)
        seen = []
        while self.scene.is_verdict_delayed:
            seen.append([[text for text in self.words() if not text.isdigit()], self.lean() > 0])
            self.run(1 / 30)
        return seen

    def lean(self):
        return self.scene.sway.get_mat()[1][0]

    def most_lean(self, before_each=lambda: None):
        leans = []
        for _ in range(60):
            before_each()
            self.app.frame(1 / 30)
            leans.append(self.lean())
        return max(leans[20:])


def findings(app):
    watcher, found, pacer = Watcher(app), {}, app.engine.pacer
    found["delays"] = [watcher.delay(Outcome.FELL)]
    watcher.run(1)
    found["fall_time"] = watcher.scene.tower._fall.collapse.time
    found["delays"].append(watcher.delay(Outcome.UNFINISHED))
    until(lambda: watcher.run(1 / 30) or "chance to fall, beaten" in watcher.words())
    found["escape"] = watcher.words()
    found["leans"] = [watcher.most_lean(pacer.note_input), watcher.most_lean(watcher.scene.sway.steady)]
    pacer._input_at -= 60
    found["leans"].append(watcher.most_lean())

    watcher.gamble(Outcome.FELL)
    app.press("z")
    found["undone"] = [watcher.scene.is_verdict_delayed, app.screens.screen.game.turns]

    record = frozen_win("necklace")
    app.go(ToNewGame(course_like(record.level, record.seed)))
    watcher.run(0.2)
    app.press("home")
    watcher.run(1.5)
    found["closed_in_after_home"] = watcher.scene.auto_camera.is_close
    app.go(ToReplay(record))
    watcher.run(0.1)
    found["replay"] = [record.turns[0].kind, app.screens.screen.table.panels._hand._shown[1][0].dealt]

    app.context.change_settings(replace(app.context.settings, reduced_motion=True))
    watcher.gamble(Outcome.UNFINISHED)
    found["reduced"] = [watcher.scene.is_verdict_delayed, watcher.most_lean(pacer.note_input)]
    return found


def main():
    from diedie.ui.app.app import App
    from diedie.ui.engine.window import Engine

    engine, settings = Engine((320, 240), smooth_edges=False), Settings(odds=OddsShown.OFF, quality=Quality.LOW)
    engine.base.win.move_pointer(0, 1, 1)
    with closing(App(engine, Profile.of(open_profile(), settings))) as app:
        for lesson in LESSONS:
            app.context.profile.lessons.add(lesson.name)
        gc.freeze()  # as the game does
        print(json.dumps(findings(app)))


if __name__ == "__main__":
    main()
