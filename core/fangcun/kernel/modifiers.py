"""Bonuses as records. The same calculation gives a stat's value and the breakdown that explains it."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from decimal import Decimal
from typing import Literal, NamedTuple, TypeVarTuple

from msgspec import Struct

from fangcun.kernel.messages import Message
from fangcun.kernel.numbers import ONE, ZERO

Operation = Literal["add", "multiply"]
Scopes = tuple[str, ...]
"""Every scope that one subject falls in, such as ("all", "element:fire", "hall:sword_forge")."""

ALL = "all"
SECT_WIDE: Scopes = (ALL,)

_TOTALS_A_SUBJECT = 3
"""A disciple's scopes change with their stage and duty. Only the latest few totals are kept."""

_Inputs = TypeVarTuple("_Inputs")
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

    __slots__ = ("by_scope", "by_subject", "groups", "shared", "subjects", "whole")

    def __init__(self) -> None:
        self.groups: dict[str, dict[str, list[Modifier]]] = {}
        """The modifiers by scope, then by group in the order of the groups' names.

        Copies share the inner tables, so replace those and never edit them.
        """
        self.by_scope: dict[str, _Fold] = {}
        self.by_subject: dict[Scopes, _Fold] = {}
        self.subjects: dict[str, tuple[Scopes, ...]] = {}
        """The keys of `by_subject` by their last scope, which is the subject's own."""
        self.shared: set[str] = set()
        """All their other scopes. A change in one of these drops every subject's total."""
        self.whole: tuple[Scopes, _Fold] | None = None
        """The total for `Modifiers.value_of_whole`."""

    def copy(self) -> "_StatTotals":
        twin = _StatTotals.__new__(_StatTotals)
        twin.groups, twin.by_scope = self.groups.copy(), self.by_scope.copy()
        twin.by_subject, twin.subjects = self.by_subject.copy(), self.subjects.copy()
        twin.shared, twin.whole = self.shared.copy(), self.whole
        return twin

    def in_order(self, scope: str) -> list[Modifier]:
        return [modifier for group in self.groups.get(scope, {}).values() for modifier in group]

    def fold(self, scopes: Scopes) -> _Fold:
        added, factor, groups = ZERO, ONE, self.groups
        for scope in scopes:
            if scope in groups:
                its_added, its_factor = self.by_scope.get(scope) or self._fold_scope(scope)
                factor *= its_factor
                if its_added:
                    added += its_added
        # A bonus replaced by an equal one keeps its old spelling (1.5, 1.50), which must not reach a save.
        return added.normalize() if added else ZERO, factor.normalize()

    def fold_subject(self, scopes: Scopes) -> _Fold:
        own = scopes[-1]
        others = self.subjects.get(own, ())
        if len(others) == _TOTALS_A_SUBJECT:
            del self.by_subject[others[0]]
            others = others[1:]
        self.subjects[own] = (*others, scopes)
        self.shared.update(scopes[:-1])
        folded = self.by_subject[scopes] = self.fold(scopes)
        return folded

    def put(self, scope: str, group: str, modifiers: list[Modifier] | None) -> None:
        old = self.groups.get(scope, {})
        if modifiers:
            groups = {**old, group: modifiers}
            self.groups[scope] = dict(sorted(groups.items())) if old and group not in old else groups
        elif len(old) > 1:
            self.groups[scope] = groups = old.copy()
            del groups[group]
        else:
            del self.groups[scope]
        self.by_scope.pop(scope, None)
        self.whole = None
        if scope in self.shared:
            self.by_subject, self.subjects, self.shared = {}, {}, set()
        elif scope in self.subjects:
            self.drop(scope)

    def drop(self, own: str) -> None:
        for scopes in self.subjects.pop(own):
            del self.by_subject[scopes]

    def _fold_scope(self, scope: str) -> _Fold:
        added, factor = ZERO, ONE
        for group in self.groups[scope].values():
            for modifier in group:
                if modifier.operation == "multiply":
                    factor *= modifier.value
                else:
                    added += modifier.value
        folded = self.by_scope[scope] = added, factor
        return folded


