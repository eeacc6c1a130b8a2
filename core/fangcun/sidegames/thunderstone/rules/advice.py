"""Chooses a good move from what the player can see. The hint and the sensible bot both use it."""

import functools
import itertools
import random
from typing import Literal, NamedTuple

from fangcun.sidegames.thunderstone.content.storybook import DungeonRule
from fangcun.sidegames.thunderstone.rules.appraisal import Appraisal, punch
from fangcun.sidegames.thunderstone.rules.battle import RANKS, battle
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
from fangcun.sidegames.thunderstone.rules.setting import Setting
from fangcun.sidegames.thunderstone.rules.state import Piece, card_id
from fangcun.sidegames.thunderstone.rules.table import HAND_SIZE, brings_spoils

Reason = Literal[
    "buy", "visit", "level", "fight", "boss", "wound", "stall", "thin", "muster", "destroy", "keep", "end"
]

_MUSTER_TURNS = 3
"""With this few turns left, resting to gather one great hand beats building the deck."""
_XP_WORTH = 1.0
_WIN_WORTH: dict[DungeonRule | None, float] = {"grudge": 2.0, "dream": 1.0, "relay": 2.0}
"""What any win is worth for its own sake, under the rules that reward one."""
_PROMISING = 0.6
"""A hand with this share of the boss's health is worth a rest. A weaker one is better spent on stalling."""
_KEEP_SAMPLES = 8
_KEEP_CHOICES = 5


class Advice(NamedTuple):
    move: Move
    reason: Reason


_END = Advice(DelveEndTurn(), "end")


def advise(seen: PlayerView) -> Advice:
    if seen.action:
        return _after_acting(seen) if len(seen.moves) > 1 else _END
    beatable = [rank for rank, result in enumerate(seen.battles, 1) if result.win]
    for rank in beatable:
        if seen.hall[rank - 1].type == "boss":
            return Advice(DelveFight(rank), "boss")
    if _is_mustering(seen):
        return _facing_the_boss(seen, beatable)
    worth, steps = _appraisal(seen), _shopping(seen)
    options = [
        (_fight_gain(seen, seen.hall[rank - 1], steps), Advice(DelveFight(rank), "fight"))
        for rank in beatable
    ]
    options.append((_thinning(seen, worth), Advice(DelveRest(), "thin")))
    if steps:
        levelling, first = _levelling(seen, steps), max(steps, key=_gain)[1]
        if beatable and levelling and first.reason == "buy":
            # The purchase alone would not explain why a fight is passed up.
            first = Advice(first.move, "visit")
        options.append((_buying(steps) + levelling, first))
    return max(options, key=_gain)[1]


def _is_mustering(seen: PlayerView) -> bool:
    return seen.ahead_of_boss <= _MUSTER_TURNS


def _facing_the_boss(seen: PlayerView, beatable: list[int]) -> Advice:
    """The boss is in the hall, and this hand cannot slay it."""
    ahead, rule = seen.ahead_of_boss, seen.setting.rule
    blow, health = seen.battles[ahead].final_attack, seen.hall[ahead].health
    behind = [rank for rank in beatable if rank > ahead + 1]
    if rule == "siege" and ahead and blow > 0 and (not behind or blow * (ahead + 1) >= health):
        return Advice(DelveFight(ahead + 1), "wound")
    # Under these rules a win does more for the next hand than a rest would.
    eager = rule in ("dream", "relay", "grudge")
    if behind and (eager or ahead <= 1 or blow < health * _PROMISING):
        return Advice(DelveFight(max(behind, key=lambda rank: seen.hall[rank - 1].vp)), "stall")
    if beatable and ahead and rule in ("dream", "relay"):
        return Advice(DelveFight(beatable[-1]), "fight")
    return Advice(DelveRest(), "muster")


def _gain(option: tuple[float, Advice]) -> float:
    return option[0]


_appraise = functools.lru_cache(maxsize=4)(Appraisal)


def _appraisal(seen: PlayerView) -> Appraisal:
    return _appraise(tuple(seen.owned), seen.boss, seen.ahead_of_boss, seen.setting.rule)


