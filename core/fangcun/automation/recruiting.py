"""Auto-recruit: fills each free seat with the best grade that the player's limits allow."""

from decimal import Decimal

from fangcun.automation.gauges import Watch
from fangcun.automation.office import Office, Steward
from fangcun.automation.steps import Bill, Deed, Rest, Share, Step
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Percent, message
from fangcun.kernel.numbers import ONE
from fangcun.kernel.records import Command
from fangcun.sect.roster import Recruit, free_seats, grade_name, recruit_price
from fangcun.sect.sect import Sect
from fangcun.sect.state import GradeNumber

NO_SEAT = Rest(Message("rest.no_seat"), (Watch("free_seats", ONE),))


class SetAutoRecruit(Command, tag="set_auto_recruit"):
    """The best grade up to `grade` that costs at most `share` percent of the qi in hand; else the lowest."""

    grade: GradeNumber
    share: Share = 50


class AutoRecruit(Steward):
    unlock = "auto_recruit"
    feature = Feature[Office]()

    grade: GradeNumber = 0
    share: Share = 50

    def choice(self, office: Office) -> int:
        within = (
            grade
            for grade in range(self.grade, 0, -1)
            if office.can_pay(Bill(recruit_price(office.sect, grade) * 100 / self.share))
        )
        return next(within, 0)

    def next_step(self, office: Office) -> Step:
        if free_seats(office.sect) <= 0:
            return NO_SEAT
        grade = self.choice(office)
        why = Message("why.free_seat")
        if grade < self.grade:
            share = Percent(Decimal(self.share) / 100)
            why = message("why.too_dear", grade=grade_name(grade + 1), share=share)
        return recruiting(office.sect, grade, why)


def recruiting(sect: Sect, grade: int, why: Message) -> Deed:
    what = message("deed.recruit", grade=grade_name(grade))
    return Deed([Recruit(grade)], what, why, Bill(recruit_price(sect, grade)))


@AutoRecruit.feature.command(SetAutoRecruit)
def _set(office: Office, command: SetAutoRecruit) -> None:
    steward = office.adjust(AutoRecruit)
    steward.grade, steward.share = command.grade, command.share
