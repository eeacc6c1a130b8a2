"""Skips a slow step when its inputs are what they were the last time that it succeeded."""

import hashlib
from collections.abc import Callable, Iterable
from pathlib import Path


def fingerprint(inputs: Iterable[Path | str]) -> str:
    """A hash of the inputs. A file counts by its name and bytes, not its date, which a checkout changes."""
    digest = hashlib.sha256()
    for item in inputs:
        parts = [item.encode()] if isinstance(item, str) else [item.as_posix().encode(), item.read_bytes()]
        for part in parts:
            digest.update(hashlib.sha256(part).digest())
    return digest.hexdigest()


def refresh(
    stamp: Path, inputs: Iterable[Path | str], outputs: Iterable[Path], step: Callable[[], None]
) -> None:
    wanted = fingerprint(inputs)
    if stamp.exists() and stamp.read_text("utf-8") == wanted and all(path.exists() for path in outputs):
        return
    # A step that is cut short must run again, even if its inputs then change back.
    stamp.unlink(missing_ok=True)
    step()
    write(stamp, wanted)


def write(path: Path, text: str) -> None:
    """Replace a file in one step, with the same bytes on every system."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(path.name + ".tmp")
    draft.write_bytes(text.encode())
    draft.replace(path)
