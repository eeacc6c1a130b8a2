import importlib.metadata
import json
from decimal import Decimal

import pytest

from fangcun import Game, Refused
from fangcun.kernel.clock import DAY
from fangcun.storage.document import MAX_BYTES, Damaged
from fangcun.storage.save import Save, decode, encode, read
from tests.playing import digest
from tests.saves import MORNING, by_a_newer_version, edited, in_english, played
from tests.saves.aged import path_at

CLEAN = encode(Save(played(), MORNING))
QI = "game.sect.qi.amount"


def reversed_keys(pairs):
    return dict(reversed(pairs))


PRETTY = json.dumps(json.loads(CLEAN), indent="\t", ensure_ascii=False)
REWRITTEN = {
    "clean": CLEAN,
    "bom": PRETTY.encode("utf-8-sig"),
    "utf-16": PRETTY.encode("utf-16"),
    "utf-16-be without bom": PRETTY.encode("utf-16-be"),
    "crlf": PRETTY.replace("\n", "\r\n").encode(),
    "keys reordered": json.dumps(json.loads(CLEAN, object_pairs_hook=reversed_keys)).encode(),
    "whole numbers with a point": json.dumps(json.loads(CLEAN, parse_int=float)).encode(),
    "another zone": edited("saved_at", "2026-01-31T16:00:00+08:00"),
}
DAMAGED = {
    "empty": (b"", "empty"),
    "zeros": (bytes(4096), "zero bytes"),
    "cut": (CLEAN[: len(CLEAN) // 2], "cut short"),
    "syntax": (b'{\n"format": 1,,}', "line 2"),
    "big5": ('{"name": "方寸"}'.encode("big5"), "not UTF-8"),
    "large": (CLEAN + b" " * MAX_BYTES, "16 MB"),
    "deep": (b"[" * 100_000, "too deeply"),
    "list": (b"[]", "not a Fangcun save"),
    "true format": (edited("format", True), "not a Fangcun save"),
    "repeated": (CLEAN.replace(b'"format":2', b'"format":2,"format":2'), '"format" appears twice'),
    "nan text": (edited(QI, "NaN"), f"{QI} is NaN"),
    "nan literal": (edited(QI, float("nan")), "NaN"),
    "infinity": (edited(QI, "Infinity"), f"{QI} is Infinity"),
    "exponent": (edited(QI, "1e99999999"), QI),
    "digits": (edited(QI, "9" * 5000), QI),
    "integer": (edited("game.world.now", 10**30), "game.world.now"),
    "long integer": (CLEAN.replace(b'"format":2', b'"format":' + b"1" * 9000), "absurdly large"),
    "surrogate": (edited("game.sect.disciples.0.name", "\ud800"), "broken text"),
    "type": (edited("game.world.now", "soon"), "game.world.now"),
    "no zone": (edited("saved_at", "2026-01-31T08:00:00"), "with its zone"),
    "year 1": (edited("saved_at", "0001-01-01T00:00:00Z"), "from 1970"),
}
UNKNOWN = {
    "format": (edited("format", 99), "not a Fangcun save"),
    "field": (edited("game.sect.dragons", 3), "dragons"),
    "content": (edited("game.sect.items.moon_rock", {}), "moon_rock"),
}
DAMAGED |= UNKNOWN
DAMAGED["format 1"] = (path_at("day_3").read_bytes().replace(b'"grade"', b'"erade"', 1), "erade")


def test_a_save_is_plain_json_with_its_format_writer_and_wall_time():
    document = json.loads(CLEAN.decode("utf-8"))
    assert list(document) == ["format", "written_by", "saved_at", "clock", "lineage", "game", "checksum"]
    assert (document["format"], document["saved_at"]) == (2, "2026-01-31T08:00:00.000Z")
    assert document["written_by"] == importlib.metadata.version("fangcun")


def test_only_a_file_that_has_changed_since_the_game_wrote_it_counts_as_edited():
    assert not decode(CLEAN).edited
    assert not decode(CLEAN.replace(b"\n", b"\r\n")).edited
    assert not decode(path_at("hour_6").read_bytes()).edited
    assert decode(CLEAN.replace(b"T08:", b"T09:")).edited
    assert decode(PRETTY.encode()).edited


@pytest.mark.parametrize("data", REWRITTEN.values(), ids=REWRITTEN)
def test_a_save_that_an_editor_rewrote_plays_on_the_same(data):
    (loaded, saved_at), original = decode(data)[:2], played()
    loaded.advance(DAY)
    original.advance(DAY)
    assert (digest(loaded), saved_at) == (digest(original), MORNING)


@pytest.mark.parametrize("seed", [-(2**63), 2**64 - 1])
def test_every_seed_survives_saving(seed):
    assert decode(encode(Save(Game.new(seed), MORNING))).game.summary()["seed"] == seed


def test_a_valid_edit_loads():
    assert decode(edited(QI, 1e300)).game.sect.qi >= Decimal("1e300")


@pytest.mark.parametrize(("data", "cause"), DAMAGED.values(), ids=DAMAGED)
def test_a_damaged_save_is_refused_with_its_cause(data, cause):
    with pytest.raises(Damaged) as refusal:
        decode(data)
    assert cause in in_english(refusal.value.reason)


@pytest.mark.parametrize("data", [data for data, _ in UNKNOWN.values()], ids=UNKNOWN)
def test_what_a_newer_version_wrote_is_refused_but_not_called_damaged(data):
    with pytest.raises(Refused) as refusal:
        decode(by_a_newer_version(data))
    assert not isinstance(refusal.value, Damaged)
    assert "version 10.0.0" in in_english(refusal.value.reason)


def test_a_newer_version_s_save_loads_if_this_one_knows_all_of_it():
    assert digest(decode(by_a_newer_version(CLEAN)).game) == digest(played())


def test_a_number_that_would_not_load_is_never_saved():
    game = played()
    game.state.sect.qi.amount = Decimal("NaN")
    with pytest.raises(Refused) as refusal:
        encode(Save(game, MORNING))
    assert QI in in_english(refusal.value.reason)


def test_a_refusal_names_the_file(tmp_path):
    path = tmp_path / "我的 存檔.json"
    path.write_bytes(b"")
    with pytest.raises(Damaged) as refusal:
        read(path)
    assert in_english(refusal.value.reason) == f"Cannot load {path}: The file is empty."