class Modifiers:
    """Every bonus in force, in named groups that their owners replace whole. None of this is saved."""

    def __init__(self) -> None:
        self._groups: dict[str, tuple[Modifier, ...]] = {}
        self._slots: dict[str, dict[_Slot, list[Modifier]]] = {}
        """The same groups, each sorted into its stats and scopes."""
        self._made_from: dict[str, object] = {}
        self._stats: defaultdict[str, _StatTotals] = defaultdict(_StatTotals)
        self.changed: set[_Slot] = set()
        """Each (stat, scope) whose modifiers have changed. sect/settling.py reads and empties it."""

    def copy_from(self, other: "Modifiers") -> None:
        """Copy the bonuses of `other`. A later change to either leaves the other alone."""
        self._groups, self._slots = other._groups.copy(), other._slots.copy()
        self._made_from = other._made_from.copy()
        self._stats.update({stat: totals.copy() for stat, totals in other._stats.items()})
        self.changed = other.changed.copy()

    def replace(self, group: str, modifiers: Iterable[Modifier] = ()) -> None:
        """Replace all the modifiers in `group`. With no modifiers, the group is removed."""
        new, old = tuple(modifiers), self._groups.get(group, ())
        self._made_from.pop(group, None)
        if new == old:
            return
        before = self._slots.pop(group, {}).copy()
        if new:
            after = _by_slot(new)
            self._groups[group], self._slots[group] = new, after
            for slot, present in after.items():
                if before.pop(slot, None) != present:
                    self._stats[slot[0]].put(slot[1], group, present)
                    self.changed.add(slot)
        else:
            del self._groups[group]
        for slot in before:
            self._stats[slot[0]].put(slot[1], group, None)
            self.changed.add(slot)

    def derive(self, group: str, make: Callable[[*_Inputs], Iterable[Modifier]], *inputs: *_Inputs) -> None:
        """Replace `group` by `make(*inputs)`, unless it was last made from equal inputs.

        So `make` must read nothing but its inputs and the content, and no input may be edited afterwards.
        """
        if self._made_from.get(group) != inputs:
            self.replace(group, make(*inputs))
            self._made_from[group] = inputs

    def value(self, stat: str, scopes: Scopes = SECT_WIDE, base: Decimal = ONE) -> Decimal:
        totals = self._stats[stat]
        added, factor = totals.by_subject.get(scopes) or totals.fold_subject(scopes)
        return (base + added) * factor

    def value_of_whole(self, stat: str, scopes: Scopes, base: Decimal) -> Decimal:
        """`value`, for the one subject whose scopes are so many that hashing them would be the main cost."""
        totals = self._stats[stat]
        if totals.whole is None or totals.whole[0] is not scopes:
            totals.whole = scopes, totals.fold(scopes)
        added, factor = totals.whole[1]
        return (base + added) * factor

    def count(self, stat: str, scopes: Scopes = SECT_WIDE, base: int = 0) -> int:
        """A stat that is a whole number, such as seats."""
        totals = self._stats[stat]
        added, factor = totals.by_subject.get(scopes) or totals.fold_subject(scopes)
        return int((base + added) * factor)

    def any_in(self, stat: str, scope: str) -> bool:
        return scope in self._stats[stat].groups

    def explain(self, stat: str, scopes: Scopes = SECT_WIDE, base: Decimal = ONE) -> Breakdown:
        steps = [modifier for scope in scopes for modifier in self._stats[stat].in_order(scope)]
        return Breakdown(base, steps, self.value(stat, scopes, base))

    def drop_scope(self, scope: str) -> None:
        """Free the totals cached for one subject, such as a disciple who has left. No bonus changes.

        `scope` is the subject's own scope, which is always the last of its scopes.
        """
        for totals in self._stats.values():
            if scope in totals.subjects:
                totals.drop(scope)


def _by_slot(modifiers: tuple[Modifier, ...]) -> dict[_Slot, list[Modifier]]:
    slots: dict[_Slot, list[Modifier]] = {}
    for modifier in modifiers:
        if (slot := (modifier.stat, modifier.scope)) in slots:
            slots[slot].append(modifier)
        else:
            slots[slot] = [modifier]
    return slots
