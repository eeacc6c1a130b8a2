"""How well a beast likes a hall: one heart for tending it, and one for each of its likings that it meets."""

from collections import Counter
from collections.abc import Mapping

from fangcun.content.beasts.beasts import LIKINGS, SPECIES, Liking
from fangcun.content.halls.halls import HALLS
from fangcun.content.halls.mountains import NEIGHBOURS, PLOTS
from fangcun.content.production.crafts import RECIPES
from fangcun.game.subsystems import Subsystems
from fangcun.sect.halls.layout import neighbours

Posts = Mapping[str, str]
"""The beast that tends each hall, by the hall's id."""

_PATHS = Counter(plot for pair in NEIGHBOURS for plot in pair)


def posts(game: Subsystems) -> dict[str, str]:
    return {each.hall: beast for beast, each in game.state.beasts.hatched.items() if each.hall}


def moved(before: Posts, beast: str, hall: str) -> dict[str, str]:
    """The posts once a beast has gone to a hall. One that was there takes its old place, if it had one."""
    after = dict(before)
    if left := next((each for each in before if before[each] == beast), None):
        del after[left]
        if hall in after:
            after[left] = after[hall]
    after[hall] = beast
    return after


class Judge:
    """Counts hearts for any posts, with the halls and the habits as they are when it is made."""

    def __init__(self, game: Subsystems) -> None:
        self._halls = game.sect.state.halls
        self._beside: dict[str, list[str]] = {hall: [] for hall in self._halls}
        for first, second, _ in neighbours(game.sect, bridges=False):
            self._beside[first].append(second)
            self._beside[second].append(first)
        self.likings = {
            beast: [SPECIES[beast].element, SPECIES[beast].knack, *([each.habit] if each.habit else [])]
            for beast, each in game.state.beasts.hatched.items()
        }

    def total(self, posts: Posts) -> int:
        return sum(self.hearts(posts, hall) for hall in posts)

    def hearts(self, posts: Posts, hall: str) -> int:
        return 1 + sum(self.meets(posts, hall, LIKINGS[each]) for each in self.likings[posts[hall]])

    def gains(self, posts: Posts, beast: str) -> dict[str, int]:
        """For each built hall, how the hearts of all the beasts would change if this one went there."""
        now = self.total(posts)
        return {hall: self.total(moved(posts, beast, hall)) - now for hall in HALLS if hall in self._halls}

    def meets(self, posts: Posts, hall: str, liking: Liking) -> bool:
        state, beside = self._halls[hall], self._beside[hall]
        match liking.test:
            case "element":
                return HALLS[hall].element == liking.of
            case "school":
                return HALLS[hall].school == liking.of
            case "terrace":
                return PLOTS[state.plot].terrace == liking.number
            case "gathers":
                return any(not RECIPES[each].inputs for each in state.recipes)
            case "tier_from":
                return any(RECIPES[each].tier >= liking.number for each in state.recipes)
            case "tier_up_to":
                return any(RECIPES[each].tier <= liking.number for each in state.recipes)
            case "paths_from":
                return _PATHS[state.plot] >= liking.number
            case "paths_up_to":
                return _PATHS[state.plot] <= liking.number
            case "beside_hall":
                return any(HALLS[each].element == liking.of for each in beside)
            case "beside_beast":
                return any(SPECIES[posts[each]].element == liking.of for each in beside if each in posts)
            case "beasts_from":
                return sum(each in posts for each in beside) >= liking.number
            case "alone":
                return not any(each in posts for each in beside)


def all_hearts(game: Subsystems) -> int:
    return Judge(game).total(posts(game))
