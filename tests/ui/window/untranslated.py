"""In the pseudo-language every marked letter has an accent, so a plain word on screen has not been marked."""

import re

SAME_IN_EVERY_LANGUAGE = r"Die!|GIF|English|Deutsch|Espa|F\d+|DIEDIE\S*"


def english_left(app):
    canvases = [*app.screens.front.canvases, app.context.notices.canvas]
    labels = (text for canvas in canvases for text, _ in canvas.labels)
    return [text for text in labels if re.search("[A-Za-z]{2}", re.sub(SAME_IN_EVERY_LANGUAGE, "", text))]
