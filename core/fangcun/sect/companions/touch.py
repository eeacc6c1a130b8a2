"""Touches and gifts. They change no rate, and the first of each kind shows how a companion takes it."""

from decimal import Decimal
from typing import Literal, get_args

from fangcun.content.companions.companions import COMPANIONS, TouchKind
from fangcun.content.production.crafts import MAKERS
from fangcun.kernel.checks import require_known
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Refused
from fangcun.kernel.numbers import ONE, ZERO
from fangcun.kernel.records import Command, Event
from fangcun.sect.companions.affection import touch_gain, update
from fangcun.sect.companions.circle import companion_of, find_companion, temperament_of
from fangcun.sect.sect import Sect, item_name
from fangcun.sect.state import Companion

Taste = Literal["loved", "liked", "disliked"]
TOUCHES: tuple[TouchKind, ...] = get_args(TouchKind)

feature = Feature[Sect]()


class Touch(Command, tag="touch"):
    """Stroke, poke or lift any disciple. Unlike a pat, it gives no boost."""

    disciple: int
    kind: TouchKind


class Give(Command, tag="give"):
    """Give a companion one of the things to eat or drink that the sect makes."""

    disciple: int
    item: str


class Touched(Event, tag="touched"):
    disciple: int
    kind: TouchKind
    affection: int


class GiftGiven(Event, tag="gift_given"):
    disciple: int
    item: str
    taste: Taste
    affection: int


class FavouriteFound(Event, tag="favourite_found"):
    """The player has found a gift or a touch that a companion loves."""

    disciple: int


def taste_for(number: int, thing: str) -> Taste:
    """How a disciple takes a gift or a kind of touch. A dislike costs nothing but a remark."""
    temperament = temperament_of(number)
    if thing in (*temperament.loves, temperament.touch):
        return "loved"
    return "disliked" if thing in temperament.dislikes else "liked"


def is_made(sect: Sect, item: str) -> bool:
    return sect.held(item) >= 1 or any(recipe.id in sect.state.practice for recipe in MAKERS[item])


def can_spare(sect: Sect, item: str) -> bool:
    """Whether one can leave the storehouse without any recipe, reserve or goal ever missing it."""
    earmark = sect.state.earmarks.get(item)
    wanted = max(sect.cache.floors.get(item, ZERO), earmark.claim if earmark else ZERO)
    growing = sect.stock(item).rate > 0 and item not in sect.state.marks
    return growing and sect.held(item) - wanted >= Decimal(COMPANIONS.plenty)


def affection_from(sect: Sect, companion: Companion, thing: str) -> int:
    """What a gift or a kind of touch would add now."""
    return _collected_by(sect, companion, thing) + (0 if thing in companion.tastes else COMPANIONS.discovery)


@feature.command(Touch)
def touch(sect: Sect, command: Touch) -> None:
    companion = find_companion(sect, command.disciple)
    if companion is None:
        sect.disciple(command.disciple)
    gain = _receive(sect, companion, command.kind) if companion else 0
    sect.world.report(Touched(command.disciple, command.kind, gain))


@feature.command(Give)
def give(sect: Sect, command: Give) -> None:
    companion, item = companion_of(sect, command.disciple), command.item
    if item not in COMPANIONS.gifts:
        raise Refused("refused.not_a_gift", id=item[:80])
    if not is_made(sect, item):
        raise Refused("refused.gift_not_made", item=item_name(item))
    if can_spare(sect, item):
        sect.pay(items={item: ONE})
    gain = _receive(sect, companion, item)
    sect.world.report(GiftGiven(companion.id, item, taste_for(companion.id, item), gain))


def _collected_by(sect: Sect, companion: Companion, thing: str) -> int:
    return touch_gain(sect, companion, loved=taste_for(companion.id, thing) == "loved")


def _receive(sect: Sect, companion: Companion, thing: str) -> int:
    gain = affection_from(sect, companion, thing)
    companion.collected += _collected_by(sect, companion, thing)
    if thing not in companion.tastes:
        companion.tastes[thing] = sect.now
        companion.discoveries += COMPANIONS.discovery
        if taste_for(companion.id, thing) == "loved":
            sect.world.report(FavouriteFound(companion.id))
    update(sect, companion)
    return gain


@feature.check
def _check(sect: Sect) -> None:
    for companion in sect.state.companions:
        require_known(companion.tastes, {*TOUCHES, *MAKERS}, "sect.companions")
