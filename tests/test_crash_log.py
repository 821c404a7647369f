from diedie import files
from diedie.crash_log import log_crash


def fail(_):
    raise RuntimeError("a title with \x1b[2J in it")


def test_an_unexpected_error_ends_any_command_with_one_line_and_a_log(diedie, home, monkeypatch):
    monkeypatch.setattr("diedie.cli.solve.find_course", fail)
    message = f"diedie: an unexpected error ended the program; the details are in {home / 'crash.log'}\n"
    assert diedie("solve", "anything") == (1, "", message)
    log = (home / "crash.log").read_text(encoding="utf-8")
    assert "in fail" in log
    assert "RuntimeError: a title with ?[2J in it" in log


def test_without_a_log_the_message_names_the_error(diedie, home, monkeypatch):
    home.write_text("a file in the folder's place")
    monkeypatch.setattr("diedie.cli.solve.find_course", fail)
    status, _, err = diedie("solve", "anything")
    assert status == 1
    assert "no log could be written: RuntimeError" in err


def test_the_log_does_not_grow_without_end(home):
    for details in ("x" * files.MEGABYTE, "first", "second"):
        log_crash(details)
    log = (home / "crash.log").read_text(encoding="utf-8")
    assert len(log) < 1000
    assert log.index("first") < log.index("second")
    assert (home / "crash-earlier.log").stat().st_size > files.MEGABYTE
