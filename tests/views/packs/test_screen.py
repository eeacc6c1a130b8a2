"""Settings' list of packs."""

import pytest

from fangcun import Game
from fangcun.content.packs.pack import Packs, Shelved
from tests.packs import HEAD, checked, drawn, png


@pytest.mark.parametrize(
    ("rows", "leads"),
    [
        ("[companion a]\nname = A\nstand = a.png", (True, False)),
        ("[clothing a]\nname = A\nslot = head\npicture = a.png", (True, False)),
        ("[decoration a]\nname = A\npicture = a.png", (False, True)),
        ("[island a]\nname = A\npicture = a.png", (False, True)),
        ("[line]\nsay = Hi", (False, False)),
    ],
)
def test_a_pack_that_is_on_leads_to_the_pages_that_offer_its_things(rows, leads):
    pack = checked({"pack.txt": HEAD + rows, "a.png": png()}).pack
    for on, expected in ((True, leads), (False, (False, False))):
        (card,) = drawn(Game.new(1), "packs", Packs([Shelved(pack.id, pack, on)])).packs
        assert (card.dresses, card.decorates) == expected
