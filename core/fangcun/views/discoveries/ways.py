"""The subjects that change how one plays: activities and mechanisms."""

from fangcun.content.automation.unlocks import UNLOCKS
from fangcun.content.realms.openings import OPENINGS
from fangcun.content.realms.realms import REALMS
from fangcun.game.openings import next_opening, opens_at
from fangcun.kernel.clock import HOUR
from fangcun.kernel.messages import Message
from fangcun.sect.sect import realm_name
from fangcun.views.context import ViewContext
from fangcun.views.discoveries.subject import Hint, Subject, Things, timed, waiting


def _activities(_: ViewContext) -> Things:
    return {
        **{("rule", realm.id): realm_name(number) for number, realm in REALMS.items() if number > 1},
        **{
            ("story" if each.widens else "rule", each.id): Message(f"opening.{each.id}")
            for each in OPENINGS.values()
        },
    }


def _next_activity(context: ViewContext) -> Hint:
    game, opening = context.game, next_opening(context.game)
    at = None if opening is None else opens_at(game, opening)
    if at is None:
        return Hint(Message("discoveries.hint.next_realm"))
    if at <= game.now:
        return waiting("discoveries.hint.opening_now")
    return timed("discoveries.hint.opening", at - game.now)


def _mechanisms(_: ViewContext) -> Things:
    return {("rule", each): Message(f"unlock.{each}") for each in UNLOCKS}


def _next_mechanism(context: ViewContext) -> Hint:
    game = context.game
    closed = (each for each in UNLOCKS.values() if each.id not in game.state.record.unlocks)
    at = min((int(each.hours * HOUR) for each in closed if each.hours is not None), default=None)
    if at is None:
        return Hint(Message("discoveries.hint.by_hand"))
    if at <= game.now:
        return waiting("discoveries.hint.opening_now")
    return timed("discoveries.hint.mechanism", at - game.now)


ACTIVITIES = Subject("activities", "realm", "realm", _activities, _next_activity)
MECHANISMS = Subject("mechanisms", "automation", "automation", _mechanisms, _next_mechanism)
