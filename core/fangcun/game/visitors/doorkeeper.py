"""The doorkeeper sees to visitors whom the player does not, for a small share.

He hands their thanks over in one lump for each round of visitors, since paying every disciple for each one
would make time away slow to catch up.
"""

from fangcun.content.visitors.visitors import REGULARS, VISITING
from fangcun.game.subsystems import Subsystems
from fangcun.game.visitors import offers, stories
from fangcun.kernel.clock import HOUR
from fangcun.sect.sect import Sect


def thanks_for(sect: Sect, visitors: int) -> int:
    """The milliseconds of both clocks that he gets from so many visitors."""
    return offers.whole_seconds(offers.full_worth(sect) * VISITING.doorkeeper_share * visitors)


def make_room(game: Subsystems) -> None:
    """If the bench is full, see to whoever has waited longest. One with a chapter to tell is let wait."""
    state = game.state.visitors
    patience = game.now - VISITING.chapter_waits_hours * HOUR
    while len(state.waiting) >= VISITING.most_waiting:
        queue = state.in_order()
        _see_to(game, min(queue, key=lambda each: each in REGULARS and state.waiting[each] > patience))


def _see_to(game: Subsystems, visitor: str) -> None:
    state = game.state.visitors
    del state.waiting[visitor]
    state.seen_to += 1
    state.unpaid.append(visitor)
    if visitor in REGULARS:
        stories.tell(game, REGULARS[visitor])
    if len(state.unpaid) >= VISITING.doorkeeper_round:
        ms = thanks_for(game.sect, len(state.unpaid))
        state.unpaid = []
        offers.pay_clock(game.sect, "insight", ms)
        offers.pay_clock(game.sect, "training", ms)
