"""Setting up a process that does nothing but draw."""

import ctypes
import gc
import platform

_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3
"""The numbers of these settings in glibc's `mallopt`."""


def prepare_to_paint() -> None:
    # Its caches hold many small objects and next to no cycles, so it seldom looks for those.
    gc.freeze()
    gc.set_threshold(20_000, 10, 10)
    if platform.libc_ver()[0] == "glibc":
        # An indexed picture fits below this. The rare large image would leave a hole in the heap.
        libc = ctypes.CDLL(None)
        libc.mallopt(_MMAP_THRESHOLD, 1_200_000)
        libc.mallopt(_TRIM_THRESHOLD, 6_000_000)
