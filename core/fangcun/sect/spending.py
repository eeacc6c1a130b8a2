"""Totals of the prices paid since the game was loaded. They are never saved, and no rule reads them."""

from decimal import Decimal

from fangcun.kernel.numbers import ZERO

Totals = dict[str, Decimal]
"""Amounts paid, keyed by "qi", "insight" or "item:<id>" as in `Game.readings`."""


class Spending:
    def __init__(self) -> None:
        self.by_stewards: Totals = {}
        self.by_others: Totals = {}
        """What the player and the learning queue have paid."""
        self._current = self.by_others

    def record(self, name: str, amount: Decimal) -> None:
        self._current[name] = self._current.get(name, ZERO) + amount

    def charge_stewards(self, charge: bool) -> None:
        self._current = self.by_stewards if charge else self.by_others
