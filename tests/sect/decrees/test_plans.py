"""Every decree changes which plan is best, none plays like another, and none lowers anything.

A plan is judged by the real rules: by the sect's steady qi, or for a decree of training by its disciples'
speed of training together with its qi.
"""

import itertools
import random

import pytest

from fangcun import Assign
from fangcun.automation.stewards.placement import Quota, best_posts
from fangcun.bots.board import Board
from fangcun.content.decrees.decrees import COMBINATIONS, DECREE_RULES, DECREES
from fangcun.content.disciples.disciples import DUTIES
from fangcun.content.halls.halls import ELEMENTS, HALL_RECIPES, HALLS
from fangcun.content.halls.mountains import PLOTS
from fangcun.game.previews.decrees import training_speed
from fangcun.sect.decrees.callings import answers, would_retreat
from fangcun.sect.decrees.laws import in_force, laws_of
from fangcun.sect.decrees.patterns import favour, halls_in, matches, standing_on
from fangcun.sect.decrees.sites import meets
from fangcun.sect.disciples.duties import work
from fangcun.sect.halls.layout import MoveHall
from fangcun.sect.production.recipes import SetRecipes
from tests.heavens import keep, keeping
from tests.playing import reloaded
from tests.saves.aged import sect_at
from tests.sect.realms.test_ceremony import figures

pytestmark = pytest.mark.usefixtures("exact")

PATTERNS = [name for name, each in DECREES.items() if each.pattern]
AT_WORK = [name for name, each in DECREES.items() if each.calling and each.calling.work]
RETREATS = [name for name, each in DECREES.items() if each.calling and not each.calling.work]
ROTATIONS = {
    hall: [
        tuple(each.id for each in some) for size in (1, 2, 3) for some in itertools.combinations(all_, size)
    ]
    for hall, all_ in HALL_RECIPES.items()
}


@pytest.fixture(scope="module")
def plain():
    """A sect that the thoughtful bot has arranged for the rules without decrees. Tests change only forks."""
    return keeping(sect_at("day_60"))


def after(game, *commands):
    twin = game.fork()
    for command in commands:
        twin.apply(command)
    return twin


def changes(board, seed, recipes):
    """Endless random changes, each made on the board. Yields the command, and a way to undo it there."""
    dice, plots = random.Random(seed), list(PLOTS)
    while True:
        if recipes and dice.random() < 0.4:
            hall = dice.choice(list(HALLS))
            old, new = board.recipes[hall], dice.choice(ROTATIONS[hall])
            board.set_recipes(hall, new)
            yield SetRecipes(hall, list(new)), lambda hall=hall, old=old: board.set_recipes(hall, old)
        else:
            one, other = dice.sample(plots, 2)
            move = MoveHall(board.hall_at(one), other)
            board.swap(one, other)
            yield move, lambda one=one, other=other: board.swap(one, other)


def climb(board, score, steps, goal):
    """Keep each random change that scores no less, until the goal is reached. Returns the best score."""
    best = score()
    for _, undo in itertools.islice(changes(board, 1, recipes=True), steps):
        if (tried := score()) < best:
            undo()
        elif (best := tried) >= goal:
            break
    return best


def carried_out(game, board):
    twin = game.fork()
    for plot, site in board.sites.items():
        twin.sect.state.halls[site.hall].plot = plot
        twin.sect.state.halls[site.hall].recipes = list(board.recipes[site.hall])
    return reloaded(twin)


def test_there_are_enough_decrees_of_each_concern():
    assert len(DECREES) >= 45
    assert {each.concern for each in DECREES.values()} == {"layout", "recipes", "duties"}


def reversals(game, name):
    """The single changes that lose qi without the decree, and gain it with."""
    ruled = keep(game.fork(), name)
    board = Board(ruled.sect, in_force(ruled.sect))
    count = board.counts[name]
    for command, undo in itertools.islice(changes(board, 1, DECREES[name].concern == "recipes"), 4000):
        gains = board.counts[name] > count
        undo()
        if (
            gains
            and after(game, command).sect.cache.income < game.sect.cache.income
            and after(ruled, command).sect.cache.income > ruled.sect.cache.income
        ):
            yield command


