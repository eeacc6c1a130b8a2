"""Finds the posts at which disciples are worth most. It assumes that bonds and supplies stay as they are."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Literal, NamedTuple

from fangcun.automation.stewards.matching import best_matching
from fangcun.content.disciples.disciples import DUTIES, ROOTS
from fangcun.content.halls.halls import RANKS
from fangcun.kernel.numbers import ONE, ZERO
from fangcun.sect.decrees.callings import retreat, would_retreat
from fangcun.sect.decrees.laws import in_force
from fangcun.sect.disciples.duties import places, study, work
from fangcun.sect.disciples.quirks import changes, post_factor
from fangcun.sect.disciples.staff import staff_factor
from fangcun.sect.halls.layout import running
from fangcun.sect.sect import Sect, disciple_scopes
from fangcun.sect.state import Disciple

Purpose = Literal["qi", "insight", "training", "goods"]
Post = str
"""A hall, "study" or "seclusion"."""

_ORDERS: dict[Purpose, tuple[Purpose, ...]] = {
    "qi": ("qi", "insight", "training"),
    "insight": ("insight", "qi", "training"),
    "training": ("training", "qi", "insight"),
    "goods": ("goods", "qi", "insight", "training"),
}
"""For each purpose, the figures to maximise. A later one only breaks ties in the earlier ones."""
_DIGITS = 12


class Quota(NamedTuple):
    purpose: Purpose
    students: int
    hermits: int


def post_of(disciple: Disciple) -> Post:
    return disciple.hall or disciple.duty


def best_posts(sect: Sect, free: Sequence[Disciple], quota: Quota, kept: Iterable[Post] = ()) -> list[Post]:
    """The best post for each disciple in `free`.

    Everyone else stays put and counts towards the quota, as do the `kept` posts of those who are away.
    """
    if not free:
        return []
    moving = {each.id for each in free}
    taken = Counter(post_of(each) for each in sect.state.disciples if each.id not in moving)
    taken.update(kept)
    halls = {
        hall.id: left for hall, _ in sect.built() if (left := places(sect, hall.id) - taken[hall.id]) > 0
    }
    students = min(len(free), max(0, quota.students - taken["study"]))
    hermits = min(len(free) - students, max(0, quota.hermits - taken["seclusion"]))
    workers = min(len(free) - students - hermits, sum(halls.values()))
    bare = _unstaffed_qi(sect, halls) if workers else {}
    # Those for whom no hall has room study too.
    room = {"study": len(free) - hermits - workers, "seclusion": hermits}
    if workers:
        room |= {hall: halls[hall] for hall in _worthwhile(sect, free, halls, bare, workers, quota.purpose)}
    posts = [post for post, count in room.items() if count]
    if len(posts) == 1:
        return posts * len(free)

    tiers = [[[int(post not in halls) for post in posts]] * len(free)]
    tiers += [_as_integers(_worth(sect, free, posts, bare, each)) for each in _ORDERS[quota.purpose]]
    tiers.append([[int(post == post_of(each)) for post in posts] for each in free])
    return [posts[index] for index in best_matching(_merge_tiers(tiers), [room[post] for post in posts])]


def _unstaffed_qi(sect: Sect, halls: Iterable[str]) -> dict[str, Decimal]:
    staff: dict[str | None, list[Disciple]] = {}
    for each in sect.state.disciples:
        staff.setdefault(each.hall, []).append(each)
    return {
        hall: sect.cache.hall_incomes[hall] / staff_factor(sect, hall, staff.get(hall, [])) for hall in halls
    }


def _rarity(sect: Sect, hall: str) -> Decimal:
    return ONE + max(recipe.tier for recipe in running(sect.state.halls[hall]))


def _worthwhile(
    sect: Sect,
    free: Sequence[Disciple],
    halls: dict[str, int],
    bare: dict[str, Decimal],
    workers: int,
    purpose: Purpose,
) -> list[str]:
    """The halls worth considering, which keeps the search small.

    A hall is left out if even a worker perfectly suited to it would do better at a place that is sure to be
    free, unless a decree would speed their training there and that is the purpose.
    """
    if purpose == "goods":
        weights, edge = {hall: _rarity(sect, hall) for hall in halls}, ONE
    else:
        weights = {hall: bare[hall] * sect.modifiers.value("staff", sect.hall_scopes(hall)) for hall in halls}
        decreed = [each.work or ONE for each in in_force(sect).at_work.values() if each.root or each.hall]
        edge = math.prod(decreed, start=DUTIES.suited + ROOTS.suited * RANKS)
    best_first = sorted((weights[hall] for hall, room in halls.items() for _ in range(room)), reverse=True)
    least, keen = (
        best_first[workers - 1],
        [each for each in free if changes(each, "work") and purpose != "goods"],
    )
    eager = free if purpose == "training" and in_force(sect).retreats else ()
    return [
        hall
        for hall in halls
        if weights[hall] * edge >= least
        or (eager and any(would_retreat(sect, each, hall) for each in eager))
        or (keen and any(weights[hall] * edge * post_factor(each, "work", hall) >= least for each in keen))
    ]


def _worth(
    sect: Sect, free: Sequence[Disciple], posts: list[Post], bare: dict[str, Decimal], purpose: Purpose
) -> list[list[Decimal]]:
    value = sect.modifiers.value
    match purpose:
        case "qi":
            return [[bare[p] * work(sect, each, p) if p in bare else ZERO for p in posts] for each in free]
        case "insight":
            weights = [Decimal(post == "study") for post in posts]
            own = [study(sect, each) for each in free]
        case "training":
            return [_training_worth(sect, each, posts) for each in free]
        case "goods":
            weights = [_rarity(sect, post) if post in bare else ZERO for post in posts]
            own = [value("craft", disciple_scopes(each, "work")) for each in free]
    return [[skill * weight for weight in weights] for skill in own]


def _training_worth(sect: Sect, disciple: Disciple, posts: list[Post]) -> list[Decimal]:
    """Their speed in seclusion, at each post that gives its bonus: seclusion itself, and any of a decree."""
    speed = (
        sect.modifiers.value("training", disciple_scopes(disciple, "seclusion"))
        * post_factor(disciple, "training", "seclusion")
        / post_factor(disciple, "training", post_of(disciple))
    )
    if not in_force(sect).retreats:
        return [speed if post == "seclusion" else ZERO for post in posts]
    if retreat(sect, disciple):
        speed /= DUTIES.seclusion
    return [
        speed
        if post == "seclusion" or would_retreat(sect, disciple, None if post == "study" else post)
        else ZERO
        for post in posts
    ]


def _as_integers(worth: list[list[Decimal]]) -> list[list[int]]:
    """Scale to integers, keeping the digits of even the least value. Integer sums are exact everywhere."""
    shift = _DIGITS - min((each for each in worth[0] if each), default=ONE).adjusted()
    return [[int(each.scaleb(shift)) if each else 0 for each in row] for row in worth]


def _merge_tiers(tiers: list[list[list[int]]]) -> list[list[int]]:
    """Merge the tables into one, in which any gain in an earlier table outweighs all the later ones."""
    total = tiers[0]
    for tier in tiers[1:]:
        span = 1 + sum(map(max, tier))
        total = [
            [high * span + low for high, low in zip(highs, lows, strict=True)]
            for highs, lows in zip(total, tier, strict=True)
        ]
    return total
