"""One sect at five ages, as the first release saved it."""

from pathlib import Path

from fangcun.storage.save import read

AGES = ("hour_6", "day_3", "day_14", "day_25", "day_60")


def path_at(age):
    return Path(__file__).resolve().parent / "format_1" / f"{age}.json"


def sect_at(age):
    """A fresh copy, with no time away played."""
    return read(path_at(age)).game
