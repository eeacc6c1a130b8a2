"""The pace of the realms for an idle, a casual and an active player, beside its targets, in game days."""

import statistics
from concurrent.futures import ProcessPoolExecutor

from _paces import (
    MOST_DAYS_A_REALM,
    FirstRealm,
    LaterRealms,
    first_realm,
    later_realms,
    ratios,
    report,
    report_each,
)

from fangcun.bots.simulation import BOTS

SEEDS = range(1, 11)
LEAST_DAYS_A_REALM = 7
LONGEST_WAIT_MINUTES = 45


def judge_days(name: str, days: list[float]) -> bool:
    target = f"{LEAST_DAYS_A_REALM} to {MOST_DAYS_A_REALM}"
    return report_each(name, days, target, lambda each: LEAST_DAYS_A_REALM <= each <= MOST_DAYS_A_REALM)


def judge_first_realm(bot: str, runs: list[FirstRealm]) -> list[bool]:
    ascensions = [each.first_ascension for each in runs]
    return [
        judge_days(f"{bot}: days in realm 1", [each.days for each in runs]),
        report_each(f"{bot}: day of the first ascension", ascensions, "1 to 3", lambda day: 1 <= day <= 3),
    ]


def judge_later_realms(bot: str, runs: list[LaterRealms]) -> list[bool]:
    by_realm = zip(*(each.days for each in runs), strict=True)
    verdicts = [
        judge_days(f"{bot}: days in realm {n}", list(days)) for n, days in enumerate(by_realm, start=2)
    ]
    if bot != "idle":
        realms = [each.ancestor_realm for each in runs]
        verdicts.append(
            report_each(f"{bot}: realm of the first Dao Ancestor", realms, "1 to 3", range(1, 4).__contains__)
        )
    return verdicts


def main() -> None:
    with ProcessPoolExecutor() as pool:
        firsts = {
            bot: list(pool.map(first_realm, [BOTS[bot]() for _ in SEEDS], SEEDS))
            for bot in ("casual", "active")
        }
        verdicts = [verdict for bot, runs in firsts.items() for verdict in judge_first_realm(bot, runs)]
        purchases = [each.first_hour for each in firsts["active"]]
        verdicts.append(
            report_each("active: purchases in the first hour", purchases, "at least 100", lambda n: n >= 100)
        )
        saves = [each.save for each in firsts["casual"]]
        jobs = {
            bot: pool.map(later_realms, [BOTS[bot]() for _ in saves], saves)
            for bot in ("idle", "casual", "active")
        }
        later = {}
        for bot, job in jobs.items():
            later[bot] = list(job)
            verdicts += judge_later_realms(bot, later[bot])

    for bot, other, most in (("casual", "idle", 0.8), ("active", "casual", 0.88)):
        shares = ratios(*([sum(run.days) for run in later[name]] for name in (bot, other)))
        name = f"{bot} ÷ {other}, from realm 2 to the last"
        verdicts.append(report(name, shares, f"mean at most {most}", statistics.mean(shares) <= most))
    waits = [run.longest_wait for run in later["active"]]
    target = f"at most {LONGEST_WAIT_MINUTES}"
    verdicts.append(
        report_each(
            "active: most minutes between decisions", waits, target, lambda wait: wait <= LONGEST_WAIT_MINUTES
        )
    )
    raise SystemExit(not all(verdicts))


if __name__ == "__main__":
    main()
