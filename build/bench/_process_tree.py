"""What a process and all its descendants cost, read from Linux's /proc."""

import os
from pathlib import Path

PROC = Path("/proc")


def cpu_seconds(root: int) -> float:
    """The CPU time used so far, including threads and children that have ended."""
    return sum(_ticks(root).values()) / os.sysconf("SC_CLK_TCK")


def memory_mb(root: int) -> float:
    """PSS, in units of 2**20 bytes. It splits shared libraries, so it reads low beside another Qt program."""
    return _total_mb(root, ("Pss:",))


def uncache_libraries(python: Path) -> None:
    """Drops that environment's libraries from the system's file cache.

    A library that was just installed is mapped in larger pieces than one read on demand, which adds up to
    70 MB of PSS. After this, two checkouts start alike.
    """
    os.sync()
    for path in python.parents[1].rglob("*.so*"):
        if path.is_file():
            with path.open("rb") as library:
                os.posix_fadvise(library.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


def private_mb(root: int) -> float:
    """PSS less what is mapped from files: the part that a leak grows, and that other programs do not sway."""
    return _total_mb(root, ("Pss_Anon:", "Pss_Shmem:"))


def shares_web_engine(root: int) -> bool:
    """Whether another program is running Qt's web engine, which makes `memory_mb` read low."""
    family = _ticks(root)
    others = (path for path in PROC.glob("[0-9]*/comm") if int(path.parent.name) not in family)
    return any(_read(path).startswith("QtWebEngine") for path in others)


def _total_mb(root: int, fields: tuple[str, ...]) -> float:
    lines = (line for pid in _ticks(root) for line in _read(PROC / f"{pid}/smaps_rollup").splitlines())
    return sum(int(line.split()[1]) for line in lines if line.startswith(fields)) / 1024


def _ticks(root: int) -> dict[int, int]:
    stats = {
        int(path.parent.name): text.rpartition(")")[2].split()
        for path in PROC.glob("[0-9]*/stat")
        if (text := _read(path))
    }
    if root not in stats or stats[root][0] == "Z":
        raise SystemExit(f"process {root} ended while it was being measured")
    family = [root]
    for parent in family:
        family.extend(pid for pid, stat in stats.items() if int(stat[1]) == parent)
    return {pid: sum(map(int, stats[pid][11:15])) for pid in family}


def _read(path: Path) -> str:
    try:
        return path.read_text(errors="replace")
    except OSError:  # the process ended meanwhile
        return ""
