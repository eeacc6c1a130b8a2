"""Adds a save to those that every later version must load:

python -m tests.saves.keep NAME [options of `fangcun simulate`]
"""

import json
import subprocess
import sys
from pathlib import Path

from fangcun.storage.migrations import present_format
from fangcun.storage.save import read

FOLDER = Path(__file__).resolve().parent
LATE_GAME = ("--seed", "1", "--bot", "active", "--days", "400", "--until-realm", "5")
LASTING = ("seed", "elapsed_ms", "realm", "echoes", "disciples", "qi", "cultivation")
"""The figures of a summary that no retuning of content may change."""


def figures_kept(folder):
    """What each kept save held when it was written, by its path under `folder`."""
    return json.loads((folder / "figures.json").read_bytes())


def keep(folder, name, options):
    path = folder / f"format_{present_format()}" / f"{name}.json"
    path.parent.mkdir(exist_ok=True)
    subprocess.run([sys.executable, "-m", "fangcun_desktop", "simulate", *options, "--out", path], check=True)
    summary = read(path).game.summary()
    entry = {path.relative_to(folder).as_posix(): {figure: summary[figure] for figure in LASTING}}
    (folder / "figures.json").write_text(json.dumps(figures_kept(folder) | entry, indent=2) + "\n")


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1].startswith("-"):
        sys.exit(__doc__)
    keep(FOLDER, sys.argv[1], sys.argv[2:] or LATE_GAME)
