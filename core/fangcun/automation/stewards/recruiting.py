"""Auto-recruit: fills each free seat with the best grade that the player's limits allow."""

from decimal import Decimal

from fangcun.automation.context import AutomationContext
from fangcun.automation.gauges import Watch
from fangcun.automation.steps import Action, Cost, Share, Step, Wait
from fangcun.automation.steward import Steward
from fangcun.content.disciples.quirks import Knack
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Percent, message
from fangcun.kernel.numbers import ONE
from fangcun.kernel.records import Command
from fangcun.sect.disciples.candidates import next_in
from fangcun.sect.disciples.roster import Recruit, free_seats, grade_name, recruit_price
from fangcun.sect.sect import Sect
from fangcun.sect.state import GradeNumber

NO_SEAT = Wait(Message("rest.no_seat"), (Watch("free_seats", ONE),))


class SetAutoRecruit(Command, tag="set_auto_recruit"):
    """Take the best grade up to `grade` that costs at most `share` percent of the qi, or else the lowest."""

    grade: GradeNumber
    share: Share = 50


class PreferRecruits(Command, tag="prefer_recruits"):
    """Take the first candidate whose quirk has this knack, if there is one. With None, take the first."""

    knack: Knack | None


class AutoRecruit(Steward):
    unlock = "auto_recruit"
    feature = Feature[AutomationContext]()

    grade: GradeNumber = 0
    share: Share = 50
    prefers: Knack | None = None

    def choice(self, automation: AutomationContext) -> int:
        within = (
            grade
            for grade in range(self.grade, 0, -1)
            if automation.can_pay(Cost(recruit_price(automation.sect, grade) * 100 / self.share))
        )
        return next(within, 0)

    def next_step(self, automation: AutomationContext) -> Step:
        if free_seats(automation.sect) <= 0:
            return NO_SEAT
        grade = self.choice(automation)
        why = Message("why.free_seat")
        if grade < self.grade:
            share = Percent(Decimal(self.share) / 100)
            why = message("why.too_dear", grade=grade_name(grade + 1), share=share)
        return recruit_action(automation.sect, grade, why, self.prefers)


def recruit_action(sect: Sect, grade: int, why: Message, knack: Knack | None = None) -> Action:
    what = message("deed.recruit", grade=grade_name(grade))
    candidate = next_in(sect, knack)
    return Action(
        [Recruit(grade, candidate.id if candidate else None)], what, why, Cost(recruit_price(sect, grade))
    )


@AutoRecruit.feature.command(SetAutoRecruit)
def _set(automation: AutomationContext, command: SetAutoRecruit) -> None:
    steward = automation.adjust(AutoRecruit)
    steward.grade, steward.share = command.grade, command.share


@AutoRecruit.feature.command(PreferRecruits)
def _prefer(automation: AutomationContext, command: PreferRecruits) -> None:
    automation.adjust(AutoRecruit).prefers = command.knack
