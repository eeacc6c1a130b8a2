"""Tallies events and awards achievements."""

from decimal import Decimal
from typing import ClassVar, NamedTuple

from fangcun.content.achievements.achievements import ACHIEVEMENTS, Achievement
from fangcun.game.achievements.measures import measure
from fangcun.game.subsystems import Subsystems
from fangcun.kernel.checks import require_known
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, message
from fangcun.kernel.records import MAX_COUNT, Event, tag_of

_BY_MEASURE: dict[str, list[Achievement]] = {}
for _achievement in sorted(ACHIEVEMENTS.values(), key=lambda achievement: achievement.goal):
    _BY_MEASURE.setdefault(_achievement.measure, []).append(_achievement)

feature = Feature[Subsystems]()


class AchievementEarned(Event, tag="achievement_earned"):
    notice: ClassVar[str | None] = "achievement"
    achievement: str

    def headline(self) -> Message:
        return message("event.achievement", name=Message(f"achievement.{self.achievement}"))


class Progress(NamedTuple):
    achievement: Achievement
    reached: Decimal
    """The measure's present value, capped at the goal."""
    earned_at: int | None


def progress(game: Subsystems) -> list[Progress]:
    earned = game.state.record.achievements
    values = {name: Decimal(measure(game, name)) for name in _BY_MEASURE}
    return [
        Progress(
            each,
            each.goal if each.id in earned else min(each.goal, values[each.measure]),
            earned.get(each.id),
        )
        for each in ACHIEVEMENTS.values()
    ]


def review(game: Subsystems) -> None:
    """Award whatever is due."""
    earned = game.state.record.achievements
    for name, achievements in _BY_MEASURE.items():
        for achievement in achievements:
            if achievement.id in earned:
                continue
            if measure(game, name) < achievement.goal:
                break
            earned[achievement.id] = game.now
            game.state.purse.tokens += achievement.tokens
            game.world.report(AchievementEarned(achievement.id))


@feature.reaction(Event)
def _tally(game: Subsystems, event: Event) -> None:
    tally, tag = game.state.record.tally, tag_of(type(event))
    tally[tag] = min(MAX_COUNT, tally.get(tag, 0) + event.weight())


@feature.check
def _check(game: Subsystems) -> None:
    require_known(game.state.record.achievements, ACHIEVEMENTS, "record.achievements")
