"""The page of Auto-recruit: its settings, and what they lead to."""

from fangcun.automation.stewards.recruiting import AutoRecruit
from fangcun.content.disciples.disciples import GRADES
from fangcun.content.disciples.quirks import Knack
from fangcun.sect.disciples.candidates import next_in
from fangcun.sect.disciples.names import name_of
from fangcun.sect.disciples.quirks import quirk_name
from fangcun.sect.disciples.roster import grade_name, recruit_price
from fangcun.viewkit.view import Params, View
from fangcun.views.context import ViewContext


class GradeOffer(View):
    name: str
    about: str
    price: str


class AutoRecruitView(View):
    grade: int
    share: int
    grades: list[GradeOffer]
    choice: int
    prefers: Knack | None
    next_in: str
    """Whom it would take. Empty until there are candidates."""


def draw(context: ViewContext, params: Params) -> AutoRecruitView:
    automation, translator = context.game.automation, context.translator
    steward = automation.steward(AutoRecruit)
    grades = [
        GradeOffer(
            translator.say(grade_name(number)),
            translator.text(f"grade.{grade.id}.about"),
            translator.price(recruit_price(automation.sect, number)),
        )
        for number, grade in enumerate(GRADES)
    ]
    who = ""
    if candidate := next_in(automation.sect, steward.prefers):
        who = translator.text(
            "candidates.next", name=name_of(candidate.name), quirk=quirk_name(candidate.quirk)
        )
    return AutoRecruitView(
        steward.grade, steward.share, grades, steward.choice(automation), steward.prefers, who
    )
