"""Adds a save to those that every later version must load:

python -m tests.saves.keep NAME [options of `fangcun simulate`]

With `--repin` alone, it pins the kept saves' rates again, after a change that is meant to raise them.
"""

import json
import subprocess
import sys
from pathlib import Path

from fangcun.content.halls.mountains import PLOTS
from fangcun.storage.migrations import present_format
from fangcun.storage.save import read

FOLDER = Path(__file__).resolve().parent
LATE_GAME = ("--seed", "1", "--bot", "active", "--days", "400", "--until-realm", "5")
LASTING = ("seed", "elapsed_ms", "realm", "echoes", "disciples", "qi", "cultivation")
"""The figures of a summary that no retuning of content may change."""


def figures_kept(folder):
    """What each kept save held when it was written, by its path under `folder`."""
    return json.loads((folder / "figures.json").read_bytes())


def places(game):
    """Each hall's plot, with the mountain and terrace that this is on."""
    return {
        hall.id: f"{state.plot}: realm {PLOTS[state.plot].realm}, terrace {PLOTS[state.plot].terrace}"
        for hall, state in game.sect.built()
    }


def rates(game):
    state = game.sect.state
    return {name: f"{getattr(state, name).rate:.9e}" for name in ("qi", "cultivation", "insight")}


def _write(folder, figures):
    (folder / "figures.json").write_text(json.dumps(figures, indent=2) + "\n")


def repin(folder):
    kept = figures_kept(folder)
    _write(folder, {name: each | {"rates": rates(read(folder / name).game)} for name, each in kept.items()})


def keep(folder, name, options):
    path = folder / f"format_{present_format()}" / f"{name}.json"
    path.parent.mkdir(exist_ok=True)
    subprocess.run([sys.executable, "-m", "fangcun_desktop", "simulate", *options, "--out", path], check=True)
    game = read(path).game
    summary = game.summary()
    figures = {figure: summary[figure] for figure in LASTING} | {"places": places(game), "rates": rates(game)}
    _write(folder, figures_kept(folder) | {path.relative_to(folder).as_posix(): figures})


if __name__ == "__main__":
    if sys.argv[1:] == ["--repin"]:
        repin(FOLDER)
    elif len(sys.argv) < 2 or sys.argv[1].startswith("-"):
        sys.exit(__doc__)
    else:
        keep(FOLDER, sys.argv[1], sys.argv[2:] or LATE_GAME)
