"""Refuses a saved board that the rules could not have made."""

from collections.abc import Container

from fangcun.content.commissions.commissions import KINDS
from fangcun.content.halls.mountains import PLOTS
from fangcun.content.production.crafts import ITEMS, RECIPES
from fangcun.game.commissions.subjects import CANDIDATES
from fangcun.game.subsystems import Subsystems
from fangcun.kernel.checks import require, require_known, require_stocks
from fangcun.kernel.feature import Feature

_WHERE = "commissions"

feature = Feature[Subsystems]()


@feature.check
def _check(game: Subsystems) -> None:
    state, halls = game.state.commissions, game.sect.state.halls
    standing = [each for each in state.board if each]
    require_known([*state.handed_in, *state.recent, *(e.kind for e in standing)], KINDS, _WHERE)
    require_stocks((each.progress for each in standing), game.now, _WHERE)
    tables: dict[str, Container[str]] = {"hall": halls, "recipe": RECIPES, "item": ITEMS, "plot": PLOTS}
    for each in standing:
        require(each.subject.amount.is_finite() and each.subject.amount >= 0, _WHERE)
        require(each.progress.rate >= 0, _WHERE)
        filled = CANDIDATES[KINDS[each.kind].about].fields
        for name in ("hall", "recipe", "item", "other_hall", "other_recipe", "plot"):
            value = getattr(each.subject, name)
            require(bool(value) == (name in filled), _WHERE)
            require_known([value] if value else [], tables[name.removeprefix("other_")], _WHERE)
