"""Lets `python -m fangcun_desktop` stand in for the `fangcun` command."""

import sys

from fangcun_desktop.cli import main

if __name__ == "__main__":
    sys.exit(main())
