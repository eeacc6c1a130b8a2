"""A year of play: something new every week, a heaven every one to three, no runaway or wall, a small save.

`casual` plays three seeds. The other bots each take over the first of them as it enters the second realm, and
are judged only by how long their heavens take. Arguments, if any, are the only bots to play.
"""

import sys
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise
from typing import NamedTuple

import msgspec
from _paces import first_realm, report, report_each

from fangcun.bots import pacing
from fangcun.bots.simulation import BOTS, simulate
from fangcun.content.heavens.heavens import CHAPTERS
from fangcun.game.firsts import FirstKind, firsts
from fangcun.game.game import Game
from fangcun.game.state import GameState
from fangcun.kernel.clock import DAY
from fangcun.kernel.numbers import log10
from fangcun.storage import save

DAYS = 365
SEEDS = (1, 2, 3)
OTHER_BOTS = ("active", "careless", "idle")
LONGEST_GAPS: dict[FirstKind | None, int] = {None: 7, "rule": 14}
"""The most days without a first of any kind, and without one that is a rule."""
DAYS_A_HEAVEN = (7, 21)
MOST_SAVE_BYTES = 500_000
STEADY_FROM_DAY = 90
"""By then the last realm's own techniques are known."""
MOST_DRIFT = 1.5
"""The limit on the fastest month's growth over the slowest's, in decades. More is a runaway or a wall."""


class Year(NamedTuple):
    gaps: dict[FirstKind | None, tuple[float, float]]
    """The longest stretch without a first, as its length and the day on which it began."""
    heavens: list[float]
    """The days that each heaven took, the first counted from entering the last realm."""
    unfinished: float
    """The days since the last ceremony."""
    chapters: int
    decades: list[float]
    """The power of ten of the rate of qi, at the end of each day."""
    fewest_purchases: int
    save_bytes: int


def play(bot: str, game: Game, last_day: int = DAYS) -> Year:
    """Play on to the end of `last_day`. Only what happens from now on is measured."""
    player, state, start = BOTS[bot](), game.sect.state, game.now
    risen, decades, purchases = [state.heavens.risen], [], []
    for day in range(start // DAY + 1, last_day + 1):
        before = pacing.purchases(game)
        simulate(game, day * DAY - game.now, player)
        purchases.append(pacing.purchases(game) - before)
        decades.append(log10(state.qi.rate))
        if state.heavens.risen != risen[-1]:
            risen.append(state.heavens.risen)
    risen[0] = max(start, *state.entered)
    return Year(
        gaps={kind: _longest_gap(game, kind, start) for kind in LONGEST_GAPS},
        heavens=[(later - earlier) / DAY for earlier, later in pairwise(risen)],
        unfinished=(game.now - risen[-1]) / DAY,
        chapters=len(state.heavens.read),
        decades=decades,
        fewest_purchases=min(purchases),
        save_bytes=len(save.encode(save.Save(game, 0))),
    )


def _longest_gap(game: Game, kind: FirstKind | None, start: int) -> tuple[float, float]:
    times = [each.at for each in firsts(game) if kind in (None, each.kind) and each.at > start]
    return max(((later - at) / DAY, at / DAY) for at, later in pairwise([start, *times, game.now]))


def year_of(bot: str, seed: int) -> Year:
    if bot == "casual":
        return play(bot, Game.new(seed))
    return play(bot, Game(msgspec.json.decode(first_realm(BOTS["casual"](), seed).save, type=GameState)))


def judge_heavens(bot: str, years: Sequence[Year]) -> list[bool]:
    least, most = DAYS_A_HEAVEN
    for year in years:
        print(f"{bot}: heavens of", *(f"{days:.1f}" for days in year.heavens), "days")
    taken = [days for year in years for days in year.heavens] or [0]
    waits = [year.unfinished for year in years]
    return [
        report_each(f"{bot}: days for a heaven", taken, f"{least} to {most}", lambda it: least <= it <= most),
        report(f"{bot}: days since the last heaven", waits, f"at most {most}", max(waits) <= most),
    ]


def judge_casual(years: Sequence[Year]) -> list[bool]:
    verdicts = []
    for kind, most in LONGEST_GAPS.items():
        gaps = [year.gaps[kind] for year in years]
        name, days = f"most days without a {kind or 'first'}", [length for length, _ in gaps]
        verdicts.append(report(name, days, f"under {most}", max(days) < most))
        print("  beginning on day", *(f"{day:.0f}" for _, day in gaps))
    print("chapters read:", *(year.chapters for year in years), f"of {len(CHAPTERS)}")
    months = [b - a for year in years for a, b in pairwise(year.decades[STEADY_FROM_DAY::30])]
    purchases, sizes = [year.fewest_purchases for year in years], [year.save_bytes / 1000 for year in years]
    steady = 0 < max(months) <= MOST_DRIFT * min(months)
    return [
        *verdicts,
        report("decades of qi in 30 days", months, f"within {MOST_DRIFT}x", steady),
        report("fewest purchases in a day", purchases, "at least 1", min(purchases) >= 1),
        report("save, KB", sizes, f"under {MOST_SAVE_BYTES // 1000}", 1000 * max(sizes) < MOST_SAVE_BYTES),
    ]


def main() -> None:
    verdicts = []
    with ProcessPoolExecutor() as pool:
        jobs = {
            bot: [pool.submit(year_of, bot, seed) for seed in (SEEDS if bot == "casual" else SEEDS[:1])]
            for bot in sys.argv[1:] or ("casual", *OTHER_BOTS)
        }
        for bot, its in jobs.items():
            years = [job.result() for job in its]
            verdicts += judge_heavens(bot, years) + (judge_casual(years) if bot == "casual" else [])
    raise SystemExit(not all(verdicts))


if __name__ == "__main__":
    main()
