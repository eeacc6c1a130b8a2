"""Sets up, builds, runs and checks the game. Every task first does whatever set-up it still needs."""

import sys

# Before the imports, which an older Python could not even parse.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("error: Fangcun needs Python 3.11 or newer, and this is " + sys.version.split()[0])

from tasklib.menu import main

if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
