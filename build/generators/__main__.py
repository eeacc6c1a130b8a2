"""Runs every generator. `build/tasks.py build` starts it inside the virtual environment."""

import sys

from generators import contract, pages, side_games
from tasklib.process import TaskError

try:
    contract.generate()
    side_games.generate()
    pages.generate()
except TaskError as error:
    sys.exit(f"error: {error}")
