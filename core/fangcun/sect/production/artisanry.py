"""What well-supplied, high-tier recipes give: qi to their hall, and insight to the sect."""

from collections.abc import Mapping
from decimal import Decimal

from fangcun.content.halls.halls import HALLS
from fangcun.content.halls.mountains import SYNERGY
from fangcun.content.production.rates import PRODUCTION
from fangcun.content.realms.realms import REALMS
from fangcun.kernel.messages import Message
from fangcun.kernel.modifiers import ALL, Modifier
from fangcun.kernel.numbers import ONE, ZERO
from fangcun.sect.flows.records import Flows, Run
from fangcun.sect.realms.realm_shares import share_earned
from fangcun.sect.sect import Sect

_RECIPE, _ARTISANRY, _OFFERINGS = (Message(f"source.{name}") for name in ("recipe", "artisanry", "offerings"))
_FULL = {number: realm.full_artisanry for number, realm in REALMS.items()}


def tier_bonus(runs: list[Run]) -> Decimal:
    return sum([PRODUCTION.tier_bonus[run.recipe.tier] * run.share * run.supply for run in runs], ZERO)


def offerings(sect: Sect, flows: Flows) -> int:
    """How many kinds of item are made at full supply. It is 0 before the realm whose rule counts them."""
    if sect.state.realm < SYNERGY.offerings_from_realm:
        return 0
    return len(set(_fully_supplied(flows.every_run())))


def _fully_supplied(runs: list[Run]) -> list[str]:
    return [run.rating.job.recipe.output for run in runs if run.rate >= run.rating.plain]


def artisanry(sect: Sect, tier_bonuses: Mapping[str, Decimal], offered: int) -> Decimal:
    """What production adds to insight, from each hall's tier bonus and the offerings."""
    scored = dict.fromkeys(REALMS, ZERO)
    for hall in HALLS.values():
        scored[hall.realm] += tier_bonuses.get(hall.id, ZERO)
    share = share_earned(scored, _FULL)
    return sect.stat("artisanry", PRODUCTION.artisanry * share + SYNERGY.offering_artisanry * offered)


def publish_hall(sect: Sect, hall: str, runs: list[Run]) -> None:
    """Publish the bonus that a hall's recipes give its qi. A starved hall gets ×1, and never less."""
    cache, factor = sect.cache, sum([run.rating.qi_bonus * run.share * run.supply for run in runs], ONE)
    sect.modifiers.replace(f"supply/{hall}", [Modifier(_RECIPE, "qi", f"hall:{hall}", "multiply", factor)])
    bonus, supplied = tier_bonus(runs), _fully_supplied(runs)
    if bonus != cache.tier_bonuses.get(hall) or supplied != cache.fully_supplied.get(hall):
        cache.tier_bonuses[hall], cache.fully_supplied[hall], cache.stale_artisanry = bonus, supplied, True


def publish(sect: Sect) -> None:
    bonuses, offered = sect.cache.tier_bonuses, offerings(sect, sect.flows)
    modifiers = [Modifier(_ARTISANRY, "insight", ALL, "multiply", ONE + artisanry(sect, bonuses, offered))]
    if offered:
        modifiers.append(Modifier(_OFFERINGS, "qi", ALL, "multiply", ONE + SYNERGY.offering_qi * offered))
    sect.modifiers.replace("artisanry", modifiers)
