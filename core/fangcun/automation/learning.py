"""Auto-learn: works through the player's aims in order, and then takes the cheapest technique."""

from fangcun.automation.gauges import Watch
from fangcun.automation.office import Office, Steward
from fangcun.automation.steps import Bill, Deed, Rest, Step
from fangcun.content.automation import AIMS
from fangcun.content.doctrine import ENDLESS, LINE_TECHNIQUES, LINES, Technique
from fangcun.content.halls import RANKS
from fangcun.content.realms import LAST_REALM
from fangcun.kernel.checks import require, require_known
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Refused, message
from fangcun.kernel.numbers import ONE
from fangcun.kernel.records import Command
from fangcun.sect.doctrine import Learn, Learned, LearnEndless
from fangcun.sect.realms import CeremonyHeld
from fangcun.sect.sect import Sect
from fangcun.sect.techniques import endless_price, learnable, step_towards, technique_name

AIM_LINES = {
    aim.id: [line for line in LINES.values() if line.stat in aim.stats or line.school == aim.school]
    for aim in AIMS.values()
}


class SetAutoLearn(Command, tag="set_auto_learn"):
    """Each aim is pursued to its end in this realm before the next is begun."""

    aims: list[str]


class AutoLearn(Steward):
    unlock = "auto_learn"
    feature = Feature[Office]()
    wakes_on = (Learned, CeremonyHeld)

    aims: list[str] = []

    def next_step(self, office: Office) -> Step:
        sect = office.sect
        if rest := wait_for_queue(sect):
            return rest
        for aim in self.aims:
            if technique := next_for(sect, aim):
                return learning(technique, message("why.aim", aim=Message(f"aim.{aim}")))
        if cheapest_first := learnable(sect):
            return learning(cheapest_first[0], Message("why.cheapest"))
        if sect.state.realm < LAST_REALM:
            return Rest(Message("rest.all_learned"))
        endless = min(ENDLESS, key=lambda each: (endless_price(sect, each), self._place_of(each)))
        what = message("deed.learn", technique=Message(f"endless.{endless}"))
        bill = Bill(insight=endless_price(sect, endless))
        return Deed([LearnEndless(endless)], what, Message("why.endless"), bill)

    def _place_of(self, endless: str) -> int:
        row = ENDLESS[endless]
        served = (AIMS[aim].school == row.school or row.effect.stat in AIMS[aim].stats for aim in self.aims)
        return [*served, True].index(True)


def wait_for_queue(sect: Sect) -> Rest | None:
    """While the learning queue holds anything, all insight is being saved for it."""
    if sect.state.lessons:
        return Rest(Message("rest.queue_first"), [Watch("lessons", ONE, below=True)])
    return None


def next_for(sect: Sect, aim: str) -> Technique | None:
    """The next step towards the aim's cheapest unknown technique; None if this realm has no more."""
    ranks = sect.state.doctrine
    unknown = [
        LINE_TECHNIQUES[line.id][rank]
        for line in AIM_LINES[aim]
        if line.realm <= sect.state.realm and (rank := ranks.get(line.id, 0)) < RANKS
    ]
    return step_towards(sect, min(unknown, key=lambda each: each.price)) if unknown else None


def learning(technique: Technique, why: Message) -> Deed:
    what = message("deed.learn", technique=technique_name(technique))
    return Deed([Learn(technique.id)], what, why, Bill(insight=technique.price))


@AutoLearn.feature.command(SetAutoLearn)
def _set(office: Office, command: SetAutoLearn) -> None:
    for aim in command.aims:
        if aim not in AIMS:
            raise Refused("refused.no_such_aim", id=aim[:80])
    office.adjust(AutoLearn).aims = list(dict.fromkeys(command.aims))


@AutoLearn.feature.check
def _check(office: Office) -> None:
    aims, where = office.steward(AutoLearn).aims, "automation.stewards.auto_learn"
    require_known(aims, AIMS, where)
    require(len(set(aims)) == len(aims), where)
