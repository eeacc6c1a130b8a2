"""Content that the build has prepared reads exactly as its source does."""

import tomllib
from decimal import Decimal
from typing import get_args

import msgspec
import pytest

from fangcun.kernel import content_files
from fangcun.kernel.content_files import PACKAGE, PREPARED, documents, fingerprint, hash_tables, kinds
from fangcun.text.catalog import catalog, gather
from fangcun.text.notation import Language


def as_written(path):
    return tomllib.loads(path.read_text("utf-8"), parse_float=Decimal)


def test_every_file_reads_the_same_down_to_the_digits():
    read = {name: repr(document) for kind in kinds() for name, document in documents(kind).items()}
    assert read == {
        path.relative_to(PACKAGE).as_posix(): repr(as_written(path)) for path in PACKAGE.rglob("*.toml")
    }


@pytest.mark.parametrize("language", get_args(Language))
def test_a_prepared_catalog_is_the_one_that_the_files_give(language):
    copy = msgspec.json.decode((PREPARED / f"catalog.{language}.json").read_bytes())
    assert copy["sources"] == {kind: content_files.sources_hash(kind) for kind in ("messages", "tables")}
    assert list(catalog(language).items()) == list(gather(language).items())


def test_the_prepared_fingerprint_is_that_of_the_tables():
    assert fingerprint() == hash_tables()


@pytest.fixture
def prices(tmp_path, monkeypatch):
    """The one file of a small package, which has been prepared with a price of 8."""
    table = tmp_path / "shop" / "wares" / "prices.toml"
    table.parent.mkdir(parents=True)
    table.write_text("price = 8")
    monkeypatch.setattr(content_files, "PACKAGE", tmp_path)
    monkeypatch.setattr(content_files, "PREPARED", tmp_path)
    for name in ("_files", "sources_hash"):
        monkeypatch.setattr(content_files, name, getattr(content_files, name).__wrapped__)
    copy = {
        "sources": {"wares": content_files.sources_hash("wares")},
        "json": {"shop/wares/prices.toml": {"prepared": 8}},
    }
    (tmp_path / "wares.json").write_bytes(msgspec.json.encode(copy))
    assert documents("wares") == copy["json"]
    return table


def test_a_file_edited_since_the_build_is_read_from_its_source(prices):
    prices.write_text("awkward = [1, 1e0, 1.50, -0.0, 1_000.5, 2e400, 0.1234567890123456789012]")
    assert repr(documents("wares")) == repr({"shop/wares/prices.toml": as_written(prices)})


def test_a_file_renamed_since_the_build_is_read_under_its_new_name(prices):
    prices.rename(prices.with_name("costs.toml"))
    assert documents("wares") == {"shop/wares/costs.toml": {"price": 8}}
