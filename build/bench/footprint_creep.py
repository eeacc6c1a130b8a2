"""How fast a last-realm pet's memory grows once warm, in days of 86,400 views and 200 panel openings.

It is the slope of a line through five readings, which are printed, so that a plateau can be told from a leak.
They are taken at rest, with the panels' pages discarded, since that is how the pet spends its days.
Each is the mean across a span that holds a collection of the page's garbage, which comes and goes by 5 MB.
"""

import itertools
import statistics
import sys
import time
from pathlib import Path

from _last_realm import last_realm_folder
from _on_screen import HERE, Row, judge, painted
from _process_tree import private_mb
from _remote import Remote, act, attached, free_address
from PIL import Image

from fangcun_desktop.windows.kinds import PANELS

VIEWS, OPENINGS = 86_400, 200
STEP_DAYS, STEPS = 0.5, 5
"""A reading follows each step, so the first step is the warm-up."""
STALL_S = 10
HURRIED_CLOCK = 10
"""The page's clock runs this much faster meanwhile, so that it plays many scenes and draws their clips."""
LOOK_S = 0.15
WAKE_S = 5
DISCARD_S = 75
SAMPLES, SAMPLE_EVERY_S = 33, 2
"""Together longer than the time between two of the page's garbage collections."""
MOST_MB_A_DAY = 2

# Any subscription has every view redrawn, so this asks for views as fast as the page takes them.
_ASK_FOR_VIEWS = """() => {
  window.asking = true;
  (async () => {
    while (window.asking)
      await new Promise((done) => {
        const stop = window.fangcun.subscribe("away", {}, () => done(stop()));
      });
  })();
}"""
_SPEED_THE_CLOCK = """(times) => {
  window.plain ??= { now: performance.now.bind(performance), setTimeout: setTimeout.bind(window) };
  const [shown, real] = [performance.now(), plain.now()];
  performance.now = () => shown + (plain.now() - real) * times;
  window.setTimeout = (run, ms, ...rest) => plain.setTimeout(run, ms / times, ...rest);
}"""


def views_sent(folder: Path) -> int:
    return int((folder / "views").read_text()) if (folder / "views").exists() else 0


def speed_the_clock(remote: Remote, times: int) -> None:
    remote.pet.evaluate(_SPEED_THE_CLOCK, times)
    for quiet in (True, False):  # restarts the director's timer
        act(remote.pet, type="change_settings", changes={"quiet": quiet})


def open_panels(address: str, openings: int) -> None:
    # Playwright loses a page that is discarded when it attaches, so all are woken first.
    with attached(address) as remote:
        for kind in PANELS:
            act(remote.pet, type="open_panel", screen=kind.name)
        time.sleep(WAKE_S)
    with attached(address) as remote:
        for kind in PANELS:
            remote.close(kind, remote.page(kind))
        for kind, screen in itertools.islice(itertools.cycle(remote.screens()), openings):
            remote.visit(kind, screen, LOOK_S)
        # No page can be discarded while Playwright is attached, so each one's minute must start afresh.
        for kind in PANELS:
            remote.visit(kind, kind.name, LOOK_S)


def send_views(address: str, folder: Path, views: int) -> None:
    """Playwright is detached meanwhile, because it makes the web engine record every picture loaded."""
    goal = views_sent(folder) + views
    with attached(address) as remote:
        speed_the_clock(remote, HURRIED_CLOCK)
        remote.pet.evaluate(_ASK_FOR_VIEWS)
    while (sent := views_sent(folder)) < goal:
        time.sleep(STALL_S)
        if views_sent(folder) == sent:
            raise SystemExit("the pet stopped drawing views")
    with attached(address) as remote:
        remote.pet.evaluate("window.asking = false")
        speed_the_clock(remote, 1)


def mb_after_a_step(address: str, folder: Path, pid: int) -> float:
    open_panels(address, round(OPENINGS * STEP_DAYS))
    send_views(address, folder, round(VIEWS * STEP_DAYS))
    time.sleep(DISCARD_S)
    samples = []
    for _ in range(SAMPLES):
        samples.append(private_mb(pid))
        time.sleep(SAMPLE_EVERY_S)
    mean = statistics.mean(samples)
    print(f"At rest: {mean:.1f} MB, from {min(samples):.1f} to {max(samples):.1f}", flush=True)
    return mean


def measure(wallpaper: Image.Image) -> list[Row]:
    address = free_address()
    with last_realm_folder() as folder:
        command = [sys.executable, str(HERE / "_hurried_pet.py"), str(folder)]
        with painted(command, wallpaper, QTWEBENGINE_REMOTE_DEBUGGING=address) as (pid, _started):
            readings = [mb_after_a_step(address, folder, pid) for _ in range(STEPS)]
    slope = statistics.linear_regression([STEP_DAYS * step for step in range(STEPS)], readings).slope
    target = f"{slope:+.1f} a day, under +{MOST_MB_A_DAY}"
    return [
        Row("memory (anonymous and shared PSS), MB", readings[-1], readings[0], target, slope < MOST_MB_A_DAY)
    ]


if __name__ == "__main__":
    sys.exit(judge(measure, baseline="warm"))
