"""An amount that changes at a steady rate, so that reading it costs nothing and changes nothing."""

from decimal import ROUND_CEILING, Decimal

from fangcun.kernel.clock import HORIZON
from fangcun.kernel.numbers import ZERO
from fangcun.kernel.records import Count, State

_PER_MS, _MS, _HORIZON = Decimal("0.001"), Decimal(1000), Decimal(HORIZON)


class Stock(State, omit_defaults=True):
    """`amount` held at the anchor time `since`, changing by `rate` a second. Never below zero."""

    amount: Decimal = ZERO
    rate: Decimal = ZERO
    since: Count = 0

    def at(self, now: int) -> Decimal:
        if now == self.since or not self.rate:
            return self.amount
        amount = self.amount + self.rate * (now - self.since) * _PER_MS
        return amount if amount > ZERO else ZERO

    def add(self, now: int, change: Decimal) -> None:
        amount = self.at(now) + change
        self.amount, self.since = amount if amount > ZERO else ZERO, now

    def put(self, now: int, amount: Decimal) -> None:
        self.amount, self.since = amount, now

    def set_rate(self, now: int, rate: Decimal) -> bool:
        """Change the rate from `now` on, and return whether it differs from the old one.

        Setting an equal rate leaves the anchor alone, so recomputing a rate is always harmless.
        """
        if rate == self.rate:
            return False
        self.amount, self.since, self.rate = self.at(now), now, rate
        return True

    def reaches(self, target: Decimal) -> int | None:
        """The game time at which the amount reaches `target`.

        That is the anchor time if the amount is already past it, and None if it never gets there.
        """
        if not self.rate:
            return None
        wait = (target - self.amount) / self.rate * _MS
        if wait > _HORIZON:
            return None
        return self.since + (int(wait.to_integral_value(ROUND_CEILING)) if wait > ZERO else 0)

    def wait_for(self, now: int, target: Decimal) -> int | None:
        """Milliseconds until it holds `target`: 0 if it does now, None if it never will at this rate."""
        if self.at(now) >= target:
            return 0
        due = self.reaches(target) if self.rate > 0 else None
        return None if due is None else max(1, due - now)
