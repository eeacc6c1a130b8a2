"""Where the program's icon is."""

from pathlib import Path

ICON = Path(__file__).resolve().with_name("icon.svg")
