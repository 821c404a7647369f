"""Every command ends in the same way on bad input, or on an error that nobody expected."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from diedie.crash_log import Crashed
from diedie.errors import BadInput
from diedie.words import printable


def complain(error: BadInput | Crashed) -> None:
    print(printable(f"diedie: {error}"), file=sys.stderr)


@contextmanager
def reporting_errors() -> Iterator[None]:
    try:
        with _checked_output():
            yield
    except BadInput as error:
        complain(error)
        sys.exit(2)
    except Exception as error:
        complain(error if isinstance(error, Crashed) else Crashed.logged(error))
        sys.exit(1)


@contextmanager
def _checked_output() -> Iterator[None]:
    """Report a standard output that cannot be written to, as on a full disk, as bad input and not as a crash."""
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EPIPE) or error.filename:
            raise
        # Python would try to write the rest again as it ends.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise BadInput(f"standard output cannot be written to ({error.strerror})") from None
