"""The stewards of furnaces, expeditions and gear do their jobs when on, and nothing when off."""

from decimal import Decimal

import pytest

from fangcun.automation.reserve import SetReserve
from fangcun.automation.stewards.breakthroughs import SetAutoBreakthrough
from fangcun.automation.stewards.dispatch import SetAutoDispatch
from fangcun.automation.stewards.refining import (
    FurnaceOrder,
    SetAutoConsecrate,
    SetAutoRefine,
    SetFurnaceOrder,
)
from fangcun.automation.stewards.templates import SetGearTemplate
from fangcun.automation.switches import SetSteward
from fangcun.fate.artifacts import Consecrate, Consecrated, worn_by
from fangcun.fate.expeditions import ExpeditionLeft, ExpeditionReturned, returns_in
from fangcun.fate.furnaces import FiringStarted
from fangcun.fate.pieces import matches
from fangcun.fate.state import AffixRoll, Piece, Sieve
from fangcun.fate.vault import LockPiece, stored
from fangcun.kernel.clock import DAY, GRID, HOUR
from fangcun.sect.disciples.roster import Ascended
from tests.fate.luck import ARTIFACT, PILL, only, rich
from tests.playing import perfect, refusal, sect_with


def with_stewards(game, *stewards):
    for steward in stewards:
        game.apply(SetSteward(steward))
    return game


def give(game, form=ARTIFACT, affix="diligence", grade=0):
    piece = Piece(game.fate.next_id(), form, [AffixRoll(affix, grade)], {})
    game.fate.state.pieces.append(piece)
    return piece


def consecrating(aim, rerolls):
    game = with_stewards(rich(unlocks="all"), "auto_refine")
    for kind in ("pill", "artifact"):
        game.apply(SetFurnaceOrder(kind, FurnaceOrder(keep=0)))
    game.apply(SetAutoConsecrate(aim, rerolls))
    return game


@pytest.mark.parametrize("on", [False, True])
def test_auto_refine_stocks_the_vault_with_the_strongest_forms_and_takes_pills(on):
    game = rich(unlocks="all")
    game.apply(SetSteward("auto_refine", on))
    fired = {event.form for event in only(FiringStarted, game.advance(DAY // 2))}
    assert fired == ({"star_dew_pill", "stargazers_jade_rule"} if on else set())
    assert len(stored(game.fate, "artifact")) == 2 * on
    assert bool(game.fate.state.taken) == on


def test_auto_refine_fires_the_chosen_form_up_to_the_chosen_count():
    game = with_stewards(rich(unlocks="all"), "auto_refine")
    game.apply(SetAutoRefine(take_pills=False))
    game.apply(SetFurnaceOrder("pill", FurnaceOrder(PILL, 3)))
    game.advance(DAY // 2)
    assert [piece.form for piece in stored(game.fate, "pill")] == [PILL] * 3
    assert refusal(game, SetFurnaceOrder("pill", FurnaceOrder(ARTIFACT))) == "fate.refused.no_form"


def test_auto_refine_turns_to_a_weaker_form_rather_than_touch_the_reserve():
    game = with_stewards(rich(unlocks="all"), "auto_refine")
    game.apply(SetReserve("star_sand", Decimal(10**10)))
    fired = {event.form for event in only(FiringStarted, game.advance(GRID))}
    assert fired == {"spirit_settling_pill", "dark_iron_bell"}


def test_auto_consecrate_stops_as_soon_as_the_aim_is_met():
    aim = Sieve(least_grade=2)
    game = consecrating(aim, 50)
    piece = give(game)
    offers = [matches(aim, event.offer) for event in only(Consecrated, game.advance(2 * HOUR))]
    assert offers == [False] * (len(offers) - 1) + [True]
    assert matches(aim, piece.affixes)


def test_auto_consecrate_stops_when_its_budget_is_spent():
    game = consecrating(Sieve(least_grade=4, least_affixes=4, wanted=["diligence"]), 5)
    piece = give(game)
    assert len(only(Consecrated, game.advance(3 * HOUR))) == 5
    assert piece.offer is None


def test_auto_consecrate_leaves_locked_artifacts_and_the_players_offers_alone():
    game = consecrating(Sieve(least_grade=4), 5)
    game.apply(LockPiece(give(game).id, True))
    game.apply(Consecrate((pondered := give(game)).id))
    assert only(Consecrated, game.advance(2 * HOUR)) == []
    assert pondered.offer


@pytest.mark.parametrize(
    ("stewards", "least_chance", "trips"),
    [
        ([], 0, []),
        (["auto_dispatch"], 0, [1, 2, 3]),
        (["auto_dispatch", "auto_breakthrough"], 0, []),
        (["auto_dispatch", "auto_breakthrough"], 100, [1, 2, 3]),
    ],
)
def test_a_full_stage_earns_one_expedition_if_auto_breakthrough_declines(stewards, least_chance, trips):
    game = with_stewards(sect_with(unlocks="all"), *stewards)
    game.apply(SetAutoBreakthrough(least_chance))
    game.apply(SetAutoDispatch(youth=False))
    assert sorted(event.disciple for event in only(ExpeditionLeft, game.advance(DAY))) == trips


@pytest.mark.parametrize(("share", "away"), [(1, 1), (100, 3)])
def test_only_the_chosen_share_is_away_at_once(share, away):
    game = with_stewards(sect_with(unlocks="all"), "auto_dispatch")
    game.apply(SetAutoDispatch(share))
    game.advance(HOUR)
    assert len(game.fate.state.trips) == away


def test_ascension_waits_for_the_return():
    game = sect_with(unlocks="all")
    perfect(game, 1)
    game.apply(SetAutoDispatch(100, farewell=True))
    with_stewards(game, "auto_dispatch", "auto_ascend").advance(GRID)
    assert only(Ascended, game.advance(returns_in(game.fate, 1) - 1)) == []
    events = game.advance(GRID + 1)
    assert 1 in [event.disciple for event in only(ExpeditionReturned, events)]
    assert [event.who.id for event in only(Ascended, events)] == [1]


@pytest.mark.parametrize(
    ("on", "gear", "form"),
    [
        (False, "strongest", None),
        (True, "none", None),
        (True, "strongest", ARTIFACT),
        (True, "craft", "dark_iron_bell"),
    ],
)
def test_the_newest_disciple_takes_the_best_free_artifact(on, gear, form):
    game = sect_with(unlocks="all")
    give(game, "dark_iron_bell")
    give(game, ARTIFACT, grade=4)
    game.apply(LockPiece(give(game, "gourd_of_hours", grade=4).id, True))
    game.apply(SetGearTemplate(gear))
    game.apply(SetSteward("templates", on))
    game.advance(GRID)
    worn = worn_by(game.fate, 3)
    assert (worn and worn.form) == form
