"""The Linux packages that Qt and the virtual desktop need: finds what is missing, and installs it by apt."""

import ctypes
import os
import shutil
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tasklib.process import TaskError, ask, attempt, run, say


@dataclass(frozen=True)
class Need:
    """A library, a program or a file's full path, and the Debian package that has it."""

    file: str
    package: str

    def is_met(self) -> bool:
        if self.file.startswith("/"):
            return Path(self.file).exists()
        if ".so" not in self.file:
            return shutil.which(self.file) is not None
        try:
            ctypes.CDLL(self.file)
        except OSError:
            return False
        return True


# The libraries that Qt links to, leaving out those that these packages install as dependencies.
QT = (
    Need("libEGL.so.1", "libegl1"),
    Need("libGL.so.1", "libgl1"),
    Need("libXcomposite.so.1", "libxcomposite1"),
    Need("libXdamage.so.1", "libxdamage1"),
    Need("libXrandr.so.2", "libxrandr2"),
    Need("libXtst.so.6", "libxtst6"),
    Need("libasound.so.2", "libasound2"),
    Need("libdbus-1.so.3", "libdbus-1-3"),
    Need("libfontconfig.so.1", "libfontconfig1"),
    Need("libgbm.so.1", "libgbm1"),
    Need("libglib-2.0.so.0", "libglib2.0-0"),
    Need("libgssapi_krb5.so.2", "libgssapi-krb5-2"),
    Need("libnss3.so", "libnss3"),
    Need("libudev.so.1", "libudev1"),
    Need("libxcb-cursor.so.0", "libxcb-cursor0"),
    Need("libxcb-icccm.so.4", "libxcb-icccm4"),
    Need("libxcb-image.so.0", "libxcb-image0"),
    Need("libxcb-keysyms.so.1", "libxcb-keysyms1"),
    Need("libxcb-render-util.so.0", "libxcb-render-util0"),
    Need("libxcb-shape.so.0", "libxcb-shape0"),
    Need("libxcb-xkb.so.1", "libxcb-xkb1"),
    Need("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
    Need("libxkbfile.so.1", "libxkbfile1"),
)
VIRTUAL_DESKTOP = (
    Need("Xvfb", "xvfb"),
    Need("dbus-daemon", "dbus"),
    Need("dbus-send", "dbus"),
    Need("dunst", "dunst"),
    Need("hsetroot", "hsetroot"),
    Need("openbox", "openbox"),
    Need("pgrep", "procps"),
    Need("picom", "picom"),
    Need("trayer", "trayer"),
    Need("xdotool", "xdotool"),
    Need("xprop", "x11-utils"),
)
PLAYWRIGHT = (Need("libatomic.so.1", "libatomic1"),)
PACKAGING = (Need("objdump", "binutils"), Need("xz", "xz-utils"))
C_COMPILER = (Need("gcc", "gcc"),)
EVERYTHING = QT + VIRTUAL_DESKTOP + PLAYWRIGHT + PACKAGING + C_COMPILER
OTHER_LANGUAGES = (
    Need("/usr/share/i18n/locales/tr_TR", "locales"),
    Need("fcitx5", "fcitx5"),
    Need("/usr/share/fcitx5/addon/ibusfrontend.conf", "fcitx5-modules"),
    Need("/usr/share/fcitx5/addon/pinyin.conf", "fcitx5-pinyin"),
)
WINE = (
    Need("makensis", "nsis"),
    Need("mmdebstrap", "mmdebstrap"),
    Need("x86_64-w64-mingw32-gcc", "gcc-mingw-w64-x86-64-win32"),
)
CLEAN_ROOT = (
    Need("bwrap", "bubblewrap"),
    Need("debootstrap", "debootstrap"),
    Need("ibus-daemon", "ibus"),
    # It brings ibus-table, which has this program.
    Need("ibus-table-createdb", "ibus-table-cangjie5"),
)


def provide(needs: Sequence[Need]) -> None:
    if sys.platform != "linux":
        return
    missing = [need for need in needs if not need.is_met()]
    if not missing:
        return
    if _has_apt():
        install(sorted({need.package for need in missing}))
    else:
        # Not an error: some systems keep libraries where only the program that needs them looks.
        names = ", ".join(f"{need.file} ({need.package})" for need in missing)
        say(f"Install these with your package manager (Debian's names are in brackets): {names}")


def install(packages: Sequence[str]) -> None:
    names = " ".join(packages)
    if not _has_apt():
        raise TaskError(f"install your system's equivalent of these Debian packages: {names}")
    by_hand = f"as root, run `apt-get install {names}`, then try again"
    sudo = () if _is_root() else ("sudo",)
    if sudo and not shutil.which("sudo"):
        raise TaskError(f"system packages are missing: {by_hand}")
    say(f"Installing missing system packages: {names}")
    apt = (*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-o", "DPkg::Lock::Timeout=120")
    # One broken third-party source fails the update, and need not stop the install.
    attempt(*apt, "update", aside=True)
    try:
        run(*apt, "install", "--yes", "--no-install-recommends", *map(_current_name, packages))
    except TaskError:
        raise TaskError(f"apt could not install the system packages: {by_hand}") from None


def _current_name(package: str) -> str:
    """Debian 13 and Ubuntu 24.04 added "t64" to the names of some libraries."""
    return package + "t64" if ask("apt-cache", "show", package + "t64") else package


def _has_apt() -> bool:
    return shutil.which("apt-get") is not None


def _is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0
