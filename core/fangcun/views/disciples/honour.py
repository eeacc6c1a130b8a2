"""The roll of honour: the founders and the latest others who ascended."""

from fangcun.content.disciples.disciples import FOUNDER_IDS
from fangcun.kernel.messages import Amount, Duration
from fangcun.sect.disciples.roster import grade_name
from fangcun.sect.realms.gates import echo_factor
from fangcun.viewkit.view import Params, View
from fangcun.views.common.portraits import Figure, figure
from fangcun.views.context import ViewContext


class HonourEntry(View):
    who: Figure
    grade: str
    founder: bool
    story: str


class HonourView(View):
    summary: str
    entries: list[HonourEntry]


def draw(context: ViewContext, params: Params) -> HonourView:
    state, translator = context.game.sect.state, context.translator
    entries = [
        HonourEntry(
            who=figure(translator, each),
            grade=translator.say(grade_name(each.grade)),
            founder=each.id in FOUNDER_IDS,
            story=translator.text(
                "honour.story",
                day=context.calendar.sect_day(each.left),
                stay=Duration(each.left - each.joined),
            ),
        )
        for each in sorted(state.honour_roll, key=lambda each: (each.id not in FOUNDER_IDS, -each.left))
    ]
    summary = translator.text("honour.summary", count=state.echoes, factor=Amount(echo_factor(state.echoes)))
    return HonourView(summary if state.echoes else translator.text("honour.empty"), entries)
