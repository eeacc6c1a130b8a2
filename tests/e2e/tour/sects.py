"""The two games that the tour is taken on."""

from fangcun import Game
from fangcun.automation.registry import STEWARDS
from fangcun.automation.switches import SetSteward
from fangcun.content.disciples.disciples import STAGES
from fangcun.content.fate.pieces import PIECE_KINDS
from fangcun.content.realms.realms import HEAVENS
from fangcun.fate.furnaces import OpenFurnace, done_in
from fangcun.game.keepsakes.island import NameSect, PlaceDecoration
from fangcun.kernel.clock import MINUTE
from fangcun.kernel.numbers import in_game_context
from fangcun.sect.realms.gates import gate_of
from fangcun.sect.state import DecreeState
from fangcun.text.notation import LANGUAGES
from tests.automation.sects import rich_sect, slots
from tests.fate.luck import ARTIFACT, PILL, make, stake
from tests.fate.sets import give
from tests.game.beasts.raising import with_beasts
from tests.game.keepsakes.owning import owning
from tests.game.stars.sky import begin_chart
from tests.game.village.building import praying_for
from tests.playing import opened


def new_sect():
    return Game.new(1)


@in_game_context
def last_realm_sect():
    """A sect with something on every page. Its stewards are switched off again, so that pages keep still."""
    game = opened(rich_sect(), "beasts", "village")
    game = with_beasts(game, ember_fox="talisman_hall", bamboo_bear="spirit_grove", little_kun=None)
    game = praying_for(game, "opera_stage", "dragon_temple", "courtyard", cottage=24, well=13, paddy=33)
    game.advance(10 * MINUTE)
    slots(game).pop()  # leaves room for one more rule
    for steward in STEWARDS:
        game.apply(SetSteward(steward, False))
    game.advance(max((done_in(game.fate, kind) for kind in game.fate.state.firings), default=0))
    for form in (PILL, ARTIFACT) * 2:
        make(game, form)
    eldest = game.sect.state.disciples[-1]
    eldest.stage, eldest.ready = len(STAGES), False
    game.world.agenda.set(f"stage:{eldest.id}", None)
    for kind in PIECE_KINDS:
        game.apply(OpenFurnace(kind))
    owning(game, "swing", "bamboo", "golden_die", "cat_ears", "tiger_suit")
    game.apply(PlaceDecoration("swing", 70, 196))
    begin_chart(game)
    give(game, "kettle", "broom", "crane", "butterfly")
    game.apply(NameSect("Fangcun"))
    game.fate.purse.tokens, game.fate.purse.chests = 40, [3, 2, 1, 1, 1]
    game.fate.state.spins = 3
    state = game.sect.state
    state.heaven, state.heavens.offering = 3, None
    # A ceremony in each language, with no offering to wait for.
    state.heavens.promised = state.heaven + len(LANGUAGES) + 1
    state.echoes = gate_of(game.sect).echoes + HEAVENS.promised_echoes * (len(LANGUAGES) - 1)
    state.decrees = DecreeState(
        {"dragon": 0, "round_mountain": 0}, ["sparring", "waste_not", "strict_teacher"]
    )
    game.sect.state.cultivation.add(game.now, gate_of(game.sect).cultivation)
    opened(game, "commissions", "visitors", "candidates", "destinations", "road_to_margin_of_the_book")
    stake(game, game.sect.state.qi.rate)
    opened(game, "trials")
    return game


SECTS = {"new": new_sect, "last_realm": last_realm_sect}
