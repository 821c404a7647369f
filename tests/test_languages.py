"""Phrases, the choice of a language, and the catalogues."""

import pickle
import subprocess
import sys
from dataclasses import replace
from datetime import date

import pytest
from babel.messages.catalog import Catalog

from diedie.campaign.catalogue import campaign
from diedie.campaign.course import Course, daily, fingerprint_of
from diedie.errors import BadInput, blaming
from diedie.language import catalogue_files, choice
from diedie.language.catalogue_files import compiled, language_from, load_language
from diedie.language.dates import dated
from diedie.language.languages import NAMES
from diedie.language.phrase import written
from diedie.language.recognising import recognised
from diedie.online import protocol
from diedie.tower.dice import Colour, SpecialDie, Trait
from diedie.words import capitalised, joined, listed, number, percent, plural, sentence, tr
from tests.support import ROOT
from translations.catalogues import CODES, po_text, read_catalogue, updated
from translations.check import faults
from translations.pseudo import pseudo_language, pseudo_text

SAMPLE = """
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\\n"
"Language: ru\\n"

msgid "{count} turn"
msgid_plural "{count} turns"
msgstr[0] "{count} ход"
msgstr[1] "{count} хода"
msgstr[2] "{count} ходов"

msgid "room {code} is full"
msgstr "комната {code} занята"
""".encode()


@pytest.fixture(scope="module")
def russian():
    return language_from("ru", compiled(SAMPLE))


@pytest.fixture(scope="module")
def pseudo():
    return pseudo_language()


def test_plurals_numbers_dates_and_lists_follow_the_language_and_stay_english_as_strings(russian):
    phrases = {
        plural(21, "{count} turn", "{count} turns"): ("21 turns", "21 ход"),
        plural(1003, "{count} turn", "{count} turns"): ("1,003 turns", "1\xa0003 хода"),
        "+" + number(1234.5, ",.1f"): ("+1,234.5", "+1\xa0234,5"),
        percent(0.025): ("2.5%", "2,5\xa0%"),
        dated(date(2027, 1, 31)): ("2027-01-31", "31.01.2027"),
        listed([1.5, 2]): ("1.5, 2", "1,5, 2"),
        listed([1, 2, 3], "or"): ("1, 2 or 3", "1, 2 или 3"),
    }
    assert [(phrase, written(russian, phrase)) for phrase in phrases] == list(phrases.values())


def test_an_error_from_a_worker_is_translated_and_a_players_braces_stay(russian):
    with pytest.raises(BadInput) as caught, blaming("{code}.toml"):
        raise BadInput(tr("room {code} is full", code="{code:d}"))
    error = pickle.loads(pickle.dumps(caught.value))
    assert str(error) == "{code}.toml: room {code:d} is full"
    assert written(russian, sentence(str(error))) == "{code}.toml: комната {code:d} занята."


def test_a_refusal_crosses_the_wire_in_english_and_is_recognised(russian):
    refusal = protocol.Refused(protocol.Fault.ROOM_FULL, tr("room {code} is full", code="BCDF")).refusal
    reason = protocol.read_answer(protocol.encode(refusal)).reason
    assert (type(reason), reason) == (str, "room BCDF is full")
    assert written(russian, joined(map(recognised, [reason, "no {idea}"]))) == "комната BCDF занята no {idea}"


def test_a_shipped_levels_words_are_translated_but_never_a_players(pseudo):
    listing = campaign()[0]
    level, expected = listing.level, pseudo_text(listing.level.title)
    assert written(pseudo, listing.title) == written(pseudo, Course.listed(listing).title) == expected
    assert written(pseudo, Course("my/copy", level).title) == level.title
    assert written(pseudo, daily(date(2027, 1, 31)).title) == pseudo_text("Daily {day}").format(day="31.01.2027")
    assert fingerprint_of(replace(level, title=listing.title)) == fingerprint_of(level)


def test_a_dies_name_is_translated_as_a_field(pseudo):
    name = f"{pseudo_text('rising')} {pseudo_text('red')}"
    assert name in written(pseudo, tr("You hold no {kind} die.", kind=SpecialDie(Colour.RED, Trait.RISING)))


