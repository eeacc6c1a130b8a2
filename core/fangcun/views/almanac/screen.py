"""The year's terms and festivals. Each that the sect has lived through can be looked at and reread."""

from fangcun.content.almanac.almanac import FESTIVALS, SEASONS, TERMS
from fangcun.content.companions.scripts import FOUNDER_ROLES
from fangcun.game.almanac import season_at, seasons_met, spells_ahead
from fangcun.game.keepsakes.island import island_shown
from fangcun.kernel.messages import Argument, Message
from fangcun.sect.companions.circle import find_person
from fangcun.sect.disciples.names import name_of
from fangcun.sect.sect import Sect
from fangcun.viewkit.view import Params, View
from fangcun.views.context import ViewContext
from fangcun.views.pet.lines import lines
from fangcun.views.record.dates import DateFormatter

_FIRST_OF_THE_YEAR = list(TERMS).index("spring_begins")
_IN_ORDER = [*list(TERMS)[_FIRST_OF_THE_YEAR:], *list(TERMS)[:_FIRST_OF_THE_YEAR], *FESTIVALS]


class AlmanacParams(Params):
    season: str | None = None


class SeasonTile(View):
    id: str
    name: str
    met: bool


class SeasonLine(View):
    speaker: str
    text: str


class SeasonPage(View):
    id: str
    name: str
    dates: str
    about: str | None
    """None until the sect has met it. It then has no lines either."""
    lines: list[SeasonLine]


class AlmanacView(View):
    realm: int
    """The realm whose island is shown."""
    seasons: list[SeasonTile]
    """The terms from the start of spring, and then the festivals."""
    picked: SeasonPage


def season_name(season: str) -> Message:
    return Message(_key(season))


def _key(season: str) -> str:
    return f"festival.{season}" if season in FESTIVALS else f"solar_term.{season}"


def draw(context: ViewContext, params: AlmanacParams) -> AlmanacView:
    """With nothing picked it shows today's season."""
    now, say = context.game.now, context.translator.say
    met, today = seasons_met(context.calendar, now), season_at(context.calendar, now)
    picked = params.season if params.season in SEASONS else today or _IN_ORDER[0]
    return AlmanacView(
        island_shown(context.game),
        [SeasonTile(each, say(season_name(each)), each in met) for each in _IN_ORDER],
        _page(context, picked, met.get(picked), is_today=picked == today),
    )


def _page(context: ViewContext, season: str, met_at: int | None, *, is_today: bool) -> SeasonPage:
    translator = context.translator
    name = translator.say(season_name(season))
    when = translator.text("almanac.now") if is_today else _next_date(context, season)
    if met_at is None:
        return SeasonPage(season, name, when, None, [])
    first = translator.text("almanac.first", count=context.calendar.sect_day(met_at))
    said = [
        SeasonLine(
            translator.say(_speaker(context.game.sect, line.when.split()[-1])),
            line.say.say(translator),
        )
        for line in lines()
        if season in line.when.split()
    ]
    about = translator.text(f"{_key(season)}.about")
    return SeasonPage(season, name, " · ".join(filter(None, [when, first])), about, said)


def _next_date(context: ViewContext, season: str) -> str:
    """Empty if the calendar's tables do not reach so far."""
    today = context.calendar.local(context.game.now).date()
    day = next((each.falls_on for each in spells_ahead(today) if each.season == season), None)
    dates = DateFormatter(context.translator, context.calendar)
    return context.translator.text("almanac.next", date=dates.day(day, "record.full_date")) if day else ""


def _speaker(sect: Sect, voice: str) -> Argument:
    """`voice` is a line's last situation, which may be a founder's role or `echo`."""
    founder = find_person(sect, FOUNDER_ROLES.index(voice) + 1) if voice in FOUNDER_ROLES else None
    if founder:
        return name_of(founder.name)
    return Message("almanac.echo" if voice == "echo" else "almanac.disciple")
