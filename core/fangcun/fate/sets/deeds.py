"""What the knacks of set talismans do. Each deed returns whether it found anything to do."""

from collections.abc import Callable, Iterable
from decimal import Decimal

from fangcun.content.fate.fate import Bounty
from fangcun.content.fate.pieces import PIECE_KINDS
from fangcun.content.fate.sets import Deed
from fangcun.fate import prizes, talismans
from fangcun.fate.fate import Fate
from fangcun.fate.prize_worth import Terms, goods_won, recipes_to_win_from
from fangcun.fate.talisman_levels import copies_for_next_level
from fangcun.kernel.clock import MINUTE
from fangcun.sect.disciples.training import LAST_STAGE, add_training

_AN_HOUR = Decimal(60)


def _pay(fate: Fate, bounty: Bounty) -> bool:
    return bool(prizes.pay(fate, bounty, Terms()))


def _restock(fate: Fate, minutes: int) -> bool:
    """Give the item of which the fewest hours' output is in store."""
    sect = fate.sect
    made = [each for each in recipes_to_win_from(sect) if goods_won(sect, each, _AN_HOUR)]
    if not made:
        return False
    scarcest = min(made, key=lambda each: (sect.held(each.output) / goods_won(sect, each, _AN_HOUR), each.id))
    sect.add_items({scarcest.output: goods_won(sect, scarcest, Decimal(minutes))})
    return True


def _tutor(fate: Fate, minutes: int) -> bool:
    pupils = [each for each in fate.sect.state.disciples if each.stage < LAST_STAGE]
    if pupils:
        add_training(fate.sect, min(pupils, key=lambda each: each.training.at(fate.now)), minutes * MINUTE)
    return bool(pupils)


def _wake(fate: Fate, _: int) -> bool:
    resting = [each for each in fate.sect.state.disciples if each.rests_until > fate.now]
    for disciple in resting:
        disciple.rests_until = fate.now
        fate.sect.cache.stale_disciples.add(disciple.id)
    return bool(resting)


def _move_timers(fate: Fate, timers: Iterable[str], minutes: int) -> bool:
    running = {timer: left for timer in timers if (left := fate.time_left(timer)) is not None}
    for timer, left in running.items():
        fate.start_timer(timer, left + minutes * MINUTE)
    return bool(running)


def _polish(fate: Fate, _: int) -> bool:
    """Raise the plainest chest in hand by a tier."""
    chests = fate.purse.chests
    tier = next((tier for tier, count in enumerate(chests[:-1]) if count), None)
    if tier is None:
        return False
    chests[tier] -= 1
    chests[tier + 1] += 1
    return True


def _copy(fate: Fate, _: int) -> bool:
    """Add a copy to the equipped talisman that has the fewest."""
    worn = (fate.state.talismans[each] for each in fate.state.equipped)
    growing = [each for each in worn if copies_for_next_level(each)]
    if growing:
        min(growing, key=lambda each: each.copies).copies += 1
        talismans.publish(fate)
    return bool(growing)


def _grind(fate: Fate, pinches: int) -> bool:
    fate.state.sets.cinnabar += pinches
    return True


DEEDS: dict[Deed, Callable[[Fate, int], bool]] = {
    "qi": lambda fate, minutes: _pay(fate, Bounty(qi=minutes)),
    "goods": lambda fate, minutes: _pay(fate, Bounty(goods=minutes)),
    "surge": lambda fate, minutes: _pay(fate, Bounty(surge=minutes)),
    "insight": lambda fate, minutes: _pay(fate, Bounty(insight=minutes)),
    "mood": lambda fate, points: _pay(fate, Bounty(mood=points)),
    "scarce": _restock,
    "tutor": _tutor,
    "wake": _wake,
    "furnace": lambda fate, minutes: _move_timers(fate, (f"firing:{each}" for each in PIECE_KINDS), -minutes),
    "pills": lambda fate, minutes: _move_timers(
        fate, (f"pill:{each.id}" for each in fate.state.taken), minutes
    ),
    "chest": lambda fate, minutes: _move_timers(fate, ["chest"], -minutes),
    "token": lambda fate, minutes: _move_timers(fate, ["token"], -minutes),
    "polish": _polish,
    "copy": _copy,
    "cinnabar": _grind,
}
