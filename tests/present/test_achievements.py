from fangcun import Game, Pat
from tests.present.scenes import view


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
