"""A building lights one lantern, and one more for each neighbour that it likes. Lanterns never go out."""

from collections.abc import Mapping
from decimal import Decimal

from fangcun.content.common.stats import Effect
from fangcun.content.village.village import BESIDE, BUILDINGS, QUARTERS, SITES, VILLAGE_RULES
from fangcun.game.subsystems import Subsystems

Plan = Mapping[int, str]
"""The building on each site."""


def plan_of(game: Subsystems) -> dict[int, str]:
    return {each.site: building for building, each in game.state.village.built.items()}


def free_sites(game: Subsystems) -> list[int]:
    plan, opened = plan_of(game), game.state.record.openings
    return [number for number, site in SITES.items() if site.opening in opened and number not in plan]


def lanterns_at(plan: Plan, site: int) -> int:
    around = (
        BUILDINGS[plan[each]].quarter if each in plan else SITES[each].landmark for each in BESIDE[site]
    )
    return 1 + sum(each in BUILDINGS[plan[site]].likes for each in around)


def all_lanterns(plan: Plan) -> int:
    return sum(lanterns_at(plan, site) for site in plan)


def lanterns_gained(plan: Plan, building: str, site: int) -> int:
    """The building's own, and those that its neighbours light for it."""
    return all_lanterns({**plan, site: building}) - all_lanterns(plan)


def by_quarter(plan: Plan) -> dict[str, int]:
    counts = dict.fromkeys(QUARTERS, 0)
    for site, building in plan.items():
        counts[BUILDINGS[building].quarter] += lanterns_at(plan, site)
    return counts


def quarter_effects(game: Subsystems) -> dict[str, Effect]:
    """What each quarter gives the sect, for its lanterns and its fame."""
    counts = by_quarter(plan_of(game))
    for fame in game.state.village.fame:
        counts[fame.quarter] += VILLAGE_RULES.fame_lanterns
    return {quarter: QUARTERS[quarter].effect.scaled(Decimal(count)) for quarter, count in counts.items()}
