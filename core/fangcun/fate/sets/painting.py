"""Duplicates grind into cinnabar, and cinnabar paints the talismans of the set that the player wishes for."""

from fangcun.content.fate.fate import HUGE
from fangcun.content.fate.sets import MEMBERS, SET_RULES, SET_TALISMANS, SETS, SetTalisman
from fangcun.fate import odds
from fangcun.fate.fate import Fate
from fangcun.fate.sets import wearing
from fangcun.fate.sets.state import OwnedSetTalisman
from fangcun.fate.talisman_levels import DrawnTalisman, merge
from fangcun.fate.winnings import HugePrize
from fangcun.kernel.checks import require, require_known
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Refused, excerpt, message
from fangcun.kernel.records import Command, Event

feature = Feature[Fate]()


class WishFor(Command, tag="wish_for"):
    """Wish for a set talisman. With none, the wish is for the next one missing from the newest set."""

    set_talisman: str | None


class SetTalismanFound(Event, tag="set_talisman_found"):
    talisman: str


class SetCompleted(Event, tag="set_completed"):
    talisman_set: str

    def headline(self) -> Message:
        return message("sets.event.completed", name=wearing.set_name(self.talisman_set))


def set_talisman_name(talisman: str) -> Message:
    return Message(f"set_talisman.{talisman}")


def wished(fate: Fate) -> SetTalisman | None:
    """The talisman that the guarantee gives, and whose set is painted. None before any set opens.

    Unless the player chose, it is the commonest one missing from the newest set that lacks any, and then the
    one with the fewest copies.
    """
    state = fate.state.sets
    if state.wish:
        return SET_TALISMANS[state.wish]
    offered = (each for one in reversed(wearing.open_sets(fate)) for each in MEMBERS[one.id])
    copies = {name: owned.copies for name, owned in state.owned.items()}
    return min(offered, key=lambda each: copies.get(each.id, 0), default=None)


def wish_within(fate: Fate) -> int:
    """A new talisman, or the one wished for, is certain within this many paintings."""
    return max(1, SET_RULES.wish_within - fate.state.sets.dry)


def cinnabar_needed(fate: Fate) -> int:
    """The very first painting takes a single duplicate."""
    return SET_RULES.cinnabar if fate.state.sets.owned else 1


def grind(fate: Fate, duplicates: int) -> DrawnTalisman | None:
    """Add a draw's duplicates to the cinnabar, and paint one talisman if there is then enough."""
    state, wish, needed = fate.state.sets, wished(fate), cinnabar_needed(fate)
    if wish is None:
        return None
    state.cinnabar += duplicates
    if state.cinnabar < needed:
        return None
    state.cinnabar -= needed
    return _paint(fate, wish)


def _paint(fate: Fate, wish: SetTalisman) -> DrawnTalisman:
    state, lots = fate.state.sets, odds.PAINTING.lots
    talisman = wish if wish_within(fate) == 1 else MEMBERS[wish.set][lots.index(odds.PAINTING.draw(fate))]
    drawn = DrawnTalisman(talisman.id, talisman.grade, lots[talisman.grade].rarity)
    if owned := state.owned.get(talisman.id):
        merge(fate, owned, drawn)
        state.dry = 0 if talisman is wish else state.dry + 1
    else:
        if not state.owned:
            state.worn = talisman.set
        state.owned[talisman.id], state.dry = OwnedSetTalisman(fate.now), 0
        if state.wish == talisman.id:
            state.wish = None
    wearing.publish(fate)
    return drawn


def announce(fate: Fate, painted: DrawnTalisman) -> None:
    """Report a new talisman, after the draw's own event."""
    if painted.result != "new":
        return
    fate.world.report(SetTalismanFound(painted.talisman))
    if painted.rarity == HUGE:
        fate.world.report(HugePrize(set_talisman_name(painted.talisman)))
    if wearing.is_whole(fate, name := SET_TALISMANS[painted.talisman].set):
        fate.world.report(SetCompleted(name))


@feature.command(WishFor)
def wish_for(fate: Fate, command: WishFor) -> None:
    name = command.set_talisman
    if name is not None:
        talisman = SET_TALISMANS.get(name)
        if talisman is None or not fate.sect.has(SETS[talisman.set].opening):
            raise Refused("sets.refused.not_open", id=excerpt(name, 80))
    fate.state.sets.wish = name


@feature.check
def _check(fate: Fate) -> None:
    state = fate.state.sets
    require_known([*state.owned, *filter(None, [state.wish])], SET_TALISMANS, "fate.sets")
    require(state.worn is None or (state.worn in SETS and wearing.held(fate, state.worn)), "fate.sets")
