"""Keeps the garbage collector away from what is loaded at the start."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def lasting_objects() -> Iterator[None]:
    """For work that makes many objects which live until exit, so that scanning them is only a delay."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
