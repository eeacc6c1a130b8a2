"""The scheduler runs without the modules that are stood in for, and leaves them usable."""

import subprocess
import sys

SCRIPT = """
import sys, threading
from fangcun.runtime.schedule import Schedule
schedule, ran = Schedule(), threading.Event()
schedule.every("tick", 0.01, ran.set)
schedule.restart()
assert ran.wait(60)
schedule.stop()
print(*sys.modules)
import asyncio
asyncio.run(asyncio.sleep(0))
"""


def test_the_scheduler_runs_jobs_without_asyncio_tls_or_process_pools():
    said = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True, check=True).stdout
    assert "apscheduler.schedulers.background" in said.split()
    assert {"asyncio", "ssl", "multiprocessing", "tzlocal"}.isdisjoint(said.split())
