"""Talisman sets: painting them, wearing one, and the knack of each talisman."""

import re
from decimal import Decimal
from pathlib import Path

import pytest

from fangcun import Assign, Pat, Refused
from fangcun.bots.talisman_sets import wear_best
from fangcun.content.fate.fate import TALISMAN_GRADES
from fangcun.content.fate.sets import MEMBERS, SET_RULES, SET_TALISMANS, SETS
from fangcun.content.realms.openings import OPENINGS
from fangcun.fate import odds
from fangcun.fate.furnaces import StartFiring
from fangcun.fate.pills import TakePill
from fangcun.fate.prizes import surge_left
from fangcun.fate.sets import knacks, painting, wearing
from fangcun.fate.sets.deeds import DEEDS
from fangcun.fate.sets.painting import SetCompleted, WishFor
from fangcun.fate.sets.wearing import WearSet
from fangcun.fate.talismans import DrawTalismans, TalismansDrawn
from fangcun.kernel.clock import HOUR, MINUTE
from fangcun.kernel.numbers import in_game_context
from fangcun.text.translator import Translator
from fangcun.views.fate.talisman_sets import painting_view
from tests.fate.luck import PILL, make, only, rich
from tests.fate.sets import collector, owning
from tests.playing import digest, opened, refusal, reloaded, sect_with
from tests.saves.aged import sect_at
from tests.views.contexts import view


def members(*sets):
    return [each.id for name in sets for each in MEMBERS[name]]


def paint(game, count=10):
    (event,) = only(TalismansDrawn, game.apply(DrawTalismans(count)))
    return event.painted


def test_each_realm_has_a_set_of_every_grade_and_each_talisman_its_own_knack_and_picture():
    assert [OPENINGS[each.opening].realm for each in SETS.values()] == [1, 2, 3, 4, 5]
    for name in SETS:
        assert [each.grade for each in MEMBERS[name]] == list(range(len(TALISMAN_GRADES)))
    pairs = {(each.knack.moment, each.knack.deed) for each in SET_TALISMANS.values()}
    assert len(pairs) == len(SET_TALISMANS)
    assert ({moment for moment, _ in pairs}, {deed for _, deed in pairs}) == (set(knacks.MOMENTS), set(DEEDS))
    art = (Path(__file__).parents[2] / "web/fate/art/SetSigil.tsx").read_text("utf-8")
    assert re.findall(r"^      (\w+):", art, re.MULTILINE) == list(SET_TALISMANS)


def test_nothing_is_ground_before_a_set_opens_and_the_first_duplicate_after_it_paints():
    game = collector()
    assert (paint(game), game.fate.state.sets.cinnabar) == (None, 0)
    assert refusal(game, WishFor("kettle")) == "sets.refused.not_open"
    assert paint(opened(game, "hearth_set"), 1).result == "new"
    assert game.fate.state.sets.worn == "hearth"
    assert [paint(game, 1) is not None for _ in range(20)] == ([False] * 9 + [True]) * 2


def test_the_page_says_that_a_draw_paints_only_one_however_much_cinnabar_there_is():
    game = opened(collector(), "hearth_set")
    game.fate.state.sets.cinnabar = 151
    meter = painting_view(game.fate, Translator("en"), None).cinnabar
    assert meter.text == "Cinnabar 151: the next draw, of one or ten, paints one"
    assert paint(game) is not None
    assert len(game.fate.state.sets.owned) == 1


def test_the_luck_page_lists_paintings_only_once_a_set_has_opened():
    assert "paintings" not in view(collector(), "fate_luck").tables
    assert "paintings" in view(collector("hearth"), "fate_luck").tables


def test_sets_take_nothing_from_the_ordinary_draws():
    without, with_sets = collector(), collector("hearth")
    for _ in range(20):
        paint(without), paint(with_sets)
    assert without.fate.state.talismans == with_sets.fate.state.talismans


@pytest.mark.parametrize("seed", range(5))
def test_something_new_comes_within_the_guarantee_until_the_set_is_whole(seed):
    game, results, completed = collector("hearth", seed=seed), "", []
    while not wearing.is_whole(game.fate, "hearth"):
        events = game.apply(DrawTalismans(10))
        results += " " if only(TalismansDrawn, events)[0].painted.result == "new" else "x"
        completed += only(SetCompleted, events)
        game = reloaded(game) if len(results) % 7 == 0 else game
    assert max(map(len, results.split())) < SET_RULES.wish_within
    assert completed == [SetCompleted("hearth")]


def test_a_wish_chooses_the_set_and_the_guarantee_grants_it_outside_the_record(monkeypatch):
    monkeypatch.setattr(odds.PAINTING, "roll", lambda _: odds.PAINTING.lots[0])
    game = owning(collector("hearth", "cloud"), "kettle")
    assert painting.wished(game.fate).id == "crane"
    game.apply(WishFor("kitchen_god"))
    assert [paint(game).talisman for _ in range(8)] == ["kettle"] * 7 + ["kitchen_god"]
    assert game.fate.state.drawn["paintings"] == {"common": 7}
    assert paint(game).talisman == "crane"


