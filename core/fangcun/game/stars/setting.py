"""Echoes come to wait, are set on stars and finish constellations. Setting an echo never spends it."""

from msgspec.structs import replace

from fangcun.content.fate.fate import Bounty
from fangcun.content.realms.realms import LAST_REALM
from fangcun.content.stars.stars import MANSIONS, STAR_RULES, SYMBOLS, Mansion
from fangcun.fate import prizes
from fangcun.fate.prize_worth import Terms
from fangcun.game.openings import Opened
from fangcun.game.stars import light
from fangcun.game.stars.state import Constellation, Keeper
from fangcun.game.subsystems import Subsystems
from fangcun.kernel.checks import require, require_known
from fangcun.kernel.clock import MINUTE
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Refused, excerpt, message
from fangcun.kernel.records import Command, Event
from fangcun.sect.disciples.names import check_full_name
from fangcun.sect.disciples.roster import honoured_for_ever
from fangcun.sect.state import Honoured

_TIMER = "star_echo"

feature = Feature[Subsystems]()


class SetEcho(Command, tag="set_echo"):
    """Set the waiting echo of disciple number `echo` on a star of a mansion. Stars count from 0."""

    echo: int
    mansion: str
    star: int


class EchoSet(Event, tag="echo_set"):
    mansion: str
    light: int


class MansionFinished(Event, tag="mansion_finished"):
    mansion: str

    def headline(self) -> Message:
        key = f"mansion.{self.mansion}"
        return message("stars.event.mansion", name=Message(key), lore=Message(f"{key}.lore"))


class SymbolFinished(Event, tag="symbol_finished"):
    symbol: str

    def headline(self) -> Message:
        key = f"symbol.{self.symbol}"
        return message("stars.event.symbol", name=Message(key), lore=Message(f"{key}.lore"))


def bounty(game: Subsystems, shine: int) -> Bounty:
    """What setting an echo with this much light pays."""
    minutes = round(shine * STAR_RULES.minutes_a_light[game.sect.state.realm == LAST_REALM])
    return Bounty(qi=shine * STAR_RULES.qi_minutes_a_light, insight=minutes, training=minutes)


def next_echo_in(game: Subsystems) -> int | None:
    """None while as many wait as can."""
    return game.fate.time_left(_TIMER)


@feature.command(SetEcho)
def set_echo(game: Subsystems, command: SetEcho) -> None:
    state = game.state.stars
    echo = next((each for each in state.waiting if each.id == command.echo), None)
    if echo is None:
        raise Refused("stars.refused.not_waiting")
    if command.mansion not in MANSIONS:
        raise Refused("stars.refused.no_mansion", id=excerpt(command.mansion, 80))
    mansion = MANSIONS[command.mansion]
    if command.star not in light.open_stars(game).get(mansion.id, ()):
        raise Refused("stars.refused.star_closed", name=Message(f"mansion.{mansion.id}"))

    shine = light.light_at(mansion, light.roots(state, mansion), command.star, echo.element)
    state.waiting.remove(echo)
    begun = state.sky.setdefault(mansion.id, Constellation([None] * len(mansion.stars)))
    begun.keepers[command.star] = Keeper(echo.id, echo.name, echo.element, echo.grade, game.now)
    prizes.pay(game.fate, bounty(game, shine), Terms())
    game.world.report(EchoSet(mansion.id, shine))
    if all(begun.keepers):
        begun.best = max(begun.best, light.light_of(mansion, light.roots(state, mansion)))
        if begun.finished is None:
            _finish(game, mansion)
        _publish(game)
    _await_next(game)


def _finish(game: Subsystems, mansion: Mansion) -> None:
    game.state.stars.sky[mansion.id].finished = game.now
    prizes.pay(game.fate, STAR_RULES.mansion_pays, Terms())
    game.world.report(MansionFinished(mansion.id))
    if mansion.symbol in light.finished_symbols(game.state.stars):
        prizes.pay(game.fate, STAR_RULES.symbol_pays, Terms())
        game.world.report(SymbolFinished(mansion.symbol))


@feature.reaction(Opened)
def _begin(game: Subsystems, event: Opened) -> None:
    if event.opening == "stars":
        for _ in range(STAR_RULES.waiting):
            _call_echo(game)
        _await_next(game)


@feature.timer(_TIMER)
def _arrive(game: Subsystems, _: str) -> None:
    _call_echo(game)
    _await_next(game)


def _call_echo(game: Subsystems) -> None:
    """Call one who has no star yet: those whom the player cared for first, and then the latest to ascend."""
    state, sect = game.state.stars, game.sect
    called = {each.id for each in state.waiting}
    called.update(each.id for begun in state.sky.values() for each in begun.keepers if each)
    free = [each for each in sect.state.honour_roll if each.id not in called]
    if free and len(state.waiting) < STAR_RULES.waiting:
        state.waiting.append(_likeness(max(free, key=lambda who: (honoured_for_ever(sect, who), who.left))))


def _likeness(who: Honoured) -> Honoured:
    """A copy in their own robes, so that nothing done to the roll of honour reaches the chart."""
    return replace(who, name=replace(who.name), look=replace(who.look, outfit=None))


@feature.opener
def _await_next(game: Subsystems) -> None:
    has_room = len(game.state.stars.waiting) < STAR_RULES.waiting
    if has_room and "stars" in game.state.record.openings and next_echo_in(game) is None:
        minutes = STAR_RULES.arrival_minutes[game.sect.state.realm == LAST_REALM]
        game.fate.start_timer(_TIMER, minutes * MINUTE)


@feature.opener
def _publish(game: Subsystems) -> None:
    state = game.state.stars
    mansions = [
        light.boon(MANSIONS[each], state.sky[each].best).modifier(Message(f"mansion.{each}"))
        for each in light.finished_mansions(state)
    ]
    symbols = [
        SYMBOLS[each].boon.modifier(Message(f"symbol.{each}")) for each in light.finished_symbols(state)
    ]
    game.world.modifiers.replace("stars", [*mansions, *symbols])


@feature.check
def _check(game: Subsystems) -> None:
    state = game.state.stars
    require_known(state.sky, MANSIONS, "stars.sky")
    for mansion, begun in state.sky.items():
        require(len(begun.keepers) == len(MANSIONS[mansion].stars), "stars.sky")
        require(all(begun.keepers) == (begun.finished is not None), "stars.sky")
        for keeper in filter(None, begun.keepers):
            check_full_name(keeper.name, "stars.sky")
    require(len({each.id for each in state.waiting}) == len(state.waiting), "stars.waiting")
    for echo in state.waiting:
        check_full_name(echo.name, "stars.waiting")
        require(echo.look.outfit is None, "stars.waiting")
