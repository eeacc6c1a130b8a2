"""How keepsakes are come by: luck, achievements, the companions' scenes, and weaving from duplicates."""

from typing import Annotated

from msgspec import Meta

from fangcun.content.keepsakes.keepsakes import KEEPSAKE_RULES, KEEPSAKES, POOLS, Keepsake, LuckySource
from fangcun.fate import odds
from fangcun.fate.chests import ChestsOpened
from fangcun.fate.expeditions import ExpeditionReturned
from fangcun.fate.wheel import WheelSpun
from fangcun.game.achievements.awards import AchievementEarned
from fangcun.game.subsystems import Subsystems
from fangcun.kernel.checks import require_known
from fangcun.kernel.clock import DAY
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Refused, excerpt, message
from fangcun.kernel.records import Command, Event

_FOR_SCENES = [each for each in KEEPSAKES.values() if each.scenes]
_FOR_ACHIEVEMENTS = [each for each in KEEPSAKES.values() if each.achievement]

feature = Feature[Subsystems]()


class FinishFocus(Command, tag="finish_focus"):
    """A focus timer has run its whole length. The shell sends this, as the timer is its own."""

    minutes: Annotated[int, Meta(ge=1)]


class WeaveKeepsake(Command, tag="weave_keepsake"):
    keepsake: str


class SeeKeepsakes(Command, tag="see_keepsakes"):
    """The player has looked at the island, so no keepsake is new any more."""


class KeepsakeFound(Event, tag="keepsake_found"):
    keepsake: str

    def headline(self) -> Message:
        return message("keepsakes.event.found", name=keepsake_name(self.keepsake))


class ThreadGained(Event, tag="thread_gained"):
    keepsake: str
    """The duplicate that it was made from."""

    def headline(self) -> Message:
        return message("keepsakes.event.thread", name=keepsake_name(self.keepsake))


def keepsake_name(keepsake: str) -> Message:
    return Message(f"keepsake.{keepsake}")


def known(keepsake: str) -> Keepsake:
    if keepsake not in KEEPSAKES:
        raise Refused("keepsakes.refused.unknown", id=excerpt(keepsake, 80))
    return KEEPSAKES[keepsake]


def owned(game: Subsystems, keepsake: str) -> Keepsake:
    row = known(keepsake)
    if keepsake not in game.state.keepsakes.found:
        raise Refused("keepsakes.refused.not_found", name=keepsake_name(keepsake))
    return row


def scenes_shared(game: Subsystems) -> int:
    return sum(len(each.scenes) for each in game.sect.state.companions)


def grant(game: Subsystems, keepsake: str) -> None:
    """Give a keepsake or, if the sect has it already, a thread."""
    state = game.state.keepsakes
    if keepsake in state.found:
        state.threads += 1
        game.world.report(ThreadGained(keepsake))
    else:
        state.found[keepsake] = game.now
        state.unseen.append(keepsake)
        game.world.report(KeepsakeFound(keepsake))


def try_luck(game: Subsystems, source: LuckySource) -> None:
    if odds.KEEPSAKE[source].draw(game.fate).id == "found":
        grant(game, game.world.chance.pick(f"keepsakes/{source}", POOLS[source]))


@feature.reaction(ChestsOpened)
def _look_in_chests(game: Subsystems, opened: ChestsOpened) -> None:
    for _ in range(sum(opened.counts)):
        try_luck(game, "chest")


@feature.reaction(WheelSpun)
def _look_on_the_wheel(game: Subsystems, _: WheelSpun) -> None:
    try_luck(game, "wheel")


@feature.reaction(ExpeditionReturned)
def _look_in_the_bundle(game: Subsystems, _: ExpeditionReturned) -> None:
    state, today = game.state.keepsakes, game.now // DAY
    if state.tale_day != today:
        state.tale_day, state.tales = today, 0
    if state.tales < KEEPSAKE_RULES.tales_a_day:
        state.tales += 1
        try_luck(game, "tale")


@feature.command(FinishFocus)
def finish_focus(game: Subsystems, command: FinishFocus) -> None:
    if command.minutes >= KEEPSAKE_RULES.least_focus_minutes:
        try_luck(game, "focus")


@feature.reaction(AchievementEarned)
def _reward_achievement(game: Subsystems, earned: AchievementEarned) -> None:
    for each in _FOR_ACHIEVEMENTS:
        if each.achievement == earned.achievement:
            grant(game, each.id)


def review(game: Subsystems) -> None:
    """Grant what the companions' scenes have earned."""
    scenes = scenes_shared(game)
    for each in _FOR_SCENES:
        if each.scenes <= scenes and each.id not in game.state.keepsakes.found:
            grant(game, each.id)


@feature.opener
def _catch_up_with_achievements(game: Subsystems) -> None:
    """A save from before a keepsake existed gets it quietly, dated to the achievement that earned it."""
    state, earned = game.state.keepsakes, game.state.record.achievements
    for each in _FOR_ACHIEVEMENTS:
        if each.achievement in earned and each.id not in state.found:
            state.found[each.id] = earned[each.achievement]
            state.unseen.append(each.id)


@feature.command(WeaveKeepsake)
def weave(game: Subsystems, command: WeaveKeepsake) -> None:
    state, keepsake = game.state.keepsakes, known(command.keepsake)
    if keepsake.id in state.found:
        raise Refused("keepsakes.refused.already_found", name=keepsake_name(keepsake.id))
    if keepsake.source not in POOLS:
        raise Refused("keepsakes.refused.must_be_earned", name=keepsake_name(keepsake.id))
    if state.threads < KEEPSAKE_RULES.threads_to_weave:
        raise Refused("keepsakes.refused.few_threads", count=KEEPSAKE_RULES.threads_to_weave - state.threads)
    state.threads -= KEEPSAKE_RULES.threads_to_weave
    grant(game, keepsake.id)


@feature.command(SeeKeepsakes)
def see(game: Subsystems, _: SeeKeepsakes) -> None:
    game.state.keepsakes.unseen = []


@feature.check
def _check(game: Subsystems) -> None:
    state = game.state.keepsakes
    require_known(state.found, KEEPSAKES, "keepsakes.found")
    require_known(state.unseen, state.found, "keepsakes.unseen")
