"""The breakdown of one disciple's work, crafting or study into its multipliers."""

from decimal import Decimal
from typing import Literal

from fangcun.content.disciples.disciples import DUTIES
from fangcun.kernel.messages import Amount, Message
from fangcun.kernel.modifiers import ALL, Breakdown, Modifier
from fangcun.kernel.numbers import ONE
from fangcun.sect.decrees.callings import work_bonuses
from fangcun.sect.disciples.duties import study, suited_factor, suits, work
from fangcun.sect.disciples.quirks import post_factor, quirk_name
from fangcun.sect.sect import Sect, disciple_scopes, hall_name
from fangcun.sect.state import Disciple
from fangcun.viewkit.view import Params, View
from fangcun.viewkit.widgets import BreakdownView, signed_percent
from fangcun.views.common.breakdown import opened
from fangcun.views.context import ViewContext


class SkillParams(Params):
    disciple: int = 0
    skill: Literal["work", "craft", "study"] = "work"


class SkillView(View):
    breakdown: BreakdownView | None
    note: str


def draw(context: ViewContext, params: SkillParams) -> SkillView:
    sect, translator, skill = context.game.sect, context.translator, params.skill
    disciple = sect.roster.get(params.disciple)
    if disciple is None:
        return SkillView(None, "")
    scopes = disciple_scopes(disciple, "study" if skill == "study" else "work")
    base = {"work": DUTIES.work, "craft": DUTIES.craft, "study": ONE}[skill]
    fold, note = sect.modifiers.explain(skill, scopes, base), translator.text(f"skill.note.{skill}")
    if skill == "work" and disciple.hall:
        fold = _in_hall(sect, disciple, disciple.hall, fold)
        note = translator.text("skill.note.work_in", hall=hall_name(disciple.hall))
    elif skill == "study":
        fold = Breakdown(
            base, [*fold.steps, *_quirk_steps(disciple, "study", "study")], study(sect, disciple)
        )

    def amount(value: Decimal) -> str:
        return (
            translator.text("skill.students", count=Amount(value))
            if skill == "study"
            else signed_percent(translator, value)
        )

    shown = opened(sect, translator, fold, skill, scopes)
    shown.base, shown.total = amount(fold.base), amount(fold.total)
    return SkillView(shown, note)


def _in_hall(sect: Sect, disciple: Disciple, hall: str, own: Breakdown) -> Breakdown:
    steps = [*own.steps, *sect.modifiers.explain("staff", sect.hall_scopes(hall)).steps]
    if suits(disciple, hall):
        steps.append(
            Modifier(Message("source.suited"), "work", ALL, "multiply", suited_factor(disciple, hall))
        )
    steps += [*_quirk_steps(disciple, "work", hall), *work_bonuses(sect, disciple, hall)]
    return Breakdown(own.base, steps, work(sect, disciple, hall))


def _quirk_steps(disciple: Disciple, stat: str, post: str) -> list[Modifier]:
    factor = post_factor(disciple, stat, post)
    if disciple.quirk is None or factor == ONE:
        return []
    return [Modifier(quirk_name(disciple.quirk), stat, ALL, "multiply", factor)]
