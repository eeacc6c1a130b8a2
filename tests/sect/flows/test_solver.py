import random
from decimal import Decimal

import pytest

from fangcun.content.production.crafts import ITEMS, RECIPES
from fangcun.sect.flows.records import Job, Rating
from fangcun.sect.flows.solver import Solver
from fangcun.sect.production.recipes import suppliers_first

pytestmark = pytest.mark.usefixtures("exact")


def rated(job, dice):
    reach = Decimal(dice.choice(["1.5", "1.50", "0.3", "7", "40"]))
    needs = tuple((item, Decimal(count)) for item, count in job.recipe.inputs.items())
    full_needs = tuple((item, reach * need) for item, need in needs)
    return Rating(job, reach, reach, reach, needs, full_needs, Decimal(job.recipe.count), Decimal(0))


@pytest.mark.parametrize("seed", range(4))
def test_solving_again_gives_the_very_digits_of_a_fresh_solution(seed):
    dice, items = random.Random(seed), list(ITEMS)
    quotas = [Decimal(0), Decimal("0.5")]
    jobs = suppliers_first([Job(each, Decimal(1), quota=dice.choice(quotas)) for each in RECIPES.values()])
    ratings, marks, earmarks = [rated(job, dice) for job in jobs], {}, set()
    kept, short = Solver(), set()
    for _ in range(60):
        index, item = dice.randrange(len(jobs)), dice.choice(items)
        match dice.choice(["rating", "dry", "saving", "unmark", "earmark"]):
            case "rating":
                ratings[index] = rated(jobs[index], dice)
            case "unmark":
                marks = dict(list(marks.items())[1:])
            case "earmark":
                earmarks ^= {item}
            case mark:
                marks[item] = mark
        again, fresh = kept.solve(ratings, marks, earmarks), Solver().solve(ratings, marks, earmarks)
        assert repr([again.made, again.used, again.wanted]) == repr([fresh.made, fresh.used, fresh.wanted])
        assert paces(again) == paces(fresh)
        short |= {run.short_of for run in again.every_run()}
    assert len(short) > 5


def paces(flows):
    return [(run.recipe.id, str(run.rate), run.short_of) for run in flows.every_run()]
