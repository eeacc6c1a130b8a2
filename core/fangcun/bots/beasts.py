"""How bots raise spirit beasts. Each function returns how many decisions it made."""

from fangcun.content.beasts.beasts import LIKINGS, SPECIES
from fangcun.game.beasts.hearts import Judge, moved, posts
from fangcun.game.beasts.nest import WarmEgg, can_warm
from fangcun.game.beasts.tending import ChooseHabit, SendBeast, can_take_habit
from fangcun.game.game import Game


def take_the_first(game: Game) -> int:
    state, decisions = game.state.beasts, 0
    for beast in _hatched(game):
        if state.hatched[beast].hall is None and (free := _free_halls(game)):
            game.apply(SendBeast(beast, free[0]))
            decisions += 1
        if can_take_habit(game, state.hatched[beast]):
            game.apply(ChooseHabit(beast, SPECIES[beast].habits[0]))
            decisions += 1
    if can_warm(game):
        game.apply(WarmEgg(state.nest[0]))
        decisions += 1
    return decisions


def raise_well(game: Game) -> int:
    """It looks for better places only when a beast is new, or has a new habit."""
    state, decisions = game.state.beasts, 0
    for beast in _hatched(game):
        if can_take_habit(game, state.hatched[beast]):
            habit = max(SPECIES[beast].habits, key=lambda each: _best_with(game, beast, each))
            game.apply(ChooseHabit(beast, habit))
            decisions += 1
    if decisions or any(each.hall is None for each in state.hatched.values()):
        decisions += _rearrange(game)
    if can_warm(game):
        game.apply(WarmEgg(max(state.nest, key=lambda egg: _promise(game, egg))))
        decisions += 1
    return decisions


def _hatched(game: Game) -> list[str]:
    return [beast for beast in SPECIES if beast in game.state.beasts.hatched]


def _free_halls(game: Game) -> list[str]:
    tended = posts(game)
    return [hall.id for hall, _ in game.sect.built() if hall.id not in tended]


def _best_with(game: Game, beast: str, habit: str) -> int:
    judge, tended = Judge(game), posts(game)
    judge.likings[beast].append(habit)
    return max(judge.total(moved(tended, beast, hall)) for hall in game.sect.state.halls)


def _promise(game: Game, egg: str) -> int:
    """The most of the likings shown on an egg that a free hall meets."""
    judge, tended, species = Judge(game), posts(game), SPECIES[egg]
    likings = [LIKINGS[species.element], LIKINGS[species.knack]]
    return max(
        (sum(judge.meets(tended, hall, each) for each in likings) for hall in _free_halls(game)), default=0
    )


def _rearrange(game: Game) -> int:
    """Move one beast at a time while that gains a heart, which cannot go on for ever."""
    judge, moves, before = Judge(game), 0, -1
    while moves > before:
        before = moves
        for beast in _hatched(game):
            hall, gain = max(judge.gains(posts(game), beast).items(), key=lambda pair: pair[1])
            if gain > 0:
                game.apply(SendBeast(beast, hall))
                moves += 1
    return moves
