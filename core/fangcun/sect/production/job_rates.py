"""Works out what a job could make if none of its inputs were short."""

from decimal import Decimal

from fangcun.content.production.rates import MASTERY, PRODUCTION
from fangcun.kernel.numbers import ONE
from fangcun.sect.flows.records import Job, Rating
from fangcun.sect.production.mastery import quality
from fangcun.sect.sect import Sect


def rate(sect: Sect, job: Job) -> Rating:
    """The job need not be running. A stat read here must declare that it affects "job_ratings" in its row."""
    recipe, value = job.recipe, sect.modifiers.value
    scopes = sect.recipe_scopes(recipe)
    plain = sect.state.halls[recipe.hall].level * job.share / (recipe.minutes * 60)
    reach = capacity = plain * value("craft_speed", scopes)
    if job.carried:
        reach = min(capacity, plain * value("porter", sect.hall_scopes(recipe.hall), PRODUCTION.porter_speed))
    thrift = value("thrift", scopes)
    needs = [(item, count / thrift) for item, count in recipe.inputs.items()]
    return Rating(
        job=job,
        plain=plain,
        capacity=capacity,
        reach=reach,
        needs=tuple(needs),
        full_needs=tuple([(item, reach * need) for item, need in needs]),
        gives=value("yield", scopes, Decimal(recipe.count))
        * (ONE + MASTERY.quality_yield * quality(sect, recipe)),
        qi_bonus=value("recipe_qi", scopes, PRODUCTION.tier_bonus[recipe.tier]),
    )
