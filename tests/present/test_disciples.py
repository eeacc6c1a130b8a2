from fangcun import Assign, Game, Pat
from fangcun.sect.names import Rename
from tests.present.scenes import view


def test_a_disciple_shows_where_they_were_sent():
    game = Game.new(1)
    game.apply(Assign(1, "iron_mine"))
    game.apply(Assign(2, duty="seclusion"))
    shown = view(game, "disciples")
    assert [card.duty for card in shown.roster] == ["Iron Mine", "Seclusion", "Iron Mine"]
    assert [posting.seats for posting in shown.postings if posting.built] == ["0/3", "0/3", "2/3"]
    mine = view(game, "halls", hall="iron_mine").detail
    assert [worker.id for worker in mine.workers] == [1, 3]


def test_only_a_hall_of_the_picked_disciples_element_suits_them():
    postings = view(Game.new(1), "disciples", disciple=2).postings
    assert [(each.hall, each.gain) for each in postings if each.suits and each.built] == [
        ("spirit_grove", "+100%")
    ]


def test_a_players_name_is_shown_as_typed_in_every_language():
    game = Game.new(1)
    game.apply(Rename(1, "<b>{hall}</b>"))
    assert {view(game, "disciples", language).roster[0].name for language in ("en", "zh-Hant")} == {
        "<b>{hall}</b>"
    }


def test_the_note_counts_a_pat_down_and_then_invites_another():
    game = Game.new(1)
    invitation = view(game, "disciples").pat_note
    game.apply(Pat())
    game.advance(30_000 - 7000)
    assert "7s" in view(game, "disciples").pat_note
    game.advance(7000)
    assert view(game, "disciples").pat_note == invitation
