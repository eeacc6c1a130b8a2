"""What well-supplied, high-tier recipes give: qi to their hall, and insight to the sect."""

import functools
from decimal import Decimal

from fangcun.content.economy import PRODUCTION
from fangcun.content.halls import HALL_RECIPES, HALLS
from fangcun.content.mountains import SYNERGY
from fangcun.kernel.messages import Message
from fangcun.kernel.modifiers import ALL, Modifier
from fangcun.kernel.numbers import ONE, ZERO
from fangcun.sect.flows import Flows, Run
from fangcun.sect.sect import Sect

_RECIPE, _ARTISANRY, _OFFERINGS = (Message(f"source.{name}") for name in ("recipe", "artisanry", "offerings"))


def tier_bonus(runs: list[Run]) -> Decimal:
    return sum((PRODUCTION.tier_bonus[run.recipe.tier] * run.share * run.supply for run in runs), ZERO)


def offerings(sect: Sect, flows: Flows) -> int:
    """The kinds of item made at full supply, once the realm's rule counts them."""
    if sect.state.realm < SYNERGY.offerings_from_realm:
        return 0
    return len({run.rating.job.recipe.output for run in flows.every_run() if run.rate >= run.rating.plain})


def artisanry(sect: Sect, achieved: Decimal, offered: int) -> Decimal:
    """What production adds to insight, from the halls' summed tier bonuses and the offerings."""
    share = achieved / _best_possible(sect.state.realm)
    return sect.stat("artisanry", PRODUCTION.artisanry * share + SYNERGY.offering_artisanry * offered)


def publish_hall(sect: Sect, hall: str, runs: list[Run]) -> None:
    """A starved hall keeps ×1."""
    factor = sum((run.rating.qi_bonus * run.share * run.supply for run in runs), ONE)
    sect.modifiers.replace(f"supply/{hall}", [Modifier(_RECIPE, "qi", f"hall:{hall}", "multiply", factor)])
    sect.cache.tier_bonuses[hall] = tier_bonus(runs)


def publish(sect: Sect) -> None:
    bonuses, offered = sect.cache.tier_bonuses, offerings(sect, sect.flows)
    achieved = sum([bonuses[hall] for hall in HALLS if hall in bonuses], ZERO)
    modifiers = [Modifier(_ARTISANRY, "insight", ALL, "multiply", ONE + artisanry(sect, achieved, offered))]
    if offered:
        modifiers.append(Modifier(_OFFERINGS, "qi", ALL, "multiply", ONE + SYNERGY.offering_qi * offered))
    sect.modifiers.replace("artisanry", modifiers)


@functools.cache
def _best_possible(realm: int) -> Decimal:
    """Halls that are not built yet count too, so building one never lowers artisanry."""
    tiers = [
        max(each.tier for each in HALL_RECIPES[hall.id]) for hall in HALLS.values() if hall.realm <= realm
    ]
    return sum((PRODUCTION.tier_bonus[tier] for tier in tiers), ZERO)
