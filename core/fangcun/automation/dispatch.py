"""Auto-dispatch: a disciple whose stage is full goes exploring, unless about to break through."""

from fangcun.automation.breakthroughs import AutoBreakthrough
from fangcun.automation.office import Office, Steward
from fangcun.automation.steps import Deed, Rest, Share, Step
from fangcun.fate.expeditions import ExpeditionReturned, SendOnExpedition
from fangcun.kernel.checks import require
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, message
from fangcun.kernel.records import Command, Count
from fangcun.sect.names import name_of
from fangcun.sect.roster import Ascended
from fangcun.sect.sect import Sect
from fangcun.sect.state import Disciple
from fangcun.sect.training import LAST_STAGE, ReadyToAscend, StageFull


class SetAutoDispatch(Command, tag="set_auto_dispatch"):
    """At most `share` percent are away at once. With `farewell` the perfected make one last trip."""

    share: Share = 50
    farewell: bool = False


class AutoDispatch(Steward):
    unlock = "auto_dispatch"
    feature = Feature[Office]()
    wakes_on = (StageFull, ReadyToAscend, ExpeditionReturned)

    share: Share = 50
    farewell: bool = False
    sent: dict[str, Count] = {}
    """The stage at which each disciple was last sent, by their number as text."""

    def most_away(self, sect: Sect) -> int:
        return max(1, len(sect.roster) * self.share // 100)

    def wants(self, office: Office, disciple: Disciple) -> bool:
        if not self.on or disciple.duty == "expedition" or self.sent.get(str(disciple.id)) == disciple.stage:
            return False
        if disciple.stage == LAST_STAGE:
            return self.farewell
        return disciple.ready and not office.steward(AutoBreakthrough).accepts(office.sect, disciple)

    def next_step(self, office: Office) -> Step:
        sect = office.sect
        idle = [each for each in sect.state.disciples if each.ready or each.stage == LAST_STAGE]
        disciple = next((each for each in idle if self.wants(office, each)), None)
        if disciple is None:
            return Rest(Message("rest.nobody_idle"))
        if (away := len(office.fate.state.trips)) >= self.most_away(sect):
            return Rest(message("rest.enough_away", count=away))
        return Deed(
            [SendOnExpedition(disciple.id)],
            message("deed.dispatch", name=name_of(disciple.name)),
            Message("why.farewell" if disciple.stage == LAST_STAGE else "why.stage_full"),
            then=lambda: self.sent.update({str(disciple.id): disciple.stage}),
        )


@AutoDispatch.feature.command(SetAutoDispatch)
def _set(office: Office, command: SetAutoDispatch) -> None:
    steward = office.adjust(AutoDispatch)
    steward.share, steward.farewell = command.share, command.farewell


@AutoDispatch.feature.reaction(Ascended)
def _forget(office: Office, event: Ascended) -> None:
    office.steward(AutoDispatch).sent.pop(str(event.who.id), None)


@AutoDispatch.feature.check
def _check(office: Office) -> None:
    require(
        max(office.steward(AutoDispatch).sent.values(), default=0) <= LAST_STAGE,
        "automation.stewards.auto_dispatch",
    )
