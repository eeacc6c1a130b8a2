"""The Windows build as an `App`: under Wine, on the same virtual desktop, with the same real clicks."""

import signal
import subprocess
from pathlib import Path

from fangcun.text.notation import LANGUAGES
from fangcun.text.translator import Translator
from fangcun_desktop.windows.kinds import PET, panel_for
from tasklib.wine.places import WINDOWS_PYTHON
from tests.e2e.harness.app import App
from tests.e2e.harness.desktop import PATIENCE_S

_END_SESSION = Path(__file__).with_name("end_session.py")


class WineApp(App):
    def __init__(self, wine, desktop, playwright, root):
        super().__init__(desktop, playwright, root)
        self.wine = wine
        self.program = (WINDOWS_PYTHON / "python.exe", "-m", "fangcun_desktop")

    def command(self, language="en"):
        chosen = ["--language", language] if language else []
        return self.wine.command(*self.program, "--data-dir", self.folder.root, *chosen)

    def type_command(self, *arguments, cwd):
        """A frozen game has a second program for the console. A pipe gets Windows' old code page."""
        first, *rest = self.program
        program = first.with_name("fangcun-cli.exe") if first.name == "fangcun.exe" else first
        return subprocess.run(
            self.wine.command(program, *rest, "--data-dir", self.folder.root, *arguments),
            cwd=cwd,
            env=self.desktop.env,
            input="",
            capture_output=True,
            encoding="cp1252",
            timeout=PATIENCE_S,
        )

    def run(self, *command, timeout=PATIENCE_S):
        """Run any Windows program to its end."""
        return subprocess.run(
            self.wine.command(*command),
            env={**self.desktop.env, "PYTHONUTF8": "1"},
            input="",
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=timeout,
        )

    def end_session(self, *options):
        done = self.run(WINDOWS_PYTHON / "python.exe", _END_SESSION, *options)
        assert done.returncode == 0, done.stderr

    def stop(self, how=signal.SIGTERM):
        """Windows has no SIGTERM: there, a program is asked to end by logging off."""
        if how == signal.SIGTERM and self.process.poll() is None:
            self.end_session()
            how = None
        return super().stop(how)

    def window(self, name=PET.name):
        """Wine gives a window no role, so it is known by its title."""
        key = (PET if name == PET.name else panel_for(name)).title
        titles = "|".join(Translator(language).text(key) for language in LANGUAGES)
        return next(iter(self.desktop.windows_of(self.process.pid, f"^({titles})$")), None)
