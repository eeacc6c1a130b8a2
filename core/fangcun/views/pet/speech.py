"""Chooses what a disciple says. It only reads the game, and draws on none of its streams of chance."""

import functools
import zlib
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import get_args

from fangcun.content.companions.companions import TemperamentId
from fangcun.content.companions.scripts import FOUNDER_ROLES
from fangcun.content.pet.speech_lines import Line, lines
from fangcun.kernel.messages import Argument
from fangcun.kernel.numbers import in_game_context
from fangcun.text.catalog import in_language
from fangcun.text.translator import Translator
from fangcun.views.pet.situations import SITUATIONS, Moment, Occasion

_ONLY: dict[Occasion, set[str]] = {
    "chatting": {"chatting"},
    "returned": {"returned", "long_away"},
    "recounting": {"recounting", "uneventful"},
    "stroked": {"stroked"},
    "poked": {"poked"},
    "lifted": {"lifted"},
    "given": {"gift_loved", "gift_liked", "gift_disliked"},
}
"""On these occasions, only a line that names one of these situations will do."""
_OUTLAST_ASCENSION = {
    "echo",
    "chatting",
    "stroked",
    "poked",
    "lifted",
    "recounting",
    "uneventful",
    *FOUNDER_ROLES,
    *get_args(TemperamentId),
}
"""A companion who has ascended says only lines that name one of these, since others may speak of training."""


@in_game_context
def fitting(moment: Moment) -> dict[int, dict[str, Argument]]:
    """The number of every line that could be said, with its arguments."""
    echo = moment.speaker not in moment.sect.roster
    if echo and not moment.sect.is_companion(moment.speaker):
        return {}
    find = functools.cache(lambda name: SITUATIONS[name].find(moment))
    wanted, found = _ONLY.get(moment.occasion), {}
    for number, line in enumerate(lines()):
        names = line.when.split()
        if echo and _OUTLAST_ASCENSION.isdisjoint(names):
            continue
        if (not wanted or wanted & {*names}) and all(map(find, names)):
            lent = [finding for finding in map(find, names) if isinstance(finding, dict)]
            found[number] = {name: value for finding in lent for name, value in finding.items()}
    return found


@in_game_context
def speak(moment: Moment, translator: Translator, heard: Sequence[int]) -> tuple[int, list[str]] | None:
    """Choose a line, and return its number and its text with any answer.

    `heard` lists recent lines, oldest first. One of those is repeated only if no other line fits.
    """
    found = fitting(moment)
    if not found:
        return None
    latest = {number: index for index, number in enumerate(heard)}
    fresh = [number for number in found if number not in latest] or [min(found, key=latest.__getitem__)]
    bounds = list(accumulate(_weight(lines()[number]) for number in fresh))
    scatter = zlib.crc32(f"{moment.game.now} {moment.speaker} {heard[-1:]}".encode())
    number = fresh[bisect_right(bounds, scatter % bounds[-1])]
    return number, worded(lines()[number], translator, found[number])


def worded(line: Line, translator: Translator, arguments: dict[str, Argument]) -> list[str]:
    parts = [part for part in (line, line.answer) if part]
    return [translator.fill(in_language(part.zh, part.en, translator.language), arguments) for part in parts]


def _weight(line: Line) -> int:
    return sum(SITUATIONS[name].weight for name in line.when.split())
