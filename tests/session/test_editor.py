import os
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given

from diedie.campaign.calibration import SEED, par_of, rate, wins_among
from diedie.campaign.catalogue import add_to_my_levels, campaign, my_levels, read_draft, read_level
from diedie.campaign.deleting import bring_back, delete_level, deleted_levels
from diedie.campaign.simulation import simulate
from diedie.errors import BadInput
from diedie.profile.database import open_profile
from diedie.profile.drafts import Drafts
from diedie.session.editor import EditorSession
from diedie.tower.dice import Colour, SpecialDie, Trait
from diedie.tower.editing import edits
from diedie.tower.formats.level_writer import level_to_toml
from diedie.tower.formats.record import Record
from diedie.tower.formats.share_code import level_from_code, level_to_code
from diedie.tower.players import Player
from tests.support.level_files import CLEAN, worded_levels

NEW = edits.new_level()


@pytest.fixture
def drafts():
    with closing(open_profile()) as database:
        yield Drafts(database)


def retitle(session, title):
    session.change(replace(session.level, title=title))
    return session


def test_every_shipped_level_is_saved_unchanged_as_a_copy(drafts, home):
    for listing in campaign():
        before, session = listing.path.read_bytes(), EditorSession.on_file(drafts, listing.path)
        session.save()
        assert (session.path.parent, read_level(session.path)) == ((home / "levels").resolve(), listing.level)
        assert listing.path.read_bytes() == before


@given(worded_levels())
def test_any_level_survives_being_opened_and_saved(drafts, file, level):
    file.write_bytes(level_to_toml(level).encode())
    assert EditorSession.on_file(drafts, file).save().backup is None
    assert read_level(file) == level


def test_unsaved_work_is_in_the_profile_at_once_and_until_it_is_saved(drafts):
    level = retitle(EditorSession.new(drafts), "Half Done").level
    with closing(open_profile()) as database:
        session = EditorSession.latest(Drafts(database))
        assert (session.level, session.has_changes) == (level, True)
        session.save()
        retitle(session, "Done").save()
    assert drafts.unsaved() == []
    assert [(each.id, each.title) for each in my_levels()] == [("my/half-done", "Done")]


def test_a_file_opens_with_its_unsaved_work_and_undo_leads_back_to_it(drafts, file, monkeypatch):
    retitle(EditorSession.on_file(drafts, file), "Changed")
    monkeypatch.chdir(file.parent)
    session = EditorSession.on_file(drafts, Path(file.name))
    assert session.level.title == "Changed"
    session.undo()
    assert (session.level, drafts.unsaved()) == (read_level(file), [])


def test_unsaved_work_outlives_its_file(drafts, file):
    retitle(EditorSession.on_file(drafts, file), "Changed")
    file.unlink()
    EditorSession.latest(drafts).save()
    assert read_level(file).title == "Changed"


def test_a_level_with_faults_is_saved_and_opens_again(drafts, file):
    session = EditorSession.on_file(drafts, file.with_name("new.toml"))
    session.change(replace(NEW, stone=(), dice=()))
    session.save()
    assert EditorSession.on_file(drafts, session.path).fault == session.fault
    assert read_draft(session.path) == session.level


def test_comments_are_kept_in_a_backup_once(drafts, file):
    file.write_text(commented := f"# Mine\n{CLEAN}", encoding="utf-8")
    session = retitle(EditorSession.on_file(drafts, file), "#1")
    assert session.save().backup.read_text(encoding="utf-8") == commented
    assert retitle(session, "#2").save().backup is None
    assert sorted(os.listdir(file.parent)) == ["café.toml", "café.toml.bak"]  # noqa: PTH208


@pytest.mark.parametrize("theirs", [CLEAN.replace("10", "11"), "half typ"], ids=["a level", "broken"])
def test_a_file_that_changes_under_the_open_editor_is_kept_in_a_backup(drafts, file, theirs):
    session = retitle(EditorSession.on_file(drafts, file), "Ours")
    file.write_text(theirs, encoding="utf-8")
    assert session.save().backup.read_text(encoding="utf-8") == theirs
    assert read_level(file).title == "Ours"


def test_a_read_only_file_is_not_saved_over(drafts, file):
    file.write_text(commented := f"# Mine\n{CLEAN}", encoding="utf-8")
    file.chmod(0o444)
    with pytest.raises(BadInput, match="it is read-only"):
        retitle(EditorSession.on_file(drafts, file), "Ours").save()
    assert (list(file.parent.iterdir()), file.read_text(encoding="utf-8")) == ([file], commented)
    assert [each.title for each in drafts.unsaved()] == ["Ours"]


def test_a_failed_save_loses_nothing(drafts, file):
    session = retitle(EditorSession.on_file(drafts, file), "Homeless")
    file.unlink()
    file.parent.rmdir()
    with pytest.raises(BadInput, match="cannot be written"):
        session.save()
    assert [each.title for each in drafts.unsaved()] == ["Homeless"]
    session.save_as("Homeless")
    assert [each.id for each in my_levels()] == ["my/homeless"]


def test_saving_under_another_title_changes_nothing_unless_the_file_is_written(drafts, file, home):
    session = EditorSession.on_file(drafts, file)
    before = session.level
    (home / "levels").write_text("a file where the folder should be")
    with pytest.raises(BadInput):
        session.save_as("Another")
    assert (session.level, session.path, session.draft.can_undo, drafts.unsaved()) == (before, file, False, [])
    (home / "levels").unlink()
    assert read_draft(session.save_as("Another").path).title == session.level.title == "Another"
    assert (session.has_changes, drafts.unsaved(), read_draft(file)) == (False, [], before)