@pytest.mark.parametrize(
    ("variable", "setting", "system", "expected"),
    [
        ("zh", "de", ["es"], "zh"),
        ("xx", "de", ["es"], "de"),
        ("", "../de", ["fr_FR", "zh-Hans-CN", "de"], "zh"),
        ("", "", ["es_MX.UTF-8"], "es"),
        ("", "", ["en_GB", "de"], "en"),
        ("", "", ["fr"], "en"),
    ],
)
def test_the_variable_comes_before_the_setting_and_that_before_the_system(
    monkeypatch, variable, setting, system, expected
):
    monkeypatch.setenv(choice.VARIABLE, variable)
    monkeypatch.setattr(choice, "system_languages", lambda: system)
    assert choice.language_code(setting) == expected


def test_the_locales_variables_are_read_as_gettext_reads_them(monkeypatch):
    for name, value in {"LANGUAGE": "fr:ru", "LC_ALL": "", "LC_MESSAGES": "de_AT.UTF-8", "LANG": "es_ES"}.items():
        monkeypatch.setenv(name, value)
    assert choice.posix_languages() == ["fr", "ru", "de_AT.UTF-8"]
    monkeypatch.setenv("LC_ALL", "C")
    assert choice.posix_languages() == []


def test_a_compiled_catalogue_is_never_stale_and_need_not_be_kept(monkeypatch, tmp_path):
    def full_room(cache=tmp_path / "cache"):
        return written(load_language("ru", cache), tr("room {code} is full", code=1))

    monkeypatch.setattr(catalogue_files, "FOLDER", tmp_path)
    (tmp_path / "ru.po").write_bytes(SAMPLE)
    assert full_room() == full_room() == full_room(tmp_path / "ru.po" / "no folder") == "комната 1 занята"
    (tmp_path / "ru.po").write_bytes(SAMPLE.replace("занята".encode(), "полна".encode()))
    assert full_room() == "комната 1 полна"
    (kept := tmp_path / "cache" / "ru.mo").write_bytes(kept.read_bytes()[:40])
    assert full_room() == "комната 1 полна"


def test_commands_stay_english(diedie, monkeypatch):
    in_english = diedie("charms"), diedie("check", "no-such-level")
    monkeypatch.setenv(choice.VARIABLE, "de")
    assert (diedie("charms"), diedie("check", "no-such-level")) == in_english


def test_english_starts_without_babel():
    code = """if True:
        import sys, diedie.ui.app.app
        from diedie.ui.toolkit.language import use_language
        use_language("en")
        sys.exit("babel" in sys.modules)"""
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True).returncode == 0


@pytest.mark.parametrize("code", CODES)
def test_a_catalogue_is_whole_and_sound(code):
    assert list(faults(code, read_catalogue(code))) == []


@pytest.mark.parametrize("code", NAMES)
def test_each_language_has_a_glossary(code):
    assert "| " in (ROOT / "docs" / "glossary" / f"{code}.md").read_text(encoding="utf-8")


def test_the_checks_find_each_kind_of_fault_and_an_update_keeps_translations():
    catalogue = updated("ru", Catalog("ru"))
    catalogue["{count} turn"].string = "один ход", "{count} хода", "{count} ходов"
    catalogue["{count} gem"].string = "{count} камень", "{count} камня", ""
    catalogue["Menu"].string = "\N{GAME DIE}"
    catalogue["Close"].string, catalogue["Close"].flags = "Закрыть", {"fuzzy"}
    catalogue["Rules"].string = "Правила {rules}"
    catalogue.add("No such message", "Нет")
    del catalogue["Settings"]
    assert {fault for fault in faults("ru", catalogue) if not fault.startswith("not translated")} == {
        "placeholders must be {count}: '{count} turn'",
        "needs 3 plural forms: '{count} gem'",
        "no font has \N{GAME DIE} (U+1F3B2): 'Menu'",
        "fuzzy: 'Close'",
        "placeholders must be none: 'Rules'",
        "obsolete: 'No such message'",
        "not in the file: 'Settings'",
    }
    text = po_text(updated("ru", catalogue)).decode()
    assert ("Закрыть" in text, "No such message" in text, "Date" in text.partition("\n\n")[0]) == (True, False, False)


def test_a_capital_follows_the_marks_that_open_a_spanish_sentence():
    remarks = ("¡las nubes!", "¿otra vez?", "the clouds", "")
    assert [capitalised(remark) for remark in remarks] == ["¡Las nubes!", "¿Otra vez?", "The clouds", ""]
