"""Auto-assign: places everyone afresh now and then, and each recruit as they arrive."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Meta

from fangcun.automation.context import AutomationContext
from fangcun.automation.steps import Action, Step, Wait
from fangcun.automation.steward import Steward
from fangcun.automation.stewards.goal_workers import halls_needing_workers
from fangcun.automation.stewards.periodic_moves import is_worthwhile, quota_without_refilling
from fangcun.automation.stewards.placement import Post, Purpose, Quota, best_posts, post_of
from fangcun.content.automation.automation import AUTOMATION
from fangcun.kernel.checks import require
from fangcun.kernel.clock import HOUR
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Duration, Message, message
from fangcun.kernel.records import Command, Count
from fangcun.sect.disciples.duties import Assign
from fangcun.sect.disciples.names import name_of
from fangcun.sect.disciples.roster import Ascended, Recruited
from fangcun.sect.sect import Sect, hall_name
from fangcun.sect.state import Disciple

Headcount = Annotated[int, Meta(ge=0, le=1000)]


class SetAutoAssign(Command, tag="set_auto_assign"):
    """Set how many study and how many sit in seclusion, and have everyone placed afresh."""

    purpose: Purpose = "qi"
    students: Headcount = 1
    hermits: Headcount = 0


class SetPinned(Command, tag="set_pinned"):
    """Automation never moves a pinned disciple."""

    disciple: int
    pinned: bool


class AutoAssign(Steward):
    unlock = "auto_assign"
    feature = Feature[AutomationContext]()
    wakes_on = (Recruited,)

    purpose: Purpose = "qi"
    students: Headcount = 1
    hermits: Headcount = 0
    pinned: list[int] = []
    solved: Count | None = None
    """When everyone was last placed. None means that they should be placed now."""
    last_placed: Count = 0
    """The number of the newest disciple at the last placing. Higher numbers are recruits still to place."""

    def movable(self, sect: Sect) -> list[Disciple]:
        """The disciples whom a steward or a rule may take from their posts."""
        needed_halls = halls_needing_workers(sect)
        return [
            each
            for each in sect.state.disciples
            if each.duty != "expedition" and each.id not in self.pinned and each.hall not in needed_halls
        ]

    def next_step(self, automation: AutomationContext) -> Step:
        sect = automation.sect
        if wait := self._wait(sect):
            return wait
        if self._due() <= sect.now:
            why = message("why.purpose", purpose=Message(f"purpose.{self.purpose}"))
            return self._place(automation, self.movable(sect), why, self._recorder(sect, sect.now))
        recruits = [each for each in self.movable(sect) if each.id > self.last_placed]
        return self._place(automation, recruits, Message("why.newcomer"), self._recorder(sect, self.solved))

    def next_step_to_show(self, automation: AutomationContext) -> Step | None:
        return self._wait(automation.sect)

    def _due(self) -> int:
        return 0 if self.solved is None else self.solved + AUTOMATION.solve_hours * HOUR

    def _wait(self, sect: Sect) -> Wait | None:
        if self._due() <= sect.now or self.last_placed < sect.state.last_disciple:
            return None
        return Wait(message("rest.next_placing", time=Duration(self._due() - sect.now)), until=self._due())

    def _place(
        self, automation: AutomationContext, free: list[Disciple], why: Message, on_done: Callable[[], None]
    ) -> Action:
        # A traveller's post is kept for their return.
        kept = [trip.hall or trip.duty for trip in automation.fate.state.trips.values()]
        sect, quota = automation.sect, Quota(self.purpose, self.students, self.hermits)
        periodic = self.solved is not None and self._due() <= sect.now
        posts = best_posts(sect, free, quota_without_refilling(sect, quota) if periodic else quota, kept)
        moves = [(each, post) for each, post in zip(free, posts, strict=True) if post != post_of(each)]
        if periodic and not is_worthwhile(sect, moves, quota):
            moves = []
        if len(moves) == 1:
            return move_action(*moves[0], why)._replace(on_done=on_done)
        # Move everyone out of their halls first, so that nobody finds their new hall still full.
        commands = [Assign(each.id, duty="study") for each, post in moves if each.hall and post != "study"]
        commands += [_assign(each, post) for each, post in sorted(moves, key=lambda move: move[1] != "study")]
        return Action(commands, message("deed.move_many", count=len(moves)), why, on_done=on_done)

    def _recorder(self, sect: Sect, solved: int | None) -> Callable[[], None]:
        def note() -> None:
            self.solved, self.last_placed = solved, sect.state.last_disciple

        return note


def move_action(disciple: Disciple, post: Post, why: Message) -> Action:
    command = _assign(disciple, post)
    place = hall_name(post) if command.hall else Message(f"duty.{post}")
    return Action([command], message("deed.move", name=name_of(disciple.name), post=place), why)


def _assign(disciple: Disciple, post: Post) -> Assign:
    if post == "study":
        return Assign(disciple.id, duty="study")
    return Assign(disciple.id, duty="seclusion") if post == "seclusion" else Assign(disciple.id, post)


@AutoAssign.feature.command(SetAutoAssign)
def _set(automation: AutomationContext, command: SetAutoAssign) -> None:
    steward = automation.adjust(AutoAssign)
    steward.purpose, steward.students, steward.hermits = command.purpose, command.students, command.hermits
    steward.solved = None


@AutoAssign.feature.command(SetPinned)
def _pin(automation: AutomationContext, command: SetPinned) -> None:
    steward, number = automation.steward(AutoAssign), automation.sect.disciple(command.disciple).id
    steward.pinned = sorted({*steward.pinned, number} if command.pinned else {*steward.pinned} - {number})
    automation.wake_all()


@AutoAssign.feature.reaction(Ascended)
def _unpin(automation: AutomationContext, event: Ascended) -> None:
    steward = automation.steward(AutoAssign)
    steward.pinned = [number for number in steward.pinned if number != event.who.id]


@AutoAssign.feature.check
def _check(automation: AutomationContext) -> None:
    steward, sect, where = automation.steward(AutoAssign), automation.sect, "automation.stewards.auto_assign"
    require((steward.solved or 0) <= sect.now, where)
    require(len(steward.pinned) <= len(sect.roster), where)
