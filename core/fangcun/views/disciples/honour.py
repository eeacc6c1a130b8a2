"""The roll of honour: those whom it keeps for ever, and the latest others who ascended."""

from fangcun.content.disciples.disciples import FOUNDER_IDS
from fangcun.kernel.messages import Amount, Duration
from fangcun.sect.disciples.roster import grade_name, honoured_for_ever
from fangcun.sect.realms.gates import echo_factor
from fangcun.sect.sect import Sect
from fangcun.sect.state import Honoured
from fangcun.viewkit.view import Params, View
from fangcun.views.common.portraits import Figure, figure
from fangcun.views.context import ViewContext
from fangcun.views.disciples.farewells import farewell


class HonourEntry(View):
    who: Figure
    grade: str
    kept_as: str | None
    """Why the roll keeps them for ever, if it does."""
    story: str
    farewell: str


class HonourView(View):
    summary: str
    entries: list[HonourEntry]


def draw(context: ViewContext, params: Params) -> HonourView:
    sect, translator = context.game.sect, context.translator
    state = sect.state
    entries = [
        HonourEntry(
            who=figure(translator, each),
            grade=translator.say(grade_name(each.grade)),
            kept_as=translator.text(_kept_as(sect, each)) if honoured_for_ever(sect, each) else None,
            farewell=translator.say(farewell(sect, each.id, each.left)),
            story=translator.text(
                "honour.story",
                day=context.calendar.sect_day(each.left),
                stay=Duration(each.left - each.joined),
            ),
        )
        for each in sorted(
            state.honour_roll,
            key=lambda each: (not sect.is_companion(each.id), not honoured_for_ever(sect, each), -each.left),
        )
    ]
    summary = translator.text("honour.summary", count=state.echoes, factor=Amount(echo_factor(state.echoes)))
    return HonourView(summary if state.echoes else translator.text("honour.empty"), entries)


def _kept_as(sect: Sect, who: Honoured) -> str:
    if who.id in FOUNDER_IDS:
        return "honour.founder"
    return "honour.companion" if sect.is_companion(who.id) else "honour.remembered"
