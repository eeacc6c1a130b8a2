"""The away card tells of a thing that waits only while it still does."""

from fangcun import BuyLevels, Game
from fangcun.content.commissions.commissions import KINDS
from fangcun.fate.expeditions import ExpeditionReturned
from fangcun.fate.state import Tale
from fangcun.fate.wheel import SpinReady
from fangcun.game.absence import AbsenceLog
from fangcun.game.commissions.board import CommissionDone
from fangcun.kernel.clock import HOUR
from fangcun.sect.disciples.roster import Ascend
from fangcun.sect.disciples.training import ReadyToAscend
from fangcun.sect.halls.levels import HallOpened
from fangcun.sect.heavens.tale import ChapterOpened
from fangcun.sect.realms.gates import GateOpened, HoldCeremony
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params
from fangcun.views.context import ViewContext
from fangcun.views.screens import SCREENS
from tests.game.commissions.boards import finish, post, quiet_sect
from tests.heavens import at_the_gate
from tests.playing import perfect, plenty, sect_with


def news(game, *events):
    log = AbsenceLog(game)
    log.note(events)
    return SCREENS["away"].draw(ViewContext(game, Translator("en"), log.close(game)), Params()).card.news


def test_a_hall_is_offered_only_until_it_is_built():
    game = sect_with(qi=10**9, items=plenty(), levels={"iron_mine": 30})
    opened = HallOpened("sword_forge")
    assert news(game, opened) == ["Sword Forge can now be built"]
    game.apply(BuyLevels("sword_forge", 1))
    assert news(game, opened) == []


def test_halls_that_are_built_are_not_counted_with_one_that_is_not():
    game = sect_with(levels={"iron_mine": 30})
    assert news(game, HallOpened("iron_mine"), HallOpened("sword_forge")) == ["Sword Forge can now be built"]


def test_a_disciple_who_has_ascended_is_not_said_to_be_ready_to():
    game = Game.new(1)
    perfect(game, 1)
    ready = ReadyToAscend(1, game.sect.disciple(1).name, notable=True)
    assert "may ascend" in news(game, ready)[0]
    game.apply(Ascend(1))
    assert news(game, ready) == []


def test_a_gate_that_was_passed_is_not_said_to_be_open():
    game = at_the_gate(Game.new(1))
    game.advance(HOUR)
    assert "is open" in news(game, GateOpened(2, 0))[0]
    game.apply(HoldCeremony())
    assert news(game, GateOpened(2, 0)) == []


def test_a_chapter_and_spins_are_told_of_only_while_they_wait():
    game = at_the_gate(Game.new(1))
    game.advance(HOUR)
    game.sect.state.heavens.chapter_waits, game.fate.state.spins = True, 2
    assert len(news(game, ChapterOpened(1), SpinReady(2))) == 2
    game.sect.state.heavens.chapter_waits, game.fate.state.spins = False, 0
    assert news(game, ChapterOpened(1), SpinReady(2)) == []


def test_a_commission_that_has_left_the_board_cannot_be_handed_in():
    game = quiet_sect()
    done = CommissionDone(next(kind for kind in KINDS if post(game, kind)))
    finish(game)
    assert "can be handed in" in news(game, done)[0]
    game.state.commissions.board[0] = None
    assert news(game, done) == []


def test_a_choice_that_was_made_is_not_said_to_wait():
    game = Game.new(1)
    told = Tale(1, 1, game.sect.disciple(1).name, "dozing_tiger", game.now, "waiting")
    game.fate.state.tales.append(told)
    back = ExpeditionReturned(told.id, told.disciple, told.name, told.event, 0, True, [], notable=True)
    assert "with a choice for you" in news(game, back)[0]
    game.fate.state.tales.clear()
    assert "is back from an expedition" in news(game, back)[0]
