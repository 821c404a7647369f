"""Every kind of error that a worker might meet, and ways to make it meet them."""

import importlib
import inspect
import pkgutil
from functools import cache, partial
from pathlib import Path
from typing import get_type_hints
from unittest.mock import patch

from hypothesis import find
from hypothesis import strategies as st

import diedie
from diedie.workers import Worker
from tests.support.raising import Unpicklable, UnpicklableBadInput, fail

st.register_type_strategy(Path, st.just(Path("somewhere")))
# The first runs the game, and each of the others needs its own system.
NOT_IMPORTED = {"diedie.__main__", "diedie.ui.engine.desktop.macos", "diedie.ui.engine.desktop.windows"}


def project_exceptions():
    names = (each.name for each in pkgutil.walk_packages(diedie.__path__, "diedie."))
    modules = [importlib.import_module(name) for name in names if name not in NOT_IMPORTED]
    return [
        kind
        for module in modules
        for _, kind in inspect.getmembers(module, inspect.isclass)
        if issubclass(kind, BaseException) and kind.__module__ == module.__name__
    ]


@cache
def error_makers():
    """Return a picklable function for each of the project's exceptions, and for some that are not its own."""
    others = ZeroDivisionError, EOFError, StopIteration, SystemExit, Unpicklable, UnpicklableBadInput
    return [_maker(kind) for kind in (*project_exceptions(), *others)]


def failing_workers(make_error):
    """Make every worker that starts within this context raise that error instead of doing its work."""
    start = Worker.__init__
    return patch.object(Worker, "__init__", lambda self, serve, niceness=0: start(self, partial(fail, make_error)))


def _maker(kind):
    if not inspect.isfunction(kind.__init__):
        return partial(kind, "it went wrong")
    hints = {name: hint for name, hint in get_type_hints(kind.__init__).items() if name != "return"}
    values = {
        name: "it went wrong" if hint is str else find(st.from_type(hint), lambda _: True)
        for name, hint in hints.items()
    }
    return partial(kind, **values)
