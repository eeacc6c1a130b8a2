"""Plays a save on by a day for each line of input, and prints the CPU seconds that the day took.

Any commit's Python can run it, so it imports only what the first release had.
"""

import sys
import time
from pathlib import Path

from fangcun.kernel.clock import DAY
from fangcun.storage.save import read

if __name__ == "__main__":
    game = read(Path(sys.argv[1])).game
    for _ in sys.stdin:
        started = time.process_time()
        game.advance(DAY)
        print(time.process_time() - started, flush=True)
