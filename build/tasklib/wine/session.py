"""A running Wine, and the commands that start Windows programs in it."""

import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tasklib.project import CORE, DESKTOP, VENV
from tasklib.wine.places import DEBIAN, HOME, TEMPLATE, WINDOWS_PYTHON, on_windows

# Only this process sees the mounts. It is replaced, never forked, so the Windows program keeps its id.
_IN_DEBIAN = 'mount --bind "$0/etc" /etc && mount --bind "$0/usr" /usr && exec env "$@"'
_PATH = (WINDOWS_PYTHON, WINDOWS_PYTHON / "Library" / "bin")


@dataclass(frozen=True)
class Wine:
    prefix: Path

    @property
    def profile(self) -> Path:
        """The Windows user's folder."""
        return self.prefix / "drive_c" / "users" / "root"

    def command(self, *arguments: str | Path) -> list[str]:
        """Starts a Windows program. Each `Path` is given to it as Windows names it."""
        named = (on_windows(part) if isinstance(part, Path) else part for part in arguments)
        return self._in_debian("wine64", *named)

    def python(self, *arguments: str | Path) -> list[str]:
        return self.command(WINDOWS_PYTHON / "python.exe", *arguments)

    @contextmanager
    def running(self, env: Mapping[str, str]) -> Iterator["Wine"]:
        """Keeps Wine up on the display that `env` names, and then ends every program in this prefix."""

        def quietly(command: list[str], *, check: bool = True) -> None:
            # Wine's services outlive the command that starts them, and would hold a pipe open.
            nothing = subprocess.DEVNULL
            subprocess.run(command, env=env, stdin=nothing, stdout=nothing, stderr=nothing, check=check)

        quietly(self._in_debian("wineserver64", "--persistent"))
        try:
            quietly(self.command("wineboot"))
            yield self
        finally:
            quietly(self._in_debian("wineserver64", "--kill"), check=False)
            quietly(self._in_debian("wineserver64", "--wait"))

    def _in_debian(self, program: str, *arguments: str) -> list[str]:
        variables = {
            "HOME": self.prefix,
            "LANG": "C.UTF-8",
            "WINEPREFIX": self.prefix,
            "WINEDEBUG": "-all",
            # Offer no .NET and no browser, and take the mscms.dll that set-up makes.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=;mscms=n",
            "WINEPATH": ";".join(map(on_windows, _PATH)),
            "PYTHONPYCACHEPREFIX": on_windows(HOME / "bytecode"),
            "PYTHONDONTWRITEBYTECODE": "",
        }
        settings = (f"{name}={value}" for name, value in variables.items())
        enter = ("unshare", "--mount", "sh", "-c", _IN_DEBIAN, str(DEBIAN))
        return [*enter, *settings, f"/usr/lib/wine/{program}", *arguments]


@contextmanager
def throwaway_windows(env: Mapping[str, str]) -> Iterator[Wine]:
    """A Wine with a registry and a user of its own, whose Python has this checkout installed."""
    with tempfile.TemporaryDirectory(prefix="fangcun-wine-") as folder:
        wine = Wine(Path(folder) / "prefix")
        system = Path("drive_c", "windows")  # nearly all of a prefix's size, so it is shared
        shutil.copytree(TEMPLATE, wine.prefix, symlinks=True, ignore=shutil.ignore_patterns(system.name))
        (wine.prefix / system).symlink_to(TEMPLATE / system)
        # Windows offers its own drive as the network path \\localhost\C$.
        share = wine.prefix / "dosdevices" / "unc" / "localhost" / "C$"
        share.parent.mkdir(parents=True)
        share.symlink_to(wine.prefix / "drive_c")
        _install_game(wine.profile / "AppData" / "Roaming" / "Python" / "Python311" / "site-packages")
        with wine.running(env):
            yield wine


def _install_game(site: Path) -> None:
    (metadata,) = VENV.glob("lib/python3*/site-packages/fangcun-*.dist-info")
    shutil.copytree(metadata, site / metadata.name)
    (site / "fangcun.pth").write_text(f"{on_windows(CORE)}\n{on_windows(DESKTOP)}\n", "utf-8")
