"""Chooses a good move from what the player can see. The hint and the sensible bot both use it."""

import functools
import itertools
import random
from typing import Literal, NamedTuple

from fangcun.sidegames.thunderstone.rules.appraisal import Appraisal, punch
from fangcun.sidegames.thunderstone.rules.battle import battle
from fangcun.sidegames.thunderstone.rules.cards import CURSE, Card
from fangcun.sidegames.thunderstone.rules.moves import (
    DelveBuy,
    DelveDestroy,
    DelveEndTurn,
    DelveFight,
    DelveKeep,
    DelveLevel,
    DelveRest,
    Move,
)
from fangcun.sidegames.thunderstone.rules.player_view import PlayerView
from fangcun.sidegames.thunderstone.rules.state import Piece, card_id
from fangcun.sidegames.thunderstone.rules.table import HAND_SIZE, MOST_KEPT

Reason = Literal["buy", "level", "fight", "boss", "stall", "thin", "muster", "destroy", "keep", "end"]

_MUSTER_TURNS = 3
"""With this few turns left, resting to gather one great hand beats building the deck."""
_XP_WORTH = 1.0
_KEEP_SAMPLES = 8
_KEEP_CHOICES = 5


class Advice(NamedTuple):
    move: Move
    reason: Reason


_END = Advice(DelveEndTurn(), "end")


def advise(seen: PlayerView) -> Advice:
    mustering = seen.ahead_of_boss <= _MUSTER_TURNS
    if seen.action == "rest":
        return _while_resting(seen, mustering)
    if seen.action:
        return max(_shopping(seen), key=_gain, default=(0, _END))[1] if len(seen.moves) > 1 else _END
    beatable = [rank for rank, result in enumerate(seen.battles, 1) if result.win]
    for rank in beatable:
        if seen.hall[rank - 1].type == "boss":
            return Advice(DelveFight(rank), "boss")
    if mustering:
        behind = [rank for rank in beatable if rank > seen.ahead_of_boss + 1]
        if behind and seen.ahead_of_boss <= 1:
            return Advice(DelveFight(max(behind, key=lambda rank: seen.hall[rank - 1].vp)), "stall")
        return Advice(DelveRest(), "muster")
    worth = _appraisal(seen)
    options = [
        (_fight_gain(seen, seen.hall[rank - 1]), Advice(DelveFight(rank), "fight")) for rank in beatable
    ]
    options.append((max(map(worth.of_removing, seen.hand.values()), default=0), Advice(DelveRest(), "thin")))
    if steps := _shopping(seen):
        options.append((_village_gain(seen, steps), max(steps, key=_gain)[1]))
    return max(options, key=_gain)[1]


def _gain(option: tuple[float, Advice]) -> float:
    return option[0]


_appraise = functools.lru_cache(maxsize=4)(Appraisal)


def _appraisal(seen: PlayerView) -> Appraisal:
    return _appraise(tuple(seen.owned), seen.boss, seen.ahead_of_boss)


def _shopping(seen: PlayerView) -> list[tuple[float, Advice]]:
    """Each purchase and each level that would do some good."""
    worth, steps = _appraisal(seen), []
    for move in seen.moves:
        if isinstance(move, DelveBuy):
            steps.append((worth.of_adding(seen.cards[move.card]), Advice(move, "buy")))
        elif isinstance(move, DelveLevel):
            steps.append(
                (worth.of_replacing(seen.hand[move.piece], seen.cards[move.into]), Advice(move, "level"))
            )
    return [step for step in steps if _gain(step) > 0]


def _village_gain(seen: PlayerView, steps: list[tuple[float, Advice]]) -> float:
    total = max((gain for gain, advice in steps if advice.reason == "buy"), default=0)
    xp, levelled = seen.xp, set()
    for gain, (move, _) in sorted(steps, key=_gain, reverse=True):
        if (
            isinstance(move, DelveLevel)
            and move.piece not in levelled
            and seen.hand[move.piece].xp_cost <= xp
        ):
            xp -= seen.hand[move.piece].xp_cost
            levelled.add(move.piece)
            total += gain
    return total


def _fight_gain(seen: PlayerView, foe: Card) -> float:
    worth = _appraisal(seen)
    earned = foe.xp + sum(card.learn for card in seen.hand.values())
    spendable = max(0, min(earned, seen.ahead_of_boss - _MUSTER_TURNS - seen.xp))
    gain = spendable * _XP_WORTH + worth.of_adding(foe)
    if foe.cursing:
        gain += worth.of_adding(seen.cards[CURSE])
    if foe.spoils:
        gain += max((gain for gain, advice in _shopping(seen) if advice.reason == "buy"), default=0)
    return gain


def _while_resting(seen: PlayerView, mustering: bool) -> Advice:
    worth = _appraisal(seen)
    keep = _best_to_keep(tuple(seen.hand.items()), tuple(seen.deck), seen.boss) if mustering else ()
    spare = [move for move in seen.moves if isinstance(move, DelveDestroy) and move.piece not in keep]
    if spare:
        worst = max(spare, key=lambda move: worth.of_removing(seen.hand[move.piece]))
        if worth.of_removing(seen.hand[worst.piece]) > 0:
            return Advice(worst, "destroy")
    for piece in keep:
        if piece not in seen.kept and DelveKeep(piece) in seen.moves:
            return Advice(DelveKeep(piece), "keep")
    return _END


@functools.lru_cache(maxsize=4)
def _best_to_keep(
    hand: tuple[tuple[Piece, Card], ...], deck: tuple[Card, ...], boss: Card
) -> tuple[Piece, ...]:
    """The cards to keep: those that hit the boss hardest together with the cards that may be drawn next."""
    cards, draws = dict(hand), random.Random(len(deck))
    wanted = HAND_SIZE - MOST_KEPT
    pool = deck if len(deck) >= wanted else (*deck, *cards.values())
    fills = [draws.sample(pool, min(wanted, len(pool))) for _ in range(_KEEP_SAMPLES)]
    likely = sorted(
        cards, key=lambda piece: -punch(cards[piece], boss) - cards[piece].light - cards[piece].rally
    )
    choices = {
        tuple(map(card_id, choice)): choice
        for choice in itertools.combinations(likely[:_KEEP_CHOICES], min(MOST_KEPT, len(likely)))
    }

    def blow(choice: tuple[Piece, ...]) -> int:
        return sum(
            battle([*(cards[piece] for piece in choice), *fill], boss, 1).final_attack for fill in fills
        )

    return max(choices.values(), key=blow)
