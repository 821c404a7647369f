"""Stars, saved games and unsaved work belong to a level, whatever becomes of its file's name."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from diedie.campaign.attempt import Stars
from diedie.campaign.catalogue import add_to_my_levels, my_folder, my_levels, read_level
from diedie.campaign.course import find_course, fingerprint_of
from diedie.campaign.deleting import bring_back, delete_level, deleted_levels
from diedie.profile.database import open_profile
from diedie.profile.drafts import Drafts
from diedie.profile.progress import Progress
from diedie.session.editor import EditorSession
from diedie.session.tower import LocalTowerSession
from diedie.tower.formats.level_writer import level_to_toml
from diedie.tower.lattice import Box
from diedie.tower.level import Ice, Wind
from tests.support import TESTS
from tests.support.levels import puzzle
from tests.support.sessions import ASIDE, EASY, TOP, begin, place
from tests.support.syncs import needs_linux, needs_posix, watch_syncs

MINE = replace(EASY.level, title="Tower")
OTHER = replace(MINE, goal_height=4)
ALL_STARS = Stars.FINISHED | Stars.PAR | Stars.UNAIDED
SAMPLES = TESTS / "profile" / "samples"

DELETIONS = {"in the game": delete_level, "by hand": lambda listing: listing.path.unlink()}
each_deletion = pytest.mark.parametrize("delete", DELETIONS.values(), ids=DELETIONS)


@pytest.fixture
def drafts(progress):
    return Drafts(progress._database)


@pytest.fixture
def path(progress):
    """Of a level in My Levels that has been won, and has a second game in progress."""
    path = add_to_my_levels(MINE)
    place(begin(find_course("my/tower"), progress), TOP)
    place(begin(find_course("my/tower"), progress), ASIDE)
    return path


def rewrite(path, level):
    path.write_text(level_to_toml(level), encoding="utf-8")


def edit(drafts, path, **changes):
    session = EditorSession.on_file(drafts, path)
    session.change(replace(session.level, **changes))
    return session


def return_to(progress, course_id="my/tower"):
    return LocalTowerSession.returning(find_course(course_id), progress, lambda record: None)


@each_deletion
def test_a_level_that_takes_a_deleted_ones_name_has_none_of_its_progress(progress, path, delete):
    delete(my_levels()[0])
    assert add_to_my_levels(OTHER) == path
    assert (progress.stars(), progress.best_games(), progress.turns_played()) == ({}, {}, {})
    assert not progress.has_finished("my/tower")
    rewrite(path, replace(OTHER, title="Tower?"))
    assert (progress.unfinished(), return_to(progress).can_undo) == ([], False)


def test_a_level_that_comes_back_under_another_name_has_its_stars_and_its_unsaved_work(progress, drafts, path):
    edit(drafts, path, par=7)
    deleted = delete_level(my_levels()[0])
    add_to_my_levels(OTHER)
    assert not return_to(progress).can_undo
    assert bring_back(deleted) == "my/tower-2"
    assert (progress.stars(), list(progress.best_games())) == ({"my/tower-2": ALL_STARS}, ["my/tower-2"])
    saved = EditorSession.on_file(drafts, my_folder() / "tower-2.toml").save()
    assert (read_level(saved.path), saved.backup, read_level(path)) == (replace(MINE, par=7), None, OTHER)


def test_stars_stay_through_the_editors_saves_and_a_new_file_name(progress, drafts, path):
    edit(drafts, path, goal_height=5, title="Taller").save()
    path = path.rename(path.with_stem("renamed"))
    edit(drafts, path, goal_height=6, title="Tallest").save()
    assert progress.stars() == {"my/renamed": ALL_STARS}


@pytest.mark.parametrize("words", [{"author": "Ann"}, {"title": "Spire", "tip": "Up.", "par": 9}])
@pytest.mark.parametrize("is_by_hand", [False, True])
def test_new_words_keep_the_stars_and_the_saved_game(progress, drafts, path, words, is_by_hand):
    rewrite(path, replace(MINE, **words)) if is_by_hand else edit(drafts, path, **words).save()
    assert (progress.stars(), progress.turns_played()) == ({"my/tower": ALL_STARS}, {"my/tower": 1})
    assert return_to(progress).attempt.game.turns == 1


def test_a_try_at_another_puzzle_of_the_same_name_is_no_try_at_this_one(progress):
    first, second = (replace(puzzle(name), title="Riddle") for name in ("cube-2", "cube-3"))
    path = add_to_my_levels(first)
    session = begin(find_course("my/riddle"), progress)
    session.take_hint()
    assert return_to(progress, "my/riddle").attempt.stats.hints == 1
    rewrite(path, second)
    assert return_to(progress, "my/riddle").attempt.stats.hints == 0


@each_deletion
def test_unsaved_work_never_opens_as_or_saves_over_another_level_of_the_same_name(drafts, path, delete):
    edit(drafts, path, par=7)
    delete(my_levels()[0])
    add_to_my_levels(OTHER)
    assert EditorSession.on_file(drafts, path).level == OTHER
    saved = EditorSession.restored(drafts, *drafts.unsaved()).save()
    assert (read_level(path), read_level(saved.path)) == (OTHER, replace(MINE, par=7))


def test_a_file_that_appears_while_the_editor_is_open_is_not_saved_over(drafts, path):
    edit(drafts, path, par=7)
    path.unlink()
    session = EditorSession.latest(drafts)
    add_to_my_levels(OTHER)
    assert (session.save().path.name, read_level(path)) == ("tower-2.toml", OTHER)


def test_the_unsaved_work_on_a_deleted_level_comes_back_only_with_it(drafts, path):
    edit(drafts, path, par=7)
    deleted = delete_level(my_levels()[0])
    assert not EditorSession.latest(drafts).has_changes
    bring_back(deleted)
    assert EditorSession.latest(drafts).level.par == 7


@needs_posix
def test_a_relative_link_is_deleted_and_brought_back_as_it_was(home):
    my_folder().mkdir(parents=True)
    rewrite(home / "real.toml", MINE)
    (link := my_folder() / "link.toml").symlink_to("../real.toml")
    delete_level(my_levels()[0])
    assert (my_levels(), [each.level for each in deleted_levels()]) == ([], [MINE])
    assert bring_back(*deleted_levels()) == "my/link"
    assert (str(link.readlink()), read_level(link)) == ("../real.toml", MINE)


@needs_linux
def test_a_deletion_and_its_undoing_reach_the_disk(monkeypatch):
    add_to_my_levels(MINE)
    synced = watch_syncs(monkeypatch)
    deleted = delete_level(my_levels()[0])
    assert synced[-2:] == [(deleted.path.parent, ["tower.toml"]), (my_folder(), [])]
    bring_back(deleted)
    assert synced[-2:] == [(my_folder(), ["tower.toml"]), (deleted.path.parent, [])]


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("version-[123]*.sqlite")), ids=lambda path: path.stem)
@pytest.mark.parametrize("since", ["untouched", "edited", "deleted in the game", "deleted by hand"])
def test_a_released_profile_keeps_its_rows_and_the_stars_of_my_levels(home, sample, since):
    with closing(open_profile()) as database:
        path = add_to_my_levels(MINE)
        place(begin(find_course("my/tower"), Progress(database)), TOP)
        (win,) = database.read("SELECT * FROM tower_games")
    shutil.copyfile(sample, home / "profile.sqlite")
    with closing(sqlite3.connect(home / "profile.sqlite", isolation_level=None)) as released:
        released.execute(f"INSERT INTO tower_games VALUES ({', '.join('?' * len(win))})", win)
        tables = [name for (name,) in released.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        counts = [released.execute(f"SELECT count(*) FROM {name}").fetchall() for name in tables]
        won = {name for (name,) in released.execute("SELECT course FROM tower_games WHERE stars > 0")}
    if since in ("edited", "deleted in the game"):
        rewrite(path, replace(MINE, title="Taller", goal_height=9))
    kept = path.read_bytes()
    if since.startswith("deleted"):
        DELETIONS[since.removeprefix("deleted ")](my_levels()[0])

    with closing(open_profile()) as database:
        progress = Progress(database)
        assert [database.read(f"SELECT count(*) FROM {name}") for name in tables] == counts
        rewrite(path, OTHER)
        assert set(progress.stars()) == won - {"my/tower"}
        path.write_bytes(kept)
        assert (progress.stars()["my/tower"], database.trouble, database.news) == (ALL_STARS, "", [])


def test_the_fingerprints_that_profiles_hold_never_change():
    box = Box((3, 1, 0), (3, 2, 0))
    pieces = {
        "ice": (Ice(box, 2),),
        "glass": (box,),
        "finish": (box,),
        "gems": (box.low,),
        "winds": (Wind(2, (0.1, 0.0)),),
    }
    levels = MINE, replace(MINE, hand=2, turn_limit=9, **pieces), puzzle("cube-2")
    assert [fingerprint_of(each) for each in levels] == [
        "523e79ac95b3623958d888a1696b3ae2",
        "f2191139152c26b93619c7f18eb23c5a",
        "2bfecdd6762a497bbc51e9feaf1e29ed",
    ]
