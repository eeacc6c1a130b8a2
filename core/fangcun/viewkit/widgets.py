"""Small views and phrases that many screens share. One component in `web/ui` draws each view."""

from decimal import Decimal

from fangcun.kernel.clock import DAY, HOUR, MINUTE
from fangcun.kernel.messages import Amount, Duration
from fangcun.kernel.modifiers import Breakdown
from fangcun.kernel.numbers import log10
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View

TENTH_OF_A_PERCENT = Decimal("0.001")


class ProgressView(View):
    share: float
    text: str


class MenuEntry(View):
    value: str
    label: str


class BreakdownStep(View):
    source: str
    value: str


class BreakdownGroup(View):
    title: str
    steps: list[BreakdownStep]
    dormant: list[BreakdownStep]
    """Multipliers that the rate does not have yet. Each shows how to get it in place of a value."""


class BreakdownView(View):
    base: str
    steps: list[BreakdownStep]
    total: str
    groups: list[BreakdownGroup] = []
    """The same steps by origin, where the whole formula is shown."""


def joined(translator: Translator, first: str, second: str) -> str:
    return translator.text("ui.joined", first=first, second=second) if first and second else first or second


def signed_percent(translator: Translator, share: Decimal) -> str:
    share = share.quantize(TENTH_OF_A_PERCENT) if abs(share) < 1 else share
    return ("-" if share < 0 else "+") + translator.percent(abs(share))


def progress_view(translator: Translator, done: Decimal | int, target: Decimal | int) -> ProgressView:
    text = translator.text(
        "ui.progress", done=translator.whole(Decimal(done)), target=translator.price(target)
    )
    return ProgressView(min(1.0, float(Decimal(done) / target)), text)


def counts_seconds(ms: int | None) -> bool:
    """Whether `rough_duration` changes by the second as this wait runs out."""
    return ms is not None and 0 < ms <= 10 * MINUTE


def rough_duration(translator: Translator, ms: int | None) -> str:
    """A short form of a duration for tight spaces: a long wait loses its smaller unit."""
    if not ms or counts_seconds(ms):
        return translator.duration(ms)
    return translator.duration(ms - ms % (HOUR if ms > 10 * HOUR else MINUTE))


def magnitude_share(done: Decimal | int, target: Decimal | int) -> float:
    """Progress on a logarithmic scale, for a figure whose plain share would stay near zero until the end."""
    return max(0.0, log10(Decimal(done))) / log10(Decimal(target))


def wait_text(translator: Translator, wait: int | None) -> str:
    if wait is None:
        return translator.duration(None)
    return translator.text("ui.wait", wait=Duration(wait)) if wait else translator.text("ui.now")


def ago(translator: Translator, ms: int) -> str:
    """How long ago, in the largest unit only, so that a quiet screen is not redrawn every second."""
    if ms < MINUTE:
        return translator.text("auto_screen.just_now")
    unit = max(unit for unit in (MINUTE, HOUR, DAY) if unit <= ms)
    return translator.text("auto_screen.ago", time=Duration(ms - ms % unit))


def per_hour(translator: Translator, rate: Decimal) -> str:
    """Write a rate per hour. `rate` itself is per second, as everywhere else."""
    return translator.text("breakdown.per_hour", amount=Amount(rate * 3600))


def rate_breakdown(translator: Translator, breakdown: Breakdown) -> BreakdownView:
    """Show how a rate per second is made up: its base, each modifier, and the total."""
    steps = [
        BreakdownStep(
            translator.say(step.source),
            translator.factor(step.value)
            if step.operation == "multiply"
            else translator.per_second(step.value),
        )
        for step in breakdown.steps
    ]
    base, total = (
        translator.text("unit.per_second", amount=Amount(each)) for each in (breakdown.base, breakdown.total)
    )
    return BreakdownView(base, steps, total)
