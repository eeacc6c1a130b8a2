"""The sect's state joined to the world, with the caches that its rules share."""

from collections.abc import Iterator, Mapping
from decimal import Decimal

from fangcun.content.halls import HALLS, Hall
from fangcun.kernel.messages import Amount, Message, Refused, message
from fangcun.kernel.numbers import ZERO
from fangcun.kernel.stock import Stock
from fangcun.kernel.world import World
from fangcun.sect.flows import Flows, Job
from fangcun.sect.state import Disciple, HallState, SectState


class Sect:
    def __init__(self, world: World, state: SectState) -> None:
        self.world = world
        self.state = state
        self.modifiers = world.modifiers
        # Caches: never saved, and rebuilt by sect/settling.py from whatever is marked stale.
        self.jobs: list[Job] | None = None
        self.flows = Flows()
        self.floors: dict[str, Decimal] = {}
        self.stale_flows = True
        self.stale_items: set[str] = set()
        self.stale_staff: set[str] = set(state.halls)

    @property
    def now(self) -> int:
        return self.world.state.now

    @property
    def qi(self) -> Decimal:
        return self.state.qi.at(self.now)

    @property
    def cultivation(self) -> Decimal:
        return self.state.cultivation.at(self.now)

    def level(self, hall: str) -> int:
        """0 for a hall that is not built."""
        built = self.state.halls.get(hall)
        return built.level if built else 0

    def built(self) -> Iterator[tuple[Hall, HallState]]:
        """The standing halls, in the order of the content and never of the save."""
        halls = self.state.halls
        return ((hall, halls[hall.id]) for hall in HALLS.values() if hall.id in halls)

    def built_hall(self, hall_id: str) -> HallState:
        if hall_id not in self.state.halls:
            raise Refused("refused.hall_not_built", hall=hall_name(known_hall(hall_id).id))
        return self.state.halls[hall_id]

    def disciple(self, number: int) -> Disciple:
        for disciple in self.state.disciples:
            if disciple.id == number:
                return disciple
        raise Refused("refused.no_such_disciple", id=number)

    def workers(self, hall: str) -> list[Disciple]:
        return [disciple for disciple in self.state.disciples if disciple.hall == hall]

    def stock(self, item: str) -> Stock:
        """To read. Change an item through `add_items` or `pay`."""
        return self.state.items.get(item) or Stock()

    def held(self, item: str) -> Decimal:
        return self.stock(item).at(self.now)

    def add_items(self, items: Mapping[str, Decimal]) -> None:
        for item, count in items.items():
            self.state.items.setdefault(item, Stock()).add(self.now, count)
            self.stale_items.add(item)

    def pay(self, qi: Decimal = ZERO, items: Mapping[str, Decimal] | None = None) -> None:
        """Take a price, or refuse and take nothing."""
        items = items or {}
        if qi > self.qi:
            raise short_of(message("currency.qi"), qi, self.qi)
        for item, count in items.items():
            if count > self.held(item):
                raise short_of(item_name(item), count, self.held(item).to_integral_value("ROUND_DOWN"))
        if qi:
            self.state.qi.add(self.now, -qi)
        self.add_items({item: -count for item, count in items.items()})

    def wait_for(self, qi: Decimal = ZERO, items: Mapping[str, Decimal] | None = None) -> int | None:
        """Milliseconds until a price can be paid at present rates; None if it never can."""
        longest = self.state.qi.wait_for(self.now, qi)
        for item, count in (items or {}).items():
            wait = self.stock(item).wait_for(self.now, count)
            if wait is None or longest is None:
                return None
            longest = max(longest, wait)
        return longest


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
