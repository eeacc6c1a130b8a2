"""Bonuses as records, and the one fold that both computes a stat and explains it."""

from collections.abc import Iterable
from decimal import Decimal
from typing import Literal, NamedTuple

from fangcun.kernel.messages import Message
from fangcun.kernel.numbers import ONE, ZERO

Operation = Literal["add", "multiply"]
Scopes = tuple[str, ...]
"""Every scope that one subject falls in, such as ("all", "element:fire", "hall:sword_forge")."""

ALL = "all"
SECT_WIDE: Scopes = (ALL,)

_Slot = tuple[str, str]


class Modifier(NamedTuple):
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


class Modifiers:
    """Every bonus in force, in named groups that their owners replace whole. A cache: it is never saved."""

    def __init__(self) -> None:
        self._groups: dict[str, tuple[Modifier, ...]] = {}
        self._slots: dict[_Slot, dict[str, list[Modifier]]] = {}
        self._folded_slots: dict[_Slot, tuple[Decimal, Decimal]] = {}
        self._folded: dict[tuple[str, Scopes], tuple[Decimal, Decimal]] = {}
        self._readers: dict[_Slot, set[tuple[str, Scopes]]] = {}
        self._known: dict[str, set[tuple[str, Scopes]]] = {}
        self._changed: set[_Slot] = set()

    def replace(self, group: str, modifiers: Iterable[Modifier] = ()) -> None:
        """Make these the whole of `group`; none removes it."""
        new = tuple(modifiers)
        old = self._groups.pop(group, ())
        if new:
            self._groups[group] = new
        if new == old:
            return
        before, after = _by_slot(old), _by_slot(new)
        for slot in before.keys() | after.keys():
            if slot not in after:
                del self._slots[slot][group]
                if not self._slots[slot]:
                    del self._slots[slot]
            elif before.get(slot) != after[slot]:
                self._slots.setdefault(slot, {})[group] = after[slot]
            else:
                continue
            self._forget(slot)

    def value(self, stat: str, scopes: Scopes = SECT_WIDE, base: Decimal = ONE) -> Decimal:
        added, factor = self._folded.get((stat, scopes)) or self._fold(stat, scopes)
        return (base + added) * factor

    def count(self, stat: str, scopes: Scopes = SECT_WIDE, base: int = 0) -> int:
        """A stat that is a whole number, such as seats."""
        return int(self.value(stat, scopes, Decimal(base)))

    def explain(self, stat: str, scopes: Scopes = SECT_WIDE, base: Decimal = ONE) -> Breakdown:
        steps = [modifier for scope in scopes for modifier in self._in_order((stat, scope))]
        return Breakdown(base, steps, self.value(stat, scopes, base))

    def take_changes(self) -> set[tuple[str, str]]:
        """Each (stat, scope) whose modifiers changed since the last call."""
        changed, self._changed = self._changed, set()
        return changed

    def drop_scope(self, scope: str) -> None:
        """Free what was cached for a subject that is gone for good. Its own scope is always its last."""
        for key in self._known.pop(scope, ()):
            stat, scopes = key
            self._folded.pop(key, None)
            self._folded_slots.pop((stat, scope), None)
            self._readers.pop((stat, scope), None)
            for shared in scopes[:-1]:
                self._readers[stat, shared].discard(key)

    def _in_order(self, slot: _Slot) -> list[Modifier]:
        groups = self._slots.get(slot, {})
        return [modifier for group in sorted(groups) for modifier in groups[group]]

    def _fold(self, stat: str, scopes: Scopes) -> tuple[Decimal, Decimal]:
        key = (stat, scopes)
        added, factor = ZERO, ONE
        for scope in scopes:
            slot = (stat, scope)
            slot_added, slot_factor = self._folded_slots.get(slot) or self._fold_slot(slot)
            added += slot_added
            factor *= slot_factor
        # A bonus replaced by an equal one keeps its old spelling (1.5, 1.50), which must not reach a save.
        added, factor = added.normalize(), factor.normalize()
        self._folded[key] = added, factor
        known = self._known.setdefault(scopes[-1], set())
        if key not in known:
            known.add(key)
            for scope in scopes:
                self._readers.setdefault((stat, scope), set()).add(key)
        return added, factor

    def _fold_slot(self, slot: _Slot) -> tuple[Decimal, Decimal]:
        added, factor = ZERO, ONE
        for modifier in self._in_order(slot):
            if modifier.operation == "add":
                added += modifier.value
            else:
                factor *= modifier.value
        self._folded_slots[slot] = added, factor
        return added, factor

    def _forget(self, slot: _Slot) -> None:
        self._changed.add(slot)
        self._folded_slots.pop(slot, None)
        for key in self._readers.get(slot, ()):
            self._folded.pop(key, None)


def _by_slot(modifiers: tuple[Modifier, ...]) -> dict[_Slot, list[Modifier]]:
    slots: dict[_Slot, list[Modifier]] = {}
    for modifier in modifiers:
        slots.setdefault((modifier.stat, modifier.scope), []).append(modifier)
    return slots
