"""What a prize is worth to this sect. Both paying a prize and previewing it start from `worth`."""

from collections.abc import Iterator, Sequence
from decimal import ROUND_CEILING, Decimal
from typing import NamedTuple

from msgspec.structs import replace

from fangcun.content.fate.fate import CHEST_GRADES, Bounty
from fangcun.content.production.crafts import Recipe
from fangcun.content.realms.realms import LAST_REALM
from fangcun.fate.state import Winning
from fangcun.kernel.clock import MINUTE
from fangcun.kernel.numbers import ONE
from fangcun.sect.disciples.mood_and_bonds import mood_gain
from fangcun.sect.doctrine.techniques import learnable
from fangcun.sect.income import income_for
from fangcun.sect.prices import goods
from fangcun.sect.sect import Sect
from fangcun.sect.state import Disciple

CHESTS = list(CHEST_GRADES)
UNEVEN = "uneven"
"""Marks a mood prize as an upper bound, when some disciples gained less than its amount."""

_BLESSINGS_FOR_A_TECHNIQUE = Decimal(3)


class Terms(NamedTuple):
    """The bonuses with which a prize is paid."""

    strength: Decimal = ONE
    """Multiplies qi, goods and surges only."""
    share: Decimal = ONE
    """Multiplies everything that goes to the whole sect."""
    disciples: Sequence[Disciple] | None = None
    """The disciples who get training and mood. None means everyone."""

    def recipients(self, sect: Sect) -> Sequence[Disciple]:
        return sect.state.disciples if self.disciples is None else self.disciples


Prize = list[tuple[Bounty, Terms]]
"""A prize whose parts are paid on different terms."""


def with_clocks_scaled(bounty: Bounty, terms: Terms, percent: int, factor: Decimal = ONE) -> Prize:
    """The bounty with only `percent` of its insight and training, and all but its mood times `factor`."""
    scale = factor * percent / 100
    clocks = Bounty(insight=bounty.insight, training=round(bounty.training * scale))
    rest = replace(bounty, insight=0, training=0)
    return [
        (clocks, terms._replace(share=terms.share * scale)),
        (rest, terms._replace(share=terms.share * factor)),
    ]


def worth(sect: Sect, bounty: Bounty, terms: Terms) -> list[Winning]:
    """What a prize would pay, without drawing any chance.

    So goods, a blessing and an endless technique have no subject yet. The amount of goods is in minutes of
    output, which `goods_won` turns into a count.
    """
    return [
        *_wealth(sect, bounty, terms.strength * terms.share),
        *_for_disciples(sect, bounty, terms.recipients(sect)),
        *_rarities(sect, bounty, terms.share),
    ]


def recipes_to_win_from(sect: Sect) -> list[Recipe]:
    return [run.recipe for run in sect.flows.every_run() if run.rate]


def goods_won(sect: Sect, recipe: Recipe, minutes: Decimal) -> Decimal:
    return goods(recipe.output, sect.level(recipe.hall), minutes)


def crit_multiple(sect: Sect, times: int) -> Decimal:
    """What a crit of this grade multiplies its batch by, with bonuses."""
    return ONE + sect.stat("crit_yield", Decimal(times - 1))


def _wealth(sect: Sect, bounty: Bounty, scale: Decimal) -> Iterator[Winning]:
    qi_minutes = bounty.qi
    if bounty.goods:
        if any(run.rate for run in sect.flows.every_run()):
            yield Winning("goods", bounty.goods * scale)
        else:
            qi_minutes += bounty.goods
    if qi_minutes:
        yield Winning("qi", income_for(sect, qi_minutes * scale))
    if bounty.surge:
        yield Winning("surge", (bounty.surge * MINUTE * scale).to_integral_value(ROUND_CEILING))


def _for_disciples(sect: Sect, bounty: Bounty, disciples: Sequence[Disciple]) -> Iterator[Winning]:
    if bounty.training and disciples:
        yield Winning("training", Decimal(bounty.training * MINUTE))
    if bounty.mood:
        gains = {mood_gain(sect, disciple, bounty.mood) for disciple in disciples}
        if any(gains):
            yield Winning("mood", Decimal(max(gains)), UNEVEN if len(gains) > 1 else "")


def _rarities(sect: Sect, bounty: Bounty, share: Decimal) -> Iterator[Winning]:
    if bounty.insight:
        yield Winning("insight", sect.state.insight.rate * 60 * bounty.insight * share)
    if bounty.tokens:
        yield Winning("tokens", bounty.tokens * share)
    if bounty.chest is not None:
        yield Winning("chest", share, CHESTS[bounty.chest])
    if bounty.blessings:
        yield Winning("blessing", bounty.blessings * share)
    if bounty.technique:
        yield _technique(sect)


def _technique(sect: Sect) -> Winning:
    """The most expensive technique that can be learned. With none, an endless one or a triple blessing."""
    if techniques := learnable(sect):
        return Winning("technique", ONE, techniques[-1].id)
    if sect.state.realm == LAST_REALM:
        return Winning("technique", ONE)
    return Winning("blessing", _BLESSINGS_FOR_A_TECHNIQUE)
