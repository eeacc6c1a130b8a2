"""What an order to disciples would do, found on a copy of the game with nothing left to chance."""

from decimal import Decimal
from math import ceil
from typing import NamedTuple

import msgspec

from fangcun.content.common.stats import Effect
from fangcun.content.disciples.disciples import BREAKTHROUGHS, TREE
from fangcun.content.halls.halls import ELEMENTS, Element
from fangcun.game import reviews
from fangcun.game.game import Game
from fangcun.game.previews.preview import Change, Gain, Price, gain_between, memoized, preview, try_out
from fangcun.kernel.modifiers import ALL
from fangcun.sect.bulk_orders import OrderMany
from fangcun.sect.disciples.duties import Assign
from fangcun.sect.disciples.growth import LearnNodes, TemperRoot, root_price
from fangcun.sect.disciples.held_posts import earning_post, share_taken_over
from fangcun.sect.disciples.modifiers import legacy_effect
from fangcun.sect.disciples.roster import Ascend, Recruit, legacy_of, recruit, recruit_price
from fangcun.sect.disciples.training import BreakThrough
from fangcun.sect.sect import Sect

DiscipleCommand = Assign | BreakThrough | LearnNodes | TemperRoot | OrderMany

_FAILURES_TO_BE_SURE = ceil(1 / BREAKTHROUGHS.after_failure)


class OrderOutcome(NamedTuple):
    gain: Gain
    training: Change
    """The combined training rate of the disciples who were given the order."""
    crafting: dict[str, Change]
    """The speed of each hall where one of them works, before or after."""


class AscensionOutcome(NamedTuple):
    gain: Gain
    legacy: Effect
    """The legacy's effect on the heir. If the heir is a new recruit, it is the least that any would get."""
    taken_over: Decimal
    """How much of the post the successors do, from 0 to 1."""


def preview_order(game: Game, command: DiscipleCommand) -> OrderOutcome:
    """Preview an order, assuming that every breakthrough succeeds and that a root's price can be paid.

    Raises `Refused` if the order itself would.
    """
    return memoized(game, (preview_order, msgspec.json.encode(command)), lambda: _try_order(game, command))


def preview_ascension(game: Game, command: Ascend) -> AscensionOutcome:
    key = preview_ascension, msgspec.json.encode(command)
    return memoized(game, key, lambda: _try_ascension(game, command))


def preview_recruit(game: Game, command: Recruit) -> list[Gain]:
    """A candidate's gain. Before there are candidates, one for each root that the recruit may have."""
    grade = command.grade
    if game.sect.state.candidates:
        return [preview(game, command, price=Price(recruit_price(game.sect, grade)))]
    return memoized(game, (preview_recruit, grade), lambda: [_try_recruit(game, grade, e) for e in ELEMENTS])


def _try_order(game: Game, command: DiscipleCommand) -> OrderOutcome:
    named = command.disciples if isinstance(command, OrderMany) else [command.disciple]
    numbers = [number for number in dict.fromkeys(named) if number in game.sect.roster]
    price = None
    if isinstance(command, TemperRoot):
        price = Price(items=root_price(game.sect, game.sect.disciple(command.disciple)) or {})
    after = try_out(game, price=price)
    if isinstance(command, BreakThrough) or (
        isinstance(command, OrderMany) and command.order == "break_through"
    ):
        for number in numbers:
            after.sect.roster[number].failures += _FAILURES_TO_BE_SURE
    after.apply(command)

    sects = game.sect, after.sect
    stayed = [number for number in numbers if number in after.sect.roster]
    halls = [hall for sect in sects for number in stayed if (hall := sect.roster[number].hall)]
    return OrderOutcome(
        gain_between(game, after),
        Change(*(sum((sect.roster[number].training.rate for number in stayed), Decimal()) for sect in sects)),
        {hall: Change(*(_craft_speed(sect, hall) for sect in sects)) for hall in halls},
    )


def _craft_speed(sect: Sect, hall: str) -> Decimal:
    return sect.modifiers.value("craft_speed", sect.hall_scopes(hall))


def _try_ascension(game: Game, command: Ascend) -> AscensionOutcome:
    after, leaver = try_out(game, command), game.sect.disciple(command.disciple)
    node, post = legacy_of(leaver).node, earning_post(leaver)
    heir = after.sect.roster.get(command.heir or 0)
    legacy = (
        legacy_effect(after.sect, heir, node)
        if heir
        else TREE[node].effect.scaled(after.sect.modifiers.value("legacy", (ALL,)))
    )
    taken_over = share_taken_over(after.sect, post) if post else Decimal(1)
    return AscensionOutcome(gain_between(game, after), legacy, taken_over)


def _try_recruit(game: Game, grade: int, element: Element) -> Gain:
    """Repeat the steps of `Game.apply` by hand, so that the root can be set before any rule reads it."""
    after = try_out(game, price=Price(recruit_price(game.sect, grade)))
    recruit(after.sect, Recruit(grade))
    after.sect.state.disciples[-1].element = element
    after.perform()
    reviews.review(after)
    after.perform()
    after.advance(0)
    return gain_between(game, after)