@pytest.mark.parametrize("name", PATTERNS)
def test_a_pattern_makes_a_change_worth_making_that_was_a_loss_without_it(plain, name):
    """It is looked for from the bot's recipes, and then from those that the halls start with."""
    firsts = [SetRecipes(hall, [recipes[0].id]) for hall, recipes in HALL_RECIPES.items()]
    assert next(reversals(plain, name), None) or next(reversals(after(plain, *firsts), name), None)


@pytest.mark.parametrize("name", AT_WORK)
def test_a_calling_to_work_changes_who_is_the_best_worker_for_a_hall(plain, name):
    game = plain.fork()
    for index, disciple in enumerate(game.sect.state.disciples[:10]):
        disciple.grade, disciple.mood = index % 5, 100 if index % 2 else 0
    del game.sect.state.disciples[10:]
    for disciple in game.sect.state.disciples:
        disciple.partner, disciple.bond = None, 0
    game.sect.roster = {each.id: each for each in game.sect.state.disciples}
    game.sect.cache.stale_disciples.update(game.sect.roster)
    game.perform()

    def best(sect):
        return [max(sect.state.disciples, key=lambda each: work(sect, each, hall)).id for hall in HALLS]

    assert best(keep(game.fork(), name).sect) != best(game.sect)


@pytest.mark.parametrize("name", RETREATS)
def test_a_calling_to_train_frees_a_hermit_for_a_post_at_no_cost_in_training(plain, name):
    """Without it the move trades training for qi or insight; with it, seclusion is simply worse."""
    game, calling = plain.fork(), DECREES[name].calling
    game.apply(MoveHall("herb_field", "dao_g"))
    game.apply(SetRecipes("herb_field", [HALL_RECIPES["herb_field"][0].id]))
    pair = next(
        (each.id, each.partner)
        for each in game.sect.state.disciples
        if each.duty == "seclusion" and each.bond and each.stage >= calling.least_stage
        if each.element == "metal" or calling.root is None
        if game.sect.disciple(each.partner).duty == "seclusion"
    )
    moves = [Assign(each, "herb_field" if calling.duty == "work" else None, calling.duty) for each in pair]

    def speed(it):
        return it.sect.disciple(pair[0]).training.rate

    ruled = keep(game.fork(), name)
    assert speed(after(game, *moves)) < speed(game)
    moved = after(ruled, *moves)
    assert speed(moved) >= speed(ruled)
    gained = moved.sect.cache.hall_incomes["herb_field"] > ruled.sect.cache.hall_incomes["herb_field"]
    assert gained or moved.sect.state.insight.rate > ruled.sect.state.insight.rate


@pytest.mark.parametrize("name", ["chop_wood", "nursed", "summit_view"])
def test_auto_assign_sends_workers_where_a_decree_speeds_their_training_if_that_is_its_aim(plain, name):
    game = keep(plain.fork(), name)
    for hall, recipes in HALL_RECIPES.items():
        game.apply(SetRecipes(hall, [recipes[0].id]))
    sect, everyone = game.sect, game.sect.state.disciples

    def called(purpose):
        posts = best_posts(sect, everyone, Quota(purpose, len(everyone) - 12, 0))
        pairs = zip(everyone, posts, strict=True)
        return sum(post != "study" and would_retreat(sect, each, post) for each, post in pairs)

    assert called("qi") < called("training") == 12


def test_no_two_patterns_rank_plans_alike(plain):
    """Over a walk through many plans, each gains on a step where each other one does not."""
    boards = {name: Board(plain.sect, laws_of((name,))) for name in PATTERNS}
    gains = {}
    for name, board in boards.items():
        counts = [board.counts[name] for _ in itertools.islice(changes(board, 2, recipes=True), 900)]
        gains[name] = {step for step, (a, b) in enumerate(itertools.pairwise(counts)) if b > a}
    assert [(a, b) for a, b in itertools.permutations(PATTERNS, 2) if gains[a] <= gains[b]] == []


