"""Where Wine and the Windows Python are kept: outside the checkout, so that every checkout shares them."""

import os
from pathlib import Path

HOME = Path(os.environ.get("FANGCUN_WINE_DIR") or Path.home() / ".cache" / "fangcun" / "wine").absolute()

DEBIAN = HOME / "debian"
"""A small Debian 13, for its Wine 10. Qt does not start under Debian 12's Wine 8."""
WINDOWS_PYTHON = HOME / "python"
SITE_PACKAGES = WINDOWS_PYTHON / "Lib" / "site-packages"
TEMPLATE = HOME / "template"
"""The Wine prefix (a C: drive and a registry) that each run starts from."""


def on_windows(path: Path) -> str:
    """What a Windows program calls an absolute Linux path."""
    return "Z:" + str(path).replace("/", "\\")
