"""One disciple's scroll: their training, and the duties open to them."""

from decimal import Decimal

from fangcun.automation.postings import AutoAssign
from fangcun.content.disciples import STAGES
from fangcun.content.halls import Element
from fangcun.content.words import Words
from fangcun.kernel.clock import SECONDS_A_DAY
from fangcun.kernel.messages import Duration, Percent
from fangcun.present.breakdown import opened
from fangcun.present.disciple_gifts import GiftsView, gifts
from fangcun.present.parts import TENTH_OF_A_PERCENT, BreakdownView
from fangcun.present.screen import Scene, View
from fangcun.sect.duties import places, suits
from fangcun.sect.held_posts import STUDY
from fangcun.sect.sect import Sect, disciple_scopes, hall_name
from fangcun.sect.state import Disciple
from fangcun.sect.training import (
    LAST_STAGE,
    chance,
    explain_training,
    stage_name,
    wait_to_ascend,
    wait_to_break_through,
)

_PERCENT = Decimal("0.01")


class Posting(View):
    hall: str
    name: str
    element: Element
    income: str
    """The hall's share of the sect's qi."""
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
    gifts: GiftsView
    pinned: bool | None
    """None until auto-assign is open."""


def detail(scene: Scene, disciple: Disciple) -> DiscipleDetail:
    sect, words = scene.game.sect, scene.words
    pinned = scene.game.office.steward(AutoAssign).pinned
    return DiscipleDetail(
        training=_training(sect, words, disciple),
        postings=_postings(sect, words, disciple),
        echo_at_study=STUDY in sect.state.held_posts,
        gifts=gifts(sect, words, disciple),
        pinned=disciple.id in pinned if sect.has(AutoAssign.unlock) else None,
    )


def _training(sect: Sect, words: Words, disciple: Disciple) -> TrainingView:
    if disciple.stage == LAST_STAGE:
        status = "perfected"
    elif disciple.ready:
        status = "full"
    else:
        status = "resting" if disciple.rests_until > sect.now else "training"
    wait, to_ascend = wait_to_break_through(sect, disciple), wait_to_ascend(sect, disciple)
    fold = explain_training(sect, disciple)
    speed = opened(sect, words, fold, "training", disciple_scopes(disciple))
    speed.base, speed.total = (
        words.text("disciple_screen.a_day", share=_rounded(rate * SECONDS_A_DAY / STAGES[-1].ends_at))
        for rate in (fold.base, fold.total)
    )
    return TrainingView(
        stages=[words.say(stage_name(stage)) for stage in range(LAST_STAGE)],
        passed=disciple.stage,
        status=words.text(f"disciple_screen.status.{status}", wait=words.duration(wait)),
        chance=words.text("disciple_screen.chance", share=_rounded(chance(sect, disciple))),
        hint=_failure_hint(sect, words, disciple),
        to_ascension=words.text("disciple_screen.to_ascension", wait=Duration(to_ascend))
        if to_ascend
        else "",
        breakdown=speed,
    )


def _failure_hint(sect: Sect, words: Words, disciple: Disciple) -> str:
    if chance(sect, disciple) == 1:
        return words.text("disciple_screen.cannot_fail")
    return words.text("disciple_screen.failure_hint", share=_rounded(chance(sect, disciple, more_failures=1)))


def _postings(sect: Sect, words: Words, disciple: Disciple) -> list[Posting]:
    """Every standing hall, the latest first, since those give the most qi."""
    postings = []
    for hall, _ in reversed(list(sect.built())):
        staff, room = len(sect.workers(hall.id)), places(sect, hall.id)
        postings.append(
            Posting(
                hall=hall.id,
                name=words.say(hall_name(hall.id)),
                element=hall.element,
                income=_income_share(words, sect.cache.hall_incomes[hall.id] / sect.cache.income),
                seats=words.text("ui.progress", done=staff, target=room),
                suits=suits(disciple, hall.id),
                full=staff >= room and disciple.hall != hall.id,
                echo=hall.id in sect.state.held_posts,
            )
        )
    return postings


def _income_share(words: Words, share: Decimal) -> str:
    percent = share.quantize(_PERCENT)
    return words.percent(percent) if percent else "<" + words.percent(_PERCENT)


def _rounded(share: Decimal) -> Percent:
    return Percent((share / TENTH_OF_A_PERCENT).to_integral_value() * TENTH_OF_A_PERCENT)
