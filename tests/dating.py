"""Calendars for a sect that was founded on a chosen date."""

from datetime import datetime, timedelta

from fangcun.game.calendar import BEFORE_FOUNDING, Anchor, Calendar


def wall(moment):
    return (moment - datetime(1970, 1, 1)) // timedelta(milliseconds=1)


def founded(year, month, day):
    """At noon."""
    return Calendar((Anchor(BEFORE_FOUNDING, wall(datetime(year, month, day, 12)), 0),))
