"""When the bots visit the game. Their day starts at the hour at which the sect was founded."""

from fangcun.kernel.clock import DAY, HOUR, MINUTE, SECOND, next_multiple

_HOURS_AWAKE = 14 * HOUR
_THREE_VISITS = (5 * HOUR, 13 * HOUR, DAY)
_FIRST_VISIT = 30 * MINUTE


def three_a_day(after: int) -> int:
    """The very first visit lasts half an hour; the others are a single look."""
    if after < _FIRST_VISIT:
        return next_multiple(after, MINUTE)
    dawn = after - after % DAY
    return next(dawn + visit for visit in _THREE_VISITS if dawn + visit > after)


def once_a_day(after: int) -> int:
    return next_multiple(after, DAY)


def all_day(after: int) -> int:
    """Every 30 seconds in the first hour, then every 10 minutes for 14 hours a day."""
    if after < HOUR:
        return next_multiple(after, 30 * SECOND)
    return next_multiple(after, 10 * MINUTE if after % DAY < _HOURS_AWAKE else DAY)
