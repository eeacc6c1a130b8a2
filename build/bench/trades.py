"""What thought is worth: the careless bot beside the thoughtful ones, and each trade ignored in turn."""

from concurrent.futures import ProcessPoolExecutor

from _paces import MOST_DAYS_A_REALM, first_realm, later_realms, ratios, report_each

from fangcun.bots.simulation import BOTS
from fangcun.bots.thoughtful import Concern, Thoughtful
from fangcun.bots.timetables import three_a_day
from fangcun.content.realms.realms import LAST_REALM

SEEDS = range(1, 6)
TRADES: tuple[Concern, ...] = ("items", "layout", "duties")
NEGLECT_REALM = 4
"""Neglect is measured by the day on which this realm is entered."""
LEAST_NEGLECT_COST = 1.02


def realm_days(bot: str, seed: int, ignores: Concern | None = None) -> list[float]:
    player = Thoughtful(three_a_day, ignores=ignores) if ignores else BOTS[bot]()
    first = first_realm(player, seed)
    return [first.days, *later_realms(player, first.save, NEGLECT_REALM if ignores else LAST_REALM).days]


def main() -> None:
    with ProcessPoolExecutor() as pool:
        jobs = {
            bot: [pool.submit(realm_days, bot, seed) for seed in SEEDS]
            for bot in ("careless", "casual", "active")
        }
        jobs |= {each: [pool.submit(realm_days, "casual", seed, each) for seed in SEEDS] for each in TRADES}
        days = {name: [job.result() for job in batch] for name, batch in jobs.items()}

    def shares(name: str, other: str) -> list[float]:
        realms = len(days[name][0])
        return ratios([sum(run) for run in days[name]], [sum(run[:realms]) for run in days[other]])

    most = float(MOST_DAYS_A_REALM)
    verdicts = [
        report_each(f"careless: days in realm {number}", each, f"at most {most:g}", most.__ge__)
        for number, each in enumerate(zip(*days["careless"], strict=True), start=1)
    ]
    for bot, share in (("casual", 0.9), ("active", 0.85)):
        name = f"{bot}: time to the last realm ÷ careless's"
        verdicts.append(report_each(name, shares(bot, "careless"), f"at most {share}", share.__ge__))
    for trade in TRADES:
        name, target = (
            f"ignoring {trade}: time to realm {NEGLECT_REALM} ÷ casual's",
            f"at least {LEAST_NEGLECT_COST}",
        )
        verdicts.append(report_each(name, shares(trade, "casual"), target, LEAST_NEGLECT_COST.__le__))
    raise SystemExit(not all(verdicts))


if __name__ == "__main__":
    main()
