"""The places and gifts that the pet offers for one disciple."""

import pytest

from fangcun import Game
from fangcun.game.previews.preview import try_out
from fangcun.sect.disciples.duties import Assign
from fangcun.sect.disciples.roster import Ascend
from fangcun.views.pet.disciple import ON_OFFER
from tests.playing import perfect
from tests.saves.aged import sect_at
from tests.views.contexts import view


@pytest.mark.parametrize("age", ["hour_6", "day_14"])
def test_every_place_on_offer_takes_the_disciple_and_is_a_change(age):
    game = sect_at(age)
    for disciple in game.sect.state.disciples[:4]:
        places = view(game, "pet_disciple", disciple=disciple.id).places
        moved = [
            try_out(game, Assign(disciple.id, place.hall, place.duty)).sect.disciple(disciple.id)
            for place in places
        ]
        posts = {(each.duty, each.hall) for each in moved} - {(disciple.duty, disciple.hall)}
        assert len(posts) == len(places) <= ON_OFFER
        assert bool(places) == (disciple.duty != "expedition")


def test_one_who_has_ascended_takes_gifts_but_no_duty():
    game = Game.new(1)
    perfect(game, 1)
    game.apply(Ascend(1))
    offered = view(game, "pet_disciple", disciple=1)
    assert (offered.places, offered.gifts[0].item) == ([], "herb")
    assert all(gift.made for gift in offered.gifts)


def test_nothing_is_offered_for_a_stranger():
    offered = view(Game.new(1), "pet_disciple", disciple=99)
    assert (offered.places, offered.gifts) == ([], [])
