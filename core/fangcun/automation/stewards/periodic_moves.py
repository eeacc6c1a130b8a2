"""Checks on the moves that Auto-assign makes on its own schedule, so that they never cost income."""

from collections import Counter
from decimal import Decimal

from fangcun.automation.stewards.placement import Post, Quota, post_of
from fangcun.kernel.numbers import ZERO
from fangcun.sect.disciples.duties import work
from fangcun.sect.disciples.held_posts import STUDY, serving, total_output
from fangcun.sect.disciples.roster import free_seats
from fangcun.sect.disciples.staff import staff_factor
from fangcun.sect.sect import Sect, disciple_scopes
from fangcun.sect.state import Disciple

Moves = list[tuple[Disciple, Post]]

_LEAST_GAIN = Decimal("1e-9")
"""A smaller relative gain than this is only rounding."""


def quota_without_refilling(sect: Sect, quota: Quota) -> Quota:
    """While a seat is free, no worker is taken from a hall to replace a student or hermit who has left."""
    if free_seats(sect) <= 0:
        return quota
    present = Counter(each.duty for each in sect.state.disciples)
    return quota._replace(
        students=min(quota.students, present["study"]), hermits=min(quota.hermits, present["seclusion"])
    )


def is_worthwhile(sect: Sect, moves: Moves, quota: Quota) -> bool:
    """True if the moves really gain something.

    The placement search ignores echoes and bonds, so a move that it suggests may add nothing or part a pair.
    """
    if _changes_headcounts(sect, moves):
        return True
    if quota.purpose == "insight":
        students = serving(sect, STUDY)
        before, after = (
            total_output(sect, STUDY, each).work for each in (students, _after(sect, STUDY, moves))
        )
        return after - before > before * _LEAST_GAIN
    return quota.purpose != "qi" or _qi_gain(sect, moves) > sect.cache.income * _LEAST_GAIN


def _changes_headcounts(sect: Sect, moves: Moves) -> bool:
    duties_after = Counter("work" if post in sect.state.halls else post for _, post in moves)
    return duties_after != Counter(each.duty for each, _ in moves)


def _after(sect: Sect, post: Post, moves: Moves) -> list[Disciple]:
    going = {each.id: to for each, to in moves}
    return [each for each in sect.state.disciples if going.get(each.id, post_of(each)) == post]


def _qi_gain(sect: Sect, moves: Moves) -> Decimal:
    touched = {post for each, to in moves for post in (to, each.hall)}
    gain = ZERO
    for hall, income in sect.cache.hall_incomes.items():
        if hall in touched:
            now = staff_factor(sect, hall, sect.workers(hall))
            staff = _after(sect, hall, moves)
            gain += income * ((staff_factor(sect, hall, staff) - _lost_bonds(sect, hall, staff)) / now - 1)
    return gain


def _lost_bonds(sect: Sect, hall: str, staff: list[Disciple]) -> Decimal:
    """The part of these workers' output that comes from bonds with partners who would be elsewhere."""
    together = {each.id for each in staff}
    return sum(
        (
            work(sect, each, hall) * (1 - 1 / step.value)
            for each in staff
            if each.partner not in together
            for step in sect.modifiers.explain("work", disciple_scopes(each, "work")).steps
            if step.source.key == "source.bond"
        ),
        ZERO,
    )
