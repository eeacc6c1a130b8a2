"""The odds of a table beside what the player drew, and their luck over all tables."""

from decimal import Decimal
from fractions import Fraction

from fangcun.content.fate import LARGE
from fangcun.content.words import Words
from fangcun.fate.furnaces import sealed_draws
from fangcun.fate.odds import TABLES, Fortune, fortune, luck
from fangcun.fate.prizes import blessing_effects, surge_left
from fangcun.kernel.messages import Amount, Duration
from fangcun.present.effects import effect_text
from fangcun.present.fate.promises import table_promises
from fangcun.present.screen import Params, Scene, View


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


def draw(scene: Scene, params: LuckTableParams) -> LuckTableView:
    fate, words = scene.game.fate, scene.words
    table, sealed = TABLES.get(params.table, TABLES["wheel"]), sealed_draws(fate)
    pays = table_promises(scene, table.name)
    rows = [
        LuckRowView(
            row.id,
            words.say(row.name),
            row.rarity,
            words.percent(row.p),
            words.number(row.drawn),
            words.number(_tenths(row.expected)),
            pays.get(row.id, []),
        )
        for row in luck(fate, table.name, sealed)
    ]
    has_rare = any(row.rarity >= LARGE for row in rows)
    return LuckTableView(
        words.say(table.title),
        rows,
        _fortune(words, fortune(fate, [table.name], sealed)) if has_rare else None,
    )


def draw_luck(scene: Scene, params: Params) -> LuckView:
    fate, words = scene.game.fate, scene.words
    surge, sealed = surge_left(fate), sealed_draws(fate)
    fortunes = {words.say(table.title): fortune(fate, [name], sealed) for name, table in TABLES.items()}
    return LuckView(
        _fortune(words, fortune(fate, sealed=sealed)),
        {title: _fortune(words, found) for title, found in fortunes.items() if found.expected},
        {name: words.say(table.title) for name, table in TABLES.items()},
        [
            BlessingView(words.text(f"blessing.{name}"), effect_text(words, effect))
            for name, effect in blessing_effects(fate).items()
        ],
        words.text("fate_tab.luck.surge", wait=Duration(surge)) if surge else "",
    )


def _tenths(value: Fraction) -> Decimal:
    return Decimal(round(value * 10)) / 10


def _fortune(words: Words, found: Fortune) -> FortuneView:
    """Luck is called good or bad only beyond one standard deviation."""
    gap = found.rare - found.expected
    verdict = "even" if gap * gap <= max(found.expected, Fraction(1)) else "good" if gap > 0 else "bad"
    text = words.text(
        "fate_tab.luck.record",
        draws=Amount(Decimal(found.draws)),
        rare=Amount(Decimal(found.rare)),
        expected=Amount(_tenths(found.expected)),
    )
    share = float((found.rare + 1) / (found.rare + found.expected + 2))
    return FortuneView(words.text(f"fate_tab.luck.{verdict if found.draws else 'untried'}"), text, share)
