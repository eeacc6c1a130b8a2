import pytest

from fangcun import Assign, Game, Pat
from fangcun.kernel.clock import SECOND
from fangcun.sect.disciples.names import Rename, name_of
from fangcun.sect.income import hall_qi
from fangcun.text.translator import Translator
from tests.playing import digest, refusal, sect_with, unguided

pytestmark = pytest.mark.usefixtures("exact")


def test_a_pat_doubles_qi_for_thirty_seconds_and_does_not_stack():
    game = Game.new(1)
    rate = game.sect.state.qi.rate
    for _ in range(5):
        game.apply(Pat(2))
    game.advance(60 * SECOND)
    assert game.sect.qi == pytest.approx(rate * 90)
    assert game.sect.state.qi.rate == rate


def test_a_disciple_adds_most_to_a_hall_of_their_element():
    game = sect_with(levels={"sword_forge": 1})
    empty = hall_qi(game.sect, "sword_forge")
    game.apply(Assign(1, "sword_forge"))
    stranger = hall_qi(game.sect, "sword_forge") - empty
    game.apply(Assign(1, "herb_field"))
    game.apply(Assign(3, "sword_forge"))
    assert game.sect.disciple(3).element == "fire"
    assert hall_qi(game.sect, "sword_forge") - empty > stranger > 0


def test_a_command_that_changes_nothing_moves_no_anchor():
    game = unguided(Game.new(1))  # the guide counts every command
    game.advance(7 * SECOND)
    before = digest(game)
    assert game.apply(Assign(1, "herb_field")) == []
    assert digest(game) == before


def test_a_name_can_be_changed_and_given_back():
    game, translator = Game.new(1), Translator("en")
    born = translator.say(name_of(game.sect.disciple(1).name))
    game.apply(Rename(1, " <b>{given}</b> "))
    assert translator.say(name_of(game.sect.disciple(1).name)) == "<b>{given}</b>"
    game.apply(Rename(1, ""))
    assert translator.say(name_of(game.sect.disciple(1).name)) == born


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (Pat(99), "refused.no_such_disciple"),
        (Assign(1), "refused.needs_hall"),
        (Assign(1, "library"), "refused.hall_not_built"),
        (Assign(1, "iron_mine", "seclusion"), "refused.duty_takes_no_hall"),
        (Rename(1, "x" * 17), "refused.name_length"),
        (Rename(1, "two\nlines"), "refused.name_characters"),
    ],
)
def test_a_bad_order_is_refused_with_its_reason(command, reason):
    assert refusal(Game.new(1), command) == reason