def _shopping(seen: PlayerView) -> list[tuple[float, Advice]]:
    """Each purchase and each level that would do some good."""
    deals = [move for move in seen.moves if isinstance(move, DelveBuy | DelveLevel)]
    if not deals:
        return []
    worth, steps = _appraisal(seen), []
    for move in deals:
        if isinstance(move, DelveBuy):
            steps.append((worth.of_adding(seen.cards[move.card]), Advice(move, "buy")))
        else:
            steps.append(
                (worth.of_replacing(seen.hand[move.piece], seen.cards[move.into]), Advice(move, "level"))
            )
    return [step for step in steps if _gain(step) > 0]


def _buying(steps: list[tuple[float, Advice]]) -> float:
    return max((gain for gain, advice in steps if advice.reason == "buy"), default=0)


def _levelling(seen: PlayerView, steps: list[tuple[float, Advice]]) -> float:
    total, xp, levelled = 0.0, seen.xp, set()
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


def _thinning(seen: PlayerView, worth: Appraisal) -> float:
    return max(map(worth.of_removing, seen.hand.values()), default=0)


def _fight_gain(seen: PlayerView, foe: Card, steps: list[tuple[float, Advice]]) -> float:
    worth, hand, rule = _appraisal(seen), seen.hand.values(), seen.setting.rule
    earned = foe.xp + sum(card.learn for card in hand) + (seen.hall[0].thieving and seen.xp > 0)
    spendable = max(0, min(earned, seen.ahead_of_boss - _MUSTER_TURNS - seen.xp))
    gain = spendable * _XP_WORTH + worth.of_adding(foe) + _WIN_WORTH.get(rule, 0)
    if foe.cursing:
        gain += worth.of_adding(seen.cards[CURSE])
    if foe.purging:
        gain += max(0, _thinning(seen, worth))
    if brings_spoils(foe, hand, seen.setting):
        gain += _buying(steps)
    if rule == "examination":
        gain += _levelling(seen, steps)
    return gain


def _after_acting(seen: PlayerView) -> Advice:
    if steps := _shopping(seen):
        return max(steps, key=_gain)[1]
    keep = _to_keep(seen)
    spare = [move for move in seen.moves if isinstance(move, DelveDestroy) and move.piece not in keep]
    if spare:
        worth = _appraisal(seen)
        worst = max(spare, key=lambda move: worth.of_removing(seen.hand[move.piece]))
        if worth.of_removing(seen.hand[worst.piece]) > 0:
            return Advice(worst, "destroy")
    for piece in keep:
        if piece not in seen.kept and DelveKeep(piece) in seen.moves:
            return Advice(DelveKeep(piece), "keep")
    return _END


def _to_keep(seen: PlayerView) -> tuple[Piece, ...]:
    if not any(isinstance(move, DelveKeep) for move in seen.moves):
        return ()
    if _is_mustering(seen):
        hand = tuple(seen.hand.items())
        return _best_to_keep(hand, tuple(seen.deck), seen.boss, seen.setting, seen.most_kept)
    if seen.action == "rest":
        return ()
    worth = _appraisal(seen)
    best = sorted(seen.hand, key=lambda piece: worth.of_removing(seen.hand[piece]))[: seen.most_kept]
    return tuple(piece for piece in best if worth.of_removing(seen.hand[piece]) < 0)


@functools.lru_cache(maxsize=4)
def _best_to_keep(
    hand: tuple[tuple[Piece, Card], ...], deck: tuple[Card, ...], boss: Card, setting: Setting, most: int
) -> tuple[Piece, ...]:
    """The cards to keep: those that hit the boss hardest together with the cards that may be drawn next."""
    cards, draws = dict(hand), random.Random(len(deck))
    wanted = HAND_SIZE - most
    pool = deck if len(deck) >= wanted else (*deck, *cards.values())
    fills = [draws.sample(pool, min(wanted, len(pool))) for _ in range(_KEEP_SAMPLES)]
    rank = RANKS - 1 if setting.rule == "upside_down" else 1

    def promise(card: Card) -> float:
        growing = card.rally + card.boast + card.chant + card.glow
        return punch(card, boss, setting.rule) + card.light + 2 * growing

    likely = sorted(cards, key=lambda piece: -promise(cards[piece]))
    choices = {
        tuple(map(card_id, choice)): choice
        for choice in itertools.combinations(likely[:_KEEP_CHOICES], min(most, len(likely)))
    }

    def blow(choice: tuple[Piece, ...]) -> int:
        return sum(
            battle([*(cards[piece] for piece in choice), *fill], boss, rank, setting).final_attack
            for fill in fills
        )

    return max(choices.values(), key=blow)
