"""This script cuts the game's own fonts from those of Debian: python -m models.make_fonts [ROOT]

It needs the packages fonts-comfortaa and fonts-wqy-microhei, installed or unpacked under ROOT.
"""

import gzip
import json
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

from diedie.ui.engine.fonts import Typeface

FOLDER = Path(__file__).with_name("fonts")

_LATIN_AND_CYRILLIC = *range(0x20, 0x250), *range(0x400, 0x530), *range(0x1E00, 0x1F00), *range(0x2010, 0x2117)
_CHINESE_MARKS = *range(0x3000, 0x3020), *range(0xFF01, 0xFF66)
# Comfortaa is wider and lighter than Fredoka One, which it stands beside.
_NARROWING, _THICKENING = 0.86, 0.022  # of a letter's width, and of the em on each side of a stroke


def cut(font: TTFont, letters: Iterable[int], name: str) -> TTFont:
    """Keep only these letters, and rename the font, as the Open Font License asks of one that has been changed."""
    subsetter = Subsetter(Options(hinting=False, layout_features=[], name_IDs=[0, 1, 2, 4, 6], notdef_outline=True))
    subsetter.populate(unicodes=letters)
    subsetter.subset(font)
    for record in font["name"].names:
        if record.nameID in (1, 4, 6):
            record.string = name
    return font


def embolden(font: TTFont) -> TTFont:
    """Narrow each letter, and thicken it by drawing it four times."""
    glyphs, step = font.getGlyphSet(), round(_THICKENING * font["head"].unitsPerEm)
    outlines = {name: DecomposingRecordingPen(glyphs) for name in font.getGlyphOrder()}
    for name, outline in outlines.items():
        glyphs[name].draw(outline)
    for name, outline in outlines.items():
        pen = TTGlyphPen(None)
        for across, up in ((-step, 0), (step, 0), (0, -step // 2), (0, step // 2)):
            outline.replay(TransformPen(pen, (_NARROWING, 0, 0, 1, across + step // 2, up)))
        font["glyf"][name] = glyph = pen.glyph()
        glyph.recalcBounds(font["glyf"])
        font["hmtx"][name] = round(_NARROWING * font["hmtx"][name][0]) + step, glyph.xMin
    return font


def common_chinese() -> set[int]:
    """Return all the characters of GB2312, and the common traditional ones of Big5."""
    letters = set[int]()
    for encoding, codes in (("gb2312", range(0xA1A1, 0xF7FF)), ("big5", range(0xA440, 0xC67F))):
        for code in codes:
            with suppress(UnicodeError):
                letters.add(ord(code.to_bytes(2).decode(encoding)))
    return letters


def main(root: Path) -> None:
    fonts, docs = root / "usr/share/fonts/truetype", root / "usr/share/doc"
    comfortaa = TTFont(fonts / "comfortaa/Comfortaa-Bold.ttf", recalcTimestamp=False)
    embolden(cut(comfortaa, _LATIN_AND_CYRILLIC, "DieDie-Rounded")).save(Typeface.WIDER_BOLD.path)
    micro_hei = TTFont(fonts / "wqy/wqy-microhei.ttc", fontNumber=0, recalcTimestamp=False)
    cut(micro_hei, {*common_chinese(), *_CHINESE_MARKS}, "DieDie-Hei").save(Typeface.CHINESE.path)
    letters = {face.name: "".join(map(chr, sorted(TTFont(face.path).getBestCmap()))) for face in Typeface}
    (FOLDER / "letters.json").write_text(json.dumps(letters, ensure_ascii=False, indent=0) + "\n", encoding="utf-8")
    (FOLDER / "LICENCE-rounded.txt").write_bytes(gzip.decompress((docs / "fonts-comfortaa/OFL.txt.gz").read_bytes()))


if __name__ == "__main__":
    main(Path(sys.argv[1] if sys.argv[1:] else "/"))
