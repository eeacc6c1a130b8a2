"""Every screen that a page can subscribe to, one line each."""

from fangcun.viewkit.screen import Screen
from fangcun.views.achievements import screen as achievements
from fangcun.views.almanac import screen as almanac
from fangcun.views.automation import goal_chain, goal_forecast, reserve, rule_menus, rules
from fangcun.views.automation import screen as automation
from fangcun.views.automation.stewards.screens import STEWARD_SCREENS
from fangcun.views.beasts import screen as beasts
from fangcun.views.commissions import screen as commissions
from fangcun.views.common import breakdown
from fangcun.views.companions import choosing, scene
from fangcun.views.companions import screen as companions
from fangcun.views.context import ViewContext
from fangcun.views.decrees import screen as decrees
from fangcun.views.disciples import ascension, held_posts, honour, recruiting, skills
from fangcun.views.disciples import gain as disciple_gain
from fangcun.views.disciples import screen as disciples
from fangcun.views.discoveries import screen as discoveries
from fangcun.views.doctrine import screen as doctrine
from fangcun.views.fate.screens import FATE_SCREENS
from fangcun.views.guide import screen as guide
from fangcun.views.halls import gain as hall_gain
from fangcun.views.halls import screen as halls
from fangcun.views.halls import worker_call
from fangcun.views.handbook import screen as handbook
from fangcun.views.heavens import tale
from fangcun.views.keepsakes import collection
from fangcun.views.keepsakes import screen as island
from fangcun.views.packs import attire
from fangcun.views.packs import screen as packs
from fangcun.views.panel import header, settings
from fangcun.views.pet.screens import PET_SCREENS
from fangcun.views.production import screen as production
from fangcun.views.production import storehouse
from fangcun.views.realms import screen as realm
from fangcun.views.record import screen as record
from fangcun.views.side_games import SIDE_GAME_SCREENS
from fangcun.views.stars import screen as stars
from fangcun.views.trials.screens import TRIAL_SCREENS
from fangcun.views.village import screen as village
from fangcun.views.visitors import cards as visitor_cards
from fangcun.views.visitors import screen as visitors

SCREENS: dict[str, Screen[ViewContext]] = {
    **PET_SCREENS,
    "visitor_card": Screen(visitor_cards.draw),
    "visitors": Screen(visitors.draw),
    "header": Screen(header.draw),
    "guide": Screen(guide.draw),
    "breakdown": Screen(breakdown.draw),
    "hall_call": Screen(worker_call.draw),
    "hall_gain": Screen(hall_gain.draw),
    "halls": Screen(halls.draw),
    "disciples": Screen(disciples.draw),
    "disciple_gain": Screen(disciple_gain.draw),
    "disciple_skill": Screen(skills.draw),
    "ascension": Screen(ascension.draw),
    "held_posts": Screen(held_posts.draw),
    "recruiting": Screen(recruiting.draw),
    "honour": Screen(honour.draw),
    "companions": Screen(companions.draw),
    "companion_choice": Screen(choosing.draw),
    "scene": Screen(scene.draw),
    "doctrine": Screen(doctrine.draw),
    "realm": Screen(realm.draw),
    "decrees": Screen(decrees.draw),
    "tale": Screen(tale.draw),
    "chapter": Screen(tale.draw_chapter),
    "production": Screen(production.draw),
    "storehouse": Screen(storehouse.draw),
    "commissions": Screen(commissions.draw),
    "automation": Screen(automation.draw),
    "rules": Screen(rules.draw),
    "rule_menus": Screen(rule_menus.draw),
    "reserve": Screen(reserve.draw),
    **STEWARD_SCREENS,
    "goal_chain": Screen(goal_chain.draw),
    "goal_forecast": Screen(goal_forecast.draw),
    "record": Screen(record.draw),
    "achievements": Screen(achievements.draw),
    "discoveries": Screen(discoveries.draw),
    "almanac": Screen(almanac.draw),
    "island": Screen(island.draw),
    "attire": Screen(attire.draw),
    "keepsakes": Screen(collection.draw),
    "beasts": Screen(beasts.draw),
    "village": Screen(village.draw),
    "stars": Screen(stars.draw),
    **FATE_SCREENS,
    **TRIAL_SCREENS,
    **SIDE_GAME_SCREENS,
    "handbook": Screen(handbook.draw),
    "packs": Screen(packs.draw),
    "settings": Screen(settings.draw),
}
