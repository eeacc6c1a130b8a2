"""The checks that fate's state must pass when a save is loaded."""

from collections.abc import Iterable
from decimal import Decimal

from msgspec.structs import astuple

from fangcun.content.doctrine.doctrine import ENDLESS, TECHNIQUES
from fangcun.content.fate.fate import (
    BLESSINGS,
    CHEST_GRADES,
    DESTINATIONS,
    ENCOUNTERS,
    TALISMAN_GRADES,
    TALISMANS,
)
from fangcun.content.fate.pieces import AFFIXES, FORMS
from fangcun.content.production.crafts import ITEMS
from fangcun.fate.fate import Fate
from fangcun.fate.odds import TABLES
from fangcun.fate.pieces import kind_of
from fangcun.fate.state import Piece
from fangcun.kernel.checks import require, require_known
from fangcun.kernel.feature import Feature
from fangcun.sect.disciples.names import check_full_name

_SUBJECTS = {"", *ITEMS, *CHEST_GRADES, *BLESSINGS, *TECHNIQUES, *ENDLESS}
_HAULED = {("chest", tier) for tier in CHEST_GRADES} | {
    (kind, "") for kind in ("qi", "insight", "training", "goods", "surge", "tokens")
}
_MOST = 2**53

feature = Feature[Fate]()


@feature.check
def _check_record(fate: Fate) -> None:
    state = fate.state
    require_known(state.drawn, TABLES, "fate.drawn")
    for table, drawn in state.drawn.items():
        require_known(drawn, {lot.id for lot in TABLES[table].lots}, "fate.drawn")
    require(all(0 < power < _MOST for power in astuple(state.powers)), "fate.powers")
    require_known(state.blessings, BLESSINGS, "fate.blessings")
    require(all(0 < ranks < _MOST for ranks in state.blessings.values()), "fate.blessings")
    require_known(state.fractions, {"tokens", *CHEST_GRADES}, "fate.fractions")
    require(all(0 <= part < 1 for part in state.fractions.values()), "fate.fractions")
    require_known((crit.item for crit in state.crits), ITEMS, "fate.crits")
    ids = [each.id for group in (state.stakes, state.tales, state.pieces, state.taken) for each in group]
    require(len(set(ids)) == len(ids) and max(ids, default=0) <= state.serial, "fate.serial")


@feature.check
def _check_talismans(fate: Fate) -> None:
    state = fate.state
    require_known(state.talismans, TALISMANS, "fate.talismans")
    require_known(state.dry_draws, TALISMAN_GRADES, "fate.dry_draws")
    require(len(state.talismans.keys() & state.equipped) == len(state.equipped), "fate.equipped")


@feature.check
def _check_stakes(fate: Fate) -> None:
    for stake in fate.state.stakes:
        check_full_name(stake.name, "fate.stakes")
        require(stake.bonus >= 0, "fate.stakes")
    _require_timers(fate, "stake", (stake.id for stake in fate.state.stakes))


@feature.check
def _check_expeditions(fate: Fate) -> None:
    state, sect = fate.state, fate.sect
    away = {str(each.id) for each in sect.state.disciples if each.duty == "expedition"}
    require(away == state.trips.keys(), "fate.trips")
    for trip in state.trips.values():
        posted = trip.hall in sect.state.halls if trip.duty == "work" else trip.hall is None
        require(posted and trip.duty != "expedition" and trip.left <= fate.now, "fate.trips")
        for each in trip.haul:
            require((each.kind, each.subject) in _HAULED and each.amount >= 0, "fate.trips")
            require(each.kind in ("qi", "insight") or each.amount < _MOST, "fate.trips")
    require_known((trip.destination for trip in state.trips.values()), DESTINATIONS, "fate.trips")
    require_known(state.first_told, ENCOUNTERS, "fate.first_told")
    for tale in state.tales:
        paid = [*tale.winnings, *tale.haul]
        require_known([tale.destination], DESTINATIONS, "fate.tales")
        check_full_name(tale.name, "fate.tales")
        require_known([tale.event], ENCOUNTERS, "fate.tales")
        require_known((each.subject for each in paid), _SUBJECTS, "fate.tales")
        times = [each.amount for each in paid if each.kind in ("training", "surge")]
        require(all(0 <= ms < _MOST for ms in times), "fate.tales")
    _require_timers(fate, "trip", state.trips)
    _require_timers(fate, "choice", (tale.id for tale in state.tales if tale.ending == "waiting"))


@feature.check
def _check_pieces(fate: Fate) -> None:
    state = fate.state
    for piece in (*state.pieces, *state.taken):
        _check_piece(piece)
    require(all(kind_of(pill) == "pill" for pill in state.taken), "fate.taken")
    wearers = [piece.wearer for piece in state.pieces if piece.wearer is not None]
    require(len(fate.sect.roster.keys() & wearers) == len(wearers), "fate.pieces")
    for kind, firing in state.firings.items():
        require_known([firing.form], FORMS, "fate.firings")
        require(FORMS[firing.form].kind == kind and firing.started <= fate.now, "fate.firings")
        _check_materials(firing.materials, "fate.firings")
    for kind, sieve in state.sieves.items():
        require_known(sieve.wanted, AFFIXES[kind], "fate.sieves")
    _require_timers(fate, "firing", state.firings)
    _require_timers(fate, "pill", (pill.id for pill in state.taken))


def _check_piece(piece: Piece) -> None:
    where = "fate.pieces"
    require_known([piece.form], FORMS, where)
    require(kind_of(piece) == "artifact" or (piece.wearer is None and piece.offer is None), where)
    _check_materials(piece.materials, where)
    for rolls in (piece.affixes, piece.offer):
        if rolls is not None:
            affixes = {roll.affix for roll in rolls}
            require_known(affixes, AFFIXES[kind_of(piece)], where)
            require(0 < len(affixes) == len(rolls), where)


def _check_materials(materials: dict[str, Decimal], where: str) -> None:
    require_known(materials, ITEMS, where)
    require(all(count >= 0 for count in materials.values()), where)


def _require_timers(fate: Fate, kind: str, subjects: Iterable[int | str]) -> None:
    require(all(fate.time_left(f"{kind}:{subject}") is not None for subject in subjects), "world.timers")
