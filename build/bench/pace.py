"""The pace of the whole game, played by the bots, beside its targets. Its figures are in game days."""

import statistics
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple, get_args

from fangcun.bots import pacing
from fangcun.bots.simulation import BOTS
from fangcun.bots.thoughtful import Concern, Thoughtful
from fangcun.bots.timetables import three_a_day
from fangcun.content.disciples.disciples import GRADES
from fangcun.content.realms.realms import LAST_REALM
from fangcun.fate.odds import fortune
from fangcun.kernel.numbers import in_game_context

SEEDS = range(1, 11)
COMPARED_SEEDS = 5
"""The bots are compared on so many seeds: the luckiest, the unluckiest, and the lowest of the rest."""
MOST_DAYS = 4 * 21
NEGLECT_REALM = 4
"""Neglect is measured by the day on which this realm is entered."""
LEAST_NEGLECT_COST = 0.02


class Result(NamedTuple):
    realm_days: list[float]
    first_ascension: float
    first_hour: int
    luck: float
    ancestor_realm: int
    """The realm in which it first had a disciple of the highest grade, or 0 if it never did."""


@in_game_context
def play(bot: str, seed: int, ignores: Concern | None = None) -> Result:
    player = Thoughtful(three_a_day, ignores=ignores) if ignores else BOTS[bot]()
    run = pacing.play(player, seed, MOST_DAYS, NEGLECT_REALM if ignores else LAST_REALM)
    ancestor = next((day.realm for day in run.days if day.best_grade == len(GRADES) - 1), 0)
    drawn = fortune(run.game.fate)
    luck = float(drawn.rare / drawn.expected)
    return Result(run.realm_days(), run.first_ascension_day or 0, run.first_hour_purchases, luck, ancestor)


def report(name: str, values: Sequence[float], target: str, holds: Callable[[float], bool]) -> bool:
    met = all(map(holds, values))
    figures = f"{statistics.mean(values):7.2f} ({min(values):.2f} to {max(values):.2f})"
    print(f"{name:44}{figures:28}{target:16}{'met' if met else 'MISSED'}", flush=True)
    return met


def judge_bot(bot: str, results: list[Result]) -> list[bool]:
    if any(len(result.realm_days) < LAST_REALM - 1 for result in results):
        print(f"{bot} did not reach the last realm in {MOST_DAYS} days: MISSED")
        return [False]
    least = 0 if bot == "careless" else 7
    verdicts = [
        report(
            f"{bot}: days in realm {realm + 1}",
            [each.realm_days[realm] for each in results],
            f"{least} to 21",
            lambda days: least <= days <= 21,
        )
        for realm in range(LAST_REALM - 1)
    ]
    if bot != "careless":
        ascensions, realms = (
            [each.first_ascension for each in results],
            [each.ancestor_realm for each in results],
        )
        verdicts += [
            report(f"{bot}: day of the first ascension", ascensions, "1 to 3", lambda day: 1 <= day <= 3),
            report(
                f"{bot}: realm of the first Dao Ancestor", realms, "1 to 3", lambda realm: 1 <= realm <= 3
            ),
        ]
    return verdicts


def main() -> None:
    with ProcessPoolExecutor() as pool:
        casual = dict(zip(SEEDS, pool.map(play, ["casual"] * len(SEEDS), SEEDS), strict=True))
        by_luck = sorted(SEEDS, key=lambda seed: casual[seed].luck)
        seeds = list(dict.fromkeys((by_luck[0], by_luck[-1], *SEEDS)))[:COMPARED_SEEDS]
        print(
            f"Unluckiest seed {by_luck[0]}, luckiest {by_luck[-1]}. Casual plays all ten; the others {seeds}."
        )
        verdicts = judge_bot("casual", list(casual.values()))
        jobs = {bot: [pool.submit(play, bot, seed) for seed in seeds] for bot in ("careless", "active")}
        jobs |= {
            each: [pool.submit(play, "casual", seed, each) for seed in seeds] for each in get_args(Concern)
        }
        results = {name: [job.result() for job in batch] for name, batch in jobs.items()}

    results["casual"] = [casual[seed] for seed in seeds]
    verdicts += judge_bot("careless", results["careless"]) + judge_bot("active", results["active"])
    first_hours = [each.first_hour for each in results["active"]]
    verdicts.append(
        report("active: purchases in the first hour", first_hours, "at least 100", lambda n: n >= 100)
    )

    def ratios(name: str, other: str) -> list[float]:
        pairs = zip(results[name], results[other], strict=True)
        return [sum(one.realm_days) / sum(two.realm_days[: len(one.realm_days)]) for one, two in pairs]

    for bot, most in (("casual", 0.9), ("active", 0.85)):
        verdicts.append(
            report(
                f"{bot}: time to the last realm ÷ careless's",
                ratios(bot, "careless"),
                f"at most {most}",
                most.__ge__,
            )
        )
    for concern in get_args(Concern):
        least = 1 + LEAST_NEGLECT_COST
        verdicts.append(
            report(
                f"ignoring {concern}: time to realm {NEGLECT_REALM} ÷ casual's",
                ratios(concern, "casual"),
                f"at least {least}",
                least.__le__,
            )
        )
    raise SystemExit(not all(verdicts))


if __name__ == "__main__":
    main()
