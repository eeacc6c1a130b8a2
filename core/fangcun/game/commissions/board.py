"""The board: three commissions stand until they are done, and each empty place is filled after a wait."""

from typing import ClassVar

from msgspec.structs import replace

from fangcun.content.commissions.commissions import COMMISSION_RULES, KINDS
from fangcun.content.fate.fate import Bounty
from fangcun.content.keepsakes.keepsakes import KEEPSAKES, Keepsake
from fangcun.fate import prizes
from fangcun.fate.prize_worth import Terms
from fangcun.game.commissions import posting
from fangcun.game.commissions.conditions import MEASURES, pace
from fangcun.game.commissions.measures import layout
from fangcun.game.commissions.setups import Setup
from fangcun.game.commissions.state import PLACES, REMEMBERED, Commission, Place
from fangcun.game.keepsakes import finding
from fangcun.game.openings import Opened
from fangcun.game.subsystems import Subsystems
from fangcun.kernel.clock import HOUR, MINUTE
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Refused, message
from fangcun.kernel.numbers import ZERO
from fangcun.kernel.records import Command, Event
from fangcun.kernel.stock import Stock
from fangcun.sect.windfalls import note_commission

OPENING = "commissions"

_PLACE_NAMES = [str(place) for place in range(PLACES)]
_KEEPSAKES = sorted(
    (each for each in KEEPSAKES.values() if each.commissions), key=lambda each: each.commissions
)
_READS_FLOWS = {
    kind.id for kind in KINDS.values() if any(MEASURES[each.measure].reads_flows for each in kind.conditions)
}

feature = Feature[Subsystems]()


class HandInCommission(Command, tag="hand_in_commission"):
    """Take the pay for the finished commission at this place on the board, from 0."""

    place: Place


class SwapCommission(Command, tag="swap_commission"):
    """Turn a commission down. It costs only the wait for the next."""

    place: Place


class SeeCommissions(Command, tag="see_commissions"):
    """The player has looked at the board, so no commission is new any more."""


class CommissionPosted(Event, tag="commission_posted"):
    kind: str


class CommissionDone(Event, tag="commission_done"):
    notice: ClassVar[str | None] = "goal"
    kind: str

    def headline(self) -> Message:
        return message("commissions.event.done", name=kind_name(self.kind))


class CommissionHandedIn(Event, tag="commission_handed_in"):
    kind: str


class CommissionLeft(Event, tag="commission_left"):
    """It is no longer being worked on, because it is done or was swapped."""

    item: str
    chained: int


def kind_name(kind: str) -> Message:
    return Message(f"commission.{kind}")


def at(game: Subsystems, place: int) -> Commission:
    commission = game.state.commissions.board[place]
    if commission is None:
        raise Refused("commissions.refused.empty")
    return commission


def unfinished(game: Subsystems, place: int) -> Commission:
    if at(game, place).done:
        raise Refused("commissions.refused.done")
    return at(game, place)


def finished_places(game: Subsystems) -> list[int]:
    return [place for place, each in enumerate(game.state.commissions.board) if each and each.done]


def wanted_goods(game: Subsystems) -> set[str]:
    return {each.subject.item for each in game.state.commissions.board if each and not each.done} - {""}


def asks_for_layout(game: Subsystems) -> bool:
    standing = (KINDS[each.kind] for each in game.state.commissions.board if each and not each.done)
    return any(each.measure in layout.MEASURES for kind in standing for each in kind.conditions)


def due_at(game: Subsystems, place: int) -> int | None:
    """When the commission here will be done at its present pace or, if there is none, when one comes."""
    return game.world.agenda.due(f"commission:{place}")


def pay_for(game: Subsystems, commission: Commission) -> Bounty:
    realm, grade = game.sect.state.realm, COMMISSION_RULES.grades[KINDS[commission.kind].grade - 1]
    minutes = COMMISSION_RULES.clock_minutes[realm - 1] * grade.percent // 100
    return replace(COMMISSION_RULES.extras[realm - 1], insight=minutes, training=minutes)


