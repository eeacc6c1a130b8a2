"""Puts a law, a harmony and a world's progress into words."""

from decimal import Decimal
from math import sqrt

from fangcun.content.common.stats import Effect
from fangcun.content.trials.trials import TRIAL_RULES, Clause, Law
from fangcun.kernel.clock import DAY
from fangcun.kernel.messages import Message
from fangcun.text.translator import Translator
from fangcun.viewkit.widgets import ProgressView, progress_view
from fangcun.views.common.effects import effect_text
from fangcun.views.common.estimates import round_duration


def clause_text(translator: Translator, clause: Clause) -> str:
    change = translator.text(
        "effect.change", stat=Message(f"stat.{clause.stat}"), amount=translator.factor(clause.value)
    )
    return translator.text("effect.scoped", scope=Message(f"trial_count.{clause.per}"), change=change)


def law_lines(translator: Translator, law: Law) -> list[str]:
    clauses = [clause_text(translator, clause) for part in law.parts for clause in part.clauses]
    return clauses + [_everywhere(translator, effect) for part in law.parts for effect in part.effects]


def harmony_text(harmony: Decimal) -> str:
    return f"{harmony:.2f}"


def pace_text(translator: Translator, harmony: Decimal) -> str:
    """About how long a whole trial takes at this harmony.

    Day n counts n times, so t days do t(t + 1) / 2 of work, and harmony divides the work that is needed.
    """
    work = TRIAL_RULES.usual_days * (TRIAL_RULES.usual_days + 1) / max(float(harmony), 0.01)
    days = sqrt(work + 0.25) - 0.5
    return translator.text("trial_screen.pace", time=round_duration(translator, int(days * DAY)))


def goal_progress(translator: Translator, gathered: Decimal) -> ProgressView:
    """Qi grows as about the cube of time, so the bar shows a cube root, and fills evenly."""
    progress = progress_view(translator, min(gathered, TRIAL_RULES.goal), TRIAL_RULES.goal)
    progress.share **= 1 / 3
    return progress


def _everywhere(translator: Translator, effect: Effect) -> str:
    return translator.text("trial_screen.everywhere", change=effect_text(translator, effect))
