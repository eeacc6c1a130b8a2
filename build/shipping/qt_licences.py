"""Rewrites `licences/`: the terms of the third-party code inside Qt and Chromium, which Qt's wheels omit.

They come from Qt's own documentation, as Debian's unstable suite packages it. The result is kept in the
repository, because Windows and macOS have no apt.
"""

import html
import re
import tempfile
from pathlib import Path

from tasklib.process import TaskError, ask, run

FOLDER = Path(__file__).with_name("licences")
QT, CHROMIUM = FOLDER / "inside-Qt.txt", FOLDER / "inside-Chromium.txt"

_PACKAGES = [f"qt6-{name}-doc-html" for name in ("base", "declarative", "positioning", "svg", "webengine")]
_MODULES = ("core", "dbus", "gui", "network", "positioning", "qml", "quick", "svg")
"""The modules in the packages that hold third-party code."""
_RULE = "-" * 78
_KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"


def rewrite() -> list[Path]:
    with tempfile.TemporaryDirectory() as folder:
        shared = _fetch(Path(folder))
        docs = shared / "qt6" / "doc"
        pages = [page for name in _MODULES for page in sorted(docs.glob(f"qt{name}/*-attribution-*.html"))]
        QT.write_bytes(_gather(pages).encode())
        listed = _gather(sorted(docs.glob("qtwebengine/*-3rdparty-*.html")))
        # Qt's list lacks some parts, such as Skia and FreeType. Debian's covers every folder of the source.
        by_folder = (shared / "doc" / "qt6-webengine-doc-html" / "copyright").read_text("utf-8")
        CHROMIUM.write_bytes(
            f"{listed}\n{_RULE}\nEach folder, as Debian lists it\n{_RULE}\n\n{by_folder}".encode()
        )
    return [QT, CHROMIUM]


def _fetch(folder: Path) -> Path:
    """Downloads with lists of its own, so that the system's apt never learns of the unstable suite."""
    if not (mirrors := ask("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian")):
        raise TaskError("this needs Debian, after `apt-get update`")
    (folder / "lists" / "partial").mkdir(parents=True)
    (folder / "sources.list").write_text(f"deb [signed-by={_KEYRING}] {mirrors.split()[0]} sid main\n")
    places = {
        "Etc::SourceList": "sources.list",
        "Etc::SourceParts": "none",
        "State::Lists": "lists",
        "Cache": "",
    }
    apt = ("apt-get", "-qq", *(f"-oDir::{name}={folder / place}" for name, place in places.items()))
    run(*apt, "update")
    run(*apt, "download", *_PACKAGES, cwd=folder)
    for package in folder.glob("*.deb"):
        run("dpkg-deb", "--extract", package, folder)
    return folder / "usr" / "share"


def _gather(pages: list[Path]) -> str:
    if not pages:
        raise TaskError("Qt's documentation no longer has its licence pages under the same names")
    sources = [page.read_text("utf-8") for page in pages]
    version = _between(sources[0], r"<title>.*?\| Qt (?=\d)", "</title>")
    owners: dict[str, list[str]] = {}  # many parts share one text, which is given once
    for source in sources:
        terms = re.findall(r"<pre.*?>(.*?)</pre>", source, re.DOTALL)
        text = "\n\n".join(map(_plain, terms or [_between(source, '<div class="descr".*?>', "</div>")]))
        owners.setdefault(text, []).append(_plain(_between(source, '<h1 class="title".*?>', "</h1>")))
    parts = ["\n".join([_RULE, *names, _RULE, "", text]) for text, names in owners.items()]
    return "\n\n".join([f"As listed by the documentation of Qt {version}.", *parts]) + "\n"


def _between(source: str, opening: str, closing: str) -> str:
    if not (found := re.search(f"{opening}(.*?){closing}", source, re.DOTALL)):
        raise TaskError(f"a page of Qt's documentation has no {closing}")
    return found[1]


def _plain(markup: str) -> str:
    text = html.unescape(html.unescape(re.sub(r"<.*?>", "", markup)))  # Chromium's pages are escaped twice
    return "\n".join(line.rstrip() for line in text.splitlines()).strip("\n")


if __name__ == "__main__":
    print(*rewrite(), sep="\n")
