"""Which of a companion's scenes are open, and seeing them."""

from fangcun.content.companions.companions import COMPANIONS
from fangcun.content.disciples.disciples import FOUNDER_IDS
from fangcun.kernel.checks import require
from fangcun.kernel.feature import Feature
from fangcun.kernel.messages import Refused
from fangcun.kernel.records import Command, Event
from fangcun.sect.companions.affection import HIGHEST_LEVEL
from fangcun.sect.companions.circle import companion_of, person
from fangcun.sect.disciples.names import name_of
from fangcun.sect.sect import Sect
from fangcun.sect.state import Companion

feature = Feature[Sect]()


class SeeScene(Command, tag="see_scene"):
    """The player has read a companion's scene, numbered from 1, to its end. Rereading changes nothing."""

    disciple: int
    scene: int


class SceneSeen(Event, tag="scene_seen"):
    disciple: int
    scene: int


def scene_levels(companion: Companion) -> list[int]:
    """The level of affection at which each of their scenes opens."""
    return list(range(1, HIGHEST_LEVEL + 1)) if companion.id in FOUNDER_IDS else COMPANIONS.scene_levels


def scene_waiting(companion: Companion) -> int | None:
    """The number of their next scene, if it is open. A story is told in order, and waits for ever."""
    seen, levels = len(companion.scenes), scene_levels(companion)
    return seen + 1 if seen < len(levels) and levels[seen] <= companion.level else None


def can_see(companion: Companion, scene: int) -> bool:
    return 1 <= scene <= len(companion.scenes) or scene == scene_waiting(companion)


@feature.command(SeeScene)
def see_scene(sect: Sect, command: SeeScene) -> None:
    companion = companion_of(sect, command.disciple)
    if not can_see(companion, command.scene):
        raise Refused("refused.scene_not_open", name=name_of(person(sect, companion.id).name))
    if command.scene == scene_waiting(companion):
        companion.scenes.append(sect.now)
        sect.world.report(SceneSeen(companion.id, command.scene))


@feature.check
def _check(sect: Sect) -> None:
    for companion in sect.state.companions:
        require(len(companion.scenes) <= len(scene_levels(companion)), "sect.companions")
