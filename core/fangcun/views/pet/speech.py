"""Chooses what a disciple says. It only reads the game, and draws on none of its streams of chance."""

import functools
import zlib
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import get_args

from fangcun.content.companions.companions import TemperamentId
from fangcun.content.companions.scripts import FOUNDER_ROLES
from fangcun.content.packs.pack import NO_PACKS, Packs
from fangcun.game.packs.looks import look_of
from fangcun.kernel.messages import Argument
from fangcun.kernel.numbers import in_game_context
from fangcun.text.translator import Translator
from fangcun.views.pet.lines import LINE, Line, lines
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
_FROM_A_PACK = 6
"""A pack's line is so many times likelier, since it has hundreds of the game's own to compete with."""


def every_line(packs: Packs) -> list[Line]:
    return [*lines(), *packs.rows(LINE).values()]


@in_game_context
def fitting(moment: Moment, packs: Packs = NO_PACKS) -> dict[int, dict[str, Argument]]:
    """The number of every line that could be said, with its arguments."""
    echo = moment.speaker not in moment.sect.roster
    if echo and not moment.sect.is_companion(moment.speaker):
        return {}
    find = functools.cache(lambda name: SITUATIONS[name].find(moment))
    wanted, found = _ONLY.get(moment.occasion), {}
    for number, line in enumerate(every_line(packs)):
        names = line.when.split()
        if line.who and line.who != look_of(moment.game.state, moment.speaker):
            continue
        if echo and not line.who and _OUTLAST_ASCENSION.isdisjoint(names):
            continue
        if (not wanted or wanted & {*names}) and all(map(find, names)):
            lent = [finding for finding in map(find, names) if isinstance(finding, dict)]
            found[number] = {name: value for finding in lent for name, value in finding.items()}
    return found


@in_game_context
def speak(
    moment: Moment, translator: Translator, heard: Sequence[int], packs: Packs = NO_PACKS
) -> tuple[int, list[str]] | None:
    """Choose a line, and return its number and its text with any answer.

    `heard` lists recent lines, oldest first. One of those is repeated only if no other line fits.
    """
    found, known = fitting(moment, packs), every_line(packs)
    if not found:
        return None
    latest = {number: index for index, number in enumerate(heard)}
    fresh = [number for number in found if number not in latest] or [min(found, key=latest.__getitem__)]
    bounds = list(accumulate(_weight(known[number], number >= len(lines())) for number in fresh))
    scatter = zlib.crc32(f"{moment.game.now} {moment.speaker} {heard[-1:]}".encode())
    number = fresh[bisect_right(bounds, scatter % bounds[-1])]
    return number, worded(known[number], translator, found[number])


def worded(line: Line, translator: Translator, arguments: dict[str, Argument]) -> list[str]:
    parts = [part for part in (line.say, line.answer) if part]
    return [translator.fill(part.say(translator), arguments) for part in parts]


def _weight(line: Line, from_a_pack: bool) -> int:
    weight = sum(SITUATIONS[name].weight for name in line.when.split()) or 1
    return weight * _FROM_A_PACK if from_a_pack else weight
