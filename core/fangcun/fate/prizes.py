"""Pays prizes, and keeps the blessings and surges that they leave."""

from collections.abc import Iterator, Sequence
from decimal import ROUND_CEILING, Decimal

from fangcun.content.doctrine import ENDLESS
from fangcun.content.effects import Effect
from fangcun.content.fate import BLESSINGS, CHEST_GRADES, FATE, Bounty
from fangcun.content.realms import LAST_REALM
from fangcun.fate.fate import Fate
from fangcun.fate.state import Winning
from fangcun.kernel.clock import MINUTE
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message
from fangcun.kernel.modifiers import ALL, Modifier
from fangcun.kernel.numbers import ONE, ZERO
from fangcun.sect import doctrine
from fangcun.sect.income import income_for
from fangcun.sect.prices import goods
from fangcun.sect.state import Disciple
from fangcun.sect.techniques import learnable
from fangcun.sect.temperament import cheer
from fangcun.sect.training import add_training

_STREAM = "fate/prizes"
_CHESTS = list(CHEST_GRADES)
_BLESSINGS_FOR_A_TECHNIQUE = 3

feature = Feature[Fate]()


def blessing_effects(fate: Fate) -> dict[str, Effect]:
    held = fate.state.blessings
    return {each.id: each.effect.scaled(held[each.id]) for each in BLESSINGS.values() if each.id in held}


def surge_left(fate: Fate) -> int:
    return fate.wait("surge") or 0


def pay(
    fate: Fate,
    bounty: Bounty,
    strength: Decimal = ONE,
    share: Decimal = ONE,
    disciples: Sequence[Disciple] | None = None,
) -> list[Winning]:
    """`strength` scales qi, goods and surges alone; `share` scales all that goes to the whole sect.

    Training and mood go to `disciples`, or to everyone.
    """
    whom = fate.sect.state.disciples if disciples is None else disciples
    return [
        *_pay_wealth(fate, bounty, strength * share),
        *_pay_disciples(fate, bounty, whom),
        *_pay_rarities(fate, bounty, share),
    ]


def _pay_wealth(fate: Fate, bounty: Bounty, scale: Decimal) -> Iterator[Winning]:
    sect, qi_minutes = fate.sect, bounty.qi
    if bounty.goods:
        if running := [run.recipe for run in sect.flows.every_run() if run.rate]:
            recipe = fate.world.chance.pick(_STREAM, running)
            count = goods(recipe.output, sect.level(recipe.hall), bounty.goods * scale)
            sect.add_items({recipe.output: count})
            yield Winning("goods", count, recipe.output)
        else:
            qi_minutes += bounty.goods
    if qi_minutes:
        qi = income_for(sect, qi_minutes * scale)
        sect.add_qi(qi)
        yield Winning("qi", qi)
    if bounty.surge:
        ms = (bounty.surge * MINUTE * scale).to_integral_value(ROUND_CEILING)
        fate.start("surge", surge_left(fate) + int(ms))
        _publish_surge(fate)
        yield Winning("surge", ms)


def _pay_disciples(fate: Fate, bounty: Bounty, disciples: Sequence[Disciple]) -> Iterator[Winning]:
    if bounty.training and disciples:
        for disciple in disciples:
            add_training(fate.sect, disciple, bounty.training * MINUTE)
        yield Winning("training", Decimal(bounty.training * MINUTE))
    if bounty.mood and disciples:
        for disciple in disciples:
            cheer(fate.sect, disciple, bounty.mood)
        yield Winning("mood", Decimal(bounty.mood))


def _pay_rarities(fate: Fate, bounty: Bounty, share: Decimal) -> Iterator[Winning]:
    if bounty.insight:
        stock = fate.sect.state.insight
        insight = stock.rate * 60 * bounty.insight * share
        stock.add(fate.now, insight)
        yield Winning("insight", insight)
    if bounty.tokens:
        fate.purse.tokens += _wholes(fate, "tokens", bounty.tokens * share)
        yield Winning("tokens", bounty.tokens * share)
    if bounty.chest is not None:
        fate.purse.chests[bounty.chest] += _wholes(fate, _CHESTS[bounty.chest], share)
        yield Winning("chest", share, _CHESTS[bounty.chest])
    if bounty.blessings:
        yield _bless(fate, bounty.blessings * share)
    if bounty.technique:
        yield _teach(fate)


def _wholes(fate: Fate, what: str, amount: Decimal) -> int:
    """The fraction that is left over waits for the next prize."""
    fractions = fate.state.fractions
    whole, fractions[what] = divmod(fractions.get(what, ZERO) + amount, ONE)
    return int(whole)


def _bless(fate: Fate, ranks: Decimal) -> Winning:
    held = fate.state.blessings
    roomy = [
        each.id
        for each in BLESSINGS.values()
        if each.most is None or held.get(each.id, ZERO) + ranks <= each.most
    ]
    blessing = fate.world.chance.pick(_STREAM, roomy)
    held[blessing] = held.get(blessing, ZERO) + ranks
    _publish_blessings(fate)
    return Winning("blessing", ranks, blessing)


def _teach(fate: Fate) -> Winning:
    """The dearest technique within reach. With none left, an endless one or else a threefold blessing."""
    sect = fate.sect
    if techniques := learnable(sect):
        doctrine.grant(sect, techniques[-1])
        return Winning("technique", ONE, techniques[-1].id)
    if sect.state.realm == LAST_REALM:
        endless = fate.world.chance.pick(_STREAM, list(ENDLESS))
        doctrine.grant_endless(sect, endless)
        return Winning("technique", ONE, endless)
    return _bless(fate, Decimal(_BLESSINGS_FOR_A_TECHNIQUE))


@feature.timer("surge")
def _end_surge(fate: Fate, _: str) -> None:
    _publish_surge(fate)


@feature.opener
def _publish_surge(fate: Fate) -> None:
    boost = Modifier(Message("fate.source.surge"), "boost", ALL, "multiply", FATE.surge)
    fate.world.modifiers.replace("fate/surge", [boost] if surge_left(fate) else ())


@feature.opener
def _publish_blessings(fate: Fate) -> None:
    effects = blessing_effects(fate).items()
    fate.world.modifiers.replace(
        "fate/blessings", [effect.modifier(Message(f"blessing.{name}")) for name, effect in effects]
    )
