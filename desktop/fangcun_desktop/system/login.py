"""Starting at login: an autostart entry on Linux, a Run value on Windows, a launch agent on macOS."""

import contextlib
import plistlib
import re
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from fangcun_desktop.icon import ICON

NAME = "Fangcun"
RUN = r"Software\Microsoft\Windows\CurrentVersion\Run"
APPROVED = r"Software\Microsoft\Windows\CurrentVersion\Explorer\StartupApproved\Run"


class _File:
    def __init__(self, path: Path) -> None:
        self.path = path

    def turn_off(self) -> None:
        self.path.unlink(missing_ok=True)

    def _read(self) -> bytes:
        try:
            return self.path.read_bytes()
        except OSError:
            return b""

    def _write(self, data: bytes) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.path.write_bytes(data)


class AutostartEntry(_File):
    def is_on(self) -> bool:
        """A desktop's own settings turn an entry off by adding a line to it."""
        entry = self._read()
        return bool(entry) and not re.search(
            rb"(?m)^(Hidden *= *true|X-GNOME-Autostart-enabled *= *false)", entry
        )

    def command(self) -> list[str]:
        found = re.search(r"(?m)^Exec *= *(.*)", self._read().decode(errors="surrogateescape"))
        line = _unescaped(found[1] if found else "", {"n": "\n", "r": "\r", "s": " "})
        words = re.findall(r'"((?:[^"\\]|\\.)*)"|(\S+)', line)
        return [(_unescaped(quoted, {}) or bare).replace("%%", "%") for quoted, bare in words]

    def turn_on(self, command: Sequence[str]) -> None:
        lines = (
            "[Desktop Entry]",
            "Type=Application",
            f"Name={NAME}",
            f"Icon={_value(str(ICON))}",
            f"Exec={_value(' '.join(map(_argument, command)))}",
            "Terminal=false\n",
        )
        self._write("\n".join(lines).encode(errors="surrogateescape"))


def _argument(text: str) -> str:
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", text).replace("%", "%%") + '"'


def _value(text: str) -> str:
    """Escape a value for a desktop entry. This applies on top of the quoting of each argument."""
    return text.replace("\\", "\\\\").replace("\n", "\\n").replace("\r", "\\r")


def _unescaped(text: str, named: dict[str, str]) -> str:
    return re.sub(r"\\(.)", lambda escape: named.get(escape[1], escape[1]), text)


class LaunchAgent(_File):
    def is_on(self) -> bool:
        return bool(self._read())

    def command(self) -> list[str]:
        try:
            return list(map(str, plistlib.loads(self._read())["ProgramArguments"]))
        except Exception:  # plistlib's errors share no other base
            return []

    def turn_on(self, command: Sequence[str]) -> None:
        agent = {
            "Label": self.path.stem,
            "ProgramArguments": list(command),
            "RunAtLoad": True,
            "LimitLoadToSessionType": "Aqua",
            "ProcessType": "Interactive",  # or launchd throttles it as a background job
        }
        self._write(plistlib.dumps(agent))


class RunValue:
    def __init__(self, winreg: Any) -> None:
        self._winreg = winreg

    def is_on(self) -> bool:
        """Task Manager turns a program off by making the first byte of its approval odd."""
        approval = self._read(APPROVED)
        return bool(self._read(RUN)) and not (isinstance(approval, bytes) and approval and approval[0] % 2)

    def command(self) -> list[str]:
        words = re.findall(r'"([^"]*)"|(\S+)', str(self._read(RUN) or ""))
        return [quoted or bare for quoted, bare in words]

    def turn_on(self, command: Sequence[str]) -> None:
        with self._winreg.CreateKey(self._winreg.HKEY_CURRENT_USER, RUN) as key:
            self._winreg.SetValueEx(key, NAME, 0, self._winreg.REG_SZ, subprocess.list2cmdline(command))
        self._delete(APPROVED)

    def turn_off(self) -> None:
        self._delete(RUN)

    def _read(self, path: str) -> object:
        try:
            with self._winreg.OpenKey(self._winreg.HKEY_CURRENT_USER, path) as key:
                return self._winreg.QueryValueEx(key, NAME)[0]
        except OSError:
            return None

    def _delete(self, path: str) -> None:
        with (
            contextlib.suppress(FileNotFoundError),
            self._winreg.OpenKey(self._winreg.HKEY_CURRENT_USER, path, 0, self._winreg.KEY_SET_VALUE) as key,
        ):
            self._winreg.DeleteValue(key, NAME)
