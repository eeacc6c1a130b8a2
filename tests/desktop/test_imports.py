"""Loading the shell must not cost what the pet never uses."""

import subprocess
import sys


def test_qt_keeps_no_copy_of_the_games_source():
    script = "import linecache, fangcun_desktop.shell.shell; print(*linecache.cache, sep='\\n')"
    kept = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert [path for path in kept.splitlines() if path.endswith(("bridge.py", "screens.py"))] == []
