"""The workers whom the goal under way needs, and whom other stewards therefore leave at their posts."""

from decimal import Decimal

from fangcun.content.production.crafts import RECIPES
from fangcun.kernel.numbers import ONE, ZERO
from fangcun.sect.sect import Sect


def halls_needing_workers(sect: Sect) -> set[str]:
    """The halls that could not do their part of the goal in time without their workers."""
    shares: dict[str, Decimal] = {}
    for recipe, share in sorted(sect.state.quotas.items()):
        hall = RECIPES[recipe].hall
        shares[hall] = shares.get(hall, ZERO) + share
    return {hall for hall, share in shares.items() if share * sect.cache.worker_speeds[hall] > ONE}
