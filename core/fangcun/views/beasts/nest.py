"""The eggs to choose from, or the one that is being warmed."""

from fangcun.content.beasts.beasts import SPECIES
from fangcun.game.beasts.nest import gift_minutes, warm_time
from fangcun.game.game import Game
from fangcun.kernel.clock import MINUTE
from fangcun.kernel.messages import Duration
from fangcun.text.translator import Translator
from fangcun.viewkit.view import View
from fangcun.viewkit.widgets import ProgressView, rough_duration


class EggView(View):
    id: str
    element: str
    celestial: bool
    about: str
    likes: list[str]


class NestView(View):
    eggs: list[EggView]
    """Only the one that is being warmed, while there is one."""
    warming: ProgressView | None
    note: str
    gift: str


def nest_view(game: Game, translator: Translator) -> NestView:
    state, warming = game.state.beasts, None
    eggs = [state.warming] if state.warming else state.nest
    if not eggs:
        note = "beast_screen.all_hatched" if len(state.hatched) == len(SPECIES) else "beast_screen.no_eggs"
        return NestView([], None, translator.text(note), "")
    note = translator.text("beast_screen.choose_egg", time=Duration(warm_time(game)))
    if due := game.world.agenda.due("hatch"):
        wait = due - game.now
        note = translator.text("beast_screen.hatches_in", time=rough_duration(translator, wait))
        warming = ProgressView(round(max(0, 1 - wait / warm_time(game)), 2), note)
    gift = translator.text("beast_screen.gift", time=Duration(gift_minutes(game) * MINUTE))
    return NestView([_egg(translator, egg) for egg in eggs], warming, note, gift)


def _egg(translator: Translator, egg: str) -> EggView:
    species = SPECIES[egg]
    likes = [translator.text(f"liking.{each}") for each in (species.element, species.knack)]
    return EggView(egg, species.element, species.celestial, translator.text(f"beast.{egg}.egg"), likes)
