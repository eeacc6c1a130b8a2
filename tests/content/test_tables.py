import graphlib
from collections import Counter
from typing import get_args

from fangcun.content.achievements.achievements import ACHIEVEMENTS
from fangcun.content.automation.unlocks import UNLOCKS
from fangcun.content.common.stats import SCOPE_KINDS, STATS
from fangcun.content.disciples.disciples import ROOTS, TREE
from fangcun.content.doctrine.doctrine import LINES, SCHOOLS
from fangcun.content.halls.halls import ELEMENTS, HALL_RECIPES, HALLS, NODE_LINES
from fangcun.content.halls.mountains import PLOTS
from fangcun.content.listing import listing
from fangcun.content.production.crafts import BYPRODUCT_MAKERS, ITEMS, MAKERS, RECIPES
from fangcun.content.realms.realms import REALMS
from fangcun.game.achievements.measures import MEASURES
from fangcun.game.features import EVENTS
from fangcun.kernel.records import tag_of
from fangcun.sect.state import Duty
from fangcun.text.notation import LANGUAGES
from fangcun.text.translator import Translator


def test_every_id_resolves():
    for recipe in RECIPES.values():
        assert recipe.hall in HALLS
        assert {recipe.output, *recipe.inputs} <= ITEMS.keys()
    for hall in HALLS.values():
        assert hall.tribute in ITEMS
    measures = {*MEASURES, *(f"event:{tag_of(event)}" for event in EVENTS)}
    assert {achievement.measure for achievement in ACHIEVEMENTS.values()} <= measures
    assert {unlock.measure for unlock in UNLOCKS.values()} <= {*measures, None}
    assert {*ROOTS.items.values()} <= ITEMS.keys()
    assert {line.after for line in LINES.values()} <= {*LINES, None}
    assert {line.hall for line in NODE_LINES.values()} == {*HALLS, None}


def test_every_item_can_be_made_and_recipes_form_no_cycle():
    needs = {item: {source for recipe in MAKERS[item] for source in recipe.inputs} for item in ITEMS}
    assert [item for item in ITEMS if not MAKERS[item] and not BYPRODUCT_MAKERS[item]] == []
    assert len(list(graphlib.TopologicalSorter(needs).static_order())) == len(ITEMS)


def test_a_new_hall_can_run_and_leap_on_what_earlier_halls_make_by_default():
    made = set()
    for hall in HALLS.values():
        first = HALL_RECIPES[hall.id][0]
        assert first.level == 1
        assert first.inputs.keys() <= made, hall.id
        made.add(first.output)
        assert hall.opens is None or hall.tribute in made, hall.id


def test_every_hall_is_opened_by_an_earlier_one_and_has_its_own_plot():
    order = list(HALLS)
    assert all(order.index(hall.opens.hall) < order.index(hall.id) for hall in HALLS.values() if hall.opens)
    assert sorted(hall.plot for hall in HALLS.values()) == sorted(PLOTS)


def test_no_two_things_of_a_kind_share_a_name():
    for kind, rows in listing().items():
        for language in LANGUAGES:
            assert len({Translator(language).say(name) for _, name in rows}) == len(rows), kind


def test_the_game_is_at_least_as_large_as_designed():
    counts = {kind: len(rows) for kind, rows in listing().items()}
    assert [counts[kind] for kind in ("realms", "hall_nodes", "automations")] == [5, len(HALLS) * 60, 15]
    assert min(counts["items"], counts["recipes"]) >= 60
    assert {item.tier for item in ITEMS.values()} == set(range(10))
    assert Counter(hall.realm for hall in HALLS.values()) >= Counter({1: 12, 2: 8, 3: 8, 4: 8, 5: 8})


def test_no_hall_makes_a_tier_beyond_its_realm():
    assert [each.id for each in RECIPES.values() if each.tier > REALMS[HALLS[each.hall].realm].top_tier] == []


def test_each_hall_has_a_trait_that_no_other_has():
    assert len({(hall.trait.stat, hall.trait.scope) for hall in HALLS.values()}) == len(HALLS)


def test_every_effect_names_a_stat_and_a_scope_that_fits_it():
    subjects = {
        "all": [""],
        "element": ELEMENTS,
        "root": ELEMENTS,
        "school": SCHOOLS,
        "kind": ["gathering", "crafting"],
        "terrace": list("012"),
        "realm": list("12345"),
        "hall": HALLS,
        "tier": list("0123456789"),
        "recipe": RECIPES,
        "grade": list("01234"),
        "duty": get_args(Duty),
        "stage": list("0123456789"),
    }
    for effect in (*LINES.values(), *(hall.trait for hall in HALLS.values())):
        kind, _, subject = effect.scope.partition(":")
        assert kind in SCOPE_KINDS[STATS[effect.stat].subject], effect
        assert subject in subjects[kind], effect
    assert {STATS[line.effect.stat].subject for line in NODE_LINES.values()} == {"hall", "recipe"}
    assert {STATS[node.effect.stat].subject for node in TREE.values()} == {"disciple"}
