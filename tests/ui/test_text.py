"""Fonts for each script, line breaks, fitting, and the smallest letters."""

import pytest

from diedie.language.languages import NAMES
from diedie.ui.engine.fonts import Typeface, runs
from diedie.ui.toolkit.canvas import LEAST_HEIGHT, LEAST_WIDTH
from diedie.ui.toolkit.text import TextStyle, Typesetter

BODY, TYPESETTER = TextStyle(17), Typesetter(scale=1)


@pytest.mark.parametrize("is_bold", [False, True])
def test_a_name_in_any_mixture_of_scripts_has_a_font_for_every_letter(is_bold):
    for name in ("Łukasz Ёжиков 王小明", "Đặng Їжак 張", "Şule\u202f«ğ»", *NAMES.values()):
        assert all(face.has(letter) for face, run in runs(name, is_bold) for letter in run), name


def test_western_text_keeps_its_own_font_and_a_word_has_only_one():
    assert runs("Würfel „da“", is_bold=True) == [(Typeface.BOLD, "Würfel „da“")]
    assert runs("Ёж 7 骰子", is_bold=True) == [(Typeface.WIDER_BOLD, "Ёж 7 "), (Typeface.CHINESE, "骰子")]


def test_chinese_breaks_between_characters_but_not_inside_punctuation_or_a_number():
    text = "把骰子放进\uff08金色的\uff09方框\uff0c可得1,250分。“连锁”会随机落下\uff01" * 2
    for width in range(70, 200, 9):
        lines = TYPESETTER.wrapped(text, BODY, width, most_lines=40)
        assert "".join(lines) == text
        assert all(TYPESETTER.width(line, BODY) <= width for line in lines)
        assert not any(line[0] in "\uff09\uff0c。”\uff01" or line[-1] in "\uff08“" for line in lines)
        assert sum("1,250" in line for line in lines) == 2


def test_chinese_keeps_a_count_whole_and_leaves_no_character_alone_on_the_last_line():
    for width in range(90, 330, 7):
        lines = TYPESETTER.wrapped("这座塔在第 12 回合得到 350 分并且到达金环。", BODY, width, most_lines=40)
        assert all(any(part in line for line in lines) for part in ("第 12 回", "350 分", "金环。")), lines


def test_a_no_break_space_holds_and_a_word_too_long_for_its_line_is_split():
    width = TYPESETTER.width("noch 12 500", BODY) - 2
    assert TYPESETTER.wrapped("noch 12\xa0500", BODY, width) == ["noch", "12\xa0500"]
    lines = TYPESETTER.wrapped("Wahrscheinlichkeitsrechnung", BODY, 90)
    assert ("".join(lines), len(lines) > 1) == ("Wahrscheinlichkeitsrechnung", True)


def test_a_long_label_is_shrunk_and_narrowed_before_it_is_cut():
    room = TYPESETTER.width("Einstellungen", BODY) / 1.5
    text, style = TYPESETTER.fitted("Einstellungen", BODY, room)
    assert (text, TYPESETTER.width(text, style) <= room) == ("Einstellungen", True)
    assert TYPESETTER.fitted("Einstellungen", BODY, room / 2)[0].endswith("...")


@pytest.mark.parametrize(
    ("face", "letters"),
    [
        (Typeface.PLAIN, "xnzvжт"),
        (Typeface.BOLD, "xnzv"),
        (Typeface.WIDER_BOLD, "xnzvжт"),
        (Typeface.CHINESE, "口日四"),
    ],
)
def test_no_letter_is_under_nine_pixels_high_on_a_steam_deck(face, letters):
    """The typesetter raises every style to its smallest size, so that size decides it for all screens."""
    font = face.new_font()
    font.set_pixels_per_unit(pixels := Typesetter(min(1280 / LEAST_WIDTH, 800 / LEAST_HEIGHT)).pixels(TextStyle(1)))
    font.set_scale_factor(1)
    font.set_poly_margin(0)
    heights = [
        round((glyph.get_top() - glyph.get_bottom()) * pixels) for glyph in map(font.get_glyph, map(ord, letters))
    ]
    assert min(heights) >= 9
