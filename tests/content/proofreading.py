"""Finds what is wrong with a text that a player is shown: a bare key, a hole, or another language."""

import functools
import re

from fontTools.ttLib import TTFont
from opencc import OpenCC

from fangcun.text.catalog import texts
from fangcun.text.translator import PLACEHOLDER
from tasklib.project import PAGES

HAN = re.compile(r"[\u3000-\u303f\u3400-\u9fff\uff01-\uff5e]+")
LATIN_WORD = re.compile(r"[A-Za-z]{3,}")
HOLE = re.compile(r"\{\w+[:}]|\bundefined\b|\bNaN\b|\bnull\b|\[object ")
IN_BOTH_SCRIPTS = "划占台后斗樑游辟采里么乾准伙"
"""OpenCC converts these when they stand alone, but either script has words that keep them."""
MYRIAD_SAMPLE = re.compile(r"(?<=Myriads: )\S+")
"""The settings show each notation as it is written."""


def misprints(text, language):
    found = {
        "a bare key": [key for key in re.findall(r"\w+(?:\.\w+)+", text, re.ASCII) if _is_key(key)],
        "a hole": HOLE.findall(text),
        "a character that the font lacks": sorted(set(text) - drawable() - set("\n")),
    }
    if language == "en":
        found["Chinese"] = HAN.findall(MYRIAD_SAMPLE.sub("", text))
    else:
        found["English"] = sorted(set(LATIN_WORD.findall(text)) - _borrowed_words())
        found["the other script"] = [each for each in text if _is_other_script(each, language)]
    return [f"{what} {culprits} in {text[:80]!r}" for what, culprits in found.items() if culprits]


@functools.cache
def drawable(font="wenkai.ttf"):
    with TTFont(PAGES / "fonts" / font, lazy=True) as opened:
        return frozenset(map(chr, opened.getBestCmap()))


@functools.cache
def _areas():
    return {key.split(".")[0] for key in texts()}


def _is_key(dotted):
    return dotted.split(".")[0] in _areas()


@functools.cache
def _borrowed_words():
    """Those that the Chinese itself writes in Latin letters, the game's name, and keyboard keys."""
    written = " ".join(PLACEHOLDER.sub("", text.zh) for text in texts().values())
    return {*LATIN_WORD.findall(written), "Fangcun", "Ctrl", "Alt", "Shift", "Enter", "Esc"}


@functools.cache
def _is_other_script(character, language):
    return character not in IN_BOTH_SCRIPTS and _converter(language).convert(character) != character


@functools.cache
def _converter(language):
    return OpenCC("tw2s" if language == "zh-Hans" else "s2tw")
