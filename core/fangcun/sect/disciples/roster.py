"""Disciples coming and going: recruits, favourites, ascension, legacies and the roll of honour."""

from decimal import Decimal
from typing import ClassVar

from msgspec.structs import replace

from fangcun.content.disciples.disciples import GRADES, ROSTER, TREE
from fangcun.content.disciples.quirks import QUIRKS
from fangcun.content.halls.halls import ELEMENTS, Element
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Message, Refused, message
from fangcun.kernel.modifiers import ALL
from fangcun.kernel.records import Command, Event
from fangcun.sect.disciples import candidates, held_posts, modifiers, quirks
from fangcun.sect.disciples.duties import Assigned, at_home, leave_post, seats, set_duty, vacancy
from fangcun.sect.disciples.mood_and_bonds import part_from_partner
from fangcun.sect.disciples.names import draw_name, name_of
from fangcun.sect.disciples.training import LAST_STAGE
from fangcun.sect.realms import gates
from fangcun.sect.sect import Sect
from fangcun.sect.state import Candidate, Disciple, Duty, GradeNumber, Honoured, Legacy, Look, Name

feature = Feature[Sect]()


class Recruit(Command, tag="recruit"):
    """Take in the `candidate` with this id, or with None whoever is next at the gate."""

    grade: GradeNumber = 0
    candidate: int | None = None


class SetFavourite(Command, tag="set_favourite"):
    """Favourites come first on the pet, and never ascend automatically."""

    disciple: int
    favourite: bool


class Ascend(Command, tag="ascend"):
    """Let a disciple ascend. Their legacy goes to the disciple `heir` or, with none, to the next recruit.

    Their echo holds their post. A `successor` moves there at once, and the echo then also holds the post that
    the successor leaves.
    """

    disciple: int
    heir: int | None = None
    successor: int | None = None


class Recruited(Event, tag="recruited"):
    disciple: int
    name: Name
    grade: int
    notable: bool

    def headline(self) -> Message | None:
        told = message("event.recruited", name=name_of(self.name), grade=grade_name(self.grade))
        return told if self.notable else None


class Ascended(Event, tag="ascended"):
    notice: ClassVar[str | None] = "ascension"
    who: Honoured
    echoes: int

    def headline(self) -> Message:
        return message("event.ascended", name=name_of(self.who.name), echoes=self.echoes)


def grade_name(grade: int) -> Message:
    return Message(f"grade.{GRADES[grade].id}")


def free_seats(sect: Sect) -> int:
    return seats(sect) - len(sect.roster)


def recruit_price(sect: Sect, grade: int) -> Decimal:
    """The price follows the highest income so far, so lowering the income for a moment gains nothing."""
    thrift = sect.modifiers.value("recruit_thrift", (ALL, f"grade:{grade}"))
    return sect.state.peak_income * GRADES[grade].price_seconds / thrift


def can_recruit(sect: Sect) -> bool:
    return free_seats(sect) > 0 and sect.qi >= recruit_price(sect, 0)


def legacy_of(disciple: Disciple) -> Legacy:
    """What a disciple passes on: the node learned last, or the tree's first if they learned none."""
    return Legacy(replace(disciple.name), disciple.nodes[-1] if disciple.nodes else next(iter(TREE)))


def can_succeed(leaver: Disciple, other: Disciple) -> bool:
    post = held_posts.earning_post(leaver)
    return post is not None and other.duty != "expedition" and held_posts.earning_post(other) != post


def honoured_for_ever(sect: Sect, who: Honoured) -> bool:
    """Whether the roll of honour keeps them however many ascend later."""
    return who.starred or who.name.chosen is not None or sect.is_companion(who.id)


def first_post(sect: Sect, candidate: Candidate) -> str | None:
    """The hall in which they would start: one that their quirk asks for, if any such has room."""
    quirk = QUIRKS[candidate.quirk]
    return vacancy(sect, lambda hall: quirks.fits_post(quirk, candidate.element, hall)) or vacancy(sect)


def enrol(
    sect: Sect, look: Look, element: Element, talent: Decimal, hall: str | None, name: Name | None = None
) -> Disciple:
    state = sect.state
    state.last_disciple += 1
    duty: Duty = "work" if hall else "study"
    disciple = Disciple(
        state.last_disciple, name or draw_name(sect), look, element, talent, sect.now, duty, hall
    )
    state.disciples.append(disciple)
    sect.roster[disciple.id] = disciple
    sect.cache.stale_disciples.add(disciple.id)
    return disciple


