"""What a finished building brings: a gift, a lasting good, perhaps the next stage, and another prayer."""

from typing import ClassVar

from fangcun.content.fate.fate import Bounty
from fangcun.content.village.village import BUILDINGS, SITES, VILLAGE_RULES, VILLAGE_STAGES
from fangcun.fate.prize_worth import Terms
from fangcun.fate.prizes import pay
from fangcun.game.openings import Opened
from fangcun.game.subsystems import Subsystems
from fangcun.game.village.lanterns import all_lanterns, by_quarter, lanterns_gained, plan_of, quarter_effects
from fangcun.game.village.state import Built, Fame
from fangcun.kernel.checks import require, require_known
from fangcun.kernel.clock import MINUTE
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Duration, Message, message
from fangcun.kernel.numbers import ONE
from fangcun.kernel.records import Event

feature = Feature[Subsystems]()


class PrayerAnswered(Event, tag="prayer_answered"):
    notice: ClassVar[str | None] = "prize"
    building: str
    minutes: int

    def headline(self) -> Message:
        name = Message(f"building.{self.building}")
        return message("village.event.built", name=name, time=Duration(self.minutes * MINUTE))


class VillageGrew(Event, tag="village_grew"):
    stage: str
    quarter: str

    def headline(self) -> Message:
        stage, fame = Message(f"village_stage.{self.stage}"), Message(f"quarter.{self.quarter}.fame")
        return message("village.event.grew", stage=stage, fame=fame)


def gift_minutes(game: Subsystems, lanterns: int) -> int:
    """The insight and training that a building gives for lighting so many lanterns."""
    return int(lanterns * VILLAGE_RULES.gift_minutes[game.sect.state.realm - 1])


def finish(game: Subsystems, building: str, site: int) -> None:
    state, minutes = game.state.village, gift_minutes(game, lanterns_gained(plan_of(game), building, site))
    state.built[building] = Built(site, game.now)
    pay(game.fate, Bounty(insight=minutes, training=minutes), Terms())
    game.world.report(PrayerAnswered(building, minutes))
    plan = plan_of(game)
    counts = by_quarter(plan)
    # Among quarters that tie, the one that was built in last leads.
    newest_first = sorted(state.built, key=lambda each: (-state.built[each].at, each))
    leader = max((BUILDINGS[each].quarter for each in newest_first), key=counts.__getitem__)
    for stage in VILLAGE_STAGES[len(state.fame) + 1 :]:
        if all_lanterns(plan) >= stage.lanterns or len(plan) == len(BUILDINGS):
            state.fame.append(Fame(leader, game.now))
            game.world.report(VillageGrew(stage.id, leader))
    _publish(game)
    _hear_prayers(game)


@feature.reaction(Opened)
def _hear_first_prayers(game: Subsystems, opened: Opened) -> None:
    if opened.opening == "village":
        _hear_prayers(game)


@feature.opener
def _hear_prayers(game: Subsystems) -> None:
    """Each new prayer is, if it can be, for a quarter that no other is for."""
    state = game.state.village
    if "village" not in game.state.record.openings or state.works:
        return
    while len(state.prayers) < VILLAGE_RULES.prayers:
        left = [
            each
            for each in BUILDINGS.values()
            if each.id not in (*state.built, *state.prayers) and each.after in (None, *state.built)
        ]
        if not left:
            return
        heard = {BUILDINGS[each].quarter for each in state.prayers}
        unlike = [each for each in left if each.quarter not in heard]
        state.prayers.append(game.world.chance.pick("village/prayers", unlike or left).id)


@feature.opener
def _publish(game: Subsystems) -> None:
    effects = [effect for effect in quarter_effects(game).values() if effect.value != ONE]
    game.world.modifiers.replace("village", [each.modifier(Message("source.village")) for each in effects])


@feature.check
def _check(game: Subsystems) -> None:
    state = game.state.village
    works = [state.works] if state.works else []
    buildings = [*state.built, *state.prayers, *(each.building for each in works)]
    require_known(buildings, BUILDINGS, "village.built")
    sites = [each.site for each in state.built.values()] + [each.site for each in works]
    require(len(set(buildings)) == len(buildings) and len(set(sites)) == len(sites), "village.built")
    require(all(each in SITES and SITES[each].opening for each in sites), "village.built")
    require(len(state.fame) < len(VILLAGE_STAGES), "village.fame")
