"""News that says how things stand, such as "it can now be built", and so can stop being true."""

from collections.abc import Callable, Iterable

from fangcun.fate import odds
from fangcun.fate.expeditions import waiting_tales
from fangcun.fate.wheel import SpinReady
from fangcun.game.commissions.board import CommissionDone
from fangcun.game.game import Game
from fangcun.kernel.messages import Message
from fangcun.kernel.records import Event
from fangcun.sect.disciples.names import name_of
from fangcun.sect.disciples.training import LAST_STAGE, ReadyToAscend
from fangcun.sect.halls.levels import HallOpened, open_halls
from fangcun.sect.heavens.tale import ChapterOpened, chapter_waiting
from fangcun.sect.realms.gates import GateOpened, gate_of


def _sites(game: Game) -> Iterable[Event]:
    return [HallOpened(hall.id) for hall in open_halls(game.sect) if not game.sect.level(hall.id)]


def _perfected(game: Game) -> Iterable[Event]:
    disciples = game.sect.state.disciples
    return [ReadyToAscend(each.id, each.name, notable=True) for each in disciples if each.stage == LAST_STAGE]


def _gate(game: Game) -> Iterable[Event]:
    gate = gate_of(game.sect)
    return [GateOpened(gate.realm, gate.heaven)] if game.sect.state.gate_open else []


def _chapter(game: Game) -> Iterable[Event]:
    chapter = chapter_waiting(game.sect)
    return [ChapterOpened(chapter)] if chapter else []


def _spins(game: Game) -> Iterable[Event]:
    return [SpinReady(game.fate.state.spins)]


def _commissions(game: Game) -> Iterable[Event]:
    return [CommissionDone(each.kind) for each in game.state.commissions.board if each and each.done]


_STANDING: dict[str, Callable[[Game], Iterable[Event]]] = {
    "event.hall_opened": _sites,
    "event.ready_to_ascend": _perfected,
    "event.gate_opened": _gate,
    "event.chapter_opened": _chapter,
    "fate.event.spin_ready": _spins,
    "commissions.event.done": _commissions,
}
"""For the key of each such headline, the events that could be reported now."""


def still_true(game: Game, latest: Message, times: int) -> tuple[Message, int] | None:
    """The headline of the latest of some events, and their count, as they can be told now.

    It is None if the news has been acted on since. The count is cut to the things that still wait.
    """
    if latest.key == "fate.event.returned_to_ask" and not _choice_waits(game, latest):
        return Message("fate.event.returned", latest.args), times
    if latest.key not in _STANDING:
        return latest, times
    standing = [event.headline() for event in _STANDING[latest.key](game)]
    return (latest, min(times, len(standing))) if latest in standing else None


def _choice_waits(game: Game, news: Message) -> bool:
    return any(
        news.args == {"name": name_of(tale.name), "event": odds.ENCOUNTER.name_of(tale.event)}
        for tale in waiting_tales(game.fate)
    )
