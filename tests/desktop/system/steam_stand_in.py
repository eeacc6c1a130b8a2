"""Builds the C stand-in for Valve's library."""

import subprocess
from pathlib import Path

from fangcun_desktop.system.steam import LIBRARY


def build_stand_in(folder, *switches, compiler="gcc", name=LIBRARY):
    """Returns a reader of the calls that it has had, less the callbacks."""
    journal = folder / "journal.txt"
    journal.touch()
    defines = [f'-DJOURNAL="{journal.as_posix()}"', *(f"-D{switch}" for switch in switches)]
    source = Path(__file__).with_suffix(".c")
    subprocess.run([compiler, "-shared", "-fPIC", *defines, "-o", folder / name, source], check=True)
    return lambda: [call for call in journal.read_text().splitlines() if call != "callbacks"]
