"""The named situations in which a line of speech can be said, and the arguments that each gives the line."""

from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Literal, NamedTuple, get_args

from fangcun.content.almanac.almanac import FESTIVALS, TERMS
from fangcun.content.companions.companions import COMPANIONS, TEMPERAMENTS
from fangcun.content.companions.scripts import FOUNDER_ROLES
from fangcun.content.disciples.disciples import FOUNDER_IDS, MOODS
from fangcun.content.halls.halls import Element
from fangcun.content.realms.realms import REALMS
from fangcun.fate.crits import mean_crit_yields
from fangcun.game.game import Game
from fangcun.game.tidings import Tiding
from fangcun.kernel.clock import DAY, HOUR
from fangcun.kernel.messages import Argument, Duration
from fangcun.sect.companions.circle import find_companion, find_person, temperament_of
from fangcun.sect.companions.touch import Taste, taste_for
from fangcun.sect.disciples.duties import suits
from fangcun.sect.disciples.mood_and_bonds import bond_in_force, mood_step
from fangcun.sect.disciples.names import name_of
from fangcun.sect.disciples.pats import boost_left
from fangcun.sect.disciples.training import LAST_STAGE, ready_disciples, stage_name, stage_progress
from fangcun.sect.production.bottleneck import Bottleneck, bottleneck
from fangcun.sect.production.item_flows import wait_to_run_dry
from fangcun.sect.sect import Sect, hall_name, item_name
from fangcun.sect.state import Disciple
from fangcun.sidegames.registry import SIDE_GAMES
from fangcun.views.pet.badge import waiting
from fangcun.views.pet.cast import DutyPose, pose_of
from fangcun.views.pet.offer import best_offer

Occasion = Literal[
    "rest", "patted", "chatting", "returned", "stroked", "poked", "lifted", "given", "recounting"
]
Finding = bool | dict[str, Argument]
"""Whether a situation holds. A dict means that it does, and holds the arguments for the line."""

GRADE_NAMES = ("common", "elite", "genius", "immortal_talent", "ancestor")
FONDNESS = {"fond": 3, "close": 6, "devoted": 10}
"""The levels of affection at which a companion has more to say."""
HOURS = {
    "small_hours": range(5),
    "morning": range(6, 10),
    "noon": range(11, 14),
    "afternoon": range(14, 18),
    "night": (*range(19, 24), *range(6)),
}
NEARLY = Decimal("0.9")
CROWD = 12
OLD = 30 * DAY
RARE_CRIT = 2


@dataclass(frozen=True)
class Moment:
    game: Game
    occasion: Occasion
    speaker: int
    """The number of a disciple, or of a companion who has ascended."""
    hour: int
    """The hour on the player's clock, from 0 to 23."""
    listener: int | None = None
    away_ms: int = 0
    gift: str | None = None
    """The item that the speaker was given."""
    season: str | None = None
    """The solar term or festival of the player's date."""
    tiding: Tiding | None = None
    """What the speaker is to tell of a catch-up."""

    @property
    def sect(self) -> Sect:
        return self.game.sect

    @cached_property
    def ready(self) -> set[str]:
        return {each.kind.id for each in waiting(self.game)}

    @cached_property
    def bottleneck(self) -> Bottleneck | None:
        return bottleneck(self.sect, mean_crit_yields(self.game.fate))


class Situation(NamedTuple):
    find: Callable[[Moment], Finding]
    weight: int = 1
    """Raises the chance of its lines, so that news is spoken of more than what is always true."""


NEWS = 4


def _own(find: Callable[[Sect, Disciple], Finding], weight: int = 1) -> Situation:
    """A situation about the speaker. It never holds for an echo, who has left the roster."""
    return Situation(
        lambda now: now.speaker in now.sect.roster and find(now.sect, now.sect.roster[now.speaker]), weight
    )


def _trait(read: Callable[[Disciple], object], value: object, weight: int = 1) -> Situation:
    return _own(lambda _, one: read(one) == value, weight)


def _among(read: Callable[[Moment], object], *values: object, weight: int = 1) -> Situation:
    return Situation(lambda now: read(now) in values, weight)


def _waits(kind: str) -> Situation:
    return Situation(lambda now: kind in now.ready, 2)


