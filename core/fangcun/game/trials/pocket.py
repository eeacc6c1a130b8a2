"""A pocket world in motion: a second `Sect`, run by the sect's own rules of halls, recipes and duties.

It is opened from its state whenever it is needed, and then dropped. So it keeps no cache between two moments,
and saving, loading or copying the game cannot change its course.
"""

from decimal import Decimal

import msgspec

from fangcun.content.halls.halls import HALLS
from fangcun.content.halls.mountains import PLOTS
from fangcun.content.trials.trials import TRIAL_RULES, Law
from fangcun.game.trials import caretaker, laws
from fangcun.game.trials.state import PocketState
from fangcun.kernel.clock import DAY
from fangcun.kernel.messages import Message, Refused
from fangcun.kernel.modifiers import ALL, Modifier
from fangcun.kernel.numbers import ONE, TEN, power
from fangcun.kernel.records import Command
from fangcun.kernel.world import World
from fangcun.sect import settling
from fangcun.sect.disciples import duties, modifiers
from fangcun.sect.halls import layout, levels, nodes
from fangcun.sect.production import recipes, supply
from fangcun.sect.sect import UNLOCK, Sect, hall_name, known_hall

Order = (
    levels.BuyLevels | nodes.BuyNode | nodes.BuyNodes | layout.MoveHall | recipes.SetRecipes | duties.Assign
)
"""The sect's commands that a pocket world takes."""

FEATURES = [each.feature for each in (levels, nodes, layout, recipes, supply, duties, modifiers, caretaker)]
_COMMANDS = {kind: run for feature in FEATURES for kind, run in feature.commands.items()}
_TIMERS = {kind: run for feature in FEATURES for kind, run in feature.timers.items()}
_DECODER = msgspec.msgpack.Decoder(PocketState)
_AIR, _WAKING = Message("trials.source.air"), Message("trials.source.waking")


def copied(state: PocketState) -> PocketState:
    return _DECODER.decode(msgspec.msgpack.encode(state))


def hall_air(hall: str) -> Decimal:
    return power(TEN, HALLS[hall].offset * TRIAL_RULES.air_by_offset)


class Pocket:
    def __init__(self, law: Law, state: PocketState, air: Decimal) -> None:
        """Take over `state`. Every hall's qi is multiplied by `air`."""
        self.law, self.state, self._air = law, state, air
        self.sect = sect = Sect(World(state.world), state.sect)
        bonuses = [Modifier(_AIR, UNLOCK, each, "add", ONE) for each in TRIAL_RULES.mechanisms]
        bonuses += [effect.modifier(_AIR) for effect in TRIAL_RULES.effects]
        bonuses += [
            Modifier(_AIR, "qi", f"hall:{hall}", "multiply", air * hall_air(hall))
            for hall in TRIAL_RULES.halls
        ]
        sect.modifiers.replace("pocket", bonuses)
        for feature in FEATURES:
            for opener in feature.openers:
                opener(sect)
        self._settle()

    @property
    def now(self) -> int:
        return self.sect.now

    @property
    def day(self) -> int:
        """Counted from 1. It also multiplies qi, from the caretaker's round that begins the day."""
        return 1 + self.now // DAY

    def fork(self) -> "Pocket":
        return Pocket(self.law, copied(self.state), self._air)

    def apply(self, command: Command) -> None:
        """Carry out one of `Order`, or raise `Refused`."""
        if isinstance(command, levels.BuyLevels) and known_hall(command.hall).id not in TRIAL_RULES.halls:
            raise Refused("trials.refused.not_here", hall=hall_name(command.hall))
        if isinstance(command, layout.MoveHall) and command.plot not in plots_of(self.law):
            raise Refused("refused.no_such_plot")
        _COMMANDS[type(command)](self.sect, command)
        self._settle()
        self.advance(0)  # an empty stock that is now drawn on runs dry at once

    def advance(self, ms: int) -> None:
        world, end = self.sect.world, self.now + ms
        while timer := world.agenda.pop(end):
            world.state.now, key = timer
            kind, _, subject = key.partition(":")
            _TIMERS[kind](self.sect, subject)
            self._settle()
        world.state.now = end

    def _settle(self) -> None:
        """A law can both change production and read it, so it is published before and after the solver."""
        sect = self.sect
        sect.modifiers.replace("waking", [Modifier(_WAKING, "qi", ALL, "multiply", Decimal(self.day))])
        laws.publish(self.law, sect)
        settling.settle(sect)
        laws.publish(self.law, sect)
        if sect.modifiers.changed:
            settling.settle(sect)
        self.state.gathered.set_rate(self.now, sect.state.qi.rate)


def plots_of(law: Law) -> list[str]:
    return [plot for plot, place in PLOTS.items() if place.realm == law.mountain]
