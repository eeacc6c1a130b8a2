"""Bonuses as records. The same calculation gives a stat's value and the breakdown that explains it."""

from collections import defaultdict
from collections.abc import Iterable
from decimal import Decimal
from typing import Literal, NamedTuple

from msgspec import Struct

from fangcun.kernel.messages import Message
from fangcun.kernel.numbers import ONE, ZERO

Operation = Literal["add", "multiply"]
Scopes = tuple[str, ...]
"""Every scope that one subject falls in, such as ("all", "element:fire", "hall:sword_forge")."""

ALL = "all"
SECT_WIDE: Scopes = (ALL,)

_Slot = tuple[str, str]
_Fold = tuple[Decimal, Decimal]
"""The sum of the additions, and the product of the multipliers."""


class Modifier(Struct, frozen=True, gc=False):
    source: Message
    stat: str
    scope: str
    operation: Operation
    value: Decimal


class Breakdown(NamedTuple):
    """`total` is (`base` + every addition) × every multiplier."""

    base: Decimal
    steps: list[Modifier]
    total: Decimal


class _StatTotals:
    """The modifiers of one stat, and the cached totals of them."""

    __slots__ = ("by_scope", "by_subject", "groups", "readers", "shares_readers")

    def __init__(self) -> None:
        self.groups: dict[str, dict[str, list[Modifier]]] = {}
        """The modifiers by scope, then by group.

        Copies share the inner tables, so replace those and never edit them.
        """
        self.by_scope: dict[str, _Fold] = {}
        self.by_subject: dict[Scopes, _Fold] = {}
        self.readers: dict[str, set[Scopes]] = {}
        """For each scope, the subjects in it whose totals have been asked for."""
        self.shares_readers = False
        """True while a copy uses the same `readers`. Whichever changes the table first copies it."""

    def copy(self) -> "_StatTotals":
        twin = _StatTotals()
        twin.groups, twin.by_scope = self.groups.copy(), self.by_scope.copy()
        twin.by_subject, twin.readers = self.by_subject.copy(), self.readers
        twin.shares_readers = self.shares_readers = True
        return twin

    def in_order(self, scope: str) -> list[Modifier]:
        groups = self.groups.get(scope, {})
        return [modifier for group in sorted(groups) for modifier in groups[group]]

    def fold(self, scopes: Scopes) -> _Fold:
        added, factor = ZERO, ONE
        for scope in scopes:
            if scope in self.groups:
                its_added, its_factor = self.by_scope.get(scope) or self._fold_scope(scope)
                added += its_added
                factor *= its_factor
        if scopes not in self.readers.get(scopes[-1], ()):
            self._own_readers()
            for scope in scopes:
                self.readers.setdefault(scope, set()).add(scopes)
        # A bonus replaced by an equal one keeps its old spelling (1.5, 1.50), which must not reach a save.
        folded = self.by_subject[scopes] = added.normalize(), factor.normalize()
        return folded

    def put(self, scope: str, group: str, modifiers: list[Modifier] | None) -> None:
        groups = self.groups[scope] = dict(self.groups.get(scope, ()))
        if modifiers:
            groups[group] = modifiers
        else:
            del groups[group]
            if not groups:
                del self.groups[scope]
        self.by_scope.pop(scope, None)
        for scopes in self.readers.get(scope, ()):
            self.by_subject.pop(scopes, None)

    def drop(self, scope: str) -> None:
        self._own_readers()
        for scopes in self.readers.pop(scope):
            self.by_subject.pop(scopes, None)
            for shared in scopes[:-1]:
                self.readers[shared].discard(scopes)

    def _own_readers(self) -> None:
        if self.shares_readers:
            self.readers = {scope: subjects.copy() for scope, subjects in self.readers.items()}
            self.shares_readers = False

    def _fold_scope(self, scope: str) -> _Fold:
        added, factor = ZERO, ONE
        for modifier in self.in_order(scope):
            if modifier.operation == "add":
                added += modifier.value
            else:
                factor *= modifier.value
        self.by_scope[scope] = added, factor
        return added, factor


class Modifiers:
    """Every bonus in force, in named groups that their owners replace whole. None of this is saved."""

    def __init__(self) -> None:
        self._groups: dict[str, tuple[Modifier, ...]] = {}
        self._stats: defaultdict[str, _StatTotals] = defaultdict(_StatTotals)
        self.changed: set[_Slot] = set()
        """Each (stat, scope) whose modifiers have changed. sect/settling.py reads and empties it."""
        self.revision = 0
        """Rises with every change."""

    def copy_from(self, other: "Modifiers") -> None:
        """Copy the bonuses of `other`. A later change to either leaves the other alone."""
        self._groups = other._groups.copy()
        self._stats.update({stat: totals.copy() for stat, totals in other._stats.items()})
        self.changed, self.revision = other.changed.copy(), other.revision

    def replace(self, group: str, modifiers: Iterable[Modifier] = ()) -> None:
        """Replace all the modifiers in `group`. With no modifiers, the group is removed."""
        new, old = tuple(modifiers), self._groups.get(group, ())
        if new == old:
            return
        if new:
            self._groups[group] = new
        else:
            del self._groups[group]
        self.revision += 1
        before, after = _by_slot(old), _by_slot(new)
        for slot in before.keys() | after.keys():
            if before.get(slot) != (present := after.get(slot)):
                self._stats[slot[0]].put(slot[1], group, present)
                self.changed.add(slot)

    def value(self, stat: str, scopes: Scopes = SECT_WIDE, base: Decimal = ONE) -> Decimal:
        totals = self._stats[stat]
        added, factor = totals.by_subject.get(scopes) or totals.fold(scopes)
        return (base + added) * factor

    def count(self, stat: str, scopes: Scopes = SECT_WIDE, base: int = 0) -> int:
        """A stat that is a whole number, such as seats."""
        return int(self.value(stat, scopes, Decimal(base)))

    def explain(self, stat: str, scopes: Scopes = SECT_WIDE, base: Decimal = ONE) -> Breakdown:
        steps = [modifier for scope in scopes for modifier in self._stats[stat].in_order(scope)]
        return Breakdown(base, steps, self.value(stat, scopes, base))

    def drop_scope(self, scope: str) -> None:
        """Free the totals cached for one subject, such as a disciple who has left. No bonus changes.

        `scope` is the subject's own scope, which is always the last of its scopes.
        """
        for totals in self._stats.values():
            if scope in totals.readers:
                totals.drop(scope)


def _by_slot(modifiers: tuple[Modifier, ...]) -> dict[_Slot, list[Modifier]]:
    slots: dict[_Slot, list[Modifier]] = {}
    for modifier in modifiers:
        slots.setdefault((modifier.stat, modifier.scope), []).append(modifier)
    return slots
