"""Loads APScheduler without the parts that the game never runs, which take 6 MB."""

import inspect
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType

_STAND_INS: dict[str, dict[str, object]] = {
    "asyncio": {"iscoroutinefunction": inspect.iscoroutinefunction},
    # `Schedule` gives it an executor and a time zone, so it needs neither of these.
    "apscheduler.executors.pool": {"ThreadPoolExecutor": None},
    "tzlocal": {"get_localzone": None},
}
"""Modules that APScheduler imports, and the names that it takes from each."""


@contextmanager
def stand_ins() -> Iterator[None]:
    """Import APScheduler inside this. Whoever imports one of those modules later gets the real one."""
    missing = _STAND_INS.keys() - sys.modules.keys()
    for name in missing:
        sys.modules[name] = ModuleType(name)
        vars(sys.modules[name]).update(_STAND_INS[name])
    try:
        yield
    finally:
        for name in missing:
            del sys.modules[name]