def _post(suited: bool | None = None) -> Situation:
    def find(_: Sect, one: Disciple) -> Finding:
        if one.hall is None or suited not in (None, suits(one, one.hall)):
            return False
        return {"hall": hall_name(one.hall)}

    return _own(find)


def _friend(together: bool) -> Situation:
    def find(sect: Sect, one: Disciple) -> Finding:
        if not (one.partner and one.bond) or bool(bond_in_force(sect, one)) != together:
            return False
        return {"friend": name_of(sect.roster[one.partner].name)}

    return _own(find, 2)


def _nearly_ready(sect: Sect, one: Disciple) -> Finding:
    return not one.ready and one.stage < LAST_STAGE and NEARLY <= stage_progress(sect, one) < 1


def _shortage(holds: Callable[[Sect, Bottleneck], bool]) -> Situation:
    def find(now: Moment) -> Finding:
        worst = now.bottleneck
        return worst is not None and holds(now.sect, worst) and {"item": item_name(worst.item)}

    return Situation(find, 2)


def _is_scarce(sect: Sect, worst: Bottleneck) -> bool:
    """True if halls are waiting for the item, and not merely because its stock is set aside."""
    return worst.cause not in ("draining", "saving", "earmarked") and worst.item not in sect.cache.floors


def _is_running_low(sect: Sect, worst: Bottleneck) -> bool:
    return worst.cause == "draining" and (wait_to_run_dry(sect, worst.item) or 0) <= DAY


def _affordable(now: Moment) -> Finding:
    best = best_offer(now.game)
    return best.gilded and now.sect.level(best.offer.hall) > 0 and {"upgrade": hall_name(best.offer.hall)}


def _chatting(now: Moment) -> Finding:
    other = find_person(now.sect, now.listener or 0)
    return now.occasion == "chatting" and other is not None and {"other": name_of(other.name)}


def _traveller(now: Moment) -> Finding:
    for one in now.sect.state.disciples:
        if one.duty == "expedition" and one.id not in (now.speaker, now.listener):
            return {"traveller": name_of(one.name)}
    return False


