"""The settings of the stewards who look after disciples and doctrine, each with what it leads to."""

from decimal import Decimal
from typing import get_args

from fangcun.automation.breakthroughs import AutoBreakthrough
from fangcun.automation.crews import halls_needing_crew
from fangcun.automation.gear import Gear
from fangcun.automation.learning import AIM_LINES, AutoLearn
from fangcun.automation.office import Office
from fangcun.automation.placement import Purpose
from fangcun.automation.postings import AutoAssign
from fangcun.automation.recruiting import AutoRecruit
from fangcun.automation.templates import Templates
from fangcun.content.automation import AIMS
from fangcun.content.disciples import BRANCH_NODES, GRADES
from fangcun.content.fate import TRIBULATION
from fangcun.content.halls import RANKS
from fangcun.content.words import Words
from fangcun.present.effects import effect_text
from fangcun.present.figures import Figure, figure
from fangcun.present.parts import wait_text
from fangcun.present.screen import Params, Scene, View
from fangcun.sect.duties import post_name, seats
from fangcun.sect.roster import grade_name, recruit_price
from fangcun.sect.sect import Sect
from fangcun.sect.state import Disciple
from fangcun.sect.training import LAST_STAGE, chance, wait_to_ascend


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


def draw_learn(scene: Scene, params: Params) -> AutoLearnView:
    state, words, choices = scene.game.sect.state, scene.words, []
    for aim in AIMS:
        lines = [line for line in AIM_LINES[aim] if line.realm <= state.realm]
        known = sum(state.doctrine.get(line.id, 0) for line in lines)
        note = words.text("steward_page.none_yet")
        if lines:
            note = words.text("steward_page.known", done=known, count=len(lines) * RANKS)
        choices.append(RankedChoice(aim, words.text(f"aim.{aim}"), note))
    return AutoLearnView(Ranking(scene.game.office.steward(AutoLearn).aims, choices))


def draw_templates(scene: Scene, params: Params) -> TemplatesView:
    steward, words = scene.game.office.steward(Templates), scene.words
    choices = [
        RankedChoice(branch, words.text(f"branch.{branch}"), effect_text(words, nodes[0].effect))
        for branch, nodes in BRANCH_NODES.items()
    ]
    gears = [GearEntry(each, words.text(f"gear.{each}")) for each in get_args(Gear)]
    return TemplatesView(Ranking(steward.order(), choices), steward.root, RANKS, steward.gear, gears)


def draw_breakthrough(scene: Scene, params: Params) -> AutoBreakthroughView:
    sect, words = scene.game.sect, scene.words
    steward = scene.game.office.steward(AutoBreakthrough)
    odds = [(each, chance(sect, each)) for each in sect.state.disciples if each.stage < LAST_STAGE]
    charges = [
        Charge(
            figure(words, each),
            words.percent(share.quantize(Decimal("0.01"), "ROUND_DOWN")),
            steward.finds_likely(sect, each),
        )
        for each, share in odds
    ]
    rolls = scene.game.fate.state.unattended_rolls
    return AutoBreakthroughView(steward.least_chance, rolls, len(TRIBULATION.needs), charges)


def draw_ascend(scene: Scene, params: Params) -> AutoAscendView:
    sect, words = scene.game.sect, scene.words
    return AutoAscendView(
        [
            Charge(figure(words, each), _ascension(sect, words, each), each.favourite)
            for each in sect.state.disciples
        ]
    )


def draw_recruit(scene: Scene, params: Params) -> AutoRecruitView:
    office, words = scene.game.office, scene.words
    steward = office.steward(AutoRecruit)
    grades = [
        GradeOffer(
            words.say(grade_name(number)),
            words.text(f"grade.{grade.id}.about"),
            words.price(recruit_price(office.sect, number)),
        )
        for number, grade in enumerate(GRADES)
    ]
    return AutoRecruitView(steward.grade, steward.share, grades, steward.choice(office))


def draw_assign(scene: Scene, params: Params) -> AutoAssignView:
    office, words = scene.game.office, scene.words
    steward = office.steward(AutoAssign)
    crewed = halls_needing_crew(office.sect)
    return AutoAssignView(
        purpose=steward.purpose,
        purposes=[PurposeEntry(each, words.text(f"purpose.{each}")) for each in get_args(Purpose)],
        students=steward.students,
        hermits=steward.hermits,
        seats=seats(office.sect),
        charges=[_posted(office, words, each, crewed) for each in office.sect.state.disciples],
    )


def _ascension(sect: Sect, words: Words, disciple: Disciple) -> str:
    if disciple.stage == LAST_STAGE:
        return words.text("disciple.perfected")
    wait = wait_to_ascend(sect, disciple)
    return words.text("steward_page.trained") if wait == 0 else wait_text(words, wait)


def _posted(office: Office, words: Words, disciple: Disciple, crewed: set[str]) -> Charge:
    post = words.say(post_name(disciple))
    if disciple.hall in crewed:
        post = words.text("steward_page.for_goal", post=post)
    return Charge(figure(words, disciple), post, disciple.id in office.steward(AutoAssign).pinned)
