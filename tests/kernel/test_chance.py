from collections import Counter
from fractions import Fraction

from fangcun.kernel.chance import Chance, Odds


def test_a_stream_is_not_disturbed_by_another():
    alone, mixed = Chance(7), Chance(7)
    for _ in range(20):
        mixed.below("other", 6)
        assert mixed.below("mine", 10**9) == alone.below("mine", 10**9)


def test_seeds_give_different_streams():
    assert Chance(1).below("mine", 10**9) != Chance(2).below("mine", 10**9)


def test_a_table_draws_at_the_odds_that_it_shows():
    odds, chance = Odds([("a", 1), ("never", 0), ("b", 3)]), Chance(3)
    assert odds.probabilities() == [("a", Fraction(1, 4)), ("never", 0), ("b", Fraction(3, 4))]
    drawn = Counter(odds.draw(chance, "test") for _ in range(8000))
    assert drawn.keys() == {"a", "b"}
    assert abs(drawn["a"] - 2000) < 120


def test_a_shuffle_reaches_every_order():
    chance, seen = Chance(1), set()
    for _ in range(100):
        cards = [1, 2, 3]
        chance.shuffle("test", cards)
        seen.add(tuple(cards))
    assert len(seen) == 6
