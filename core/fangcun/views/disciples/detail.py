"""The details of one disciple: their training, and the duties open to them."""

from decimal import Decimal

from fangcun.automation.stewards.assigning import AutoAssign
from fangcun.content.disciples.disciples import STAGES
from fangcun.content.halls.halls import Element
from fangcun.kernel.clock import SECONDS_A_DAY
from fangcun.kernel.messages import Duration, Percent
from fangcun.sect.disciples.duties import places, suits
from fangcun.sect.disciples.held_posts import STUDY
from fangcun.sect.disciples.training import (
    LAST_STAGE,
    chance,
    explain_training,
    stage_name,
    wait_to_ascend,
    wait_to_break_through,
)
from fangcun.sect.sect import Sect, disciple_scopes, hall_name
from fangcun.sect.state import Disciple
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View
from fangcun.viewkit.widgets import TENTH_OF_A_PERCENT, BreakdownView
from fangcun.views.common.breakdown import opened
from fangcun.views.common.gains import whole_percent
from fangcun.views.context import ViewContext
from fangcun.views.disciples.talents import TalentsView, talents_view


class Posting(View):
    hall: str
    name: str
    element: Element
    income: str
    """The hall's share of the sect's qi. Empty if it rounds to nothing, so that the others stand out."""
    seats: str
    suits: bool
    full: bool
    echo: bool


class TrainingView(View):
    stages: list[str]
    passed: int
    status: str
    chance: str
    hint: str
    to_ascension: str
    breakdown: BreakdownView


class DiscipleDetail(View):
    training: TrainingView
    postings: list[Posting]
    echo_at_study: bool
    talents: TalentsView
    pinned: bool | None
    """None until auto-assign is open."""


def detail(context: ViewContext, disciple: Disciple) -> DiscipleDetail:
    sect, translator = context.game.sect, context.translator
    pinned = context.game.automation.steward(AutoAssign).pinned
    return DiscipleDetail(
        training=_training(sect, translator, disciple),
        postings=_postings(sect, translator, disciple),
        echo_at_study=STUDY in sect.state.held_posts,
        talents=talents_view(sect, translator, disciple),
        pinned=disciple.id in pinned if sect.has(AutoAssign.unlock) else None,
    )


def _training(sect: Sect, translator: Translator, disciple: Disciple) -> TrainingView:
    if disciple.stage == LAST_STAGE:
        status = "perfected"
    elif disciple.ready:
        status = "full"
    else:
        status = "resting" if disciple.rests_until > sect.now else "training"
    wait, to_ascend = wait_to_break_through(sect, disciple), wait_to_ascend(sect, disciple)
    fold = explain_training(sect, disciple)
    speed = opened(sect, translator, fold, "training", disciple_scopes(disciple))
    speed.base, speed.total = (
        translator.text("disciple_screen.a_day", share=_rounded(rate * SECONDS_A_DAY / STAGES[-1].ends_at))
        for rate in (fold.base, fold.total)
    )
    return TrainingView(
        stages=[translator.say(stage_name(stage)) for stage in range(LAST_STAGE)],
        passed=disciple.stage,
        status=translator.text(f"disciple_screen.status.{status}", wait=translator.duration(wait)),
        chance=translator.text("disciple_screen.chance", share=_rounded(chance(sect, disciple))),
        hint=_failure_hint(sect, translator, disciple),
        to_ascension=translator.text("disciple_screen.to_ascension", wait=Duration(to_ascend))
        if to_ascend
        else "",
        breakdown=speed,
    )


def _failure_hint(sect: Sect, translator: Translator, disciple: Disciple) -> str:
    if chance(sect, disciple) == 1:
        return translator.text("disciple_screen.cannot_fail")
    return translator.text(
        "disciple_screen.failure_hint", share=_rounded(chance(sect, disciple, more_failures=1))
    )


def _postings(sect: Sect, translator: Translator, disciple: Disciple) -> list[Posting]:
    """Every built hall, newest first, since the newest give the most qi."""
    postings = []
    for hall, _ in reversed(list(sect.built())):
        staff, room = len(sect.workers(hall.id)), places(sect, hall.id)
        postings.append(
            Posting(
                hall=hall.id,
                name=translator.say(hall_name(hall.id)),
                element=hall.element,
                income=whole_percent(translator, sect.cache.hall_incomes[hall.id] / sect.cache.income),
                seats=translator.text("ui.progress", done=staff, target=room),
                suits=suits(disciple, hall.id),
                full=staff >= room and disciple.hall != hall.id,
                echo=hall.id in sect.state.held_posts,
            )
        )
    return postings


def _rounded(share: Decimal) -> Percent:
    return Percent((share / TENTH_OF_A_PERCENT).to_integral_value() * TENTH_OF_A_PERCENT)
