"""Installs conda-forge's Windows packages on Linux. Set-up runs it with py-rattler on the path.

usage: conda.py FOLDER PACKAGE...
"""

import asyncio
import importlib
import sys
from pathlib import Path


async def install(folder: Path, packages: list[str]) -> None:
    rattler = importlib.import_module("rattler")
    cache = folder.with_name("downloads")
    records = await rattler.solve(
        ["conda-forge"],
        packages,
        gateway=rattler.Gateway(cache_dir=cache),
        platforms=["win-64", "noarch"],
        virtual_packages=[
            rattler.GenericVirtualPackage(
                rattler.PackageName("__win"), rattler.Version("10"), rattler.BuildString("0")
            )
        ],
    )
    windows = rattler.Subdir("win-64")
    await rattler.install(records, folder, cache_dir=cache, platform=windows, show_progress=False)


if __name__ == "__main__":
    asyncio.run(install(Path(sys.argv[1]), sys.argv[2:]))
