import msgspec
import pytest

from fangcun import Game, Refused
from fangcun.content.fate.fate import TALISMANS
from fangcun.fate import odds
from fangcun.fate.artifacts import Consecrate, WearArtifact
from fangcun.fate.chests import OpenChests
from fangcun.fate.expeditions import DecideTale, SendOnExpedition
from fangcun.fate.furnaces import OpenFurnace
from fangcun.fate.pills import TakePill
from fangcun.fate.talismans import DrawTalismans, TalismansDrawn
from fangcun.fate.tribulation import RollTribulation
from fangcun.fate.vault import stored
from fangcun.fate.wheel import SpinWheel, WheelSpun
from fangcun.game.guide.steps import SeeScreen
from fangcun.kernel.clock import HOUR
from fangcun.sect.disciples.names import Rename
from fangcun.text.notation import LANGUAGES
from fangcun.text.translator import Translator
from fangcun.views.fate.screens import FATE_SCREENS
from fangcun.views.pet.badge import waiting
from tests.fate.luck import PILL, lucky, make, only, rich
from tests.playing import digest, reloaded, unguided
from tests.views.contexts import view
from tests.views.test_every_view import UNFINISHED


def test_no_page_holds_a_bare_key_or_changes_the_game_once_everything_is_drawn():
    game = lucky()
    fate = game.fate
    pill, artifact = (stored(fate, kind)[0].id for kind in ("pill", "artifact"))
    for command in (
        *(SpinWheel(), DrawTalismans(10), OpenChests(), RollTribulation(fate.state.stakes[0].id)),
        *(OpenFurnace("pill"), OpenFurnace("artifact"), TakePill(pill), SendOnExpedition(1)),
        *(WearArtifact(artifact, 2), Consecrate(artifact)),
    ):
        game.apply(command)
    before = digest(game)
    for language in LANGUAGES:
        views = [
            *(view(game, screen, language) for screen in FATE_SCREENS),
            *(view(game, "fate_odds", language, table=table) for table in odds.TABLES),
            *(view(game, "fate_talismans", language, talisman=each) for each in TALISMANS),
            view(game, "fate_vault", language, kind="artifact", piece=artifact, sifting=True),
        ]
        assert not UNFINISHED.findall(msgspec.json.encode(views).decode())
    assert digest(game) == before


def test_the_wheel_lands_on_the_slot_that_was_drawn_and_the_odds_count_it():
    game = Game.new(3)
    (spun,) = only(WheelSpun, game.apply(SpinWheel()))
    assert view(game, "fate_wheel").landed == spun.index
    assert [row.id for row in view(game, "fate_odds").rows if row.drawn == "1"] == [spun.slot]


def test_talismans_turn_in_the_order_drawn_and_the_pity_counter_falls():
    game = Game.new(1)
    game.fate.purse.tokens = 10
    (drawn,) = only(TalismansDrawn, game.apply(DrawTalismans(10)))
    shown = view(game, "fate_talismans")
    assert [card.face.id for card in shown.drawn] == [each.talisman for each in drawn.draws]
    since = next((n for n, each in enumerate(reversed(drawn.draws)) if each.grade >= 4), 10)
    assert shown.pity[1].text == f"Immortal or better within {100 - since}"


def test_a_piece_stays_off_the_shelf_until_its_furnace_is_opened():
    game = lucky()
    shown = view(game, "fate_vault")
    assert (shown.unseen, shown.pieces, shown.picked) == (3, [], None)
    game.apply(OpenFurnace("pill"))
    assert len(view(reloaded(game), "fate_vault").pieces) == 3
    assert {"pill", "artifact"} & set(view(game, "fate").ready) == {"artifact"}


def test_recent_crits_outlast_a_reload():
    game = rich()
    game.advance(HOUR)
    recent = view(reloaded(game), "fate_crits").recent
    assert len(recent) == 8
    assert recent[0].at > recent[-1].at


