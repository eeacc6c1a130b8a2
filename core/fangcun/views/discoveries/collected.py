"""The subjects that are collected: beasts, the village's stages, stars, talismans, keepsakes and medals."""

from fangcun.content.achievements.achievements import ACHIEVEMENTS
from fangcun.content.beasts.beasts import SPECIES
from fangcun.content.fate.sets import MEMBERS, SET_TALISMANS
from fangcun.content.keepsakes.keepsakes import KEEPSAKE_RULES, KEEPSAKES, POOLS
from fangcun.content.stars.stars import MANSIONS, SYMBOLS
from fangcun.content.village.village import VILLAGE_STAGES
from fangcun.fate.sets.painting import set_talisman_name, wish_within, wished
from fangcun.fate.sets.wearing import open_sets
from fangcun.game.beasts.nest import can_warm
from fangcun.game.keepsakes.finding import keepsake_name
from fangcun.game.stars.light import open_stars
from fangcun.game.village.lanterns import all_lanterns, plan_of
from fangcun.kernel.messages import Message, message
from fangcun.viewkit.view import Params
from fangcun.views.achievements import screen as achievements
from fangcun.views.context import ViewContext
from fangcun.views.discoveries.subject import LATER, Hint, Subject, Things, after, timed, waiting


def _beasts(_: ViewContext) -> Things:
    return {("keepsake", f"beast_{each}"): Message(f"beast.{each}") for each in SPECIES}


def _next_beast(context: ViewContext) -> Hint:
    game = context.game
    if (due := game.world.agenda.due("hatch")) is not None:
        return timed("discoveries.hint.hatch", due - game.now)
    return waiting("discoveries.hint.egg_waits") if can_warm(game) else LATER


def _stages(_: ViewContext) -> Things:
    return {
        ("story", f"village_{each.id}"): Message(f"village_stage.{each.id}") for each in VILLAGE_STAGES[1:]
    }


def _next_stage(context: ViewContext) -> Hint:
    stage = VILLAGE_STAGES[len(context.game.state.village.fame) + 1]
    lit = all_lanterns(plan_of(context.game))
    return Hint(message("discoveries.hint.village", count=stage.lanterns - lit))


def _constellations(_: ViewContext) -> Things:
    return {
        **{("story", f"mansion_{each}"): Message(f"mansion.{each}") for each in MANSIONS},
        **{("story", f"symbol_{each}"): Message(f"symbol.{each}") for each in SYMBOLS},
    }


def _next_constellation(context: ViewContext) -> Hint:
    fewest = min(map(len, open_stars(context.game).values()), default=None)
    return LATER if fewest is None else Hint(message("discoveries.hint.stars", count=fewest))


def _talismans(_: ViewContext) -> Things:
    return {("story", f"knack_{each}"): set_talisman_name(each) for each in SET_TALISMANS}


def _next_talisman(context: ViewContext) -> Hint:
    fate = context.game.fate
    wish, owned = wished(fate), fate.state.sets.owned
    if wish and wish.id not in owned:
        return Hint(message("discoveries.hint.talisman", count=wish_within(fate)))
    is_lacking = any(each.id not in owned for one in open_sets(fate) for each in MEMBERS[one.id])
    return Hint(Message("discoveries.hint.wish")) if is_lacking else LATER


def _keepsakes(_: ViewContext) -> Things:
    return {("keepsake", each): keepsake_name(each) for each in KEEPSAKES}


def _next_keepsake(context: ViewContext) -> Hint:
    state = context.game.state.keepsakes
    lucky = sum(each not in state.found for pool in POOLS.values() for each in pool)
    if not lucky:
        return Hint(Message("discoveries.hint.earned"))
    if state.threads >= KEEPSAKE_RULES.threads_to_weave:
        return waiting("discoveries.hint.weave")
    return Hint(message("discoveries.hint.luck", count=lucky))


def _medals(_: ViewContext) -> Things:
    return {("achievement", each): Message(f"achievement.{each}") for each in ACHIEVEMENTS}


def _next_medal(context: ViewContext) -> Hint:
    """The one that leads the achievements' own page."""
    card = achievements.draw(context, Params()).cards[0]
    return Hint(message("discoveries.hint.medal", task=card.task, progress=card.progress.text))


BEASTS = Subject("beasts", "beasts", "beasts", _beasts, _next_beast, after("beasts"))
VILLAGE = Subject("village", "village", "village", _stages, _next_stage, after("village"))
STARS = Subject("stars", "stars", "stars", _constellations, _next_constellation, after("stars"))
TALISMANS = Subject(
    "talismans",
    "school_talisman",
    "fate/talismans",
    _talismans,
    _next_talisman,
    lambda game: bool(open_sets(game.fate)),
)
TREASURES = Subject("keepsakes", "island", "island/collection", _keepsakes, _next_keepsake)
MEDALS = Subject("achievements", "achievements", "achievements", _medals, _next_medal)