def test_only_the_worn_set_gives_its_bonus_which_grows_with_talismans_and_levels():
    def bonuses(game, name):
        game.apply(WearSet(name))
        return {each.stat: each.value for each in game.world.modifiers._groups.get("fate/set", ())}

    base = sect_with(realm=2)
    assert bonuses(owning(base, *members("hearth")[:3]), "hearth") == {"training": Decimal("1.03")}
    whole = owning(base, *members("hearth"), "crane", copies=2)
    assert bonuses(whole, "hearth") == {"training": Decimal("1.069"), "work": Decimal("1.3")}
    assert list(bonuses(whole, "cloud")) == ["feng_shui"]
    assert bonuses(whole, None) == {}
    assert refusal(whole, WearSet("dao")) == refusal(whole, WearSet("x" * 99)) == "sets.refused.not_held"


def test_the_best_set_depends_on_what_the_disciples_do():
    game, best = owning(sect_with(realm=4), *members("hearth", "star", "dao")), {}
    for duty in ("work", "seclusion", "study"):
        for disciple in game.sect.state.disciples:
            game.apply(Assign(disciple.id, disciple.hall if duty == "work" else None, duty))
        wear_best(game)
        best[duty] = game.fate.state.sets.worn
    assert best == {"seclusion": "star", "study": "dao", "work": "hearth"}


def test_a_knack_acts_just_after_its_moment_and_then_rests_for_less_at_a_higher_level():
    game = owning(sect_with(), "kettle")
    kettle = game.fate.state.sets.owned["kettle"]
    game.apply(Pat())
    assert surge_left(game.fate) == 0
    game.advance(knacks.DELAY)
    assert surge_left(game.fate) == 10 * MINUTE
    for wait, deeds in ((3 * HOUR, 1), (HOUR, 2)):
        game.advance(wait)
        game.apply(Pat())
        game.advance(knacks.DELAY)
        assert kettle.deeds == deeds
    raised = owning(game, "kettle", copies=50)
    assert knacks.rest_ms(raised.fate, SET_TALISMANS["kettle"]) == int(4 * HOUR / Decimal("2.05"))


@in_game_context
def test_each_deed_does_what_it_says_and_reports_when_there_is_nothing_to_do():
    game = rich()
    fate, sect = game.fate, game.sect
    fate.purse.chests[:] = [0, 0, 0, 0, 1]
    assert not any(DEEDS[deed](fate, 5) for deed in ("wake", "furnace", "pills", "polish", "copy"))

    game.apply(StartFiring(PILL))
    fate.start_timer("chest", HOUR), fate.start_timer("token", HOUR)
    for deed, timer in (("furnace", "firing:pill"), ("chest", "chest"), ("token", "token")):
        left = fate.time_left(timer)
        assert DEEDS[deed](fate, 5)
        assert fate.time_left(timer) == left - 5 * MINUTE

    game.advance(fate.time_left("firing:pill"))
    pill = make(game, PILL)
    game.apply(TakePill(pill.id))
    left = fate.time_left(f"pill:{pill.id}")
    assert DEEDS["pills"](fate, 5)
    assert fate.time_left(f"pill:{pill.id}") == left + 5 * MINUTE

    fate.purse.chests[:] = [0, 2, 0, 1, 0]
    assert DEEDS["polish"](fate, 0)
    assert fate.purse.chests == [0, 1, 1, 1, 0]

    sect.disciple(2).rests_until = game.now + HOUR
    assert DEEDS["wake"](fate, 0)
    assert sect.disciple(2).rests_until == game.now

    for number in (1, 3):
        sect.disciple(number).training.add(game.now, Decimal(1))
    before = {number: each.training.at(game.now) for number, each in sect.roster.items()}
    assert DEEDS["tutor"](fate, 5)
    assert [
        number for number, each in sect.roster.items() if each.training.at(game.now) > before[number]
    ] == [2]

    sect.state.items["herb"].put(game.now, Decimal(0))
    assert DEEDS["scarce"](fate, 5)
    assert sect.held("herb") > 0

    fate.purse.tokens = 10
    game.apply(DrawTalismans(10))
    copies = [fate.state.talismans[each].copies for each in fate.state.equipped]
    assert DEEDS["copy"](fate, 0)
    copies[copies.index(min(copies))] += 1
    assert [fate.state.talismans[each].copies for each in fate.state.equipped] == copies


@pytest.mark.slow
def test_knacks_do_the_same_away_as_watched():
    away = owning(sect_at("day_25"), *SET_TALISMANS)
    watched = reloaded(away)
    away.advance(6 * HOUR)
    for _ in range(4):
        watched.advance(90 * MINUTE)
        watched = reloaded(watched)
    assert digest(away) == digest(watched)
    assert sum(each.deeds > 0 for each in away.fate.state.sets.owned.values()) >= 10


@pytest.mark.parametrize("damage", [{"worn": "dao"}, {"worn": "silk"}, {"wish": "silk"}])
def test_sets_that_the_rules_could_not_have_made_are_refused(damage):
    game = owning(sect_with(), "kettle")
    for field, value in damage.items():
        setattr(game.fate.state.sets, field, value)
    with pytest.raises(Refused):
        reloaded(game)
