from contextlib import ExitStack

import pytest

from tests.support.servers import Server


@pytest.fixture
def serve(tmp_path):
    """Starts a server with these limits."""
    with ExitStack() as stack:
        yield lambda **limits: stack.enter_context(Server(tmp_path / "server.sqlite", **limits))


@pytest.fixture
def server(serve):
    return serve()
