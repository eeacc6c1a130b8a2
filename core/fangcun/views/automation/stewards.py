"""The settings of the stewards who look after disciples and doctrine, each with what it leads to."""

from decimal import Decimal
from typing import get_args

from fangcun.automation.context import AutomationContext
from fangcun.automation.stewards.assigning import AutoAssign
from fangcun.automation.stewards.breakthroughs import AutoBreakthrough
from fangcun.automation.stewards.gear import Gear
from fangcun.automation.stewards.goal_workers import halls_needing_crew
from fangcun.automation.stewards.learning import AIM_LINES, AutoLearn
from fangcun.automation.stewards.placement import Purpose
from fangcun.automation.stewards.recruiting import AutoRecruit
from fangcun.automation.stewards.templates import Templates
from fangcun.content.automation.automation import AIMS
from fangcun.content.disciples.disciples import BRANCH_NODES, GRADES
from fangcun.content.fate.fate import TRIBULATION
from fangcun.content.halls.halls import RANKS
from fangcun.sect.disciples.duties import post_name, seats
from fangcun.sect.disciples.roster import grade_name, recruit_price
from fangcun.sect.disciples.training import LAST_STAGE, chance, wait_to_ascend
from fangcun.sect.sect import Sect
from fangcun.sect.state import Disciple
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View
from fangcun.viewkit.widgets import wait_text
from fangcun.views.common.effects import effect_text
from fangcun.views.common.portraits import Figure, figure
from fangcun.views.context import ViewContext


class RankedChoice(View):
    id: str
    name: str
    note: str


class Ranking(View):
    chosen: list[str]
    choices: list[RankedChoice]


class Charge(View):
    """A disciple, as one steward sees them."""

    figure: Figure
    note: str
    marked: bool


class AutoLearnView(View):
    aims: Ranking


class GearEntry(View):
    value: Gear
    label: str


class TemplatesView(View):
    branches: Ranking
    root: int
    best_root: int
    gear: Gear
    gears: list[GearEntry]


class AutoBreakthroughView(View):
    least_chance: int
    rolls: int
    """Of the tribulation die, for a bonus that the player leaves alone."""
    most_rolls: int
    charges: list[Charge]
    """Marked if the steward would let them try."""


class AutoAscendView(View):
    charges: list[Charge]
    """Marked if a favourite."""


class GradeOffer(View):
    name: str
    about: str
    price: str


class AutoRecruitView(View):
    grade: int
    share: int
    grades: list[GradeOffer]
    choice: int


class PurposeEntry(View):
    value: Purpose
    label: str


class AutoAssignView(View):
    purpose: Purpose
    purposes: list[PurposeEntry]
    students: int
    hermits: int
    seats: int
    charges: list[Charge]
    """Marked if pinned."""


def draw_learn(context: ViewContext, params: Params) -> AutoLearnView:
    state, translator, choices = context.game.sect.state, context.translator, []
    for aim in AIMS:
        lines = [line for line in AIM_LINES[aim] if line.realm <= state.realm]
        known = sum(state.doctrine.get(line.id, 0) for line in lines)
        note = translator.text("steward_page.none_yet")
        if lines:
            note = translator.text("steward_page.known", done=known, count=len(lines) * RANKS)
        choices.append(RankedChoice(aim, translator.text(f"aim.{aim}"), note))
    return AutoLearnView(Ranking(context.game.automation.steward(AutoLearn).aims, choices))


def draw_templates(context: ViewContext, params: Params) -> TemplatesView:
    steward, translator = context.game.automation.steward(Templates), context.translator
    choices = [
        RankedChoice(branch, translator.text(f"branch.{branch}"), effect_text(translator, nodes[0].effect))
        for branch, nodes in BRANCH_NODES.items()
    ]
    gears = [GearEntry(each, translator.text(f"gear.{each}")) for each in get_args(Gear)]
    return TemplatesView(Ranking(steward.order(), choices), steward.root, RANKS, steward.gear, gears)


def draw_breakthrough(context: ViewContext, params: Params) -> AutoBreakthroughView:
    sect, translator = context.game.sect, context.translator
    steward = context.game.automation.steward(AutoBreakthrough)
    odds = [(each, chance(sect, each)) for each in sect.state.disciples if each.stage < LAST_STAGE]
    charges = [
        Charge(
            figure(translator, each),
            translator.percent(share.quantize(Decimal("0.01"), "ROUND_DOWN")),
            steward.finds_likely(sect, each),
        )
        for each, share in odds
    ]
    rolls = context.game.fate.state.unattended_rolls
    return AutoBreakthroughView(steward.least_chance, rolls, len(TRIBULATION.needs), charges)


def draw_ascend(context: ViewContext, params: Params) -> AutoAscendView:
    sect, translator = context.game.sect, context.translator
    return AutoAscendView(
        [
            Charge(figure(translator, each), _ascension(sect, translator, each), each.favourite)
            for each in sect.state.disciples
        ]
    )


def draw_recruit(context: ViewContext, params: Params) -> AutoRecruitView:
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
    return AutoRecruitView(steward.grade, steward.share, grades, steward.choice(automation))


def draw_assign(context: ViewContext, params: Params) -> AutoAssignView:
    automation, translator = context.game.automation, context.translator
    steward = automation.steward(AutoAssign)
    crewed = halls_needing_crew(automation.sect)
    return AutoAssignView(
        purpose=steward.purpose,
        purposes=[PurposeEntry(each, translator.text(f"purpose.{each}")) for each in get_args(Purpose)],
        students=steward.students,
        hermits=steward.hermits,
        seats=seats(automation.sect),
        charges=[_posted(automation, translator, each, crewed) for each in automation.sect.state.disciples],
    )


def _ascension(sect: Sect, translator: Translator, disciple: Disciple) -> str:
    if disciple.stage == LAST_STAGE:
        return translator.text("disciple.perfected")
    wait = wait_to_ascend(sect, disciple)
    return translator.text("steward_page.trained") if wait == 0 else wait_text(translator, wait)


def _posted(
    automation: AutomationContext, translator: Translator, disciple: Disciple, crewed: set[str]
) -> Charge:
    post = translator.say(post_name(disciple))
    if disciple.hall in crewed:
        post = translator.text("steward_page.for_goal", post=post)
    return Charge(figure(translator, disciple), post, disciple.id in automation.steward(AutoAssign).pinned)
