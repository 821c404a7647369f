"""What a failing worker runs. It imports little, so that the worker starts quickly."""

from threading import Lock

from diedie.errors import BadInput


class Unpicklable(Exception):
    def __init__(self):
        super().__init__("it holds a lock")
        self.lock = Lock()


class UnpicklableBadInput(BadInput):
    def __init__(self):
        super().__init__("it holds a lock")
        self.lock = Lock()


def fail(make_error, *_):
    raise make_error()
