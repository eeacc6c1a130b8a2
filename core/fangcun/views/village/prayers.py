"""The prayers that wait, with what each would take and give, and the one that is being answered."""

from fangcun.content.village.village import BUILDINGS, QuarterId
from fangcun.game.game import Game
from fangcun.game.previews.preview import preview
from fangcun.game.village.growth import gift_minutes
from fangcun.game.village.lanterns import free_sites, lanterns_gained, plan_of
from fangcun.game.village.prayers import AnswerPrayer, asked_of, build_time, item_for
from fangcun.game.village.state import Works
from fangcun.kernel.clock import MINUTE
from fangcun.kernel.messages import Duration, Message
from fangcun.sect.sect import item_name
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View
from fangcun.viewkit.widgets import TENTH_OF_A_PERCENT, ProgressView, rough_duration, signed_percent


class VillagerSays(View):
    villager: str
    name: str
    words: str


class PrayerView(View):
    id: str
    name: str
    quarter: QuarterId
    says: VillagerSays
    likes: str
    best: int
    """The most lanterns that it could light on a free site."""


class PrayerTerms(View):
    item: str | None
    asks: str
    meanwhile: str
    """What the sect goes without until the building stands."""
    gift: str
    """Empty until a site is picked."""


class WorksView(View):
    prayer: PrayerView
    item: str
    progress: ProgressView
    wait: str
    gift: str


def says(translator: Translator, building: str, *, thanks: bool = False) -> VillagerSays:
    villager = BUILDINGS[building].villager
    words = f"building.{building}.thanks" if thanks else f"building.{building}.prayer"
    return VillagerSays(villager, translator.text(f"villager.{villager}"), translator.text(words))


def likes_text(translator: Translator, building: str) -> str:
    first, second = (Message(f"village_screen.liked.{each}") for each in BUILDINGS[building].likes)
    return translator.text("village_screen.likes", first=first, second=second)


def prayer_view(game: Game, translator: Translator, building: str) -> PrayerView:
    plan = plan_of(game)
    return PrayerView(
        building,
        translator.text(f"building.{building}"),
        BUILDINGS[building].quarter,
        says(translator, building),
        likes_text(translator, building),
        max((lanterns_gained(plan, building, site) for site in free_sites(game)), default=0),
    )


def prayer_terms(game: Game, translator: Translator, building: str, site: int | None) -> PrayerTerms:
    item, sites = item_for(game, building), free_sites(game)
    if item is None or not sites:
        reason = "village.refused.nothing_made" if sites else "village_screen.no_land"
        return PrayerTerms(None, translator.text(reason), "", "")
    asks = translator.text(
        "village_screen.asks",
        item=item_name(item),
        amount=translator.price(asked_of(game, item)),
        time=Duration(build_time(game)),
    )
    gain = preview(game, AnswerPrayer(building, sites[0]))
    qi, insight = gain.steady_qi.share, gain.insight.share
    meanwhile = translator.text("village_screen.spare")
    if qi.quantize(TENTH_OF_A_PERCENT) or insight.quantize(TENTH_OF_A_PERCENT):
        shares = {"qi": signed_percent(translator, qi), "insight": signed_percent(translator, insight)}
        meanwhile = translator.text("village_screen.meanwhile", **shares)
    return PrayerTerms(item, asks, meanwhile, "" if site is None else _gift(game, translator, building, site))


def works_view(game: Game, translator: Translator, works: Works) -> WorksView:
    given, wait = min(works.given.at(game.now), works.asked), works.given.wait_for(game.now, works.asked)
    text = translator.text(
        "village_screen.given",
        item=item_name(works.item),
        given=translator.whole(given),
        asked=translator.price(works.asked),
    )
    return WorksView(
        prayer_view(game, translator, works.building),
        works.item,
        ProgressView(round(float(given / works.asked), 2), text),
        translator.text("village.refused.nothing_made")
        if wait is None
        else translator.text("village_screen.stands_in", time=rough_duration(translator, wait)),
        _gift(game, translator, works.building, works.site),
    )


def _gift(game: Game, translator: Translator, building: str, site: int) -> str:
    lanterns = lanterns_gained(plan_of(game), building, site)
    time = Duration(gift_minutes(game, lanterns) * MINUTE)
    return translator.text("village_screen.gift", count=lanterns, time=time)
