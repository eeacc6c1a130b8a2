"""Pays prizes, and keeps the blessings and surges that they leave."""

from decimal import Decimal

from fangcun.content.common.stats import Effect
from fangcun.content.doctrine.doctrine import ENDLESS, TECHNIQUES
from fangcun.content.fate.fate import BLESSINGS, FATE, Bounty
from fangcun.fate.fate import Fate
from fangcun.fate.prize_worth import CHESTS, Prize, Terms, goods_won, recipes_to_win_from, worth
from fangcun.fate.state import Winning
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message
from fangcun.kernel.modifiers import ALL, Modifier
from fangcun.kernel.numbers import ONE, ZERO
from fangcun.sect.disciples.mood_and_bonds import cheer
from fangcun.sect.disciples.training import add_training
from fangcun.sect.doctrine import learning
from fangcun.sect.income import income_for
from fangcun.sect.windfalls import add_insight

_STREAM = "fate/prizes"

feature = Feature[Fate]()


def blessing_effects(fate: Fate) -> dict[str, Effect]:
    held = fate.state.blessings
    return {each.id: each.effect.scaled(held[each.id]) for each in BLESSINGS.values() if each.id in held}


def surge_left(fate: Fate) -> int:
    return fate.time_left("surge") or 0


def parts_held(fate: Fate) -> list[Winning]:
    """What is left over from prizes of less than a whole token or chest."""
    held = fate.state.fractions
    parts = [Winning("chest", held.get(chest, ZERO), chest) for chest in CHESTS]
    return [part for part in (*parts, Winning("tokens", held.get("tokens", ZERO))) if part.amount]


def pay(fate: Fate, bounty: Bounty, terms: Terms) -> list[Winning]:
    return [_grant(fate, winning, bounty, terms) for winning in worth(fate.sect, bounty, terms)]


def pay_all(fate: Fate, prize: Prize) -> list[Winning]:
    return [winning for bounty, terms in prize for winning in pay(fate, bounty, terms)]


def deliver(fate: Fate, winnings: list[Winning], terms: Terms) -> list[Winning]:
    """Pay what `worth` gave earlier, which must hold no mood. Goods become qi if no recipe runs any more."""
    paid = []
    for each in winnings:
        if each.kind == "goods" and not recipes_to_win_from(fate.sect):
            each = Winning("qi", income_for(fate.sect, each.amount))
        paid.append(_grant(fate, each, Bounty(), terms))
    return paid


def _grant(fate: Fate, winning: Winning, bounty: Bounty, terms: Terms) -> Winning:
    """Pay one winning, and return it with the subject that chance picked for it."""
    sect, amount = fate.sect, winning.amount
    match winning.kind:
        case "goods":
            recipe = fate.world.chance.pick(_STREAM, recipes_to_win_from(sect))
            winning = Winning("goods", goods_won(sect, recipe, amount), recipe.output)
            sect.add_items({recipe.output: winning.amount})
        case "qi":
            sect.add_qi(amount)
        case "surge":
            fate.start_timer("surge", surge_left(fate) + int(amount))
            _publish_surge(fate)
        case "training":
            for disciple in terms.recipients(sect):
                add_training(sect, disciple, int(amount))
        case "mood":
            for disciple in terms.recipients(sect):
                cheer(sect, disciple, bounty.mood)
        case "insight":
            add_insight(sect, amount)
        case "tokens":
            fate.purse.tokens += _wholes(fate, "tokens", amount)
        case "chest":
            fate.purse.chests[CHESTS.index(winning.subject)] += _wholes(fate, winning.subject, amount)
        case "blessing":
            winning = _bless(fate, amount)
        case "technique" if winning.subject:
            learning.grant(sect, TECHNIQUES[winning.subject])
        case "technique":
            winning = Winning("technique", ONE, fate.world.chance.pick(_STREAM, list(ENDLESS)))
            learning.grant_endless(sect, winning.subject)
    return winning


def _wholes(fate: Fate, what: str, amount: Decimal) -> int:
    """Return the whole number of tokens or chests to pay. The fraction is saved for the next prize."""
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
