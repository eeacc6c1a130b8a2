"""The reserve's page: what is kept from automation, beside what is in hand."""

from decimal import MAX_EMAX, ROUND_DOWN, Context, Decimal

from fangcun.content.production.crafts import ITEMS
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View
from fangcun.viewkit.widgets import MenuEntry, ProgressView, progress_view
from fangcun.views.common.amounts import AmountEntry, AmountUnit, amount_entry, amount_units
from fangcun.views.context import ViewContext

_FIRST_DIGITS = Context(prec=4, rounding=ROUND_DOWN, Emax=MAX_EMAX)


class ReserveRow(View):
    id: str
    name: str
    is_item: bool
    amount: AmountEntry
    progress: ProgressView | None
    """Progress towards the reserved amount, or None if nothing is reserved."""
    held: str
    in_hand: AmountEntry
    """The amount held, rounded down to four digits."""


class ReserveView(View):
    rows: list[ReserveRow]
    others: list[MenuEntry]
    """Items that the sect has seen and does not yet keep."""
    units: list[AmountUnit]


def draw(context: ViewContext, params: Params) -> ReserveView:
    sect, reserve, translator = context.game.sect, context.game.automation.reserve, context.translator
    rows = [
        _row(translator, "qi", reserve.qi, sect.qi),
        _row(translator, "insight", reserve.insight, sect.insight),
    ]
    rows += [
        _row(translator, item, reserve.items[item], sect.held(item))
        for item in ITEMS
        if item in reserve.items
    ]
    others = [item for item in ITEMS if item in sect.state.items and item not in reserve.items]
    return ReserveView(
        rows,
        [MenuEntry(item, translator.text(f"item.{item}")) for item in others],
        amount_units(translator, sect.qi),
    )


def _row(translator: Translator, what: str, kept: Decimal, held: Decimal) -> ReserveRow:
    is_item = what in ITEMS
    return ReserveRow(
        id=what,
        name=translator.text(f"item.{what}" if is_item else f"currency.{what}"),
        is_item=is_item,
        amount=amount_entry(translator, kept),
        progress=progress_view(translator, held, kept) if kept else None,
        held=translator.text("reserve_page.held", amount=translator.whole(held)),
        in_hand=amount_entry(translator, _FIRST_DIGITS.plus(held.to_integral_value(ROUND_DOWN))),
    )
