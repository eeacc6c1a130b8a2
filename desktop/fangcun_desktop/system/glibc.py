"""Keeps glibc's allocator from hoarding freed memory, which looks like a leak in a program left running."""

import ctypes
import functools

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8
_OWN_PAGES_FROM = 128 * 1024
"""Larger blocks go straight back to the system. Unless it is set, the limit rises with each one freed."""
_ARENAS = 1

ENVIRONMENT = {"MALLOC_MMAP_THRESHOLD_": str(_OWN_PAGES_FROM), "MALLOC_ARENA_MAX": str(_ARENAS)}
"""The same limits as `limit_retained_memory` sets, as variables for the web engine's processes."""

_library = functools.cache(lambda: ctypes.CDLL("libc.so.6"))


def limit_retained_memory() -> None:
    _library().mallopt(_M_MMAP_THRESHOLD, _OWN_PAGES_FROM)
    _library().mallopt(_M_ARENA_MAX, _ARENAS)


def release() -> None:
    _library().malloc_trim(ctypes.c_size_t(0))
