"""These checks hold a level's screen to its limits on words and on panels."""

import numpy as np
from PIL import Image, ImageDraw

from diedie.campaign.catalogue import campaign
from diedie.session.lessons import PAR

MEASURED_AT = 1280, 720
MOST_COVERED = 0.12
MOST_WORDS, MOST_FIRST_WORDS = 25, 20


def covered_share(app):
    """Give the share of the window that lies under any flat shape. Text always lies on one."""
    mask = Image.new("1", app.context.overlay.pixels)
    for canvas in app.screens.screen.canvases:
        for shape in canvas._shapes:
            rim = shape.vertices[len(shape.vertices) // 2 : -1, :2] * (1, -1) + canvas.origin
            ImageDraw.Draw(mask).polygon(rim.ravel().tolist(), fill=1)
    return np.asarray(mask).mean()


def crowding(app, name, most_words):
    """List the limits that the screen breaks. Every figure counts as a word."""
    overlay = app.context.overlay
    if (overlay.pixels, overlay.text_size) != (MEASURED_AT, 100):
        return []
    words = " ".join(text for canvas in app.screens.screen.canvases for text, _ in canvas.labels).split()
    faults = [f"{name}: {len(words)} words: {' '.join(words)}"] if most_words and len(words) > most_words else []
    share = covered_share(app)
    return faults if 0.02 < share <= MOST_COVERED else [*faults, f"{name}: panels cover {share:.1%}"]


def read_lessons(inspect, level_id):
    """Page through a level's first lessons as a new player, and then see it as one who has read them all."""
    app, lessons = inspect.app, inspect.app.screens.screen.lessons
    most_words = MOST_FIRST_WORDS if level_id == campaign()[0].id else MOST_WORDS
    inspect.faults += crowding(app, level_id, most_words)
    while due := lessons.teacher.due:
        app.press("space")
        inspect(f"{level_id} after {due.lesson.name}", frames=1)
        inspect.faults += crowding(app, f"{level_id} after {due.lesson.name}", MOST_WORDS)
    lessons.teacher._read.add(PAR)
    inspect.run(1)
    inspect.faults += crowding(app, f"{level_id}, with par", MOST_WORDS)
    if app.context.overlay.pixels == MEASURED_AT:
        app.context.profile.lessons.forget()
