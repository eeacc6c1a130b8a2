"""Which effects are in force in a run, and how far they bend each rule."""

import functools
from collections import Counter

from fangcun.sidegames.dice.content.effects import Bend, Effect
from fangcun.sidegames.dice.content.records import CHARMS, PERKS, RIVALS, RULES, STAKES
from fangcun.sidegames.dice.rules.state import Run

Bends = Counter[Bend]
"""The amount of each bend, which is 0 for one that nothing applies."""


def rival_of(run: Run) -> str | None:
    """The rival of the present level, which in the shop is the level to come."""
    place, rest = divmod(run.level.number, RULES.rival_every)
    return run.rivals[place - 1] if not rest and place <= len(run.rivals) else None


@functools.lru_cache(maxsize=256)
def sources(charms: tuple[str, ...], perk: str | None, rival: str | None) -> dict[str, Effect]:
    """The effects in force, each under the message key of its name."""
    if rival and "first_charm_sleeps" in RIVALS[rival].bends:
        charms = charms[1:]
    found: dict[str, Effect] = {f"dice_charm.{charm}": CHARMS[charm] for charm in charms}
    if perk:
        found[f"dice_perk.{perk}"] = PERKS[perk]
    if rival:
        found[f"dice_rival.{rival}"] = RIVALS[rival]
    return found


@functools.lru_cache(maxsize=256)
def _bends(charms: tuple[str, ...], perk: str | None, rival: str | None, stake: int) -> Bends:
    total: Bends = Counter()
    for effect in (*sources(charms, perk, rival).values(), *STAKES[:stake]):
        for bend, amount in effect.bends.items():
            total[bend] += amount
    return total


def at_table(run: Run) -> Bends:
    return _bends(tuple(run.charms), run.perk, rival_of(run), run.stake)


def between_levels(run: Run) -> Bends:
    """No rival's rule reaches the pay or the shop."""
    return _bends(tuple(run.charms), run.perk, None, run.stake)
