"""The `diedie` command."""

import io
import multiprocessing
import os
import sys


def main() -> None:
    multiprocessing.freeze_support()
    # Our arrays are too small for numpy's threads to pay, and they fight the worker processes.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")

    # Imported late, so that the setting above comes before numpy.
    from diedie.cli.commands import run

    run()