def _founder_gone(now: Moment) -> Finding:
    gone = [
        each
        for each in now.sect.state.honour_roll
        if each.id in FOUNDER_IDS and each.id not in (now.speaker, now.listener)
    ]
    return bool(gone) and {"founder": name_of(gone[now.game.now // HOUR % len(gone)].name)}


def _gift(taste: Taste) -> Situation:
    def find(now: Moment) -> Finding:
        gift = (now.occasion == "given" and now.gift) or ""
        return (
            gift in COMPANIONS.gifts and taste_for(now.speaker, gift) == taste and {"item": item_name(gift)}
        )

    return Situation(find)


def _fondness(level: int) -> Situation:
    def find(now: Moment) -> Finding:
        companion = find_companion(now.sect, now.speaker)
        return companion is not None and companion.level >= level

    return Situation(find, 2)


def _lucky(now: Moment) -> Finding:
    return any(
        crit.grade >= RARE_CRIT and now.game.now - crit.at < HOUR for crit in now.game.fate.state.crits
    )


def _won_today(side_game: str) -> Situation:
    def find(now: Moment) -> Finding:
        paid = now.game.state.paid_wins
        return paid.day == now.game.now // DAY and side_game in paid.wins

    return Situation(find, NEWS)


def _long_away(now: Moment) -> Finding:
    return now.occasion == "returned" and now.away_ms >= DAY and {"time": Duration(now.away_ms // DAY * DAY)}


def _recounting(now: Moment) -> Finding:
    return {"day": now.tiding.day, "news": now.tiding.news} if now.tiding and now.tiding.news else False


def _uneventful(now: Moment) -> Finding:
    return {"day": now.tiding.day} if now.tiding and not now.tiding.news else False


SITUATIONS: dict[str, Situation] = {
    # The occasion
    "patted": _among(lambda now: now.occasion, "patted", weight=3),
    **{touch: _among(lambda now: now.occasion, touch) for touch in ("stroked", "poked", "lifted")},
    **{f"gift_{taste}": _gift(taste) for taste in get_args(Taste)},
    **{item: _among(lambda now: now.gift, item) for item in COMPANIONS.gifts},
    "chatting": Situation(_chatting),
    "returned": _among(lambda now: now.occasion, "returned"),
    "long_away": Situation(_long_away, 3 * NEWS),
    "recounting": Situation(_recounting),
    "uneventful": Situation(_uneventful),
    **{name: _among(lambda now: now.hour, *hours) for name, hours in HOURS.items()},
    **{term: _among(lambda now: now.season, term, weight=2) for term in TERMS},
    **{festival: _among(lambda now: now.season, festival, weight=3 * NEWS) for festival in FESTIVALS},
    # The speaker
    **{
        name: _among(lambda now: now.speaker, number, weight=3)
        for name, number in zip(FOUNDER_ROLES, FOUNDER_IDS, strict=True)
    },
    "founder": _among(lambda now: now.speaker, *FOUNDER_IDS),
    **{
        each.id: _among(lambda now: temperament_of(now.speaker).id, each.id, weight=3)
        for each in TEMPERAMENTS
    },
    **{name: _fondness(level) for name, level in FONDNESS.items()},
    "echo": Situation(lambda now: now.speaker not in now.sect.roster),
    **{pose: _trait(pose_of, pose, 2) for pose in get_args(DutyPose)},
    **{element: _trait(lambda one: one.element, element) for element in get_args(Element)},
    **{name: _trait(lambda one: one.grade, grade) for grade, name in enumerate(GRADE_NAMES)},
    "working": _post(),
    "suited": _post(suited=True),
    "unsuited": _post(suited=False),
    "studying": _trait(lambda one: one.duty, "study"),
    "secluded": _trait(lambda one: one.duty, "seclusion"),
    "favourite": _trait(lambda one: one.favourite, True),
    "glad": _own(lambda _, one: mood_step(one) >= len(MOODS) // 2),
    "carefree": _trait(mood_step, len(MOODS) - 1),
    "bonded": _friend(together=True),
    "parted": _friend(together=False),
    "newcomer": _own(lambda sect, one: one.id not in FOUNDER_IDS and sect.now - one.joined < HOUR, NEWS),
    "heir": _own(lambda _, one: one.legacy is not None and {"giver": name_of(one.legacy.giver)}),
    "nearly_ready": _own(_nearly_ready, NEWS),
    "ready": _own(lambda sect, one: one in ready_disciples(sect) and {"stage": stage_name(one.stage)}, NEWS),
    "recovering": _own(lambda sect, one: one.rests_until > sect.now, 2 * NEWS),
    "perfected": _trait(lambda one: one.stage, LAST_STAGE, NEWS),
    # The sect
    **{realm.id: _among(lambda now: now.sect.state.realm, number) for number, realm in REALMS.items()},
    "heavens": Situation(lambda now: now.sect.state.heaven > 0),
    "first_day": Situation(lambda now: now.game.now < DAY),
    "old_sect": Situation(lambda now: now.game.now >= OLD and {"days": now.game.now // DAY}),
    "crowded": Situation(lambda now: len(now.sect.roster) >= CROWD),
    "stewards": Situation(lambda now: any(each.on for each in now.game.automation.stewards.values())),
    "founder_gone": Situation(_founder_gone),
    "boosted": Situation(lambda now: boost_left(now.sect) > 0),
    "short": _shortage(_is_scarce),
    "set_aside": _shortage(lambda _, worst: worst.cause in ("saving", "earmarked")),
    "store_empty": _shortage(lambda sect, worst: worst.cause != "draining" and sect.held(worst.item) < 1),
    "draining": _shortage(_is_running_low),
    "affordable": Situation(_affordable, 2),
    "saving": Situation(lambda now: best_offer(now.game).offer.wait != 0),
    "gate_open": Situation(lambda now: "ceremony" in now.ready, NEWS),
    "seat_free": _waits("seat"),
    "technique_waiting": _waits("technique"),
    # Its luck
    "spin_waiting": _waits("spin"),
    "chest_waiting": _waits("chest"),
    "tale_waiting": _waits("tale"),
    "expedition_out": Situation(_traveller, 2),
    "furnace_lit": Situation(lambda now: bool(now.game.fate.state.firings)),
    "lucky": Situation(_lucky, NEWS),
    "streak": Situation(lambda now: any(stake.wins > 1 for stake in now.game.fate.state.stakes), NEWS),
    **{f"{game.id}_won": _won_today(game.id) for game in SIDE_GAMES},
}
