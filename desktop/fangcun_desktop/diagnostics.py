"""The text that a player can paste into a report of a fault. It holds no name and no path."""

import contextlib
import platform
import re
from collections.abc import Mapping
from pathlib import Path

from fangcun_desktop import credits, logs

MOST_ERRORS = 20

_ENTRY = re.compile(
    r"^(\d{4}-\d\d-\d\d [\d:]{8}),\d+ (WARNING|ERROR|CRITICAL) ([\w.]+(?::\d+)?):", re.MULTILINE
)
_FRAME = re.compile(r'^  File ".*[/\\](\w+\.py)", line (\d+), in [\w<>]+$', re.MULTILINE)
_EXCEPTION = re.compile(r"^  .*\n([A-Za-z_][\w.]*)(?::|$)", re.MULTILINE)


def report(facts: Mapping[str, object], log_folder: Path) -> str:
    """`facts` are what the shell knows of Qt, the screens and the desktop."""
    system = f"{platform.system()} {platform.release()} {platform.machine()}"
    with contextlib.suppress(OSError):
        system += f", {platform.freedesktop_os_release()['PRETTY_NAME']}"
    known = {"Fangcun": credits.version(), "System": system, "Python": platform.python_version(), **facts}
    errors = recent_errors(log_folder)
    lines = [f"{name}: {value}" for name, value in known.items()]
    return "\n".join([*lines, f"Recent errors: {len(errors)}", *errors]) + "\n"


def recent_errors(log_folder: Path) -> list[str]:
    """When each was logged, where in the code, and of what type.

    Their messages are left out, since a path or a name may stand anywhere in one.
    """
    text = ""
    for name in (f"{logs.FILE}.1", logs.FILE):
        with contextlib.suppress(OSError):
            text += (log_folder / name).read_text("utf-8", errors="replace")
    parts = _ENTRY.split(text)[1:]
    entries = [parts[start : start + 4] for start in range(0, len(parts), 4)]
    return [" ".join([*head, *_cause(body)]) for *head, body in entries[-MOST_ERRORS:]]


def _cause(body: str) -> list[str]:
    traceback = body.partition("Traceback (most recent call last):")[2]
    frames = [f"< {file}:{line}" for file, line in reversed(_FRAME.findall(traceback))]
    return [*_EXCEPTION.findall(traceback)[:1], *frames[:4]]
