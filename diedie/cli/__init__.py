"""This package is the `diedie` command."""

import gc
import io
import multiprocessing
import os
import sys

from diedie.cli.console import replace_missing_streams, showing_unseen_errors
from diedie.cli.errors import reporting_errors


def main() -> None:
    replace_missing_streams()
    multiprocessing.freeze_support()  # In a standalone build, a worker goes no further than this.
    # Our arrays are too small for numpy's threads to pay, and they fight the worker processes.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    with showing_unseen_errors():
        _run()


def _run() -> None:
    # Imported late, so that the number of threads is set before numpy reads it.
    if sys.argv[1:]:
        from diedie.cli.commands import run

        run()
    else:
        # Most starts have no arguments, and the parser of commands would add a quarter to their time.
        gc.disable()  # until the window is open
        with reporting_errors():
            from diedie.ui.app import launch

            launch.menu()
