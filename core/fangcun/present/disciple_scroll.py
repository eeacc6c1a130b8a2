"""One disciple's scroll: their training, the duties open to them, and their farewell."""

from decimal import Decimal

from fangcun.automation.postings import AutoAssign
from fangcun.content.disciples import BREAKTHROUGHS, DUTIES, STAGES, TREE
from fangcun.content.halls import Element
from fangcun.content.words import Words
from fangcun.kernel.clock import SECONDS_A_DAY
from fangcun.kernel.messages import Duration, Message, Percent
from fangcun.kernel.numbers import ZERO
from fangcun.present.breakdown import opened
from fangcun.present.disciple_gifts import GiftsView, gifts
from fangcun.present.effects import effect_text
from fangcun.present.parts import TENTH_OF_A_PERCENT, BreakdownView, joined
from fangcun.present.screen import Scene, View
from fangcun.sect.duties import places, study, study_bonus, suits, work
from fangcun.sect.names import name_of
from fangcun.sect.realms import echo_factor
from fangcun.sect.roster import grade_name, legacy_of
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

_FACTOR_FROM = 10


class Posting(View):
    hall: str
    name: str
    element: Element
    gain: str
    seats: str
    suits: bool
    full: bool


class TrainingView(View):
    stages: list[str]
    passed: int
    status: str
    chance: str
    hint: str
    to_ascension: str
    breakdown: BreakdownView


class HeirChoice(View):
    id: int
    label: str


class FarewellView(View):
    echo: str
    legacy: str
    heirs: list[HeirChoice]


class DiscipleDetail(View):
    training: TrainingView
    postings: list[Posting]
    study_gain: str
    seclusion_gain: str
    gifts: GiftsView
    pinned: bool | None
    """None until auto-assign is open."""
    farewell: FarewellView | None
    """Only for one who has passed all nine stages."""


def detail(scene: Scene, disciple: Disciple) -> DiscipleDetail:
    sect, words = scene.game.sect, scene.words
    pinned = scene.game.office.steward(AutoAssign).pinned
    return DiscipleDetail(
        training=_training(sect, words, disciple),
        postings=_postings(sect, words, disciple),
        study_gain=words.text("disciple_screen.study_gain", share=_rounded(_study_gain(sect, disciple))),
        seclusion_gain=words.text("disciple_screen.seclusion_gain", share=Percent(DUTIES.seclusion - 1)),
        gifts=gifts(sect, words, disciple),
        pinned=disciple.id in pinned if sect.has(AutoAssign.unlock) else None,
        farewell=_farewell(sect, words, disciple) if disciple.stage == LAST_STAGE else None,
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
        hint=words.text("disciple_screen.failure_hint", share=Percent(BREAKTHROUGHS.after_failure)),
        to_ascension=words.text("disciple_screen.to_ascension", wait=Duration(to_ascend))
        if to_ascend
        else "",
        breakdown=speed,
    )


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
                gain=_work_gain(words, work(sect, disciple, hall.id)),
                seats=words.text("ui.progress", done=staff, target=room),
                suits=suits(disciple, hall.id),
                full=staff >= room and disciple.hall != hall.id,
            )
        )
    return postings


def _study_gain(sect: Sect, disciple: Disciple) -> Decimal:
    """The share by which insight is greater with them at study than without."""
    students = (each for each in sect.state.disciples if each.duty == "study" and each is not disciple)
    others = sum((study(sect, each) for each in students), ZERO)
    return (1 + study_bonus(sect, others + study(sect, disciple))) / (1 + study_bonus(sect, others)) - 1


def _farewell(sect: Sect, words: Words, disciple: Disciple) -> FarewellView:
    node = legacy_of(disciple).node
    heirs = [each for each in sect.state.disciples if each is not disciple and not each.legacy]
    return FarewellView(
        echo=words.text("disciple_screen.echo", share=_rounded(echo_factor(1) - 1)),
        legacy=words.text(
            "disciple_screen.leaves",
            node=Message(f"tree_node.{node}"),
            effect=effect_text(words, TREE[node].effect),
        ),
        heirs=[
            HeirChoice(
                each.id,
                joined(
                    words,
                    words.say(name_of(each.name)),
                    joined(words, words.say(grade_name(each.grade)), words.say(stage_name(each.stage))),
                ),
            )
            for each in heirs
        ],
    )


def _work_gain(words: Words, share: Decimal) -> str:
    """Thousands of per cent read better as a factor."""
    if share >= _FACTOR_FROM:
        return words.factor((1 + share).to_integral_value())
    return "+" + words.percent((share * 100).to_integral_value() / 100)


def _rounded(share: Decimal) -> Percent:
    return Percent((share / TENTH_OF_A_PERCENT).to_integral_value() * TENTH_OF_A_PERCENT)
