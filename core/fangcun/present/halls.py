"""The halls screen: every hall on the map, the next goal, and the one that is picked."""

from typing import Annotated, Literal

from msgspec import Meta

from fangcun.content.halls import HALLS, Hall
from fangcun.content.words import Words
from fangcun.present.disciples import Figure, figure
from fangcun.present.hall_detail import GoalView, HallDetail, hall_detail, income_text, lock_of
from fangcun.present.hall_recipe import supply_text
from fangcun.present.parts import joined, progress_view, wait_text
from fangcun.present.screen import Params, Scene, View
from fangcun.sect.goals import next_goal
from fangcun.sect.halls import MOST_AT_ONCE
from fangcun.sect.offers import level_offer
from fangcun.sect.sect import Sect, hall_name


class HallsParams(Params):
    hall: str | None = None
    """With none, the first."""
    count: Annotated[int, Meta(ge=1, le=MOST_AT_ONCE)] | Literal["max"] = 1


class HallMarker(View):
    id: str
    name: str
    plot: int
    level: int
    locked: bool
    affordable: bool
    starved: bool
    note: str
    workers: list[Figure]


class HallsView(View):
    realm: int
    halls: list[HallMarker]
    goal: GoalView
    detail: HallDetail


def draw(scene: Scene, params: HallsParams) -> HallsView:
    sect, words = scene.game.sect, scene.words
    picked = HALLS.get(params.hall or "") or next(iter(HALLS.values()))
    return HallsView(
        realm=1,
        halls=[_marker(sect, words, hall) for hall in HALLS.values() if hall.realm == 1],
        goal=_goal(sect, words),
        detail=hall_detail(sect, words, picked, params.count),
    )


def _goal(sect: Sect, words: Words) -> GoalView:
    goal = next_goal(sect)
    progress = progress_view(words, goal.done, goal.total)
    return GoalView(
        words.say(goal.title),
        words.say(goal.reward),
        progress,
        goal.hall or next(iter(HALLS)),
        wait_text(words, goal.wait),
    )


def _marker(sect: Sect, words: Words, hall: Hall) -> HallMarker:
    built, lock = sect.state.halls.get(hall.id), lock_of(sect, words, hall)
    starved = next((run for run in sect.flows.runs.get(hall.id, ()) if run.short_of), None)
    if lock:
        note = words.text("hall_screen.opens_by", task=lock.task)
    elif built:
        note = joined(
            words, income_text(sect, words, hall.id), supply_text(words, starved) if starved else ""
        )
    else:
        note = words.text("hall_screen.buildable")
    return HallMarker(
        id=hall.id,
        name=words.say(hall_name(hall.id)),
        plot=built.plot if built else hall.plot,
        level=sect.level(hall.id),
        locked=lock is not None,
        affordable=lock is None and level_offer(sect, hall.id).wait == 0,
        starved=starved is not None,
        note=note,
        workers=[figure(words, worker) for worker in sect.workers(hall.id)],
    )
