import graphlib

from fangcun.content.achievements import ACHIEVEMENTS
from fangcun.content.catalog import texts
from fangcun.content.crafts import ITEMS, MAKERS, RECIPES
from fangcun.content.halls import HALL_RECIPES, HALLS
from fangcun.content.listing import listing
from fangcun.game.features import EVENTS
from fangcun.game.measures import MEASURES
from fangcun.kernel.records import tag_of


def test_every_id_resolves():
    for recipe in RECIPES.values():
        assert recipe.hall in HALLS
        assert {recipe.output, *recipe.inputs} <= ITEMS.keys()
    for hall in HALLS.values():
        assert hall.tribute in ITEMS
    measures = {*MEASURES, *(f"event:{tag_of(event)}" for event in EVENTS)}
    assert {achievement.measure for achievement in ACHIEVEMENTS.values()} <= measures


def test_every_item_can_be_made_and_recipes_form_no_cycle():
    needs = {item: {source for recipe in MAKERS[item] for source in recipe.inputs} for item in ITEMS}
    assert [item for item in ITEMS if not MAKERS[item]] == []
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
    assert sorted(hall.plot for hall in HALLS.values()) == list(range(len(HALLS)))


def test_no_two_things_of_a_kind_share_a_name():
    for kind, rows in listing().items():
        names = [texts()[key] for _, key in rows]
        assert len({name.zh for name in names}) == len({name.en for name in names}) == len(rows), kind
