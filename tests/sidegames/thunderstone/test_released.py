"""What version 0.1 left with a player is still good: a game in hand, and a sheet of cards."""

from pathlib import Path

import pytest

from fangcun.sidegames.thunderstone.sheets.importing import import_sheet
from fangcun.storage.save import decode
from tests.playing import reloaded
from tests.sidegames.thunderstone.delving import begun, play_out, table_of
from tests.views.contexts import view

SAVES = Path(__file__).parents[2] / "saves" / "format_1"


@pytest.mark.parametrize("name", ["every_system", "late_game"])
def test_a_game_in_hand_is_finished_with_the_cards_that_it_was_dealt(name):
    game = decode((SAVES / f"{name}.json").read_bytes()).game
    delve = table_of(game).delve
    cards = list(delve.cards)
    assert (delve.outcome, delve.rule, delve.reader) == (None, None, None)
    assert view(game, "thunderstone", "en").voice.reader.perk == "Only watches, and does not help."
    play_out(game)
    assert table_of(reloaded(game)).delve.cards == cards
    assert game.state.thunderstone.records.recent[0].outcome == delve.outcome


def test_its_sheet_loads_and_is_played():
    reading = import_sheet(Path(__file__).with_name("cards_of_0_1.csv").read_bytes())
    assert (reading.refusal, len(reading.cards)) == (None, 72)
    game = begun(cards=list(reading.cards))
    play_out(game)
    assert game.state.thunderstone.records.standings["own"].played == 1
