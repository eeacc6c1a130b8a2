"""The `Sect` object that every rule of the sect works on: its saved state, the world, and shared caches."""

import functools
from collections.abc import Callable, Iterator, Mapping
from decimal import Decimal
from typing import NamedTuple

from fangcun.content.halls.halls import HALL_RECIPES, HALLS, Hall
from fangcun.content.halls.mountains import PLOTS
from fangcun.content.production.crafts import Recipe
from fangcun.content.realms.realms import REALMS
from fangcun.kernel.messages import Amount, Message, Refused, message
from fangcun.kernel.modifiers import ALL, Scopes
from fangcun.kernel.numbers import ONE, ZERO
from fangcun.kernel.stock import Stock
from fangcun.kernel.world import World
from fangcun.sect.caches import Caches
from fangcun.sect.flows.records import Flows
from fangcun.sect.spending import Spending
from fangcun.sect.state import Disciple, Duty, HallState, SectState

UNLOCK = "unlock"
"""Open mechanisms are published as modifiers under this name. It is not a stat that content may change."""


class BoostEnd(NamedTuple):
    time: int
    factor: Decimal
    """Income is divided by this from then on."""


class Sect:
    def __init__(self, world: World, state: SectState) -> None:
        self.world = world
        self.state = state
        self.modifiers = world.modifiers
        self.roster = {disciple.id: disciple for disciple in state.disciples}
        self.cache = Caches(stale_disciples=set(self.roster), stale_staff=set(state.halls))
        self.spending = Spending()
        self.boost_ends: Callable[[], list[BoostEnd]] = list
        """Lists when each running boost ends. The game sets this, because most boosts belong to fate."""
        self.travellers_from: Callable[[str], list[int]] = lambda post: []
        """Lists who will come back to a post from an expedition. The game sets this too."""
        self._qi_ahead: tuple[int, list[Stock]] = (-1, [])

    @property
    def flows(self) -> Flows:
        return self.cache.flows

    @property
    def now(self) -> int:
        return self.world.state.now

    @property
    def qi(self) -> Decimal:
        return self.state.qi.at(self.world.state.now)

    @property
    def cultivation(self) -> Decimal:
        return self.state.cultivation.at(self.now)

    @property
    def insight(self) -> Decimal:
        return self.state.insight.at(self.now)

    def has(self, mechanism: str) -> bool:
        """Whether something from the table of unlocks or of openings is open."""
        return self.modifiers.any_in(UNLOCK, mechanism)

    def stat(self, stat: str, base: Decimal = ONE) -> Decimal:
        """A stat of the whole sect."""
        return self.modifiers.value_of_whole(stat, self.cache.sect_scopes or self.scopes(), base)

    def scopes(self) -> Scopes:
        """The scopes for stats of the whole sect.

        They include each built hall, so its bonuses count once it stands.
        """
        if self.cache.sect_scopes is None:
            self.cache.sect_scopes = (ALL, *(f"hall:{hall.id}" for hall, _ in self.built()))
        return self.cache.sect_scopes

    def hall_scopes(self, hall_id: str) -> Scopes:
        if hall_id not in self.cache.hall_scopes:
            hall, built = HALLS[hall_id], self.state.halls.get(hall_id)
            self.cache.hall_scopes[hall_id] = (
                ALL,
                f"realm:{hall.realm}",
                f"element:{hall.element}",
                f"school:{hall.school}",
                "kind:crafting" if HALL_RECIPES[hall_id][0].inputs else "kind:gathering",
                f"terrace:{PLOTS[built.plot if built else hall.plot].terrace}",
                f"hall:{hall_id}",
            )
        return self.cache.hall_scopes[hall_id]

    def recipe_scopes(self, recipe: Recipe) -> Scopes:
        known = self.cache.recipe_scopes
        if recipe.id not in known:
            known[recipe.id] = (*self.hall_scopes(recipe.hall), f"tier:{recipe.tier}", f"recipe:{recipe.id}")
        return known[recipe.id]

    def personal(self, stat: str, disciple: Disciple, base: Decimal = ONE) -> Decimal:
        """A stat of one disciple."""
        scopes = _scopes_of(disciple.element, disciple.grade, disciple.duty, disciple.stage, disciple.id)
        return self.modifiers.value(stat, scopes, base)

    def level(self, hall: str) -> int:
        """A hall's level, or 0 if it is not built."""
        built = self.state.halls.get(hall)
        return built.level if built else 0

    def built(self) -> Iterator[tuple[Hall, HallState]]:
        """The built halls, in the order of the halls' table. The order in the save must never matter."""
        halls = self.state.halls
        return iter([(hall, halls[name]) for name, hall in HALLS.items() if name in halls])

    def built_hall(self, hall_id: str) -> HallState:
        if hall_id not in self.state.halls:
            raise Refused("refused.hall_not_built", hall=hall_name(known_hall(hall_id).id))
        return self.state.halls[hall_id]

    def disciple(self, number: int) -> Disciple:
        if number not in self.roster:
            raise Refused("refused.no_such_disciple", id=number)
        return self.roster[number]

    def is_companion(self, number: int) -> bool:
        return number in [each.id for each in self.state.companions]

    def workers(self, hall: str) -> list[Disciple]:
        return [disciple for disciple in self.state.disciples if disciple.hall == hall]

    def stock(self, item: str) -> Stock:
        """An item's stock, for reading only. Change it through `add_items` or `pay`."""
        return self.state.items.get(item) or Stock()

    def held(self, item: str) -> Decimal:
        stock = self.state.items.get(item)
        return stock.at(self.world.state.now) if stock else ZERO

    def add_items(self, items: Mapping[str, Decimal]) -> None:
        for item, count in items.items():
            self.state.items.setdefault(item, Stock()).add(self.now, count)
            self.cache.stale_items.add(item)

    def add_qi(self, amount: Decimal) -> None:
        self.state.qi.add(self.now, amount)

    def pay(self, qi: Decimal = ZERO, items: Mapping[str, Decimal] | None = None) -> None:
        """Pay qi and items. If anything is short, raise `Refused` and take nothing."""
        items = items or {}
        if qi > self.qi:
            raise short_of(message("currency.qi"), qi, self.qi)
        for item, count in items.items():
            if count > self.held(item):
                raise short_of(item_name(item), count, self.held(item).to_integral_value("ROUND_DOWN"))
        if qi:
            self.add_qi(-qi)
            self.spending.record("qi", qi)
        self.add_items({item: -count for item, count in items.items()})
        for item, count in items.items():
            self.spending.record(f"item:{item}", count)

    def wait_for(self, qi: Decimal = ZERO, items: Mapping[str, Decimal] | None = None) -> int | None:
        """Milliseconds until a price can be paid at present rates, or None for never.

        It allows for boosts ending.
        """
        longest = self._wait_for_qi(qi)
        for item, count in (items or {}).items():
            wait = self.stock(item).wait_for(self.now, count)
            if wait is None or longest is None:
                return None
            longest = max(longest, wait)
        return longest

    def qi_at(self, time: int) -> Decimal:
        """The qi that the sect will have at a later time, if nothing changes except that boosts end."""
        stocks = (stock for stock in reversed(self._qi_after_boosts()) if stock.since <= time)
        return next(stocks, self.state.qi).at(time)

    def _wait_for_qi(self, qi: Decimal) -> int | None:
        if self.qi >= qi:
            return 0
        stocks = (stock for stock in reversed(self._qi_after_boosts()) if stock.amount < qi)
        return next(stocks, self.state.qi).wait_for(self.now, qi)

    def _qi_after_boosts(self) -> list[Stock]:
        """The stock of qi as it will stand when each boost ends. It is kept until the sect changes."""
        if self._qi_ahead[0] != self.cache.revision:
            stocks = [self.state.qi]
            for time, factor in self.boost_ends():
                stocks.append(Stock(stocks[-1].at(time), stocks[-1].rate / factor, time))
            self._qi_ahead = self.cache.revision, stocks[1:]
        return self._qi_ahead[1]


def disciple_scopes(disciple: Disciple, duty: Duty | None = None) -> Scopes:
    """The scopes that a disciple falls in, or would fall in with another `duty`."""
    return _scopes_of(disciple.element, disciple.grade, duty or disciple.duty, disciple.stage, disciple.id)


@functools.lru_cache(maxsize=512)
def _scopes_of(element: str, grade: int, duty: Duty, stage: int, number: int) -> Scopes:
    return (ALL, f"root:{element}", f"grade:{grade}", f"duty:{duty}", f"stage:{stage}", f"disciple:{number}")


def known_hall(hall_id: str) -> Hall:
    if hall_id not in HALLS:
        raise Refused("refused.no_such_hall", id=hall_id[:80])
    return HALLS[hall_id]


def short_of(what: Message, need: Decimal, have: Decimal) -> Refused:
    return Refused("refused.short_of", what=what, need=Amount(need, price=True), have=Amount(have))


def hall_name(hall: str) -> Message:
    return Message(f"hall.{hall}")


def item_name(item: str) -> Message:
    return Message(f"item.{item}")


def realm_name(realm: int) -> Message:
    return Message(f"realm.{REALMS[realm].id}")
