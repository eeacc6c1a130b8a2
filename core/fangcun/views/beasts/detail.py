"""One beast: what it likes, what its hall gets, and the habit that it may take."""

from decimal import Decimal

from fangcun.content.beasts.beasts import BEAST_RULES, LIKINGS, SPECIES
from fangcun.game.beasts.hearts import Judge, posts
from fangcun.game.beasts.tending import beast_name, can_take_habit, grows_in
from fangcun.game.game import Game
from fangcun.sect.sect import hall_name
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View
from fangcun.viewkit.widgets import rough_duration
from fangcun.views.beasts.on_island import BeastLook, look_of
from fangcun.views.common.effects import effects_text


class LikingView(View):
    id: str
    text: str
    met: bool
    """True if the hall that it tends now meets it."""


class BeastDetail(View):
    look: BeastLook
    name: str
    chosen_name: str
    species: str
    about: str
    likings: list[LikingView]
    gives: str
    """What its hall gets, or that it has none yet."""
    habits: list[LikingView]
    """The two to choose from, when it is time."""
    growing: str


def name_text(game: Game, translator: Translator, beast: str) -> str:
    return translator.text("beast_screen.name", name=beast_name(game, beast))


def beast_detail(game: Game, translator: Translator, judge: Judge, beast: str) -> BeastDetail:
    state, tended = game.state.beasts.hatched[beast], posts(game)
    hall = state.hall

    def liking(each: str) -> LikingView:
        met = hall is not None and judge.meets(tended, hall, LIKINGS[each])
        return LikingView(each, translator.text(f"liking.{each}"), met)

    gives = translator.text("beast_screen.no_hall")
    if hall:
        effects = (each.scaled(Decimal(judge.hearts(tended, hall))) for each in BEAST_RULES.for_hall)
        gives = translator.text(
            "beast_screen.gives", hall=hall_name(hall), effects=effects_text(translator, effects)
        )
    wait = grows_in(game, state)
    tending = LikingView("tending", translator.text("beast_screen.tending"), hall is not None)
    return BeastDetail(
        look=look_of(game, beast),
        name=name_text(game, translator, beast),
        chosen_name=state.name,
        species=translator.text(f"beast.{beast}"),
        about=translator.text(f"beast.{beast}.about"),
        likings=[tending, *map(liking, judge.likings[beast])],
        gives=gives,
        habits=[liking(each) for each in SPECIES[beast].habits] if can_take_habit(game, state) else [],
        growing=translator.text("beast_screen.grows_in", time=rough_duration(translator, wait))
        if wait
        else "",
    )
