"""Visitors call about twice an hour, and wait to be answered."""

from typing import Literal

from fangcun.content.visitors import scripts
from fangcun.content.visitors.visitors import PASSERS_BY, REGULARS, VISITING, VISITORS
from fangcun.game.openings import Opened
from fangcun.game.subsystems import Subsystems
from fangcun.game.visitors import doorkeeper, offers, stories
from fangcun.kernel.checks import require, require_known
from fangcun.kernel.clock import MINUTE
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Refused, excerpt
from fangcun.kernel.records import Command, Event

_STREAM = "visitors"
_TRIES = 4
"""So many passers-by are drawn, at most, to find one whose two offers are not level."""

feature = Feature[Subsystems]()


class AnswerVisitor(Command, tag="answer_visitor"):
    visitor: str
    offer: Literal[0, 1]


class VisitorAnswered(Event, tag="visitor_answered"):
    visitor: str


def visit_of(game: Subsystems, visitor: str) -> scripts.Visit:
    """What a waiting visitor says and offers."""
    return (visitor in REGULARS and stories.next_chapter(game, visitor)) or scripts.visits()[visitor]


def wait_for_next(game: Subsystems) -> int | None:
    due = game.world.agenda.due("visitor")
    return None if due is None else due - game.now


def good_answers_to_a_friend(game: Subsystems) -> int:
    return VISITING.friend_every - game.state.visitors.pleased % VISITING.friend_every


def brings_a_friend(game: Subsystems, taken: offers.Appraisal) -> bool:
    return taken.pleases and good_answers_to_a_friend(game) == 1


@feature.command(AnswerVisitor)
def answer(game: Subsystems, command: AnswerVisitor) -> None:
    state, visitor = game.state.visitors, command.visitor
    if visitor not in VISITORS:
        raise Refused("visitors.refused.unknown", id=excerpt(visitor, 80))
    if visitor not in state.waiting:
        raise Refused("visitors.refused.not_here", name=stories.visitor_name(visitor))
    taken = offers.appraise(game.sect, visit_of(game, visitor))[command.offer]
    offers.pay(game.fate, taken)
    if brings_a_friend(game, taken):  # Drawn while the visitor still waits, so that it is someone else.
        state.waiting[_next_passer_by(game)] = game.now
    state.pleased += taken.pleases
    del state.waiting[visitor]
    state.answered[visitor] = state.answered.get(visitor, 0) + 1
    game.world.report(VisitorAnswered(visitor))
    if visitor in REGULARS:
        stories.tell(game, REGULARS[visitor])


@feature.reaction(Opened)
def _open_the_door(game: Subsystems, opened: Opened) -> None:
    if opened.opening == "visitors":
        _call(game, "")


@feature.timer("visitor")
def _call(game: Subsystems, _: str) -> None:
    doorkeeper.make_room(game)
    game.state.visitors.waiting[stories.regular_due(game) or _next_passer_by(game)] = game.now
    least, most = VISITING.minutes_apart
    minutes = least + game.world.chance.below(_STREAM, most - least + 1)
    game.world.agenda.set("visitor", game.now + minutes * MINUTE)


def _next_passer_by(game: Subsystems) -> str:
    state = game.state.visitors
    abroad = [
        each.id
        for each in PASSERS_BY
        if (due := stories.first_due(game, each)) is not None
        and due <= game.now
        and each.id not in state.waiting
    ]
    for _ in range(_TRIES):
        called = set(state.called)
        if called.issuperset(abroad):
            state.called, called = [], set()
        visitor = game.world.chance.pick(_STREAM, [each for each in abroad if each not in called])
        state.called.append(visitor)
        first, second = offers.appraise(game.sect, scripts.visits()[visitor])
        if first.figure != second.figure:
            break
    return visitor


@feature.check
def _check(game: Subsystems) -> None:
    state = game.state.visitors
    for field in ("waiting", "called", "answered", "unpaid"):
        require_known(getattr(state, field), VISITORS, f"visitors.{field}")
    require_known(state.chapters, REGULARS, "visitors.chapters")
    for regular, told in state.chapters.items():
        untold = len(scripts.stories()[regular]) - len(told)
        require(told and told == sorted(told) and untold >= (regular in state.waiting), "visitors.chapters")
