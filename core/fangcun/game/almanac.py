"""The solar term or festival of a local date. No rule reads it, and nothing of it is saved.

The dates are China's, from borax, and each begins at the player's own midnight.
"""

import functools
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from borax.calendars.lunardate import MAX_LUNAR_YEAR, MIN_LUNAR_YEAR, LunarDate, TermUtils

from fangcun.content.almanac.almanac import FESTIVALS, SEASONS, TERMS
from fangcun.game.calendar import Calendar

_YEARS = range(MIN_LUNAR_YEAR, MAX_LUNAR_YEAR + 1)


class Spell(NamedTuple):
    """The days of one season in one year."""

    first: date
    last: date
    season: str
    falls_on: date
    """A festival's own date, which may come after its eve."""


@functools.lru_cache(maxsize=8)
def spells_of(year: int) -> list[Spell]:
    """Those that begin in a Gregorian year, in order. There are none in a year that the tables lack."""
    if year not in _YEARS:
        return []
    starts: dict[str, date] = {term: TermUtils.nth_term_day(year, index) for index, term in enumerate(TERMS)}
    ends = [*list(starts.values())[1:], TermUtils.nth_term_day(year + 1, 0)]
    spells = [
        Spell(start, end - timedelta(1), term, start)
        for (term, start), end in zip(starts.items(), ends, strict=True)
    ]
    for each in FESTIVALS.values():
        day = starts[each.term] if each.term else LunarDate(year, *each.lunar or ()).to_solar_date()
        spells.append(Spell(day + timedelta(each.days[0]), day + timedelta(each.days[1]), each.id, day))
    return sorted(spells)


def spells_between(first: date, last: date) -> Iterator[Spell]:
    """Those that have a day from `first` to `last`, in order."""
    for year in range(max(first.year - 1, _YEARS.start), min(last.year + 1, _YEARS.stop)):
        yield from (each for each in spells_of(year) if each.first <= last and first <= each.last)


def season_on(day: date) -> str | None:
    """The festival that is being kept, or else the solar term. None if the tables do not reach the date."""
    return max((each.season for each in spells_between(day, day)), key=FESTIVALS.__contains__, default=None)


def season_at(calendar: Calendar, now: int) -> str | None:
    return season_on(calendar.local(now).date())


def spells_ahead(day: date) -> list[Spell]:
    """Those that fall after a date, to the end of the next year, soonest first."""
    spells = (each for year in (day.year, day.year + 1) for each in spells_of(year) if each.falls_on > day)
    return sorted(spells, key=lambda each: each.falls_on)


def seasons_met(calendar: Calendar, now: int) -> dict[str, int]:
    """The game time at which the sect first lived a day of each season, watched or not.

    Each stretch between two changes of the clock counts by its own dates, so a change takes nothing away.
    """
    met: dict[str, int] = {}
    ends = [*(each.time for each in calendar.anchors[1:]), now]
    for anchor, until in zip(calendar.anchors, ends, strict=True):
        start, end = max(0, anchor.time + 1), min(until, now)
        if start > end:
            continue
        for spell in spells_between(anchor.local(start).date(), anchor.local(end).date()):
            began = anchor.game_time(datetime.combine(spell.first, time()))
            met.setdefault(spell.season, min(max(start, began), end))
            if len(met) == len(SEASONS):
                return met
    return met
