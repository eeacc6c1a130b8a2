"""The exact chance of clearing the level, as things stand and after each thing the player might do.

Every figure supposes that no other blessing, nudge or palm follows.
"""

import functools
import itertools
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from fangcun.sidegames.dice.content.records import BlessingId, CallId
from fangcun.sidegames.dice.rules import suspicion
from fangcun.sidegames.dice.rules.bends import at_table
from fangcun.sidegames.dice.rules.conditions import BIT, of_throw
from fangcun.sidegames.dice.rules.faces import Face, Hand, distinct_faces
from fangcun.sidegames.dice.rules.house import CALL_IDS, House, house_of
from fangcun.sidegames.dice.rules.levels import points_needed, throws_allowed
from fangcun.sidegames.dice.rules.odds import (
    Spread,
    average,
    best_hand,
    landings,
    reach_chance,
    spread,
    spread_of,
)
from fangcun.sidegames.dice.rules.reading import readings
from fangcun.sidegames.dice.rules.scoring import Scorer, scorer, without_lowest
from fangcun.sidegames.dice.rules.state import Run


class Prospect(NamedTuple):
    chance: Fraction
    average: Fraction
    """The average score of a throw, over all the throws of the level."""


def lender(hand: Hand) -> int:
    """The position of the die that Borrow copies: the number die with the best average."""
    return max((at for at, die in enumerate(hand) if die.kind == "number"), key=lambda at: hand[at].mean())


def opening_hand(run: Run) -> tuple[int, ...]:
    """The dice that the next level begins with."""
    return best_hand(run.shapes, scorer(house_of(run)))


def swapped(faces: Sequence[Face], position: int, face: Face) -> tuple[Face, ...]:
    return (*faces[:position], face, *faces[position + 1 :])


@functools.lru_cache(maxsize=128)
def _spread(hand: Hand, house: House, occasion: int, greedy: bool) -> Spread:
    return spread(hand, scorer(house, occasion, greedy))


class Outlook:
    """The odds of a run as it is now. In the shop they are those of the next level."""

    def __init__(self, run: Run, slots: Sequence[int] = ()) -> None:
        """`slots` names the hand, in place of the one that is in play or would open the level."""
        self.run, self.house, self.need = run, house_of(run), points_needed(run)
        self.slots = slots or run.level.hand or opening_hand(run)
        self.hand = tuple(run.dice[slot].shape for slot in self.slots)
        self._heeded = self.house.heeded()
        self._index, self._throws = len(run.level.scores), throws_allowed(run)

    def _occasion(self, index: int, trick: int = 0) -> int:
        """Leaves out what nothing pays for, so that most throws of a level share one table of scores."""
        return (of_throw(index) | trick) & self._heeded

    def scores(self, trick: int = 0) -> Scorer:
        """What faces score on the present throw. `trick` is the condition of a nudge or a palm."""
        return scorer(self.house, self._occasion(self._index, trick), self.run.level.greedy)

    def throw(self, index: int, *, greedy: bool = False) -> Spread:
        return _spread(self.hand, self.house, self._occasion(index), greedy)

    @functools.cached_property
    def later(self) -> tuple[Spread, ...]:
        return tuple(map(self.throw, range(self._index + 1, self._throws)))

    @functools.cached_property
    def lying(self) -> tuple[Face, ...]:
        assert self.run.level.throw, "only thrown dice lie on the table"
        return tuple(self.run.showing(self.run.level.throw.faces))

    def chance_with(self, score: int) -> Fraction:
        """The chance of clearing if the present throw scores this."""
        return reach_chance(self.later, self.need - score, self.need)

    def chance_after(self, scores: Spread) -> Fraction:
        """The chance of clearing, given the distribution `scores` for the present throw."""
        return reach_chance((scores, *self.later), self.need)

    def prospect(self) -> Prospect:
        level = self.run.level
        if level.throw:
            chance = self.chance_with(self.scores()[self.lying])
        else:
            chance = self.chance_after(self.throw(self._index, greedy=level.greedy))
        return Prospect(chance, self.average())

    def average(self) -> Fraction:
        return sum((average(self.throw(index)) for index in range(self._throws)), Fraction(0)) / self._throws

    def after_nudge(self, position: int, face: Face) -> tuple[int, Fraction]:
        """The score if nobody sees, and the chance with the risk of being caught counted in."""
        score = self.scores(BIT["nudged"])[swapped(self.lying, position, face)]
        unseen, caught = self.chance_with(score), self.chance_with(self.score_if_caught())
        return score, unseen + (caught - unseen) * Fraction(suspicion.risk(self.run, face), 100)

    def score_if_caught(self) -> int:
        return self.scores()[self.lying] if at_table(self.run)["soft_catch"] else 0

    def after_palm(self, position: int, face: Face) -> tuple[int, Fraction]:
        score = self.scores(BIT["palmed"])[swapped(self.lying, position, face)]
        return score, self.chance_with(score)

    def blessed_scores(self, blessing: BlessingId) -> Spread:
        """What this throw may score if the blessing is used now."""
        if blessing in ("greedy", "rewind"):
            return self.throw(self._index, greedy=blessing == "greedy" or self.run.level.greedy)
        return spread_of(self._dropping(self.lying, blessing, self.scores()))

    def with_blessing(self, blessing: BlessingId) -> Fraction:
        """The chance of clearing the next level, with the blessing kept in reserve for the last throw."""
        *others, last = map(self.throw, range(self._throws))
        if not at_table(self.run)["no_blessings"]:
            last = self._blessed_last(blessing, last)
        return reach_chance((*others, last), self.need)

    def _blessed_last(self, blessing: BlessingId, plain: Spread) -> Spread:
        """The last throw, taking the better of its scores with and without a blessing used after it."""
        if blessing == "greedy":
            return self.throw(self._throws - 1, greedy=True)
        if blessing == "rewind":
            return spread_of((max(a, b), v * w) for (a, v), (b, w) in itertools.product(plain, repeat=2))
        scores, (all_faces, weights, _) = (
            scorer(self.house, self._occasion(self._throws - 1), False),
            landings(self.hand),
        )
        return spread_of(
            (max(scores[faces], score), ways * weight)
            for faces, ways in zip(all_faces, weights, strict=True)
            for score, weight in self._dropping(faces, blessing, scores)
        )

    @functools.cached_property
    def _lent_faces(self) -> tuple[tuple[Face, int], ...]:
        return distinct_faces(self.hand[lender(self.hand)])

    def _dropping(
        self, faces: tuple[Face, ...], blessing: BlessingId, scores: Scorer
    ) -> Iterator[tuple[int, int]]:
        if blessing == "pauper":
            yield scores[without_lowest(faces)], 1
        else:
            for face, weight in self._lent_faces:
                yield scores[tuple(sorted(without_lowest((*faces, face))))], weight

    def calls_made(self, faces: tuple[Face, ...], trick: int = 0) -> list[CallId]:
        scores = self.scores(trick)
        best = max(readings(faces, self.house.lens, self.run.level.greedy), key=scores.score)
        conditions = scores.conditions(best)
        return [call for call in CALL_IDS if conditions & BIT[call]]

    def call_chances(self) -> dict[CallId, Fraction]:
        """The chance that the next throw makes each call by itself."""
        all_faces, weights, ways = landings(self.hand)
        made = dict.fromkeys(CALL_IDS, 0)
        for faces, weight in zip(all_faces, weights, strict=True):
            for call in self.calls_made(faces):
                made[call] += weight
        return {call: Fraction(weight, ways) for call, weight in made.items()}
