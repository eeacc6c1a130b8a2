from decimal import Decimal
from math import prod

import pytest

from fangcun import Assign, Game, Pat
from fangcun.kernel.clock import HOUR
from fangcun.sect.bulk_orders import OrderMany
from fangcun.sect.disciples.duties import study, work
from fangcun.sect.disciples.growth import LearnNodes
from fangcun.sect.disciples.names import Rename
from fangcun.sect.disciples.roster import Ascend, Recruit, SetFavourite
from tests.ascending import perfected, without_stewards
from tests.playing import perfect, sect_with
from tests.previews.promises import figures
from tests.saves.aged import sect_at
from tests.views.contexts import view


def test_a_disciple_shows_where_they_were_sent():
    game = Game.new(1)
    game.apply(Assign(1, "iron_mine"))
    game.apply(Assign(2, duty="seclusion"))
    shown = view(game, "disciples")
    assert [card.duty for card in shown.roster] == ["Iron Mine", "Seclusion", "Iron Mine"]
    assert [posting.seats for posting in shown.detail.postings] == ["2/3", "0/3", "0/3"]
    mine = view(game, "halls", hall="iron_mine").detail
    assert [worker.id for worker in mine.workers] == [1, 3]


def test_only_a_hall_of_the_picked_disciples_element_suits_them():
    postings = view(Game.new(1), "disciples", disciple=2).detail.postings
    assert [each.hall for each in postings if each.suits] == ["spirit_grove"]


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


def ids(game, **params):
    return [card.id for card in view(game, "disciples", **params).roster]


def test_the_roster_is_sorted_and_filtered_but_keeps_the_picked_scroll_open():
    game = sect_with(qi=10**9)
    game.apply(Recruit(2))
    game.apply(SetFavourite(3, favourite=True))
    game.apply(Assign(2, duty="study"))
    assert ids(game) == [3, 1, 2, 4]
    assert ids(game, sort="grade")[0] == 4
    assert ids(game, show="study") == [2]
    assert view(game, "disciples", show="study", disciple=1).picked.id == 1


def test_a_full_stage_marks_the_card_and_the_tab():
    game = sect_with(qi=10**9)
    game.apply(Recruit())
    assert ids(game, show="ready") == []
    assert "disciples" not in view(game, "header").ready
    game.advance(HOUR)
    assert ids(game, show="ready") == view(game, "disciples").ready == [1, 2, 3, 4]
    assert "disciples" in view(game, "header").ready


def test_a_talent_is_offered_with_those_before_it_as_far_as_the_points_go():
    game = Game.new(1)
    game.sect.disciple(1).stage = 1
    nodes = view(game, "disciples").detail.talents.branches[0].nodes
    assert [len(node.path) for node in nodes] == [1, 2, 0, 0, 0]
    game.apply(LearnNodes(1, nodes[1].path))
    talents = view(game, "disciples").detail.talents
    assert [node.known for node in talents.branches[0].nodes] == [True, True, False, False, False]
    assert not talents.can_learn


def test_only_those_without_a_legacy_are_offered_as_heirs():
    game = Game.new(1)
    perfect(game, 1)
    perfect(game, 2)
    game.apply(Ascend(1, heir=3))
    assert view(game, "ascension", disciple=2).heirs == []
    assert view(game, "disciples", disciple=3).detail.talents.nature[-1].state == "Up with the Rooster"


def test_an_empty_sect_shows_its_seats_and_remembers_who_left():
    game = Game.new(1)
    for number in (1, 2, 3):
        perfect(game, number)
    game.apply(OrderMany([1, 2, 3], "ascend"))
    shown = view(game, "disciples", disciple=1)
    assert (shown.roster, shown.detail, shown.free_seats) == ([], None, shown.seats)
    assert [(each.who.id, each.kept_as == "Founder") for each in view(game, "honour").entries] == [
        (1, True),
        (2, True),
        (3, True),
    ]
    assert "inherits" in view(game, "recruiting").note


def test_no_recruit_is_offered_without_a_seat():
    game = sect_with(qi=10**12)
    assert all(each.offer.affordable for each in view(game, "recruiting").grades)
    game.apply(Recruit())
    assert not any(each.offer.affordable for each in view(game, "recruiting").grades)


def test_a_disciple_can_be_pinned_only_once_auto_assign_is_open():
    assert view(Game.new(1), "disciples").detail.pinned is None
    assert view(sect_with(unlocks=["auto_assign"]), "disciples").detail.pinned is False


@pytest.mark.parametrize(("node", "shown"), [("breathing", "+8.5%"), ("smiling", "+85.4%")])
def test_a_legacy_is_shown_as_strong_as_the_heir_will_have_it(node, shown):
    game = without_stewards(sect_at("day_14"))
    leaver, heir = game.sect.state.disciples[:2]
    leaver.nodes, heir.legacy = [node], None
    game = perfected(game, leaver.id)
    assert shown in view(game, "ascension", disciple=leaver.id, heir=heir.id).legacy


def test_the_dialog_offers_successors_and_says_what_becomes_of_each_post():
    game = perfected(Game.new(1), 1)
    game.apply(Assign(2, duty="seclusion"))
    shown = view(game, "ascension", disciple=1)
    assert {each.value for each in shown.successors} == {2, 3}
    assert shown.post == "Herb Field: the echo holds the post until successors do as well."
    assert view(game, "ascension", disciple=1, successor=3).post == (
        "Herb Field: successors can do 52% of it, and the echo does the rest."
        " The echo also minds the post left behind (Iron Mine)."
    )


def test_an_echo_is_shown_at_its_post_until_it_is_relieved():
    game = perfected(Game.new(1), 1, 2)
    game.apply(Ascend(1))
    assert [(each.post, each.who.id) for each in view(game, "held_posts").echoes] == [("herb_field", 1)]
    assert [each.hall for each in view(game, "disciples").detail.postings if each.echo] == ["herb_field"]
    assert view(game, "held_posts", post="iron_mine").echoes == []
    game.apply(Assign(2, "herb_field"))
    assert view(game, "held_posts").echoes == []
    assert not view(game, "disciples").has_echoes


@pytest.mark.usefixtures("exact")
@pytest.mark.parametrize("skill", ["work", "study"])
def test_itemised_work_and_study_multiply_out_to_what_the_rules_use(skill):
    game = sect_at("day_14")
    disciple = next(each for each in game.sect.state.disciples if each.duty == skill)
    used = work(game.sect, disciple, disciple.hall) if disciple.hall else study(game.sect, disciple)
    shown = view(game, "disciple_skill", disciple=disciple.id, skill=skill).breakdown
    parts = [figures(text)[0] for text in (shown.base, *(step.value for step in shown.steps))]
    assert figures(shown.total)[0] == pytest.approx(used, rel=Decimal("0.001"))
    assert prod(parts) == pytest.approx(used, rel=Decimal("0.02"))
