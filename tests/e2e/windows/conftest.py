"""Another Windows program, beside the game."""

import subprocess
from pathlib import Path

import pytest

from tests.e2e.harness import wait_for


@pytest.fixture
def neighbour(wine, desktop, tmp_path):
    """Runs neighbour.py, and gives its file."""
    typed = tmp_path / "typed.txt"
    typed.touch()
    command = wine.python(Path(__file__).with_name("neighbour.py"), typed)
    with subprocess.Popen(command, env=desktop.env, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        try:
            wait_for(lambda: desktop.windows_of(process.pid, "^neighbour$"), "the neighbour")
            yield typed
        finally:
            process.kill()
