"""This module gives memory that the game has freed back to the system."""

import ctypes
import gc
import sys

# Only glibc has this function, and only glibc needs it: it keeps whatever is freed below a block that is still in use.
_trim = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None


def release_unused_memory() -> None:
    gc.collect()
    if _trim:
        _trim(0)
