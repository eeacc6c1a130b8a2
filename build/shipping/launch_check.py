"""Checks a frozen program on any system: it plays as the source does, opens the pet, quits and saves.

usage: python launch_check.py PROGRAM    (on a desktop, real or virtual)
"""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from playwright.sync_api import Browser, Error, Page, Playwright, sync_playwright

T = TypeVar("T")

_PATIENCE_S = 90
_SIMULATION = ("simulate", "--seed", "7", "--days", "1", "--bot", "active", "--json")
_SOURCE = (sys.executable, "-m", "fangcun_desktop")


def main(program: Path) -> None:
    twin = program.with_name("fangcun-cli.exe") if sys.platform == "win32" else program
    if (version := _printed(twin, "--version")) != _printed(*_SOURCE, "--version"):
        sys.exit(f"error: the frozen program is {version}, and the source is not")
    _printed(twin, "--help")
    frozen, source = (json.loads(_printed(*game, *_SIMULATION))["digest"] for game in ([twin], _SOURCE))
    if frozen != source:
        sys.exit(f"error: the frozen program's digest is {frozen}, and the source's is {source}")
    with tempfile.TemporaryDirectory() as folder:
        _read_a_big5_sheet(twin, Path(folder) / "cards.csv")
        _open_and_quit(program, Path(folder))
        _printed(twin, "--data-dir", folder, "status")
    print(f"{version} opened the pet and saved; its digest is the source's: {frozen}")


def _printed(*command: str | Path) -> str:
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", check=False)
    if done.returncode:
        sys.exit(f"error: {' '.join(map(str, command))} ended with status {done.returncode}: {done.stderr}")
    return done.stdout.strip()


def _read_a_big5_sheet(program: Path, file: Path) -> None:
    """Shows that the encoding detector's data files were frozen too: without them it cannot tell Big5."""
    sheet = _printed(program, "thunderstone", "cards")
    file.write_bytes(sheet.encode("cp950"))
    if _printed(program, "thunderstone", "cards", file) != sheet:
        sys.exit("error: the frozen program misreads a card sheet in Big5")


def _open_and_quit(program: Path, folder: Path) -> None:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    env = {**os.environ, "QTWEBENGINE_REMOTE_DEBUGGING": address}
    with sync_playwright() as playwright, subprocess.Popen([program, "--data-dir", folder], env=env) as game:
        try:
            browser = _await(game, lambda: _connect(playwright, address), "the web engine")
            pet = _await(game, lambda: _pet(browser), "the pet's page")
            _await(game, lambda: pet.get_by_test_id("qi").is_visible() or None, "the pet's qi")
            pet.evaluate("void setTimeout(() => window.fangcun.shell({ type: 'quit' }), 200)")
            status = game.wait(_PATIENCE_S)
        finally:
            game.kill()
    logs = "".join(file.read_text("utf-8") for file in folder.glob("logs/*.log"))
    if status or "Traceback" in logs or not (folder / "save.json").exists():
        sys.exit(f"error: the pet did not save and quit cleanly (status {status})\n{logs}")


def _connect(playwright: Playwright, address: str) -> Browser | None:
    try:
        return playwright.chromium.connect_over_cdp(f"http://{address}", no_defaults=True)
    except Error:
        return None


def _pet(browser: Browser) -> Page | None:
    browser.new_browser_cdp_session().detach()  # lets Playwright hear of new pages
    pages = (page for context in browser.contexts for page in context.pages)
    return next((page for page in pages if page.url.endswith("/pet/index.html")), None)


def _await(game: "subprocess.Popen[bytes]", find: Callable[[], T | None], what: str) -> T:
    deadline = time.monotonic() + _PATIENCE_S
    while (found := find()) is None:
        if game.poll() is not None:
            sys.exit(f"error: the program ended with status {game.returncode} before {what}")
        if time.monotonic() > deadline:
            sys.exit(f"error: no sign of {what} within {_PATIENCE_S} seconds")
        time.sleep(0.25)
    return found


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute())
