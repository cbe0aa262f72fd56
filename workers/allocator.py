"""Settings that keep a process's memory small. Only glibc's allocator has them, or needs them."""

import ctypes
import platform

_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8


def share_one_heap() -> None:
    """Before any thread starts. Each would get a heap of its own, and keep the holes in it."""
    _set(_ARENA_MAX, 1)


def keep_heap_for(largest_block: int, most_spare: int) -> None:
    """Larger blocks go back to the system when they are freed, and so leave no hole."""
    _set(_MMAP_THRESHOLD, largest_block)
    _set(_TRIM_THRESHOLD, most_spare)


def _set(option: int, value: int) -> None:
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(option, value)
