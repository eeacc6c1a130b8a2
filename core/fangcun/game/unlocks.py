"""Opens each mechanism soon after the player has done its job by hand, or in time if they never do."""

from typing import ClassVar

from fangcun.content.automation.unlocks import UNLOCKS, Unlock
from fangcun.game.achievements.measures import measure
from fangcun.game.subsystems import Subsystems
from fangcun.kernel.checks import require_known
from fangcun.kernel.clock import HOUR
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, message
from fangcun.kernel.modifiers import Modifier
from fangcun.kernel.numbers import ONE
from fangcun.kernel.records import Event

feature = Feature[Subsystems]()


class Unlocked(Event, tag="unlocked"):
    notice: ClassVar[str | None] = "unlock"
    unlock: str

    def headline(self) -> Message:
        return message("event.unlocked", name=Message(f"unlock.{self.unlock}"))


def is_due(game: Subsystems, unlock: Unlock) -> bool:
    if unlock.hours is not None and game.now >= unlock.hours * HOUR:
        return True
    return unlock.measure is not None and measure(game, unlock.measure) >= unlock.goal


def review(game: Subsystems) -> None:
    opened = game.state.record.unlocks
    due = [unlock for unlock in UNLOCKS.values() if unlock.id not in opened and is_due(game, unlock)]
    for unlock in due:
        opened[unlock.id] = game.now
        game.world.report(Unlocked(unlock.id))
    if due:
        _publish(game)


@feature.opener
def _publish(game: Subsystems) -> None:
    """Publish the unlocks as modifiers, because lower layers cannot import this one. See `Sect.has`."""
    opened = game.state.record.unlocks
    for unlock in UNLOCKS.values():
        if unlock.hours == 0:
            opened.setdefault(unlock.id, 0)
    source = Message("source.unlock")
    game.world.modifiers.replace(
        "unlocks", [Modifier(source, "unlock", each, "add", ONE) for each in sorted(opened)]
    )


@feature.check
def _check(game: Subsystems) -> None:
    require_known(game.state.record.unlocks, UNLOCKS, "record.unlocks")
