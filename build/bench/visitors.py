"""What answering visitors well is worth to the active bot, beside tossing a coin and never answering."""

import statistics
from concurrent.futures import ProcessPoolExecutor

from _paces import first_realm, later_realms, report

from fangcun.bots.simulation import BOTS
from fangcun.bots.thoughtful import Thoughtful
from fangcun.bots.timetables import all_day
from fangcun.game.game import Game

SEEDS = range(1, 5)
LEAST_LOSS = 0.5


class LeavesThemToTheDoorkeeper(Thoughtful):
    def answer_visitors(self, game: Game) -> int:
        return 0


def days_by_way_of_answering(seed: int) -> list[float]:
    save = first_realm(BOTS["casual"](), seed).save
    players = Thoughtful(all_day), Thoughtful(all_day, ignores="visitors"), LeavesThemToTheDoorkeeper(all_day)
    return [sum(later_realms(player, save).days) for player in players]


def main() -> None:
    with ProcessPoolExecutor() as pool:
        runs = list(pool.map(days_by_way_of_answering, SEEDS))
    for way, days in zip(("well", "at random", "never"), zip(*runs, strict=True), strict=True):
        print(f"answering {way}: {statistics.mean(days):.2f} days from realm 2 to the last")
    losses = [(at_random - well) / (never - well) for well, at_random, never in runs]
    met = statistics.mean(losses) >= LEAST_LOSS
    raise SystemExit(
        not report("share of the gain that chance loses", losses, f"mean at least {LEAST_LOSS}", met)
    )


if __name__ == "__main__":
    main()