def next_keepsake(game: Subsystems) -> Keepsake | None:
    return next((each for each in _KEEPSAKES if each.id not in game.state.keepsakes.found), None)


def put_up(game: Subsystems, place: int, commission: Commission) -> None:
    state = game.state.commissions
    state.board[place], state.recent = commission, [*state.recent, commission.kind][-REMEMBERED:]
    game.world.agenda.set(f"commission:{place}", None)
    game.commissions_counted = None
    game.world.report(CommissionPosted(commission.kind))


@feature.command(HandInCommission)
def hand_in(game: Subsystems, command: HandInCommission) -> None:
    state, commission = game.state.commissions, at(game, command.place)
    if not commission.done:
        raise Refused("commissions.refused.not_done")
    pay = pay_for(game, commission)
    prizes.pay(game.fate, pay, Terms())
    note_commission(game.sect, pay.insight * MINUTE)
    state.handed_in[commission.kind] = state.handed_in.get(commission.kind, 0) + 1
    _empty(game, command.place, COMMISSION_RULES.next_hours)
    game.world.report(CommissionHandedIn(commission.kind))
    while (keepsake := next_keepsake(game)) and keepsake.commissions <= sum(state.handed_in.values()):
        finding.grant(game, keepsake.id)


@feature.command(SeeCommissions)
def see(game: Subsystems, _: SeeCommissions) -> None:
    for commission in filter(None, game.state.commissions.board):
        commission.new = False


@feature.command(SwapCommission)
def swap(game: Subsystems, command: SwapCommission) -> None:
    _leave(game, unfinished(game, command.place))
    _empty(game, command.place, COMMISSION_RULES.swap_hours)


def _leave(game: Subsystems, commission: Commission) -> None:
    game.world.report(CommissionLeft(commission.subject.item, commission.chained))
    commission.chained = 0


def _empty(game: Subsystems, place: int, hours: int) -> None:
    game.state.commissions.board[place] = None
    game.world.agenda.set(f"commission:{place}", game.now + hours * HOUR)


def _fill(game: Subsystems, place: int) -> None:
    if commission := posting.draw(game.sect, game.state.commissions):
        put_up(game, place, commission)
    else:
        _empty(game, place, COMMISSION_RULES.next_hours)


@feature.timer("commission", subjects=lambda _: _PLACE_NAMES)
def _come_due(game: Subsystems, place: str) -> None:
    commission = game.state.commissions.board[int(place)]
    if commission is None:
        _fill(game, int(place))
    elif not commission.done:
        commission.done, commission.progress = True, Stock(ZERO + commission.goal, since=game.now)
        _leave(game, commission)
        game.world.report(CommissionDone(commission.kind))


@feature.reaction(Opened)
def _open(game: Subsystems, opened: Opened) -> None:
    """By timers, so that the sect has settled when they are drawn."""
    if opened.opening == OPENING:
        for place, commission in enumerate(game.state.commissions.board):
            if commission is None:
                _empty(game, place, 0)


@feature.settler
def keep_count(game: Subsystems) -> None:
    """Set each commission's pace, if anything that its measures read has changed.

    The sect replaces its links whenever plots, recipes or arrays change, and its flows whenever a rate does.
    """
    cache, last = game.sect.cache, game.commissions_counted
    postings = cache.postings + game.sect.state.last_disciple
    is_arranged_alike = last is not None and last[0] is cache.links and last[1] == postings
    if is_arranged_alike and last and last[2] is cache.flows:
        return
    game.commissions_counted = cache.links, postings, cache.flows
    setup = Setup(game.sect)
    for place, each in enumerate(game.state.commissions.board):
        if each and not each.done and (not is_arranged_alike or each.kind in _READS_FLOWS):
            each.progress.set_rate(game.now, pace(setup, KINDS[each.kind], each.subject))
            due = (
                game.now
                if each.progress.at(game.now) >= each.goal
                else each.progress.reaches(ZERO + each.goal)
            )
            game.world.agenda.set(f"commission:{place}", due)
