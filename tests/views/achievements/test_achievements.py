from collections import Counter

from fangcun import Game, Pat
from tests.views.contexts import late, view


def test_an_achievement_shows_its_progress_until_it_is_earned():
    game = Game.new(1)
    for _ in range(25):
        game.apply(Pat())
    shown = view(game, "achievements")
    cards = {card.id: card for card in shown.cards}
    assert cards["first_pat"].earned
    assert not cards["hundred_pats"].earned
    assert (cards["hundred_pats"].progress.text, cards["hundred_pats"].progress.share) == ("25/100", 0.25)
    assert shown.progress.text == f"1 of {len(cards)} earned"


def test_there_are_a_hundred_across_the_three_games_and_each_shows_progress():
    shown = view(Game.new(1), "achievements")
    counts = Counter(card.field for card in shown.cards)
    assert counts.total() >= 100
    assert min(counts[field] for field in ("sect", "dice", "thunderstone")) >= 10
    assert {field.id: field.progress.text for field in shown.fields} == {
        field: f"0/{count}" for field, count in counts.items()
    }
    assert all("/" in card.progress.text and 0 <= card.progress.share <= 1 for card in shown.cards)


def test_the_nearest_come_first_and_the_earned_last():
    game = late(realm=2)
    for _ in range(60):  # of a hundred
        game.apply(Pat())
    cards = view(game, "achievements").cards
    ahead = [card for card in cards if not card.earned]
    assert cards[: len(ahead)] == ahead != cards
    assert ahead[0].progress.share > 0.5 > ahead[-1].progress.share


def test_a_new_sect_is_shown_its_first_pat_before_the_far_realms():
    cards = view(Game.new(1), "achievements").cards
    places = {card.task: place for place, card in enumerate(cards)}
    assert places["Pat a disciple"] < places["Reach the Dao Realm"]


def test_a_realm_is_reached_or_not_and_is_never_half_counted():
    card = next(each for each in view(Game.new(1), "achievements").cards if "Immortal Realm" in each.task)
    assert (card.progress.text, card.progress.share) == ("0/1", 0)
