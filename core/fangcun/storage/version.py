"""The version of the game, which every save names as its writer."""

import functools
import re

_RELEASE = re.compile(r"(\d{1,6})\.(\d{1,6})\.(\d{1,6})", re.ASCII)


@functools.cache
def present() -> str:
    import importlib.metadata  # not before the first save, since it would slow every start

    return importlib.metadata.version("fangcun")


def is_newer(version: str) -> bool:
    return _numbers(version) > _numbers(present())


def _numbers(version: str) -> tuple[int, ...]:
    found = _RELEASE.match(version)
    return tuple(map(int, found.groups())) if found else ()
