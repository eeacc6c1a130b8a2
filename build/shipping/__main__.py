"""Makes this system's packages under dist/. `build/tasks.py package` starts it inside the environment."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

from shipping import linux, macos, steam, windows
from shipping.freeze import freeze
from shipping.identity import DIST
from tasklib.process import TaskError

_BY_SYSTEM: dict[str, dict[str, Callable[[], Path]]] = {
    "linux": {"deb": linux.deb, "tar": linux.portable},
    "win32": {"installer": windows.installer, "zip": windows.portable},
    "darwin": {"dmg": macos.disk_image},
}
LIMITS_MB = {"deb": 150, "tar": 115, "installer": 115}


def main() -> None:
    packages = _BY_SYSTEM.get(sys.platform, {})
    known = ["frozen", *packages, "steam"]
    parser = argparse.ArgumentParser(prog="build/tasks.py package")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(known)}; all by default")
    parts = parser.parse_args().parts or known
    if unknown := [part for part in parts if part not in known]:
        parser.error(f"cannot make {unknown[0]} on this system: choose from {', '.join(known)}")
    for part in parts:
        if part == "steam":
            print(*steam.write(DIST / "steam"), sep="\n")
        elif part == "frozen":
            print(freeze())
        else:
            freeze()
            file = packages[part]()
            size = file.stat().st_size / 1e6
            print(f"{file} ({size:.1f} MB)", flush=True)
            if size > LIMITS_MB.get(part, size):
                raise TaskError(f"{file.name} takes {size:.1f} MB, and the limit is {LIMITS_MB[part]}")


try:
    main()
except TaskError as error:
    sys.exit(f"error: {error}")
