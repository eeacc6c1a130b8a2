"""Runs the features: hands each command, timer and event to its owner, in a fixed order."""

from fangcun.game.features import EVENTS, FEATURES
from fangcun.game.subsystems import Subsystems
from fangcun.kernel.checks import require, require_known
from fangcun.kernel.records import Command, Event

# Each handler is stored with its feature's index in FEATURES, which finds its host. These tables are built
# once and shared, so that an engine is cheap to make.
_PLACED = [(place, feature) for place, (feature, _) in enumerate(FEATURES)]
_COMMANDS = {kind: (run, place) for place, each in _PLACED for kind, run in each.commands.items()}
_TIMERS = {kind: (run, place) for place, each in _PLACED for kind, run in each.timers.items()}
_SETTLING_TIMERS = {kind for _, each in _PLACED for kind in each.settling_timers}
_SETTLERS = [(run, place) for place, each in _PLACED for run in each.settlers]
_REACTIONS = {
    event: [
        (run, place) for place, each in _PLACED for kind, run in each.reactions if issubclass(event, kind)
    ]
    for event in EVENTS
}


class Engine:
    def __init__(self, game: Subsystems) -> None:
        self._world = game.world
        self._mounted = [(feature, host_of(game)) for feature, host_of in FEATURES]
        self._hosts = [host for _, host in self._mounted]
        self._happened: list[Event] = []
        game.perform = self.perform

    def open(self) -> None:
        """Check the state, then build every cache from it."""
        for feature, host in self._mounted:
            for check in feature.checks:
                check(host)
        self._check_timers()
        for feature, host in self._mounted:
            for opener in feature.openers:
                opener(host)
        self.settle()
        self.run_until(self._world.now)

    def handles(self, command: object) -> bool:
        return type(command) in _COMMANDS

    def perform(self, *commands: Command) -> None:
        for command in commands:
            run, place = _COMMANDS[type(command)]
            run(self._hosts[place], command)
        self.settle()

    def run_until(self, end: int) -> None:
        world = self._world
        while timer := world.agenda.pop(end):
            world.state.now, key = timer
            kind, _, subject = key.partition(":")
            run, place = _TIMERS[kind]
            run(self._hosts[place], subject)
            if kind not in _SETTLING_TIMERS:
                self.settle()
        world.state.now = end

    def settle(self) -> None:
        """Let every feature react to the reported events and update its rates, until no new event is
        reported.
        """
        reported, hosts = self._world.reported, self._hosts
        while True:
            while reported:
                event = reported.popleft()
                self._happened.append(event)
                for react, place in _REACTIONS[type(event)]:
                    react(hosts[place], event)
            for settle, place in _SETTLERS:
                settle(hosts[place])
            if not reported:
                return

    def take_events(self) -> list[Event]:
        events, self._happened = self._happened, []
        return events

    def _check_timers(self) -> None:
        subjects = {
            kind: known(host) for each, host in self._mounted for kind, known in each.timer_subjects.items()
        }
        for key, due in self._world.state.timers.items():
            kind, _, subject = key.partition(":")
            require_known([kind], subjects, "world.timers")
            require_known([subject], subjects[kind], "world.timers")
            require(due > self._world.now, "world.timers")
