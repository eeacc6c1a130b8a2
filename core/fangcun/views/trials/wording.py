"""Puts a law, a harmony and a world's progress into words."""

from decimal import Decimal
from math import log

from fangcun.content.common.stats import Effect
from fangcun.content.trials.trials import PACES, TRIAL_RULES, Clause, Law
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
    lines = [clause_text(translator, clause) for clause in law.clauses]
    if law.decree:
        name, rule = Message(f"decree.{law.decree.id}"), Message(f"decree.{law.decree.id}.rule")
        lines.append(translator.text("trial_screen.decree", name=name, rule=rule))
    return lines + [_everywhere(translator, effect) for effect in law.trial.effects]


def harmony_text(harmony: Decimal) -> str:
    return f"{harmony:.2f}"


def pace_text(translator: Translator, law: Law, harmony: Decimal) -> str:
    """About how long the whole trial takes, on a power curve through the two plans that were played."""
    usual, fitted, fitted_harmony = PACES[law.id]
    days = usual * max(float(harmony), 0.01) ** log(fitted / usual, fitted_harmony)
    return translator.text("trial_screen.pace", time=round_duration(translator, int(days * DAY)))


def length_text(translator: Translator, law: Law) -> str:
    usual, fitted = (round_duration(translator, int(days * DAY)) for days in PACES[law.id][:2])
    return translator.text("trial_screen.length", usual=usual, fitted=fitted)


def goal_progress(translator: Translator, gathered: Decimal) -> ProgressView:
    """Qi grows as about the cube of time, so the bar shows a cube root, and fills evenly."""
    progress = progress_view(translator, min(gathered, TRIAL_RULES.goal), TRIAL_RULES.goal)
    progress.share **= 1 / 3
    return progress


def _everywhere(translator: Translator, effect: Effect) -> str:
    return translator.text("trial_screen.everywhere", change=effect_text(translator, effect))
