"""One order given to many disciples at once."""

from typing import Annotated, Literal

from msgspec import Meta

from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Refused
from fangcun.kernel.records import Command
from fangcun.sect.disciples.duties import Assign, assign, vacancy
from fangcun.sect.disciples.growth import TemperRoot, temper_root
from fangcun.sect.disciples.roster import Ascend, SetFavourite, ascend, set_favourite
from fangcun.sect.disciples.training import BreakThrough, break_through
from fangcun.sect.sect import Sect
from fangcun.sect.settling import settle

Order = Literal[
    "work", "study", "seclusion", "break_through", "temper_root", "ascend", "favourite", "unfavourite"
]

feature = Feature[Sect]()


class OrderMany(Command, tag="order_many"):
    """Give one order to each disciple who can follow it. If none can, it is refused with the first reason."""

    disciples: Annotated[list[int], Meta(max_length=1000)]
    order: Order


@feature.command(OrderMany)
def order_many(sect: Sect, command: OrderMany) -> None:
    refusals: list[Refused] = []
    numbers = dict.fromkeys(command.disciples)
    for number in numbers:
        try:
            _give(sect, number, command.order)
        except Refused as refusal:
            refusals.append(refusal)
        else:
            settle(sect)
    if refusals and len(refusals) == len(numbers):
        raise refusals[0]


def _give(sect: Sect, number: int, order: Order) -> None:
    match order:
        case "work":
            hall = sect.disciple(number).hall or vacancy(sect)
            if hall is None:
                raise Refused("refused.all_halls_full")
            assign(sect, Assign(number, hall))
        case "study" | "seclusion":
            assign(sect, Assign(number, duty=order))
        case "break_through":
            break_through(sect, BreakThrough(number))
        case "temper_root":
            temper_root(sect, TemperRoot(number))
        case "ascend":
            ascend(sect, Ascend(number))
        case "favourite" | "unfavourite":
            set_favourite(sect, SetFavourite(number, order == "favourite"))
