"""The measures that are met by giving disciples other duties.

Disciples come and go, so none asks for a certain disciple or root, or for more than the roster has.
"""

from collections.abc import Callable, Iterable, Iterator

from fangcun.content.commissions.commissions import DutyMeasure
from fangcun.game.commissions.measures.measure import Ask, Measure, Reading
from fangcun.game.commissions.setups import Move, Setup
from fangcun.sect.disciples.duties import Assign, places, suits
from fangcun.sect.state import Disciple


def _at_home(setup: Setup) -> list[Disciple]:
    """Workers first, since students and hermits are what the gates wait on."""
    home = [each for each in setup.sect.state.disciples if each.duty != "expedition"]
    return sorted(home, key=lambda each: setup.posts[each.id] not in setup.plots)


def _to_halls(setup: Setup, halls: Iterable[str]) -> Iterator[Move]:
    roomy = [hall for hall in halls if len(setup.serving(hall)) < places(setup.sect, hall)]
    return ([Assign(each.id, hall)] for each in _at_home(setup) for hall in roomy)


def _to_the_hall(setup: Setup, ask: Ask) -> Iterator[Move]:
    return _to_halls(setup, [ask.hall])


def _to_study(setup: Setup, _: Ask) -> Iterator[Move]:
    return ([Assign(each.id, duty="study")] for each in _at_home(setup))


def _to_seclusion(setup: Setup, _: Ask) -> Iterator[Move]:
    return ([Assign(each.id, duty="seclusion")] for each in _at_home(setup))


def _workers(setup: Setup) -> list[tuple[Disciple, str]]:
    halls, roster = setup.sect.state.halls, setup.sect.roster
    return [(roster[number], post) for number, post in setup.posts.items() if post in halls]


def _to_suited_halls(setup: Setup, _: Ask) -> Iterator[Move]:
    for disciple in _at_home(setup):
        for hall in reversed(setup.plots):
            if suits(disciple, hall) and len(setup.serving(hall)) < places(setup.sect, hall):
                yield [Assign(disciple.id, hall)]
                break


def _heads(count: Callable[[Setup, Ask], int]) -> Callable[[Setup, Ask], Reading]:
    return lambda setup, ask: Reading(count(setup, ask), min(ask.need, max(1, len(setup.posts))))


def _roots(post: Callable[[Ask], str]) -> Callable[[Setup, Ask], Reading]:
    def read(setup: Setup, ask: Ask) -> Reading:
        in_sect = len({each.element for each in setup.sect.state.disciples})
        return Reading(
            len({each.element for each in setup.serving(post(ask))}), min(ask.need, max(1, in_sect))
        )

    return read


def _lookouts(setup: Setup, ask: Ask) -> Reading:
    posts = set(setup.posts.values())
    return Reading(sum(hall in posts for hall in setup.halls_on(ask.terrace)), ask.need)


MEASURES: dict[DutyMeasure, Measure] = {
    "crew": Measure(_heads(lambda setup, ask: len(setup.serving(ask.hall))), _to_the_hall),
    "suited": Measure(
        _heads(lambda setup, _: sum(suits(*each) for each in _workers(setup))), _to_suited_halls
    ),
    "hermits": Measure(_heads(lambda setup, _: len(setup.serving("seclusion"))), _to_seclusion),
    "mixed_crew": Measure(_roots(lambda ask: ask.hall), _to_the_hall),
    "roots_at_study": Measure(_roots(lambda _: "study"), _to_study),
    "lookouts": Measure(_lookouts, lambda setup, ask: _to_halls(setup, setup.halls_on(ask.terrace))),
    "day_off": Measure(lambda setup, _: Reading(len(_workers(setup)), 0), _to_study),
}