@pytest.mark.slow
def test_rating_ends_on_the_figures_of_the_calibration():
    ratings = list(rate(NEW, 4))
    games = {each: list(simulate(NEW, Player(each), 4, SEED, 1)) for each in ("climber", "rote", "expert", "hurried")}
    assert [rating.games for rating in ratings] == [0, 1, 2, 3, 4]
    par = par_of(games.pop("hurried"))
    assert ratings[-1][:4] == (0, 4, {player: len(wins_among(each)) for player, each in games.items()}, par)
    assert Record(NEW, *ratings[-1].samples["expert", True]) == wins_among(games["expert"])[-1]
    assert par


def test_a_goal_that_does_not_suit_the_dice_stops_play_but_is_kept_as_a_draft_and_shared_once_mended(drafts):
    session, gold = EditorSession.new(drafts), SpecialDie(Colour.GREEN, Trait.GOLD)
    session.change(replace(NEW, deck=(gold,)))
    assert session.fault.stops_play
    assert "gold green can do nothing" in session.fault.cause.lower()
    session.change(edits.with_target(session.level, 40))
    assert session.fault.stops_play
    assert "a turn limit" in session.fault.cause
    restored = EditorSession.latest(drafts)
    assert (restored.level, restored.fault) == (session.level, session.fault)
    restored.change(replace(restored.level, turn_limit=5))
    assert restored.fault is None
    assert read_level(restored.save_as("Untitled").path) == restored.level
    assert level_from_code(level_to_code(restored.level)) == restored.level


def test_the_greedy_player_rates_a_level_for_points_in_place_of_the_climber():
    level = replace(edits.with_target(NEW, 1), turn_limit=2, deck=(SpecialDie(Colour.PURPLE, Trait.GOLD),))
    *_, rating = rate(level, 1)
    assert list(rating.wins.items()) == [(Player.GREEDY, 1), (Player.ROTE, 1), (Player.EXPERT, 1)]
    assert rating.par == 1


def test_edit_refuses_what_it_could_not_open_or_save(diedie, file):
    file.write_text("titel = 1")
    for path, cause in ((file, "unknown key 'titel'"), (file.parent, "a folder"), (file.parent / "a/b", "be written")):
        status, _, error = diedie("edit", path)
        assert (status, cause in error) == (2, True)


def test_two_editors_on_one_file_each_keep_their_work(drafts, file):
    one, other = EditorSession.on_file(drafts, file), EditorSession.on_file(drafts, file)
    retitle(one, "One")
    retitle(other, "Other")
    third = retitle(EditorSession.on_file(drafts, file), "Third")
    retitle(other, "Other again")
    assert sorted(each.title for each in drafts.unsaved()) == ["One", "Other again", "Third"]
    third.save()
    assert one.save().backup is not None
    assert [each.title for each in drafts.unsaved()] == ["Other again"]


def test_work_on_a_full_disk_is_at_risk_until_saving_works_again(drafts):
    database = drafts._database
    database._file.execute("PRAGMA query_only = 1")
    assert not drafts.is_at_risk
    retitle(EditorSession.new(drafts), "Precious")
    assert drafts.is_at_risk
    database._file.execute("PRAGMA query_only = 0")
    database.retry()
    assert (drafts.is_at_risk, database.trouble) == (False, "")
    with closing(open_profile()) as reopened:
        assert [each.title for each in Drafts(reopened).unsaved()] == ["Precious"]


def test_damaged_work_is_kept_in_a_copy_like_any_damaged_save(drafts, home):
    retitle(EditorSession.new(drafts), "Precious")
    drafts._database.write("damage", ("UPDATE drafts SET level = 'titel = 1'", ()))
    assert EditorSession.latest(drafts).level == NEW
    assert str(next(home.glob("profile-damaged-*"))) in drafts._database.news[0]


@pytest.mark.slow
def test_a_level_too_large_to_write_out_in_full_is_edited_saved_and_shared(drafts, file):
    cells = ((x, z) for x in range(-100, 100) for z in range(-70, 70))
    stone = ",".join(f"{{from=[{x},0,{z}],to=[{x},0,{z}]}}" for x, z in cells)
    file.write_text(f'format=1\ntitle="Wide"\ngoal_height=9\ndie=[{{at=[0,1,0],colour="white"}}]\nstone=[{stone}]')
    assert file.stat().st_size > 850_000
    level = read_level(file)
    EditorSession.on_file(drafts, file).save()
    assert read_level(file) == level_from_code(level_to_code(level)) == level


def test_a_deleted_level_comes_back_under_its_id_and_never_over_another():
    first = add_to_my_levels(NEW).read_bytes()
    delete_level(my_levels()[0])
    add_to_my_levels(replace(NEW, goal_height=9))
    second = delete_level(my_levels()[0])
    assert (my_levels(), len(deleted_levels())) == ([], 2)
    assert bring_back(second) == "my/untitled"
    assert bring_back(*deleted_levels()) == "my/untitled-2"
    assert (my_levels()[0].level.goal_height, my_levels()[1].path.read_bytes(), deleted_levels()) == (9, first, [])
