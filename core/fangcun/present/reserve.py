"""The reserve's page: what is kept from automation, beside what is in hand."""

from decimal import MAX_EMAX, ROUND_DOWN, Context, Decimal

from fangcun.content.crafts import ITEMS
from fangcun.content.words import Words
from fangcun.present.amounts import AmountEntry, AmountUnit, amount_entry, amount_units
from fangcun.present.parts import MenuEntry, ProgressView, progress_view
from fangcun.present.screen import Params, Scene, View

_FIRST_DIGITS = Context(prec=4, rounding=ROUND_DOWN, Emax=MAX_EMAX)


class ReserveRow(View):
    id: str
    name: str
    is_item: bool
    amount: AmountEntry
    progress: ProgressView | None
    """None while nothing is kept."""
    held: str
    in_hand: AmountEntry
    """To its first digits, rounded down."""


class ReserveView(View):
    rows: list[ReserveRow]
    others: list[MenuEntry]
    """Items that the sect has seen and does not yet keep."""
    units: list[AmountUnit]


def draw(scene: Scene, params: Params) -> ReserveView:
    sect, reserve, words = scene.game.sect, scene.game.office.reserve, scene.words
    rows = [_row(words, "qi", reserve.qi, sect.qi), _row(words, "insight", reserve.insight, sect.insight)]
    rows += [
        _row(words, item, reserve.items[item], sect.held(item)) for item in ITEMS if item in reserve.items
    ]
    others = [item for item in ITEMS if item in sect.state.items and item not in reserve.items]
    return ReserveView(
        rows,
        [MenuEntry(item, words.text(f"item.{item}")) for item in others],
        amount_units(words, sect.qi),
    )


def _row(words: Words, what: str, kept: Decimal, held: Decimal) -> ReserveRow:
    is_item = what in ITEMS
    return ReserveRow(
        id=what,
        name=words.text(f"item.{what}" if is_item else f"currency.{what}"),
        is_item=is_item,
        amount=amount_entry(words, kept),
        progress=progress_view(words, held, kept) if kept else None,
        held=words.text("reserve_page.held", amount=words.whole(held)),
        in_hand=amount_entry(words, _FIRST_DIGITS.plus(held.to_integral_value(ROUND_DOWN))),
    )
