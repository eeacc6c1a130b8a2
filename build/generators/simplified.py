"""Converts the game's Traditional Chinese to Simplified, so that the game needs no converter."""

import csv
import json
import re
import tomllib
from collections.abc import Iterator
from pathlib import Path

import opencc

from tasklib.process import TaskError
from tasklib.project import PACKAGE, SIMPLIFIED, sources
from tasklib.stamps import write

OVERRIDES = Path(__file__).with_name("simplified.toml")
_HAN = re.compile("[\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]")


class Converter:
    """Converts characters by OpenCC and vocabulary by the override list.

    OpenCC's own vocabulary (`tw2sp`) is that of programmers: it turns 物件 into 对象 and 程序 into 进程.
    """

    def __init__(self) -> None:
        self._characters = opencc.OpenCC("tw2s")
        self._overrides: dict[str, str] = tomllib.loads(OVERRIDES.read_text("utf-8"))
        longest_first = sorted(self._overrides, key=len, reverse=True)
        self._phrases = re.compile(f"({'|'.join(map(re.escape, longest_first))})")

    def convert(self, text: str) -> str:
        pieces = self._phrases.split(text)
        return "".join(self._overrides.get(piece) or self._characters.convert(piece) for piece in pieces)


def generate() -> None:
    write(SIMPLIFIED, json.dumps(table(PACKAGE), ensure_ascii=False, indent=0) + "\n")


def table(folder: Path) -> dict[str, str]:
    """Every Chinese string of the TOML and CSV files under a folder, with its Simplified form."""
    converter = Converter()
    found = {text for path in sources(folder, ".toml", ".csv") for text in _read(path)}
    converted = {text: converter.convert(text) for text in sorted(found)}
    return {text: simple for text, simple in converted.items() if simple != text or _HAN.search(text)}


def _read(path: Path) -> Iterator[str]:
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            if path.suffix == ".csv":
                return (cell.strip() for cell in _strings(list(csv.reader(file))))
            return _strings(tomllib.loads(file.read()))
    except (ValueError, csv.Error) as error:
        raise TaskError(f"cannot read {path}: {error}") from None


def _strings(node: object) -> Iterator[str]:
    if isinstance(node, str):
        yield node
    elif isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from _strings(child)
