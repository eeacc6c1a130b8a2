"""The game's version, and the licence of each work that it is made of."""

import importlib.metadata
import re
from importlib.metadata import Distribution, PackageNotFoundError
from pathlib import Path

import msgspec

from fangcun_desktop.windows.kinds import PAGES

FROZEN_LIST = Path(__file__).with_name("credits.json")
"""A ready-made list. It exists only in the frozen program, which has no package metadata to read."""

_TEXTS = Path(__file__).with_name("licences")
_QT_PACKAGES = ("pyside6", "shiboken6")
"""Qt's packages ship no licence text, so theirs comes from the `licences` folder."""


class Work(msgspec.Struct, frozen=True):
    name: str
    licence: str
    text: str


def version() -> str:
    return importlib.metadata.version("fangcun")


def works() -> list[Work]:
    """Every work to credit, beginning with the game itself."""
    if FROZEN_LIST.exists():
        return msgspec.json.decode(FROZEN_LIST.read_bytes(), type=list[Work])
    game = importlib.metadata.distribution("fangcun")
    return [
        Work("Fangcun", "MIT", of_package(game).text),
        Work("Qt, Qt for Python", "LGPL-3.0-only", _texts("Qt", "LGPL-3.0", "GPL-3.0")),
        Work("Chromium", "BSD-3-Clause, LGPL-2.1", _texts("Chromium", "LGPL-2.1")),
        Work("ICU", "Unicode-3.0", _texts("ICU")),
        Work("LXGW WenKai", "OFL-1.1", (PAGES / "fonts" / "wenkai-LICENSE.txt").read_text("utf-8")),
        Work("Yuji Syuku", "OFL-1.1", (PAGES / "fonts" / "yuji-LICENSE.txt").read_text("utf-8")),
        *_in_the_pages(),
        *(of_package(package) for _, package in sorted(_needed_by(game, {}).items())),
    ]


def of_package(package: Distribution) -> Work:
    facts = package.metadata.json
    classified = [line.rpartition(" :: ")[2] for line in facts.get("classifier", []) if "License ::" in line]
    licence = _short_name(
        str(facts.get("license_expression") or ", ".join(classified) or facts.get("license", ""))
    )
    files = [file for file in package.files or () if re.fullmatch(r"(LICEN[SC]E|COPYING)[\w.-]*", file.name)]
    text = "\n\n".join(file.read_text("utf-8") for file in files)
    licence = licence or _short_name(text.strip().partition("\n")[0])  # some name it only in the text's title
    declared = f"By {facts.get('author', package.name)}. Its package declares the licence {licence}."
    return Work(f"{package.name} {package.version}", licence, text or declared)


def _short_name(licence: str) -> str:
    return re.sub(r"GNU .*\((.*)\)| License.*", r"\1", licence)


def _texts(*names: str) -> str:
    return "\n\n".join((_TEXTS / f"{name}.txt").read_text("utf-8") for name in names)


def _in_the_pages() -> list[Work]:
    """Vite lists what it bundled, each under a heading such as `## react - 19.2.0 (MIT)`."""
    listing = (PAGES / "LICENSES.md").read_text("utf-8")
    found = re.findall(r"^## (\S+) - (\S+) \((.+)\)$((?s:.*?))(?=^## \S+ - |\Z)", listing, re.MULTILINE)
    return [Work(f"{name} {number}", licence, text.strip()) for name, number, licence, text in found]


def _needed_by(package: Distribution, found: dict[str, Distribution]) -> dict[str, Distribution]:
    """Add the installed dependencies of `package` to `found`, recursively, and return it."""
    for requirement in package.requires or ():
        name = re.split(r"[^\w.-]", requirement)[0].lower().replace("_", "-")
        if name in found or name.startswith(_QT_PACKAGES) or re.search(r"\bextra *==", requirement):
            continue
        try:
            found[name] = importlib.metadata.distribution(name)
        except PackageNotFoundError:
            continue  # a dependency for another operating system
        _needed_by(found[name], found)
    return found
