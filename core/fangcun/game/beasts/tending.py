"""What a hatched beast is called, which hall it tends, the habit that it takes, and what its hearts give."""

from decimal import Decimal

from fangcun.content.beasts.beasts import BEAST_RULES, SPECIES
from fangcun.game.beasts.hearts import Judge, moved, posts
from fangcun.game.beasts.state import Beast
from fangcun.game.subsystems import Subsystems
from fangcun.kernel.checks import require, require_known
from fangcun.kernel.clock import HOUR
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Refused, excerpt
from fangcun.kernel.modifiers import Modifier
from fangcun.kernel.records import Command, Event
from fangcun.sect.halls.layout import HallMoved
from fangcun.sect.halls.levels import LevelsBought
from fangcun.sect.production.recipes import RecipesSet
from fangcun.text.player_text import check_stored_name, clean_name

LONGEST_NAME = 12

feature = Feature[Subsystems]()


class SendBeast(Command, tag="send_beast"):
    """Have a beast tend a hall, at no cost. A beast that is already there trades places with it."""

    beast: str
    hall: str


class ChooseHabit(Command, tag="choose_habit"):
    beast: str
    liking: str


class NameBeast(Command, tag="name_beast"):
    """An empty or invisible name gives it back the name of its species."""

    beast: str
    name: str


def hatched(game: Subsystems, beast: str) -> Beast:
    if beast not in game.state.beasts.hatched:
        raise Refused("beasts.refused.not_hatched", id=excerpt(beast, 80))
    return game.state.beasts.hatched[beast]


def beast_name(game: Subsystems, beast: str) -> Message | str:
    return game.state.beasts.hatched[beast].name or Message(f"beast.{beast}")


def grows_in(game: Subsystems, beast: Beast) -> int:
    """Milliseconds until it is grown, or 0 if it is."""
    return max(0, beast.hatched + BEAST_RULES.grow_hours * HOUR - game.now)


def can_take_habit(game: Subsystems, beast: Beast) -> bool:
    return beast.habit is None and not grows_in(game, beast) and game.sect.has("beast_habits")


@feature.command(SendBeast)
def send(game: Subsystems, command: SendBeast) -> None:
    hatched(game, command.beast)
    game.sect.built_hall(command.hall)
    halls = {beast: hall for hall, beast in moved(posts(game), command.beast, command.hall).items()}
    for beast, each in game.state.beasts.hatched.items():
        each.hall = halls.get(beast)
    _publish(game)


@feature.command(ChooseHabit)
def choose_habit(game: Subsystems, command: ChooseHabit) -> None:
    beast = hatched(game, command.beast)
    name = beast_name(game, command.beast)
    if beast.habit:
        raise Refused("beasts.refused.has_habit", name=name)
    if not can_take_habit(game, beast):
        raise Refused("beasts.refused.too_young", name=name)
    if command.liking not in SPECIES[command.beast].habits:
        raise Refused("beasts.refused.no_such_habit", name=name, id=excerpt(command.liking, 80))
    beast.habit = command.liking
    _publish(game)


@feature.command(NameBeast)
def name_beast(game: Subsystems, command: NameBeast) -> None:
    beast = hatched(game, command.beast)
    beast.name = clean_name(command.name, LONGEST_NAME)


def _look_around_again(game: Subsystems, _: Event) -> None:
    _publish(game)


feature.reaction(HallMoved)(_look_around_again)
feature.reaction(RecipesSet)(_look_around_again)


@feature.reaction(LevelsBought)
def _meet_a_new_neighbour(game: Subsystems, bought: LevelsBought) -> None:
    if bought.level == bought.count:
        _publish(game)


@feature.opener
def _publish(game: Subsystems) -> None:
    if not (tended := posts(game)):
        return
    judge, source = Judge(game), Message("source.beasts")
    hearts = {hall: Decimal(judge.hearts(tended, hall)) for hall in sorted(tended)}
    bonuses: list[Modifier] = [
        effect.scaled(count).modifier(source, f"hall:{hall}")
        for hall, count in hearts.items()
        for effect in BEAST_RULES.for_hall
    ]
    bonuses += [
        effect.scaled(Decimal(sum(hearts.values()))).modifier(source) for effect in BEAST_RULES.for_sect
    ]
    game.world.modifiers.replace("beasts", bonuses)


@feature.check
def _check(game: Subsystems) -> None:
    beasts = game.state.beasts.hatched
    require_known(beasts, SPECIES, "beasts.hatched")
    halls = [each.hall for each in beasts.values() if each.hall is not None]
    require_known(halls, game.sect.state.halls, "beasts.hatched")
    require(len(set(halls)) == len(halls), "beasts.hatched")
    for beast, each in beasts.items():
        check_stored_name(each.name, LONGEST_NAME)
        require(each.hatched <= game.now and each.habit in (None, *SPECIES[beast].habits), "beasts.hatched")
