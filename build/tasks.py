"""Builds the pages."""

import os
import sys

from tasklib.process import attempt
from tasklib.project import BUILD, CORE, DESKTOP, PYTHON

path = os.pathsep.join(map(str, (BUILD, CORE, DESKTOP)))
sys.exit(attempt(PYTHON, "-m", "generators", env={"PYTHONPATH": path}))
