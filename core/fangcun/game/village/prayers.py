"""Answering a prayer: a tithe of one item's output goes down to the village until the building stands.

The tithe is taken from the yield of the item's recipes, so no stock can pay it and none is touched. It is
measured at every `_CHECK`, and counted at that rate until the next.
"""

from decimal import Decimal

from fangcun.content.production.crafts import ITEMS, RECIPES
from fangcun.content.village.village import BUILDINGS, VILLAGE_RULES
from fangcun.game.subsystems import Subsystems
from fangcun.game.village.growth import finish
from fangcun.game.village.lanterns import free_sites
from fangcun.game.village.state import Works
from fangcun.kernel.checks import require, require_known, require_stocks
from fangcun.kernel.clock import HOUR, MINUTE, SECOND
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Refused, excerpt
from fangcun.kernel.modifiers import Modifier
from fangcun.kernel.numbers import ONE, ZERO
from fangcun.kernel.records import Command
from fangcun.kernel.stock import Stock

_CHECK = 30 * MINUTE
_TRICKLE = Decimal("1e-6")
"""An item of which less is made in a second counts as not made."""

feature = Feature[Subsystems]()


class AnswerPrayer(Command, tag="answer_prayer"):
    """The other prayers go on waiting. A building never moves."""

    building: str
    site: int


def can_answer(game: Subsystems) -> bool:
    state = game.state.village
    return bool(state.prayers and state.works is None and free_sites(game))


def build_time(game: Subsystems) -> int:
    """Milliseconds that the building in hand, or the next one, takes if output stays as it is."""
    return int(VILLAGE_RULES.hours[len(game.state.village.built)] * HOUR)


def tithe_rate(game: Subsystems, item: str) -> Decimal:
    """How much of an item goes, or would go, to the village in a second."""
    made, works = game.sect.flows.made.get(item, ZERO), game.state.village.works
    if works and works.item == item:
        made /= ONE - VILLAGE_RULES.tithe
    return made * VILLAGE_RULES.tithe if made > _TRICKLE else ZERO


def item_for(game: Subsystems, building: str) -> str | None:
    """What the building wants or, if that is not made, the next item that is. None if nothing is made."""
    items = list(ITEMS)
    first = items.index(BUILDINGS[building].wants)
    return next((item for item in items[first:] + items[:first] if tithe_rate(game, item)), None)


def asked_of(game: Subsystems, item: str) -> Decimal:
    return tithe_rate(game, item) * build_time(game) / SECOND


@feature.command(AnswerPrayer)
def answer(game: Subsystems, command: AnswerPrayer) -> None:
    state = game.state.village
    if state.works:
        raise Refused("village.refused.busy", name=Message(f"building.{state.works.building}"))
    if command.building not in state.prayers:
        raise Refused("village.refused.no_such_prayer", id=excerpt(command.building, 80))
    if command.site not in free_sites(game):
        raise Refused("village.refused.no_such_site")
    if (item := item_for(game, command.building)) is None:
        raise Refused("village.refused.nothing_made")
    state.prayers.remove(command.building)
    given = Stock(ZERO, tithe_rate(game, item), game.now)
    state.works = Works(command.building, command.site, item, asked_of(game, item), given)
    _publish(game)
    _schedule(game, state.works)


@feature.timer("tithe", subjects=lambda game: ("",) if game.state.village.works else ())
def _measure(game: Subsystems, _: str) -> None:
    state = game.state.village
    works = state.works
    assert works
    if _wait(game, works) == 0:
        state.works = None
        finish(game, works.building, works.site)
    else:
        works.given.set_rate(game.now, tithe_rate(game, works.item))
        wait = _wait(game, works)
        if wait is None or wait > build_time(game) * VILLAGE_RULES.patience:
            _ask_afresh(game, works)
        _schedule(game, works)
    _publish(game)


def _ask_afresh(game: Subsystems, works: Works) -> None:
    """The goods have all but stopped, so scale the rest to what is made now. The share done is kept."""
    if item := item_for(game, works.building):
        asked, done = asked_of(game, item), works.given.at(game.now) / works.asked
        works.given = Stock(asked * done, tithe_rate(game, item), game.now)
        works.item, works.asked = item, asked


def _wait(game: Subsystems, works: Works) -> int | None:
    """The last second is forgiven, so that rounding cannot leave a crumb to wait for."""
    wait = works.given.wait_for(game.now, works.asked)
    return 0 if wait is not None and wait < SECOND else wait


def _schedule(game: Subsystems, works: Works) -> None:
    wait = _wait(game, works)
    game.world.agenda.set("tithe", game.now + (_CHECK if wait is None else max(1, min(wait, _CHECK))))


@feature.opener
def _publish(game: Subsystems) -> None:
    works, source, kept = game.state.village.works, Message("source.tithe"), ONE - VILLAGE_RULES.tithe
    recipes = [each.id for each in RECIPES.values() if each.output == works.item] if works else []
    game.world.modifiers.replace(
        "village/tithe", [Modifier(source, "yield", f"recipe:{each}", "multiply", kept) for each in recipes]
    )


@feature.check
def _check(game: Subsystems) -> None:
    if works := game.state.village.works:
        require_known([works.item], ITEMS, "village.works")
        require_stocks([works.given], game.now, "village.works")
        require(works.asked > 0 and works.given.rate >= 0 and game.world.agenda.due("tithe"), "village.works")
