"""The odds of a table beside what the player drew, and their luck over all tables."""

from decimal import Decimal
from fractions import Fraction

from fangcun.content.fate.fate import LARGE
from fangcun.fate.furnaces import sealed_draws
from fangcun.fate.odds import TABLES, Fortune, fortune, luck
from fangcun.fate.prizes import blessing_effects, surge_left
from fangcun.kernel.messages import Amount, Duration
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View
from fangcun.views.common.effects import effect_text
from fangcun.views.context import ViewContext
from fangcun.views.fate.promises import table_promises


class LuckTableParams(Params):
    table: str = "wheel"


class LuckRowView(View):
    id: str
    name: str
    rarity: int
    chance: str
    drawn: str
    expected: str
    pays: list[str]
    """What it would pay now, if it is a prize."""


class FortuneView(View):
    verdict: str
    text: str
    share: float
    """A half is exactly as expected."""


class LuckTableView(View):
    title: str
    rows: list[LuckRowView]
    fortune: FortuneView | None
    """None for a table with nothing rare."""


class BlessingView(View):
    name: str
    effect: str


class LuckView(View):
    fortune: FortuneView
    by_table: dict[str, FortuneView]
    """By title, for the tables that were drawn from and hold something rare."""
    tables: dict[str, str]
    blessings: list[BlessingView]
    surge: str


def draw(context: ViewContext, params: LuckTableParams) -> LuckTableView:
    fate, translator = context.game.fate, context.translator
    table, sealed = TABLES.get(params.table, TABLES["wheel"]), sealed_draws(fate)
    pays = table_promises(context, table.name)
    rows = [
        LuckRowView(
            row.id,
            translator.say(row.name),
            row.rarity,
            translator.percent(row.p),
            translator.number(row.drawn),
            translator.number(_tenths(row.expected)),
            pays.get(row.id, []),
        )
        for row in luck(fate, table.name, sealed)
    ]
    has_rare = any(row.rarity >= LARGE for row in rows)
    return LuckTableView(
        translator.say(table.title),
        rows,
        _fortune(translator, fortune(fate, [table.name], sealed)) if has_rare else None,
    )


def draw_luck(context: ViewContext, params: Params) -> LuckView:
    fate, translator = context.game.fate, context.translator
    surge, sealed = surge_left(fate), sealed_draws(fate)
    fortunes = {translator.say(table.title): fortune(fate, [name], sealed) for name, table in TABLES.items()}
    return LuckView(
        _fortune(translator, fortune(fate, sealed=sealed)),
        {title: _fortune(translator, found) for title, found in fortunes.items() if found.expected},
        {name: translator.say(table.title) for name, table in TABLES.items()},
        [
            BlessingView(translator.text(f"blessing.{name}"), effect_text(translator, effect))
            for name, effect in blessing_effects(fate).items()
        ],
        translator.text("fate_tab.luck.surge", wait=Duration(surge)) if surge else "",
    )


def _tenths(value: Fraction) -> Decimal:
    return Decimal(round(value * 10)) / 10


def _fortune(translator: Translator, found: Fortune) -> FortuneView:
    """Luck is called good or bad only beyond one standard deviation."""
    gap = found.rare - found.expected
    verdict = "even" if gap * gap <= max(found.expected, Fraction(1)) else "good" if gap > 0 else "bad"
    text = translator.text(
        "fate_tab.luck.record",
        draws=Amount(Decimal(found.draws)),
        rare=Amount(Decimal(found.rare)),
        expected=Amount(_tenths(found.expected)),
    )
    share = float((found.rare + 1) / (found.rare + found.expected + 2))
    return FortuneView(translator.text(f"fate_tab.luck.{verdict if found.draws else 'untried'}"), text, share)
