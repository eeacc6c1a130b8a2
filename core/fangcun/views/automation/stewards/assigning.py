"""The page of Auto-assign: its settings, and what they lead to."""

from typing import get_args

from fangcun.automation.context import AutomationContext
from fangcun.automation.stewards.assigning import AutoAssign
from fangcun.automation.stewards.goal_workers import halls_needing_workers
from fangcun.automation.stewards.placement import Purpose
from fangcun.sect.disciples.duties import post_name, seats
from fangcun.sect.state import Disciple
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View
from fangcun.views.automation.stewards.rows import DiscipleRow
from fangcun.views.common.portraits import figure
from fangcun.views.context import ViewContext


class PurposeEntry(View):
    value: Purpose
    label: str


class AutoAssignView(View):
    purpose: Purpose
    purposes: list[PurposeEntry]
    students: int
    hermits: int
    seats: int
    disciples: list[DiscipleRow]
    """A row is marked if that disciple is pinned."""


def draw(context: ViewContext, params: Params) -> AutoAssignView:
    automation, translator = context.game.automation, context.translator
    steward = automation.steward(AutoAssign)
    needed_halls = halls_needing_workers(automation.sect)
    return AutoAssignView(
        purpose=steward.purpose,
        purposes=[PurposeEntry(each, translator.text(f"purpose.{each}")) for each in get_args(Purpose)],
        students=steward.students,
        hermits=steward.hermits,
        seats=seats(automation.sect),
        disciples=[
            _disciple_row(automation, translator, each, needed_halls)
            for each in automation.sect.state.disciples
        ],
    )


def _disciple_row(
    automation: AutomationContext, translator: Translator, disciple: Disciple, needed_halls: set[str]
) -> DiscipleRow:
    post = translator.say(post_name(disciple))
    if disciple.hall in needed_halls:
        post = translator.text("steward_page.for_goal", post=post)
    return DiscipleRow(
        figure(translator, disciple), post, disciple.id in automation.steward(AutoAssign).pinned
    )
