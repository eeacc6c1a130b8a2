"""An earlier commit, built by its own tasks in a folder of the cache, to be run in turn with this one."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
LAST_RELEASE = "7e9986b"
VARIABLE = "FANGCUN_BENCH_AGAINST"
"""Names another commit. `bench --against COMMIT` sets it."""


class Checkout(NamedTuple):
    name: str
    python: Path


THIS = Checkout("this", Path(sys.executable))


def earlier() -> Checkout:
    """The first call for a commit installs its packages and builds it, which takes a few minutes."""
    wanted = os.environ.get(VARIABLE, LAST_RELEASE)
    asking = ["git", "rev-parse", "--short", "--verify", "--end-of-options", f"{wanted}^{{commit}}"]
    found = subprocess.run(asking, cwd=ROOT, capture_output=True, text=True, check=False)
    if found.returncode:
        raise SystemExit(f"this checkout's history has no commit {wanted}")
    commit = found.stdout.strip()
    folder = ROOT / ".cache" / "commits" / commit
    if not folder.exists():
        _unpack(commit, folder)
    if subprocess.run([sys.executable, "build/tasks.py", "build"], cwd=folder, check=False).returncode:
        raise SystemExit(f"commit {commit} could not be built in {folder}")
    return Checkout(commit, folder / ".venv" / "bin" / "python")


def _unpack(commit: str, folder: Path) -> None:
    """The folder appears only when it is whole."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as draft:
        archive = subprocess.check_output(["git", "archive", "--prefix=tree/", commit], cwd=ROOT)
        subprocess.run(["tar", "--extract"], input=archive, cwd=draft, check=True)
        Path(draft, "tree").rename(folder)
