"""The village's page: its land and buildings, what its quarters give, and the prayers."""

from fangcun.content.village.village import BUILDINGS, SITES, VILLAGE_STAGES, Landmark, QuarterId
from fangcun.game.game import Game
from fangcun.game.village.lanterns import (
    by_quarter,
    free_sites,
    lanterns_at,
    lanterns_gained,
    plan_of,
    quarter_effects,
)
from fangcun.kernel.messages import Message
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View
from fangcun.views.common.fine_effects import fine_effect_text
from fangcun.views.context import ViewContext
from fangcun.views.village.prayers import (
    PrayerTerms,
    PrayerView,
    VillagerSays,
    WorksView,
    likes_text,
    prayer_terms,
    prayer_view,
    says,
    works_view,
)


class VillageParams(Params):
    building: str | None = None
    """The prayer to show. By default, the first."""
    site: int | None = None


class VillageBuilding(View):
    id: str
    name: str
    quarter: QuarterId
    lanterns: int
    """0 while it is being built."""
    likes: str


class VillageSite(View):
    number: int
    row: int
    column: int
    landmark: Landmark | None
    open: bool
    building: VillageBuilding | None
    gain: int | None
    """The lanterns that the picked prayer would light here. None if it cannot stand here."""


class QuarterView(View):
    id: str
    name: str
    lanterns: int
    gives: str


class VillageView(View):
    title: str
    stage: int
    next_stage: str
    bridged: bool
    quarters: list[QuarterView]
    sites: list[VillageSite]
    prayers: list[PrayerView]
    """Empty while one is being answered."""
    picked: str | None
    site: int | None
    terms: PrayerTerms | None
    works: WorksView | None
    thanks: VillagerSays | None
    """For the picked building if it stands, or else for the newest."""


def draw(context: ViewContext, params: VillageParams) -> VillageView:
    game, translator = context.game, context.translator
    state, plan, free = game.state.village, plan_of(game), free_sites(game)
    waiting = [] if state.works else state.prayers
    picked = params.building if params.building in waiting else next(iter(waiting), None)
    site = params.site if picked and params.site in free else None
    counts, effects = by_quarter(plan), quarter_effects(game)
    newest = max(state.built, key=lambda each: (state.built[each].at, each), default=None)
    thanked = newest if params.site is None else plan.get(params.site, newest)
    return VillageView(
        title=_title(game, translator),
        stage=len(state.fame),
        next_stage=_next_stage(game, translator, sum(counts.values())),
        bridged=game.sect.has("village_far_bank"),
        quarters=[
            QuarterView(
                each, translator.text(f"quarter.{each}"), count, fine_effect_text(translator, effects[each])
            )
            for each, count in counts.items()
        ],
        sites=[
            VillageSite(
                number,
                each.row,
                each.column,
                each.landmark,
                number in free or number in plan,
                _building(game, translator, plan, number),
                lanterns_gained(plan, picked, number) if picked and number in free else None,
            )
            for number, each in SITES.items()
        ],
        prayers=[prayer_view(game, translator, each) for each in waiting],
        picked=picked,
        site=site,
        terms=prayer_terms(game, translator, picked, site) if picked else None,
        works=works_view(game, translator, state.works) if state.works else None,
        thanks=says(translator, thanked, thanks=True) if thanked else None,
    )


def _title(game: Game, translator: Translator) -> str:
    fame = game.state.village.fame
    stage = Message(f"village_stage.{VILLAGE_STAGES[len(fame)].id}")
    if not fame:
        return translator.say(stage)
    return translator.text(
        "village_screen.title", stage=stage, fame=Message(f"quarter.{fame[-1].quarter}.fame")
    )


def _next_stage(game: Game, translator: Translator, lanterns: int) -> str:
    for stage in VILLAGE_STAGES[len(game.state.village.fame) + 1 :]:
        name = Message(f"village_stage.{stage.id}")
        return translator.text("village_screen.next_stage", lit=lanterns, needed=stage.lanterns, stage=name)
    return translator.text("village_screen.lanterns", count=lanterns)


def _building(game: Game, translator: Translator, plan: dict[int, str], site: int) -> VillageBuilding | None:
    works = game.state.village.works
    building = works.building if works and works.site == site else plan.get(site)
    if building is None:
        return None
    return VillageBuilding(
        building,
        translator.text(f"building.{building}"),
        BUILDINGS[building].quarter,
        lanterns_at(plan, site) if site in plan else 0,
        likes_text(translator, building),
    )
