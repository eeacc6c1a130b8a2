"""Cuts the two typefaces down to the characters that the game uses, and writes their style sheet."""

import functools
import itertools
import shutil
from collections.abc import Iterable
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from tasklib.process import say
from tasklib.project import CACHE, CORE, DESKTOP, GENERATED, NODE_MODULES, SIMPLIFIED, WEB, sources
from tasklib.stamps import refresh, write

FOLDER = GENERATED / "public" / "fonts"
STYLE_SHEET = GENERATED / "fonts.css"

# WOFF unpacks many times faster than WOFF2. Despite its name, the "latin" file is the whole font.
WENKAI = NODE_MODULES / "@fontsource/lxgw-wenkai/files/lxgw-wenkai-latin-700-normal.woff"
YUJI = NODE_MODULES / "@fontsource/yuji-syuku/files/yuji-syuku-japanese-400-normal.woff"

_TEXT_FILES = (".py", ".toml", ".csv", ".ts", ".tsx", ".css", ".html", ".svg")
_ALWAYS = (range(0x20, 0x7F), range(0xA0, 0x100), range(0x2010, 0x2027), range(0x3000, 0x3012))
_FIRST_CJK = 0x2E80


def generate() -> None:
    wanted = characters()
    inputs: list[Path | str] = ["".join(map(chr, sorted(wanted))), Path(__file__), WEB / "package-lock.json"]
    outputs = [STYLE_SHEET, *(FOLDER / name for name in ("wenkai.ttf", "wenkai-whole.woff2", "yuji.ttf"))]
    refresh(CACHE / "fonts.stamp", inputs, outputs, functools.partial(_make, wanted))


def characters() -> set[int]:
    """Source files count too: they hold the units of `notation.py` and the signs in drawings."""
    files = [SIMPLIFIED, *(path for top in (CORE, DESKTOP, WEB) for path in sources(top, *_TEXT_FILES))]
    used = set().union(*(path.read_text("utf-8") for path in files))
    return {*map(ord, used), *itertools.chain(*_ALWAYS)}


def _make(wanted: set[int]) -> None:
    say("Subsetting the fonts")
    FOLDER.mkdir(parents=True, exist_ok=True)
    left_out = _cut(WENKAI, wanted, FOLDER / "wenkai.ttf")
    _cut(YUJI, wanted, FOLDER / "yuji.ttf")
    for name, font in (("wenkai", WENKAI), ("yuji", YUJI)):
        shutil.copyfile(font.parents[1] / "LICENSE", FOLDER / f"{name}-LICENSE.txt")
    # A player may type any character, on a system with no CJK font. The whole font is there for that, and
    # its range holds only what the subset lacks, so a page does not load it until such a name is shown.
    shutil.copyfile(WENKAI.with_suffix(".woff2"), FOLDER / "wenkai-whole.woff2")
    rest = unicode_range(code for code in left_out if code >= _FIRST_CJK)
    faces = [
        _face("WenKai", "wenkai.ttf", "font-display: block"),
        _face("WenKai", "wenkai-whole.woff2", f"font-display: swap; unicode-range: {rest}"),
        _face("Yuji", "yuji.ttf", "font-display: block"),
    ]
    write(STYLE_SHEET, "/* Made by build/generators/fonts.py. */\n" + "".join(faces))


def _cut(source: Path, wanted: set[int], target: Path) -> set[int]:
    """Write the subset as TrueType, which Qt reads too, and give the characters that it leaves out."""
    options = subset.Options(hinting=False, name_IDs=["*"], notdef_outline=True)
    options.drop_tables += ["FFTM", "feat", "meta", "morx"]
    with TTFont(source, lazy=True, recalcBBoxes=False, recalcTimestamp=False) as font:
        available = set(font.getBestCmap())
        cutter = subset.Subsetter(options)
        cutter.populate(unicodes=wanted & available)
        cutter.subset(font)
        font.flavor = None
        font.save(target)
    return available - wanted


def unicode_range(codes: Iterable[int]) -> str:
    spans = []
    for _, run in itertools.groupby(enumerate(sorted(codes)), lambda pair: pair[1] - pair[0]):
        first, *others = (code for _, code in run)
        spans.append(f"U+{first:X}-{others[-1]:X}" if others else f"U+{first:X}")
    return ",".join(spans)


def _face(family: str, file: str, more: str) -> str:
    # One face stands for every weight: a synthetic bold clogs the strokes.
    source = f'src: url("/fonts/{file}")'
    return f'@font-face {{ font-family: "{family}"; {source}; font-weight: 100 900; {more}; }}\n'
