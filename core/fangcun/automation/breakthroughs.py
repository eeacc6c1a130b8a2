"""Auto-breakthrough: disciples try by themselves when the chance is good enough."""

from decimal import Decimal

from fangcun.automation.office import Office, Steward
from fangcun.automation.steps import Deed, Percentage, Rest, Step
from fangcun.fate.expeditions import ExpeditionReturned
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Percent, message
from fangcun.kernel.records import Command
from fangcun.sect.names import name_of
from fangcun.sect.sect import Sect
from fangcun.sect.state import Disciple
from fangcun.sect.training import BreakThrough, StageFull, chance, ready_disciples, stage_name


class SetAutoBreakthrough(Command, tag="set_auto_breakthrough"):
    least_chance: Percentage


class AutoBreakthrough(Steward):
    unlock = "auto_breakthrough"
    feature = Feature[Office]()
    wakes_on = (StageFull, ExpeditionReturned)

    least_chance: Percentage = 0

    def finds_likely(self, sect: Sect, disciple: Disciple) -> bool:
        return chance(sect, disciple) * 100 >= self.least_chance

    def accepts(self, sect: Sect, disciple: Disciple) -> bool:
        return self.on and self.finds_likely(sect, disciple)

    def next_step(self, office: Office) -> Step:
        sect, waiting = office.sect, ready_disciples(office.sect)
        for disciple in waiting:
            if self.accepts(sect, disciple):
                name, stage = name_of(disciple.name), stage_name(disciple.stage + 1)
                return Deed(
                    [BreakThrough(disciple.id)],
                    message("deed.break_through", name=name, stage=stage),
                    message("why.chance", chance=Percent(chance(sect, disciple))),
                )
        if waiting:
            least = Percent(Decimal(self.least_chance) / 100)
            return Rest(message("rest.poor_chance", count=len(waiting), least=least))
        return Rest(nobody_to_try(sect))


def nobody_to_try(sect: Sect) -> Message:
    """Why `ready_disciples` is empty."""
    away = sum(each.ready for each in sect.state.disciples)
    return message("rest.ready_but_away", count=away) if away else Message("rest.nobody_ready")


@AutoBreakthrough.feature.command(SetAutoBreakthrough)
def _set(office: Office, command: SetAutoBreakthrough) -> None:
    office.adjust(AutoBreakthrough).least_chance = command.least_chance
    office.wake_all()