def test_a_choice_shows_no_prize_until_it_is_made(monkeypatch):
    dilemma = next(each for each in odds.ENCOUNTER.lots if each.choice)
    monkeypatch.setattr(odds.ENCOUNTER, "roll", lambda _: dilemma)
    game = rich()
    game.apply(SendOnExpedition(1))
    game.advance(4 * HOUR)
    asked = view(game, "fate_expeditions").tale
    assert (asked.choice is not None, asked.winnings) == (True, [])
    game.apply(DecideTale(asked.entry.id, bold=True))
    told = view(game, "fate_expeditions").tale
    assert (told.choice, len(told.story), bool(told.winnings)) == (None, 2, True)


@pytest.mark.parametrize(("rare", "verdict"), [(0, "Less lucky"), (11, "About"), (20, "Luckier")])
def test_luck_is_called_good_or_bad_only_beyond_ordinary_scatter(rare, verdict):
    game = Game.new(1)
    game.fate.state.drawn["wheel"] = {"wisp_of_qi": 100 - rare, "purple_dawn": rare}
    assert view(game, "fate_luck").fortune.verdict.startswith(verdict)


def test_the_tab_and_the_pet_tell_of_a_spin_until_it_is_spent(monkeypatch):
    monkeypatch.setattr(odds.WHEEL, "roll", lambda _: odds.WHEEL.lots[0])
    game = unguided(Game.new(1))
    assert "fate" in view(game, "header").ready
    assert "fate" in [each.kind.screen for each in waiting(game)]
    game.apply(SpinWheel())
    assert "fate" not in view(game, "header").ready
    assert "fate" not in [each.kind.screen for each in waiting(game)]


@pytest.mark.parametrize("table", ["affix_grades", "pill_affixes", "pill_affix_counts"])
def test_the_odds_count_a_pill_only_once_its_furnace_is_opened(table):
    game = rich()
    before = view(game, "fate_odds", table=table)
    make(game, PILL)
    assert view(game, "fate_odds", table=table) == before
    game.apply(OpenFurnace("pill"))
    assert view(game, "fate_odds", table=table) != before


def test_a_stake_keeps_its_disciple_when_they_are_renamed():
    game = lucky()
    before = [stake.look for stake in view(game, "fate_thunder").stakes]
    assert before
    assert None not in before
    for number in game.sect.roster:
        game.apply(Rename(number, f"Sprout {number}"))
    after = view(game, "fate_thunder").stakes
    assert [stake.look for stake in after] == before
    assert all(stake.name.startswith("Sprout") for stake in after)


def test_a_guided_sect_meets_the_pages_as_they_come_to_matter():
    game = Game.new(1)
    assert view(game, "fate").later == ["thunder", "expeditions", "pill", "artifact", "crits", "luck"]
    game.apply(SeeScreen("record"))
    game.apply(SendOnExpedition(1))
    assert view(game, "fate").later == ["thunder", "pill", "artifact", "crits"]
    assert view(unguided(game), "fate").later == []


def test_the_wheels_odds_say_what_each_slot_pays():
    pays = {row.id: row.pays for row in view(Game.new(1), "fate_odds", table="wheel").rows}
    assert pays["immortal_casket"] == ["10 fate tokens; Immortal Chest ×1"]
    assert all(pays.values())


def test_a_shelf_is_not_called_empty_while_its_pieces_wait_in_the_furnace():
    game = rich()
    assert view(game, "fate_vault").empty.startswith("Nothing here yet")
    make(game, PILL)
    shown = view(game, "fate_vault")
    assert (shown.room.split("/")[0], shown.pieces) == ("1", [])
    assert "still in the furnace" in shown.empty


def test_the_vault_says_beforehand_that_no_more_pills_can_be_taken():
    game = lucky()
    make(game, PILL)
    game.apply(OpenFurnace("pill"))
    *taken, spare = stored(game.fate, "pill")
    for pill in taken:
        assert view(game, "fate_vault").no_room == ""
        game.apply(TakePill(pill.id))
    with pytest.raises(Refused) as refusal:
        game.apply(TakePill(spare.id))
    assert view(game, "fate_vault").no_room == Translator("en").say(refusal.value.reason)
    assert view(game, "fate_vault", kind="artifact").no_room == ""