def test_no_two_callings_call_the_same_disciples(plain):
    sect, called = plain.fork().sect, {}
    one, friend = sect.state.disciples[:2]
    one.partner, one.bond, friend.duty, friend.hall = friend.id, 1, "work", "library"
    sect.state.halls["herb_field"].recipes = [HALL_RECIPES["herb_field"][0].id]
    posts = [("study", None), *(("work", hall) for hall in HALLS)]
    for name in (*AT_WORK, *RETREATS):
        called[name] = set()
        for case in itertools.product(posts, ELEMENTS, (0, 8), (0, 4), (0, 100)):
            (one.duty, one.hall), one.element, one.stage, one.grade, one.mood = case
            if answers(sect, in_force(sect), DECREES[name].calling, one):
                called[name].add(case)
    assert [(a, b) for a, b in itertools.permutations(called, 2) if called[a] <= called[b]] == []


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2])
def test_keeping_them_all_in_any_order_never_lowers_a_bonus_or_a_currency(plain, seed):
    """Like any bonus to crafting, one may leave a later recipe less of a scarce good, so batches may fall."""
    game, order = plain.fork(), random.Random(seed).sample(list(DECREES), len(DECREES))
    for name in order:
        before, held = figures(game), matches(game.sect, in_force(game.sect))
        now = figures(keep(game, name))
        rates = [key for key in before if key[0] in ("rate", "training rate", "held") or key == "feng shui"]
        assert [key for key in rates if now[key] < before[key]] == [], name
        found = matches(game.sect, in_force(game.sect))
        assert [each for each in held if len(found[each]) < len(held[each])] == [], name


def test_what_reaches_the_clocks_is_bounded(plain):
    laws = laws_of(tuple(DECREES))
    most = favour(laws, {name: [()] * 1000 for name in laws.patterns})
    assert DECREE_RULES.favour / 2 < most < DECREE_RULES.favour
    ruled = keeping(plain.fork(), *DECREES)
    assert training_speed(ruled.sect) > training_speed(plain.sect)
    for disciple in ruled.sect.state.disciples:
        steps = ruled.sect.modifiers.explain("training", (f"disciple:{disciple.id}",)).steps
        retreats = [step.value for step in steps if step.source.key.startswith("decree.")]
        assert retreats in ([], [DUTIES.seclusion])
        assert not (retreats and disciple.duty == "seclusion")


@pytest.mark.verify
@pytest.mark.parametrize("name", PATTERNS)
def test_every_pattern_can_be_filled(plain, name):
    ruled = keep(plain.fork(), name)
    board, most = Board(ruled.sect, in_force(ruled.sect)), DECREES[name].pattern.most
    climb(board, lambda: board.counts[name], 30_000, most)
    planned = carried_out(ruled, board).sect
    assert len(matches(planned, in_force(planned))[name]) == board.counts[name] >= most


@pytest.mark.verify
@pytest.mark.parametrize("combination", COMBINATIONS.values(), ids=COMBINATIONS)
def test_every_combination_takes_planning_and_can_be_found(plain, combination):
    ruled = keeping(plain.fork(), *combination.decrees)
    assert not ruled.sect.state.decrees.combinations
    laws = in_force(ruled.sect)
    board = Board(ruled.sect, laws)

    def halls(name):
        pattern = laws.patterns[name]
        groups = (standing_on(plots, board.sites, pattern) for plots in laws.groups[name])
        return set(halls_in([[each.hall for each in it] for it in groups if meets(pattern.when, it)]))

    climb(
        board,
        lambda: 10 * len(set.intersection(*map(halls, combination.decrees))) + board.score(),
        20_000,
        10 * combination.halls,
    )
    assert list(carried_out(ruled, board).sect.state.decrees.combinations) == [combination.id]
