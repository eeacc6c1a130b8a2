"""Runs the Windows Python with these arguments, in a throwaway Wine on the present display."""

import os
import subprocess
import sys

from tasklib.wine.session import throwaway_windows

# Through a pipe, and with no input: under Wine, Python rejects some other kinds of standard handle.
with (
    throwaway_windows(os.environ) as wine,
    subprocess.Popen(
        wine.python(*sys.argv[1:]),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        bufsize=0,
    ) as python,
):
    assert python.stdout
    while printed := python.stdout.read(4096):
        os.write(sys.stdout.fileno(), printed)
sys.exit(python.returncode)
