"""A data folder holding the first release's sect of day 60, in the last realm. Every commit can open it."""

import json
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from _earlier import ROOT

from fangcun.storage.folder import DataFolder

SAVE = ROOT / "tests" / "saves" / "format_1" / "day_60.json"


@contextmanager
def late_folder(**settings: object) -> Iterator[Path]:
    """The save stays in format 1, and is dated now, so that there is no time away to play."""
    document = json.loads(SAVE.read_bytes())
    document["saved_at"] = datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")
    with tempfile.TemporaryDirectory() as root:
        folder = DataFolder.locate(Path(root))
        folder.save.write_text(json.dumps(document), "utf-8")
        folder.settings.write_text(json.dumps(settings))
        yield folder.root
