import errno
import stat
from pathlib import Path

import pytest

from diedie import files
from diedie.campaign.catalogue import read_level
from diedie.errors import BadInput
from tests.support.level_files import changed
from tests.support.syncs import needs_linux, needs_posix, watch_syncs

TITLES = ["Café Ørsted", "Башня", "Πύργος", "塔の上", "탑", "برج", "מגדל", "मीनार", "หอคอย", "🎲"]


@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["unmarked", "marked"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_title_in_any_script_reads_the_same_in_every_unicode_encoding(file, encoding, mark):
    for title in TITLES:
        file.write_bytes((mark + changed("Café", title)).encode(encoding))
        assert read_level(file).title == title


@pytest.mark.parametrize(("title", "encoding"), [("Café", "cp1252"), ("Башня", "cp1251"), ("塔の上", "shift_jis")])
def test_an_older_encoding_is_never_guessed_at(file, title, encoding):
    file.write_bytes(changed("Café", title).encode(encoding))
    with pytest.raises(BadInput, match="line 2 is not UTF-8 text"):
        read_level(file)


@pytest.mark.parametrize("suffix", ["png", "ogg"])
def test_a_picture_or_a_sound_is_said_not_to_be_a_level(diedie, suffix):
    path = min(files.shipped("models").rglob(f"*.{suffix}"), key=lambda each: each.stat().st_size)
    for command, words in ("check", "not a level"), ("import", "not a level or a code"), ("replay", "not a record"):
        status, _, error = diedie(command, path)
        assert (status, words in error, "UTF-8" in error) == (2, True, False)


@needs_linux
def test_a_new_file_its_name_and_its_folders_reach_the_disk_in_that_order(tmp_path, monkeypatch):
    synced, folder = watch_syncs(monkeypatch), tmp_path / "a" / "b"
    path = files.write_new(folder, "new", ".txt", b"words")
    *folders, (part, data), last = synced
    assert dict(folders) == {tmp_path: ["a"], tmp_path / "a": ["b"]}
    assert (part != path, data, last) == (True, b"words", (folder, ["new.txt"]))


@needs_linux
@pytest.mark.parametrize("is_to_another_drive", [False, True])
def test_a_moved_file_is_on_the_disk_before_its_old_name_goes(file, tmp_path, monkeypatch, is_to_another_drive):
    def refuse(*_):
        raise OSError(errno.EXDEV, "another drive")

    data, synced = file.read_bytes(), watch_syncs(monkeypatch)
    if is_to_another_drive:
        monkeypatch.setattr(Path, "replace", refuse)
    target = files.move(file, tmp_path / "moved")
    assert synced == [*[(target, data)] * is_to_another_drive, (tmp_path, ["moved", "work"]), (file.parent, [])]


def test_a_read_only_file_is_neither_replaced_nor_moved_aside(file):
    before = file.read_bytes()
    file.chmod(0o444)
    for attempt in (lambda path: files.write_whole(path, b"new"), files.move_aside, files.check_writable):
        with pytest.raises(BadInput, match="it is read-only"):
            attempt(file)
    assert (file.read_bytes(), list(file.parent.iterdir())) == (before, [file])


@needs_posix
def test_a_private_file_stays_private_when_it_is_replaced_or_copied(file):
    file.chmod(0o600)
    files.write_whole(file, b"new")
    copy = files.write_new(file.parent, "copy", ".bak", b"new", like=file)
    assert [stat.S_IMODE(each.stat().st_mode) for each in (file, copy)] == [0o600, 0o600]
