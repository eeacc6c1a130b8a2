"""What other screens show of the companions."""

from fangcun.content.companions.companions import MotionId, TemperamentId
from fangcun.sect.companions.affection import motions
from fangcun.sect.companions.circle import has_ascended, person, temperament_of
from fangcun.sect.companions.scenes import scene_waiting
from fangcun.sect.sect import Sect
from fangcun.sect.state import Companion
from fangcun.text.translator import Translator
from fangcun.views.common.portraits import Figure, figure


class CompanionFigure(Figure):
    temperament: TemperamentId
    level: int
    """The level of affection, from 0."""
    ascended: bool
    motions: list[MotionId]
    """The motions that affection has opened."""
    friend: int | None
    """The number of the disciple or companion whose company they seek."""
    scene_waits: bool


def companion_figures(sect: Sect, translator: Translator) -> list[CompanionFigure]:
    """The founders, then the others in the order that they were chosen."""
    return [companion_figure(sect, translator, each) for each in sect.state.companions]


def companion_figure(sect: Sect, translator: Translator, companion: Companion) -> CompanionFigure:
    shown = figure(translator, person(sect, companion.id))
    return CompanionFigure(
        id=shown.id,
        name=shown.name,
        look=shown.look,
        temperament=temperament_of(companion.id).id,
        level=companion.level,
        ascended=has_ascended(sect, companion),
        motions=motions(companion),
        friend=friend_of(sect, companion),
        scene_waits=scene_waiting(companion) is not None,
    )


def friend_of(sect: Sect, companion: Companion) -> int | None:
    """The partner in their bond, or else the next companion round the circle."""
    disciple = sect.roster.get(companion.id)
    if disciple and disciple.bond:
        return disciple.partner
    circle = [each.id for each in sect.state.companions]
    following = circle[(circle.index(companion.id) + 1) % len(circle)]
    return following if following != companion.id else None
