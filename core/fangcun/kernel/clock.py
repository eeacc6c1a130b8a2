"""Units of game time, which is counted in whole milliseconds from the founding of the sect."""

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR
SECONDS_A_DAY = DAY // SECOND
"""Turns a rate, which is always given per second, into an amount per day."""

GRID = 10 * SECOND
"""Automation acts, and dry stocks reopen, only at game times that are multiples of this."""

HORIZON = 3650 * DAY
"""A wait longer than this counts as never."""


def next_multiple(after: int, period: int) -> int:
    """The first multiple of `period` strictly later than `after`."""
    return (after // period + 1) * period


def on_grid(time: int) -> int:
    """The first grid time at or after `time`."""
    return next_multiple(time - 1, GRID)
