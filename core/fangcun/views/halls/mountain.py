"""One mountain of the map: the hall on each plot, the links between them, and what a move would gain."""

from collections import Counter
from collections.abc import Mapping, Sequence
from decimal import Decimal
from math import prod

from fangcun.content.halls.halls import HALLS, Element, Hall
from fangcun.content.halls.mountains import NEIGHBOURS, PLOTS, LinkKind
from fangcun.content.realms.realms import REALMS
from fangcun.game.previews.preview import Playable, preview
from fangcun.kernel.numbers import ONE
from fangcun.sect.halls.layout import MoveHall, link_bonuses, running
from fangcun.sect.halls.levels import is_open, sites
from fangcun.sect.halls.within_reach import can_improve
from fangcun.sect.sect import Sect, hall_name
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View
from fangcun.viewkit.widgets import TENTH_OF_A_PERCENT, joined, signed_percent
from fangcun.views.common.portraits import Figure, figure
from fangcun.views.halls.detail import income_text, lock_of
from fangcun.views.halls.recipe import supply_text

_MOST_KINDS_NAMED = 2
_HUNDREDTH = Decimal("0.01")


class MapPoint(View):
    """The middle of a hall's ground line, in the pixels of the mountain's picture."""

    x: int
    y: int


class MoveView(View):
    lines: list[str]
    better: bool


class HallMarker(View):
    id: str
    name: str
    plot: str
    at: MapPoint
    level: int
    locked: bool
    affordable: bool
    starved: bool
    array: bool
    element: Element | None
    """Shown, with its tier in `note`, while a commission asks for a layout."""
    note: str
    workers: list[Figure]
    move: MoveView | None
    """What the sect would gain if the hall being moved were put here."""
    tag: str = ""
    """A few characters shown over the hall."""


class LinkView(View):
    first: MapPoint
    second: MapPoint
    strength: int
    """How many kinds of link it has besides being neighbours."""
    kinds: list[str]
    factor: str
    note: str
    """`kinds`, `factor` and `note` are empty unless the link touches the picked hall."""


class MountainChoice(View):
    realm: int
    name: str
    hall: str
    """The oldest hall on this mountain."""
    ready: bool


def hall_plots(sect: Sect) -> dict[str, str]:
    """The plot of every hall in the realms reached, built or not, in the order of the plots."""
    plots = sites(sect) | {hall.id: state.plot for hall, state in sect.built()}
    reached = [hall for hall in plots if sect.level(hall) or HALLS[hall].realm <= sect.state.realm]
    standing = {plots[hall]: hall for hall in reached}
    return {standing[plot]: plot for plot in PLOTS if plot in standing}


def mountain_choices(sect: Sect, translator: Translator, plots: dict[str, str]) -> list[MountainChoice]:
    choices: dict[int, MountainChoice] = {}
    for hall in filter(plots.__contains__, HALLS):
        realm = PLOTS[plots[hall]].realm
        if realm not in choices:
            choices[realm] = MountainChoice(
                realm, translator.text(f"mountain.{REALMS[realm].id}"), hall, False
            )
        if not choices[realm].ready:
            choices[realm].ready = is_open(sect, HALLS[hall]) and can_improve(sect, hall)
    return [choices[realm] for realm in sorted(choices)]


def marker(
    game: Playable, translator: Translator, hall: Hall, plot: str, moving: str | None, *, is_puzzling: bool
) -> HallMarker:
    """`is_puzzling` adds the element and the tier, for a player who must arrange the halls by them."""
    sect = game.sect
    built, lock = sect.state.halls.get(hall.id), lock_of(sect, translator, hall)
    starved = next((run for run in sect.flows.runs.get(hall.id, ()) if run.short_of), None)
    if lock:
        note = translator.text("hall_screen.opens_by", task=lock.task)
    elif built:
        note = joined(
            translator,
            income_text(sect, translator, hall.id),
            supply_text(translator, starved) if starved else "",
        )
    else:
        note = translator.text("hall_screen.buildable")
    if built and is_puzzling:
        tier = translator.text("store_screen.tier", tier=max(recipe.tier for recipe in running(built)))
        note = joined(translator, tier, note)
    return HallMarker(
        id=hall.id,
        name=translator.say(hall_name(hall.id)),
        plot=plot,
        at=MapPoint(PLOTS[plot].x, PLOTS[plot].y),
        level=sect.level(hall.id),
        locked=lock is not None,
        affordable=lock is None and can_improve(sect, hall.id),
        starved=starved is not None,
        array=bool(built and built.array),
        element=hall.element if built and is_puzzling else None,
        note=note,
        workers=[figure(translator, worker) for worker in sect.workers(hall.id)],
        move=_move(game, translator, moving, plot) if moving and moving != hall.id else None,
    )


def link_views(sect: Sect, translator: Translator, realm: int, picked: str) -> list[LinkView]:
    views = []
    counts = Counter(kind for *halls, kinds in sect.cache.links if picked in halls for kind in kinds)
    for first, second, kinds in sect.cache.links:
        plots = sect.state.halls[first].plot, sect.state.halls[second].plot
        a, b = (PLOTS[plot] for plot in plots)
        if not kinds or a.realm != realm or plots not in NEIGHBOURS:  # A decree's bridges are on its own map.
            continue
        view = LinkView(MapPoint(a.x, a.y), MapPoint(b.x, b.y), len(kinds) - 1, [], "", "")
        if picked in (first, second):
            named = kinds[1:] or kinds  # every link begins with being neighbours
            view.kinds = _kind_names(translator, named)
            view.factor = _factor(sect, translator, picked, dict.fromkeys(named, 1))
            for kind in kinds:
                factor = _factor(sect, translator, picked, {kind: 1})
                if counts[kind] > 1:
                    total = _factor(sect, translator, picked, {kind: counts[kind]})
                    factor = translator.text("mountain.with_its_like", factor=factor, total=total)
                view.note = joined(translator, view.note, f"{translator.text(f'link.{kind}')} {factor}")
        views.append(view)
    return views


def _kind_names(translator: Translator, kinds: Sequence[LinkKind]) -> list[str]:
    """The names on a link's badge.

    If there are many, give only a count, or the badge would hide the halls.
    """
    if len(kinds) > _MOST_KINDS_NAMED:
        return [translator.text("mountain.bonds", count=len(kinds))]
    return [translator.text(f"link_short.{kind}") for kind in kinds]


def _factor(sect: Sect, translator: Translator, hall: str, counts: Mapping[LinkKind, int]) -> str:
    factor = prod((bonus.value for bonus in link_bonuses(sect, hall, counts)), start=ONE)
    return translator.factor(factor.quantize(_HUNDREDTH))


def _move(game: Playable, translator: Translator, hall: str, plot: str) -> MoveView:
    moved = preview(game, MoveHall(hall, plot))
    gains = {"qi": moved.qi.share, "feng_shui": moved.feng_shui.amount}
    felt = {name: gain for name, gain in gains.items() if abs(gain) >= TENTH_OF_A_PERCENT}
    lines = [
        translator.text(f"mountain.{name}", gain=signed_percent(translator, gain))
        for name, gain in felt.items()
    ]
    better = bool(felt) and all(gain > 0 for gain in felt.values())
    return MoveView(lines or [translator.text("mountain.same")], better)
