"""Builds what a package ships besides its source. The wheel hook runs it too."""

from generators import fonts, prepared, simplified
from tasklib.process import run, say
from tasklib.project import CACHE, GENERATED, PAGES, WEB, sources
from tasklib.stamps import refresh


def generate() -> None:
    simplified.generate()
    prepared.generate()
    fonts.generate()
    pages = [*WEB.glob("*/index.html"), *WEB.glob("sidegames/*/index.html")]
    entries = [PAGES / page.relative_to(WEB) for page in pages]
    inputs = [
        *sources(WEB),
        GENERATED / "fonts.css",
        GENERATED / "sideGames.ts",
        *sources(fonts.FOLDER, ".ttf"),
    ]
    refresh(CACHE / "pages.stamp", inputs, [*entries, PAGES / "fonts" / "wenkai.ttf"], _bundle)


def _bundle() -> None:
    say("Building the pages")
    run("npm", "run", "--silent", "build", "--", "--logLevel", "warn", cwd=WEB)
