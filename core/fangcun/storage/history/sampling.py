"""The fixed game times at which history takes a sample, and how long it keeps each."""

from fangcun.kernel.clock import DAY, HOUR, MINUTE, next_multiple

PERIODS = (MINUTE, 10 * MINUTE, HOUR, 6 * HOUR, 7 * DAY)
"""Each divides the next."""

SPANS = (6 * HOUR, 2 * DAY, 30 * DAY, 730 * DAY)
"""How long the samples of each period are kept. Those of the last period are kept for good."""

_CHART_STEPS = sorted((*PERIODS, DAY))
_MOST_POINTS = 500


def next_sample(after: int, target: int) -> int:
    """The next sample on the way to `target`. A long catch-up skips those that it would only thin out."""
    kept = (
        next_multiple(max(after, target - span - 1), period)
        for period, span in zip(PERIODS, SPANS, strict=False)
    )
    return min(next_multiple(after, PERIODS[-1]), *kept)


def is_kept(time: int, now: int) -> bool:
    """Whether history still holds a sample of `time` once the game has reached `now`."""
    return all(
        time >= now - span or time % coarser == 0 for span, coarser in zip(SPANS, PERIODS[1:], strict=True)
    )


def chart_step(width: int, unplayed_ms: int) -> int:
    """How far apart a chart of the last `width` milliseconds takes its samples: evenly, and not too many.

    A catch-up with `unplayed_ms` to go has taken only the samples that will still be kept at its end.
    """
    age = width + unplayed_ms
    kept = next((period for period, span in zip(PERIODS, SPANS, strict=False) if age <= span), PERIODS[-1])
    return next((step for step in _CHART_STEPS if step >= max(kept, width / _MOST_POINTS)), PERIODS[-1])
