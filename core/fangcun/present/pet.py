"""The pet: qi, the disciples on show, the boost, the best purchase and the badge."""

from fangcun.content.realms import ORNAMENTS
from fangcun.content.words import Words
from fangcun.game.game import Game
from fangcun.present.goal import PetGoal, pet_goal
from fangcun.present.guide import PetGuide, pet_guide
from fangcun.present.pet_cast import PetDisciple, disciples_on_show, echoes_on_show
from fangcun.present.pet_offer import PetOffer, pet_offer
from fangcun.present.pet_ready import waiting
from fangcun.present.screen import Params, Scene, View
from fangcun.sect.pats import boost_factor, boost_left, boost_ms
from fangcun.sect.realms import ornament
from fangcun.sect.sect import Sect

BEATS_AHEAD_MS = (800, 1600)
"""The pet is redrawn three times for each view, which comes every 2.4 seconds."""
MOST_ROUNDS = 4
"""Ornaments change no further after the heavens have come round so often."""
MOST_ON_BADGE = 9


class PetBoost(View):
    factor: str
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
    """The numbers on the beats before the next view, if nothing happens meanwhile."""
    rate: str
    realm: int
    ornaments: list[str]
    disciples: list[PetDisciple]
    echoes: list[PetDisciple]
    offer: PetOffer
    ready: PetReady | None
    goal: PetGoal
    guide: PetGuide | None
    away: bool
    """Whether the screen `away` has a card to show."""


def draw(scene: Scene, params: Params) -> PetView:
    sect, words = scene.game.sect, scene.words
    heavens = min(sect.state.heaven, MOST_ROUNDS * len(ORNAMENTS))
    return PetView(
        qi=words.whole(sect.qi),
        boost=_boost(sect, words, 0),
        later=[_moment(sect, words, ahead) for ahead in BEATS_AHEAD_MS],
        rate=words.per_second(sect.state.qi.rate),
        realm=sect.state.realm,
        ornaments=[ornament(index + 1).id for index in range(heavens)],
        disciples=disciples_on_show(sect, words),
        echoes=echoes_on_show(sect, words),
        offer=pet_offer(scene.game, words),
        ready=_ready(scene.game, words),
        goal=pet_goal(sect, words),
        guide=pet_guide(scene.game, words),
        away=scene.absence is not None,
    )


def _moment(sect: Sect, words: Words, ahead: int) -> PetMoment:
    return PetMoment(words.whole(sect.qi_at(sect.now + ahead)), _boost(sect, words, ahead))


def _boost(sect: Sect, words: Words, ahead: int) -> PetBoost | None:
    left = boost_left(sect) - ahead
    if left <= 0:
        return None
    tenths = (10 * boost_factor(sect)).to_integral_value("ROUND_DOWN")  # the seal is small
    return PetBoost(words.factor(tenths / 10), words.duration(left), round(min(1, left / boost_ms(sect)), 2))


def _ready(game: Game, words: Words) -> PetReady | None:
    """The badge counts the most pressing kind and opens its screen. Its text names every kind."""
    kinds = waiting(game)
    if not kinds:
        return None
    first, count = kinds[0]
    mark = "!" if first.alternatives else str(count) if count <= MOST_ON_BADGE else f"{MOST_ON_BADGE}+"
    return PetReady(mark, "\n".join(words.say(each.text()) for each in kinds), first.screen, first.grand)
