"""Everything that differs between Linux, Windows and macOS."""

import sys

from fangcun_desktop.system.base import System


def this_system() -> System:
    platform: str = sys.platform  # as a plain string, so that every branch is type-checked everywhere
    if platform == "win32":
        from fangcun_desktop.system.windows import Windows

        return Windows()
    if platform == "darwin":
        from fangcun_desktop.system.macos import MacOS

        return MacOS()
    from fangcun_desktop.system.linux import Linux

    return Linux()
