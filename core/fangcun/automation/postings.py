"""Auto-assign: places everyone afresh now and then, and each recruit as they arrive."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Meta

from fangcun.automation.crews import halls_needing_crew
from fangcun.automation.office import Office, Steward
from fangcun.automation.placement import Post, Purpose, Quota, best_posts, post_of
from fangcun.automation.steps import Deed, Rest, Step
from fangcun.automation.unasked_moves import is_worthwhile, leaving_gaps_to_recruits
from fangcun.content.automation import AUTOMATION
from fangcun.kernel.checks import require
from fangcun.kernel.clock import HOUR
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Duration, Message, message
from fangcun.kernel.records import Command, Count
from fangcun.sect.duties import Assign
from fangcun.sect.names import name_of
from fangcun.sect.roster import Ascended, Recruited
from fangcun.sect.sect import Sect, hall_name
from fangcun.sect.state import Disciple

Headcount = Annotated[int, Meta(ge=0, le=1000)]


class SetAutoAssign(Command, tag="set_auto_assign"):
    """`students` study and `hermits` sit in seclusion. It also asks for everyone to be placed afresh."""

    purpose: Purpose = "qi"
    students: Headcount = 1
    hermits: Headcount = 0


class SetPinned(Command, tag="set_pinned"):
    """Automation never moves a pinned disciple."""

    disciple: int
    pinned: bool


class AutoAssign(Steward):
    unlock = "auto_assign"
    feature = Feature[Office]()
    wakes_on = (Recruited,)

    purpose: Purpose = "qi"
    students: Headcount = 1
    hermits: Headcount = 0
    pinned: list[int] = []
    solved: Count | None = None
    """When everyone was last placed; None asks for it now."""
    last_placed: Count = 0
    """Disciples with a higher number have joined since."""

    def movable(self, sect: Sect) -> list[Disciple]:
        """Those whom a steward or a rule may take from their post."""
        crewed = halls_needing_crew(sect)
        return [
            each
            for each in sect.state.disciples
            if each.duty != "expedition" and each.id not in self.pinned and each.hall not in crewed
        ]

    def next_step(self, office: Office) -> Step:
        sect = office.sect
        if rest := self._rest(sect):
            return rest
        if self._due() <= sect.now:
            why = message("why.purpose", purpose=Message(f"purpose.{self.purpose}"))
            return self._place(office, self.movable(sect), why, self._noting(sect, sect.now))
        recruits = [each for each in self.movable(sect) if each.id > self.last_placed]
        return self._place(office, recruits, Message("why.newcomer"), self._noting(sect, self.solved))

    def next_step_to_show(self, office: Office) -> Step | None:
        return self._rest(office.sect)

    def _due(self) -> int:
        return 0 if self.solved is None else self.solved + AUTOMATION.solve_hours * HOUR

    def _rest(self, sect: Sect) -> Rest | None:
        if self._due() <= sect.now or self.last_placed < sect.state.last_disciple:
            return None
        return Rest(message("rest.next_placing", time=Duration(self._due() - sect.now)), until=self._due())

    def _place(self, office: Office, free: list[Disciple], why: Message, then: Callable[[], None]) -> Deed:
        # A traveller's post is kept for their return.
        kept = [trip.hall or trip.duty for trip in office.fate.state.trips.values()]
        sect, quota = office.sect, Quota(self.purpose, self.students, self.hermits)
        unasked = self.solved is not None and self._due() <= sect.now
        posts = best_posts(sect, free, leaving_gaps_to_recruits(sect, quota) if unasked else quota, kept)
        moves = [(each, post) for each, post in zip(free, posts, strict=True) if post != post_of(each)]
        if unasked and not is_worthwhile(sect, moves, quota):
            moves = []
        if len(moves) == 1:
            return moving(*moves[0], why)._replace(then=then)
        # All step out of their halls first, so that none finds the next one still full.
        commands = [Assign(each.id, duty="study") for each, post in moves if each.hall and post != "study"]
        commands += [_assign(each, post) for each, post in sorted(moves, key=lambda move: move[1] != "study")]
        return Deed(commands, message("deed.move_many", count=len(moves)), why, then=then)

    def _noting(self, sect: Sect, solved: int | None) -> Callable[[], None]:
        def note() -> None:
            self.solved, self.last_placed = solved, sect.state.last_disciple

        return note


def moving(disciple: Disciple, post: Post, why: Message) -> Deed:
    command = _assign(disciple, post)
    place = hall_name(post) if command.hall else Message(f"duty.{post}")
    return Deed([command], message("deed.move", name=name_of(disciple.name), post=place), why)


def _assign(disciple: Disciple, post: Post) -> Assign:
    if post == "study":
        return Assign(disciple.id, duty="study")
    return Assign(disciple.id, duty="seclusion") if post == "seclusion" else Assign(disciple.id, post)


@AutoAssign.feature.command(SetAutoAssign)
def _set(office: Office, command: SetAutoAssign) -> None:
    steward = office.adjust(AutoAssign)
    steward.purpose, steward.students, steward.hermits = command.purpose, command.students, command.hermits
    steward.solved = None


@AutoAssign.feature.command(SetPinned)
def _pin(office: Office, command: SetPinned) -> None:
    steward, number = office.steward(AutoAssign), office.sect.disciple(command.disciple).id
    steward.pinned = sorted({*steward.pinned, number} if command.pinned else {*steward.pinned} - {number})
    office.wake_all()


@AutoAssign.feature.reaction(Ascended)
def _unpin(office: Office, event: Ascended) -> None:
    steward = office.steward(AutoAssign)
    steward.pinned = [number for number in steward.pinned if number != event.who.id]


@AutoAssign.feature.check
def _check(office: Office) -> None:
    steward, sect, where = office.steward(AutoAssign), office.sect, "automation.stewards.auto_assign"
    require((steward.solved or 0) <= sect.now, where)
    require(len(steward.pinned) <= len(sect.roster), where)
