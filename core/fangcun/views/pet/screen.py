"""The pet: qi, the disciples on show, the boost, the best purchase and the badge."""

from math import prod

from fangcun.game.game import Game
from fangcun.game.keepsakes.island import island_shown
from fangcun.kernel.numbers import ONE
from fangcun.sect.disciples.pats import boost_left, boost_ms
from fangcun.sect.sect import BoostEnd, Sect
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View
from fangcun.views.beasts.on_island import BeastLook, beasts_on_island
from fangcun.views.common.next_goal import PetGoal, pet_goal
from fangcun.views.context import ViewContext
from fangcun.views.guide.screen import PetGuide, pet_guide
from fangcun.views.keepsakes.home import HomeView, home_view, ornaments_shown
from fangcun.views.panel.runtime_status import CatchUpView, catch_up_view
from fangcun.views.pet.badge import waiting
from fangcun.views.pet.cast import PetDisciple, disciples_on_show
from fangcun.views.pet.offer import PetOffer, pet_offer
from fangcun.views.visitors.cards import PetVisitor, pet_visitor

BEATS_AHEAD_MS = range(800, 9600, 800)
"""A view comes at least every 9.6 seconds, and also holds the numbers for the beats this far ahead."""
MOST_ON_BADGE = 9


class PetBoost(View):
    factor: str
    """Of every boost that runs: the pat, a surge and pills."""
    left: str
    share: float


class PetReady(View):
    mark: str
    text: str
    screen: str
    grand: bool


class PetMoment(View):
    qi: str
    boost: PetBoost | None


class PetView(PetMoment):
    later: list[PetMoment]
    """The numbers for the redraws before the next view, assuming that nothing happens meanwhile."""
    rate: str
    realm: int
    """The realm whose island is shown."""
    date: str
    """The local date. When it changes, the page asks for the season."""
    home: HomeView
    ornaments: list[str]
    disciples: list[PetDisciple]
    beasts: list[BeastLook]
    offer: PetOffer
    ready: PetReady | None
    goal: PetGoal
    guide: PetGuide | None
    visitor: PetVisitor | None
    away: bool
    """Whether the screen `away` has a card to show."""
    catch_up: CatchUpView | None
    """Meanwhile there is no badge, guide, visitor or away card, and of the disciples only the companions,
    since the others come and go by the second."""


def draw(context: ViewContext, params: Params) -> PetView:
    sect, translator = context.game.sect, context.translator
    catch_up = catch_up_view(context)
    ends = sect.boost_ends() if boost_left(sect) else []
    return PetView(
        qi=translator.whole(sect.qi),
        boost=_boost(sect, ends, translator, 0),
        later=[_moment(sect, ends, translator, ahead) for ahead in BEATS_AHEAD_MS],
        rate=translator.per_second(sect.state.qi.rate),
        realm=island_shown(context.game),
        date=context.calendar.local(sect.now).date().isoformat(),
        home=home_view(context.game, context.packs),
        ornaments=ornaments_shown(sect),
        disciples=[each for each in disciples_on_show(sect, translator) if each.companion or not catch_up],
        beasts=beasts_on_island(context.game),
        offer=pet_offer(context.game, translator),
        ready=None if catch_up else _ready(context.game, translator),
        goal=pet_goal(sect, translator),
        guide=None if catch_up else pet_guide(context.game, translator),
        visitor=None if catch_up else pet_visitor(context.game, translator),
        away=context.absence is not None and not catch_up,
        catch_up=catch_up,
    )


def _moment(sect: Sect, ends: list[BoostEnd], translator: Translator, ahead: int) -> PetMoment:
    return PetMoment(translator.whole(sect.qi_at(sect.now + ahead)), _boost(sect, ends, translator, ahead))


def _boost(sect: Sect, ends: list[BoostEnd], translator: Translator, ahead: int) -> PetBoost | None:
    left = boost_left(sect) - ahead
    if left <= 0:
        return None
    ended = (end.factor for end in ends if end.time <= sect.now + ahead)
    factor = sect.stat("boost") / prod(ended, start=ONE)
    tenths = (10 * factor).to_integral_value("ROUND_DOWN")  # the seal is small
    return PetBoost(
        translator.factor(tenths / 10), translator.duration(left), round(min(1, left / boost_ms(sect)), 2)
    )


def _ready(game: Game, translator: Translator) -> PetReady | None:
    """The badge counts the most pressing kind and opens its screen. Its text names every kind."""
    kinds = waiting(game)
    if not kinds:
        return None
    first, count = kinds[0]
    mark = "!" if first.alternatives else str(count) if count <= MOST_ON_BADGE else f"{MOST_ON_BADGE}+"
    return PetReady(mark, "\n".join(translator.say(each.text()) for each in kinds), first.screen, first.grand)
