"""Sects for the stewards to work in."""

import functools
from decimal import Decimal

import msgspec

from fangcun import Game
from fangcun.automation.goal_chain.goal import SetGoal
from fangcun.automation.registry import STEWARDS
from fangcun.automation.rules.book import PasteRules, RuleBook
from fangcun.automation.stewards.assigning import SetAutoAssign
from fangcun.automation.stewards.breakthroughs import SetAutoBreakthrough
from fangcun.automation.stewards.learning import SetAutoLearn
from fangcun.automation.stewards.recruiting import SetAutoRecruit
from fangcun.automation.stewards.templates import SetTemplates
from fangcun.automation.switches import SetSteward
from fangcun.content.disciples.disciples import BRANCHES, STAGES
from fangcun.content.doctrine.doctrine import LINES
from fangcun.content.fate.pieces import PIECE_KINDS
from fangcun.content.halls.halls import HALL_LINES, HALL_RECIPES, HALLS, RANKS
from fangcun.content.realms.realms import LAST_REALM
from fangcun.fate.furnaces import form_price, open_forms
from fangcun.game.state import GameState
from fangcun.kernel.numbers import in_game_context
from fangcun.sect.disciples.roster import Recruit, free_seats
from fangcun.sect.prices import level_price
from fangcun.sect.production.recipes import SetRecipes
from tests.playing import plenty, reloaded, sect_with

EIGHT_RULES = """
    when stock herb < 1e4 and level herb_field < 70 then buy_hall herb_field 25%
    when qi_minutes >= 5 then buy_best
    always then buy_cheapest 5%
    when qi_rate >= 1e3 or echoes >= 5 then buy_nodes 50%
    when free_seats >= 1 and qi_minutes >= 30 then recruit genius
    when insight >= 100 then learn body
    when since_fired >= 60 and ready >= 1 then break_through
    when on_duty seclusion < 1 and at_stage golden_core >= 2 then send seclusion
"""


def staffed(*stewards, **holdings):
    """A sect with everything unlocked, and these stewards on."""
    game = sect_with(unlocks="all", **holdings)
    for steward in stewards:
        game.apply(SetSteward(steward))
    return game


def write(game, text):
    """Give the sect these rules, switch them on, and return their slots."""
    game.apply(PasteRules(f"fangcun-rules 1\n{text}"))
    game.apply(SetSteward("rules"))
    return slots(game)


def slots(game):
    return game.automation.steward(RuleBook).slots


def switch_everything_on(game):
    game.apply(SetAutoLearn(["seats", "insight", "array"]))
    game.apply(SetAutoRecruit(3, 50))
    game.apply(SetAutoBreakthrough(100))  # so that some are declined, and go exploring
    game.apply(SetAutoAssign("qi", len(game.sect.roster) // 4, len(game.sect.roster) // 8))
    game.apply(SetTemplates(list(BRANCHES), 2))
    game.apply(SetGoal("primordial_sword", int(game.sect.held("primordial_sword")) + 10**5))
    write(game, EIGHT_RULES)
    for steward in STEWARDS:
        game.apply(SetSteward(steward))
    return game


@in_game_context
def rich_sect():
    """In the last realm with everything on, and enough in hand that every steward has work."""
    game = last_realm()
    eldest = game.sect.state.disciples[-1]
    eldest.stage, eldest.ready = len(STAGES), False
    game.world.agenda.set(f"stage:{eldest.id}", None)
    game.sect.add_items(plenty(10**7))
    game.sect.add_qi(game.sect.state.qi.rate * 10**5)
    game.sect.state.insight.add(game.now, game.sect.state.insight.rate * 10**5)
    return switch_everything_on(reloaded(game))


def last_realm():
    """Halls on their best recipes and as high as the income allows, and a full roster at all stages."""
    return Game(msgspec.json.decode(_last_realm(), type=GameState))


@functools.cache
@in_game_context
def _last_realm():
    game = sect_with(realm=LAST_REALM, echoes=1000, levels=dict.fromkeys(HALLS, 50), unlocks="all")
    for line in LINES.values():
        if line.realm < LAST_REALM or line.stat in ("seats", "rule_slots"):
            game.sect.state.doctrine[line.id] = RANKS
    for hall, state in game.sect.state.halls.items():
        state.nodes = dict.fromkeys((line.id for line in HALL_LINES[hall]), RANKS)
    game = reloaded(game)
    for hall, recipes in HALL_RECIPES.items():
        best = max((each for each in recipes if each.level <= 50), key=lambda each: each.tier)
        game.apply(SetRecipes(hall, [best.id]))
    while free_seats(game.sect):
        game.sect.add_qi(game.sect.state.peak_income * 10)
        game.apply(Recruit())
    for _ in range(8):
        for hall, state in game.sect.state.halls.items():
            while level_price(hall, state.level, 1) < game.sect.state.qi.rate * 3600:
                state.level += 1
        game = reloaded(game)
    for kind in PIECE_KINDS:
        # Enough to keep the furnaces lit for weeks, while every other stock runs short.
        game.sect.add_items(form_price(game.fate, open_forms(game.fate, kind)[-1], Decimal(3000)))
    everyone = game.sect.state.disciples
    for index, disciple in enumerate(everyone):
        trained = Decimal(99 * index // len(everyone))
        disciple.training.put(game.now, trained)
        disciple.stage = sum(stage.ends_at <= trained for stage in STAGES)
    return msgspec.json.encode(reloaded(game).state)
