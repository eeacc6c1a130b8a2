"""The page of discoveries: for each subject how many of how many, the latest finds, and what comes next."""

from typing import NamedTuple

from fangcun.content.almanac.almanac import SEASONS
from fangcun.game.almanac import seasons_met, spells_ahead
from fangcun.game.firsts import firsts
from fangcun.kernel.clock import DAY
from fangcun.kernel.messages import Argument, Message, message
from fangcun.viewkit.view import Params, View
from fangcun.viewkit.widgets import ProgressView, progress_view
from fangcun.views.almanac.screen import season_name
from fangcun.views.context import ViewContext
from fangcun.views.discoveries import collected, last_realm, stories, ways
from fangcun.views.discoveries.subject import Hint

SUBJECTS = [
    ways.ACTIVITIES,
    ways.MECHANISMS,
    stories.SCENES,
    stories.VISITS,
    stories.TALES,
    collected.TALISMANS,
    collected.BEASTS,
    collected.VILLAGE,
    collected.STARS,
    last_realm.POCKETS,
    last_realm.LAWS,
    last_realm.TALE,
    collected.TREASURES,
    collected.MEDALS,
]
"""Between them they hold every first. The calendar has no firsts, since it goes by the player's date."""
_FINDS_SHOWN = 8
_HINTS_SHOWN = 3
_COMPLETE = Hint(Message("discoveries.hint.complete"))


class DiscoveriesParams(Params):
    subject: str | None = None


class DiscoverySubject(View):
    id: str
    icon: str
    name: str
    progress: ProgressView


class DiscoveryHint(View):
    subject: str
    icon: str
    name: str
    text: str
    screen: str | None
    """Where its link leads, as `screen` or `screen/page`. None for the calendar, which is on this page."""


class Discovery(View):
    icon: str
    name: str
    day: str


class DiscoveriesView(View):
    progress: ProgressView
    subjects: list[DiscoverySubject]
    """Those that have opened."""
    closed: str | None
    """How many have not."""
    picked: str | None
    """With none picked, the hints are the soonest of all subjects, and the finds the latest."""
    hints: list[DiscoveryHint]
    finds: list[Discovery]


class Survey(NamedTuple):
    id: str
    icon: str
    screen: str | None
    finds: list[tuple[int, Argument]]
    total: int
    hint: Hint


def surveys(context: ViewContext) -> list[Survey]:
    """One for each subject that has opened."""
    met = {(each.kind, each.id): each.at for each in firsts(context.game)}
    found = []
    for subject in (each for each in SUBJECTS if each.has_opened(context.game)):
        things = subject.things(context)
        finds = [(met[key], name) for key, name in things.items() if key in met]
        hint = subject.hint(context) if subject.goes_on or len(finds) < len(things) else _COMPLETE
        found.append(Survey(subject.id, subject.icon, subject.screen, finds, len(things), hint))
    return [*found, _calendar(context)]


def _calendar(context: ViewContext) -> Survey:
    today = context.calendar.local(context.game.now).date()
    met = seasons_met(context.calendar, context.game.now)
    hint = Hint(Message("discoveries.hint.no_calendar"))
    if coming := next(iter(spells_ahead(today)), None):
        days = (coming.falls_on - today).days
        hint = Hint(
            message("discoveries.hint.season", name=season_name(coming.season), count=days), days * DAY
        )
    finds: list[tuple[int, Argument]] = [(at, season_name(season)) for season, at in met.items()]
    return Survey("calendar", "calendar", None, finds, len(SEASONS), hint)


def draw(context: ViewContext, params: DiscoveriesParams) -> DiscoveriesView:
    translator, opened = context.translator, surveys(context)
    picked = [each for each in opened if each.id == params.subject]
    soonest = sorted(
        (each for each in opened if each.hint.wait is not None), key=lambda it: it.hint.wait or 0
    )
    finds = [(at, each.icon, name) for each in picked or opened for at, name in each.finds]
    finds.sort(key=lambda find: find[0])
    closed = sum(not each.has_opened(context.game) for each in SUBJECTS)
    names = {each.id: translator.text(f"discoveries.subject.{each.id}") for each in opened}
    return DiscoveriesView(
        progress=progress_view(
            translator, sum(len(each.finds) for each in opened), sum(each.total for each in opened)
        ),
        subjects=[
            DiscoverySubject(
                each.id, each.icon, names[each.id], progress_view(translator, len(each.finds), each.total)
            )
            for each in opened
        ],
        closed=translator.text("discoveries.closed", count=closed) if closed else None,
        picked=params.subject if picked else None,
        hints=[
            DiscoveryHint(each.id, each.icon, names[each.id], translator.say(each.hint.text), each.screen)
            for each in picked or soonest[:_HINTS_SHOWN]
        ],
        finds=[
            Discovery(
                icon,
                translator.say(name),
                translator.text("discoveries.day", count=context.calendar.sect_day(at)),
            )
            for at, icon, name in reversed(finds[-_FINDS_SHOWN:])
        ],
    )
