"""What must hold of a loaded sect before any rule runs on it."""

from fangcun.content.crafts import ITEMS, RECIPES
from fangcun.content.disciples import FAMILY_NAMES, GIVEN_NAMES
from fangcun.content.halls import HALLS
from fangcun.kernel.checks import require, require_known, require_stocks
from fangcun.kernel.feature import Feature
from fangcun.sect.names import check_name
from fangcun.sect.sect import Sect

feature = Feature[Sect]()


@feature.check
def _check_stocks(sect: Sect) -> None:
    state = sect.state
    require_known([*state.items, *state.marks], ITEMS, "sect.items")
    require_stocks(state.items.values(), sect.now, "sect.items")
    require_stocks([state.qi], sect.now, "sect.qi")
    require_stocks([state.cultivation], sect.now, "sect.cultivation")


@feature.check
def _check_halls(sect: Sect) -> None:
    halls = sect.state.halls
    require_known(halls, HALLS, "sect.halls")
    plots = {hall.plot for hall in halls.values()}
    require(halls and len(plots) == len(halls) and max(plots) < len(HALLS), "sect.halls")
    for hall_id, hall in halls.items():
        where = f"sect.halls.{hall_id}.recipes"
        require_known(hall.recipes, RECIPES, where)
        require(hall.recipes and len(set(hall.recipes)) == len(hall.recipes), where)
        require(all(RECIPES[recipe].hall == hall_id for recipe in hall.recipes), where)


@feature.check
def _check_disciples(sect: Sect) -> None:
    disciples = sect.state.disciples
    require(disciples and len({disciple.id for disciple in disciples}) == len(disciples), "sect.disciples")
    for index, disciple in enumerate(disciples):
        where = f"sect.disciples[{index}]"
        require_known([disciple.family], FAMILY_NAMES, where)
        require_known([disciple.given], GIVEN_NAMES, where)
        check_name(disciple.name or "")
        require(
            disciple.hall in sect.state.halls if disciple.duty == "work" else disciple.hall is None, where
        )