@feature.command(Recruit)
def recruit(sect: Sect, command: Recruit) -> None:
    if free_seats(sect) <= 0:
        raise Refused("refused.no_seat", seats=seats(sect))
    named = command.candidate
    candidate = candidates.next_in(sect) if named is None else candidates.waiting(sect, named)
    sect.pay(recruit_price(sect, command.grade))
    chance, (least, most) = sect.world.chance, ROSTER.talent_percent
    look = candidate.look if candidate else candidates.draw_look(sect, "recruits")
    talent = Decimal(least + chance.below("recruits", most - least + 1)) / 100
    if candidate:
        disciple = enrol(sect, look, candidate.element, talent, first_post(sect, candidate), candidate.name)
        disciple.quirk = candidate.quirk
        candidates.call_candidates(sect, joined=candidate)
    else:
        disciple = enrol(sect, look, chance.pick("recruits", ELEMENTS), talent, vacancy(sect))
    disciple.grade = command.grade
    if sect.state.legacies:
        disciple.legacy = sect.state.legacies.pop(0)
    notable = sect.state.realm == 1 or command.grade == len(GRADES) - 1
    sect.world.report(Recruited(disciple.id, disciple.name, disciple.grade, notable))


@feature.command(SetFavourite)
def set_favourite(sect: Sect, command: SetFavourite) -> None:
    sect.disciple(command.disciple).favourite = command.favourite


@feature.command(Ascend)
def ascend(sect: Sect, command: Ascend) -> None:
    disciple, state = at_home(sect, command.disciple), sect.state
    if disciple.stage < LAST_STAGE:
        raise Refused("refused.cannot_ascend", name=name_of(disciple.name))
    heir = None if command.heir is None else sect.disciple(command.heir)
    if heir and (heir is disciple or heir.legacy):
        raise Refused("refused.cannot_inherit", name=name_of(heir.name))
    successor = None if command.successor is None else at_home(sect, command.successor)
    if successor and not can_succeed(disciple, successor):
        raise Refused("refused.cannot_succeed", name=name_of(successor.name), leaver=name_of(disciple.name))

    movers = [disciple, successor] if successor else [disciple]
    posts = [post for each in movers if (post := held_posts.earning_post(each))]
    outputs = [held_posts.total_output(sect, post, held_posts.serving(sect, post)) for post in posts]
    honoured = _honour(sect, disciple)
    _depart(sect, disciple)
    if successor:
        set_duty(sect, successor, "seclusion")  # At neither post, so as not to count as a colleague.
    for each in movers:
        if partner := sect.roster.get(each.partner or 0):
            modifiers.publish(sect, partner)  # The bond that they lose is part of what the echo makes up.
    for post, before in zip(posts, outputs, strict=True):
        held_posts.hold(sect, post, honoured, before, movers)
    if successor:
        set_duty(sect, successor, disciple.duty, disciple.hall)
        sect.world.report(Assigned(successor.id))

    if heir:
        heir.legacy = legacy_of(disciple)
        sect.cache.stale_disciples.add(heir.id)
    else:
        state.legacies = [*state.legacies, legacy_of(disciple)][-seats(sect) :]
    state.echoes += 1
    gates.publish_echoes(sect)
    sect.world.report(Ascended(honoured, state.echoes))


def _depart(sect: Sect, disciple: Disciple) -> None:
    leave_post(sect, disciple)
    part_from_partner(sect, disciple)
    modifiers.withdraw(sect, disciple)
    del sect.roster[disciple.id]
    sect.state.disciples = list(sect.roster.values())


def _honour(sect: Sect, one: Disciple) -> Honoured:
    honoured = Honoured(
        one.id, one.name, one.look, one.element, one.grade, one.joined, sect.now, one.favourite
    )
    roll = sect.state.honour_roll
    roll.append(honoured)
    others = [index for index, each in enumerate(roll) if not honoured_for_ever(sect, each)]
    if len(others) > ROSTER.honour_roll:
        del roll[others[0]]
    return honoured
