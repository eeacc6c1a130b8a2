"""Describes what a prize would pay this sect, before it is drawn."""

from collections.abc import Callable
from decimal import Decimal

from fangcun.content.fate.fate import CHEST_GRADES, Bounty, PrizeLot
from fangcun.content.production.crafts import Recipe
from fangcun.fate import chests, destinations, odds, wheel
from fangcun.fate.prize_worth import Prize, Terms, goods_won, recipes_to_win_from, worth
from fangcun.fate.state import Winning
from fangcun.fate.winnings import winning_text
from fangcun.game.previews.preview import memoized
from fangcun.kernel.messages import Amount, Message
from fangcun.sect.disciples.names import name_of
from fangcun.views.context import ViewContext

_LONG_ENOUGH_TO_COMPARE = Decimal(10**9)
"""The minutes of output by which recipes are compared. It is large, so that rounding makes no ties."""

Cases = list[tuple[Message | str, Terms]]
"""The terms on which a table's prizes may be paid, each with its label."""


def promise(context: ViewContext, bounty: Bounty, terms: Terms) -> str:
    return promise_all(context, [(bounty, terms)])


def promise_all(context: ViewContext, prize: Prize) -> str:
    sect, translator = context.game.sect, context.translator
    parts = [_told(context, each) for bounty, terms in prize for each in worth(sect, bounty, terms)]
    return translator.text("fate_tab.promise.and").join(parts) or translator.text("fate_tab.promise.nothing")


def table_promises(context: ViewContext, table: str) -> dict[str, list[str]]:
    """Lines describing each prize of a table, by its id. The result is empty for a table without prizes."""
    if table not in _CASES:
        return {}

    def work_out() -> dict[str, list[str]]:
        cases, lots = _CASES[table](context), odds.TABLES[table].lots
        return {lot.id: _lines(context, lot.pays, cases) for lot in lots if isinstance(lot, PrizeLot)}

    translator = context.translator
    return memoized(context.game, (table_promises, table, translator), work_out)


def _lines(context: ViewContext, bounty: Bounty, cases: Cases) -> list[str]:
    """Describe a prize in one line for each case, or in a single line if all the cases pay the same."""
    prizes = [promise(context, bounty, terms) for _, terms in cases]
    if len(set(prizes)) == 1:
        return prizes[:1]
    return [
        context.translator.text("fate_tab.promise.case", case=label, prize=prize)
        for (label, _), prize in zip(cases, prizes, strict=True)
    ]


def _told(context: ViewContext, winning: Winning) -> str:
    translator = context.translator
    if winning.kind == "goods":
        least, most = (goods_won(context.game.sect, each, winning.amount) for each in _goods_range(context))
        key = "fate_tab.promise.goods" if least == most else "fate_tab.promise.goods_between"
        return translator.text(key, least=Amount(least), most=Amount(most))
    if winning.kind in ("blessing", "technique") and not winning.subject:
        return translator.text(f"fate_tab.promise.{winning.kind}", amount=Amount(winning.amount))
    return translator.say(winning_text(winning))


def _goods_range(context: ViewContext) -> tuple[Recipe, Recipe]:
    """The running recipes that would give the fewest goods, and the most."""
    sect = context.game.sect

    def work_out() -> tuple[Recipe, Recipe]:
        recipes = sorted(recipes_to_win_from(sect), key=lambda r: goods_won(sect, r, _LONG_ENOUGH_TO_COMPARE))
        return recipes[0], recipes[-1]

    return memoized(context.game, _goods_range, work_out)


def _by_chest(context: ViewContext) -> Cases:
    return [
        (odds.CHEST_TIER.name_of(tier.id), chests.prize_terms(context.game.fate, tier))
        for tier in CHEST_GRADES.values()
    ]


def _by_traveller(context: ViewContext) -> Cases:
    """The disciple who would bring home the most, and the one who would bring the least."""
    fate = context.game.fate
    cases: Cases = [
        (name_of(each.name), destinations.traveller_terms(fate.sect, each))
        for each in fate.sect.state.disciples
    ]
    cases.sort(key=lambda case: -case[1].strength)
    return [cases[0], cases[-1]] if cases else [("", destinations.traveller_terms(fate.sect, None))]


_CASES: dict[str, Callable[[ViewContext], Cases]] = {
    odds.WHEEL.name: lambda context: [("", wheel.prize_terms(context.game.fate))],
    odds.CHEST_PRIZE.name: _by_chest,
    **{table.name: _by_traveller for table in (odds.ENCOUNTER, *odds.DESTINATION.values())},
}
