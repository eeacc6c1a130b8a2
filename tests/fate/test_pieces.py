"""Pills, artifacts and the vault."""

from decimal import Decimal

import pytest

from fangcun.content.fate.pieces import AFFIXES
from fangcun.fate import vault
from fangcun.fate.artifacts import ChooseAffixes, Consecrate, WearArtifact
from fangcun.fate.chests import OpenChests
from fangcun.fate.expeditions import SendOnExpedition
from fangcun.fate.furnaces import StartFiring
from fangcun.fate.pills import TakePill
from fangcun.fate.state import AffixRoll, Piece, Sieve
from fangcun.fate.talismans import DrawTalismans
from fangcun.fate.vault import LockPiece, PiecesSalvaged, SalvagePieces, SalvageUnwanted, SetSieve
from fangcun.kernel.clock import HOUR
from fangcun.sect.disciples.roster import Ascend
from tests.fate.luck import ARTIFACT, PILL, make, only, rich, stake
from tests.playing import digest, refusal, reloaded


def put(game, form, *affixes, **more):
    rolls = [AffixRoll(*each) for each in affixes]
    piece = Piece(game.fate.next_id(), form, rolls, {"timber": Decimal(100)}, **more)
    game.fate.state.pieces.append(piece)
    return piece


def test_a_pill_boosts_qi_until_it_wears_off_and_training_stays_within_its_limit():
    game = rich()
    for _ in range(3):
        game.apply(TakePill(put(game, PILL, ("vein_opening", 4)).id))
    assert refusal(game, TakePill(put(game, PILL, ("surging", 0)).id)) == "fate.refused.too_many_pills"
    assert game.sect.stat("boost") == 1 + Decimal("0.3") * game.sect.stat("pill_power") > Decimal("1.3")
    steps = game.world.modifiers.explain("training").steps
    assert [step.value for step in steps if step.source.key == "fate.source.pills"] == [Decimal("1.03")]
    game.advance(4 * HOUR)
    assert game.sect.stat("boost") == 1


def test_every_artifact_affix_moves_its_stat():
    game = rich()
    for affix in AFFIXES["artifact"].values():
        piece, scopes = put(game, "dark_iron_bell", (affix.id, 0)), (affix.effect.scope, "disciple:1")
        before = game.world.modifiers.value(affix.effect.stat, scopes)
        game.apply(WearArtifact(piece.id, 1))
        assert game.world.modifiers.value(affix.effect.stat, scopes) > before, affix.id
        game.apply(WearArtifact(piece.id, None))


def test_consecration_keeps_the_held_affix_and_changes_nothing_until_chosen():
    game = rich()
    piece = put(game, ARTIFACT, ("diligence", 0), ("summit", 4))
    game.apply(Consecrate(piece.id, hold=1))
    offer = piece.offer
    assert (offer[0], piece.affixes[0].affix) == (AffixRoll("summit", 4), "diligence")
    game.apply(ChooseAffixes(piece.id, new=True))
    assert (piece.affixes, piece.offer) == (offer, None)


@pytest.mark.parametrize("locked", [False, True])
def test_ascension_returns_four_fifths_of_an_artifact_or_all_of_a_locked_one(locked):
    game = rich(unlocks=["byproducts"])
    piece = put(game, ARTIFACT, ("diligence", 0), locked=locked)
    game.apply(WearArtifact(piece.id, 1))
    game.sect.disciple(1).stage = 9
    returned = [each.items for each in only(PiecesSalvaged, game.apply(Ascend(1)))]
    assert (returned, vault.stored(game.fate, "artifact")) == (
        ([], [piece]) if locked else ([{"timber": 80}], [])
    )


def test_overflow_and_bulk_salvage_spare_the_locked_and_the_wanted():
    game = rich()
    game.apply(SetSieve("pill", Sieve(wanted=["surging"])))
    locked, wanted = put(game, PILL, ("nimble", 0)), put(game, PILL, ("surging", 0))
    game.apply(LockPiece(locked.id, True))
    for _ in range(10):
        put(game, PILL, ("nimble", 4))
    make(game, PILL)
    assert len(vault.stored(game.fate, "pill")) == 12
    assert refusal(game, SalvagePieces([wanted.id, locked.id])) == "fate.refused.protected"
    game.apply(SalvageUnwanted("pill"))
    assert vault.stored(game.fate, "pill") == [locked, wanted]


def test_time_away_and_time_watched_with_reloads_give_the_same_draws():
    def busy():
        game = rich(5)
        game.sect.state.doctrine = {"charm_for_growth": 1}
        game = reloaded(game)
        game.apply(WearArtifact(make(game, ARTIFACT).id, 2))
        game.apply(TakePill(make(game, PILL).id))
        for command in (DrawTalismans(10), OpenChests(), SendOnExpedition(1), StartFiring(PILL)):
            game.apply(command)
        stake(game)
        return game

    away, watched = busy(), busy()
    away.advance(6 * HOUR)
    for _ in range(12):
        watched = reloaded(watched)
        watched.advance(HOUR // 2)
    assert digest(watched) == digest(away)
