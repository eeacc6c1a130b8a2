"""The odds of one table, beside what the player has drawn from it."""

from decimal import Decimal
from fractions import Fraction

from fangcun.content.fate.fate import LARGE
from fangcun.fate.furnaces import unseen_draws
from fangcun.fate.odds import TABLES, Fortune, fortune, luck
from fangcun.kernel.messages import Amount
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View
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
    """The position on the luck bar, from 0 to 1. A half means exactly as lucky as expected."""


class LuckTableView(View):
    title: str
    rows: list[LuckRowView]
    fortune: FortuneView | None
    """None for a table with nothing rare."""


def draw(context: ViewContext, params: LuckTableParams) -> LuckTableView:
    fate, translator = context.game.fate, context.translator
    table, unseen = TABLES.get(params.table, TABLES["wheel"]), unseen_draws(fate)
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
        for row in luck(fate, table.name, unseen)
    ]
    has_rare = any(row.rarity >= LARGE for row in rows)
    return LuckTableView(
        translator.say(table.title),
        rows,
        fortune_view(translator, fortune(fate, [table.name], unseen)) if has_rare else None,
    )


def _tenths(value: Fraction) -> Decimal:
    return Decimal(round(value * 10)) / 10


def fortune_view(translator: Translator, found: Fortune) -> FortuneView:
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
