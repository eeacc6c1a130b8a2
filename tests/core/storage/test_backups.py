import pytest

from fangcun import Refused
from fangcun.kernel.clock import DAY
from fangcun.storage import backups
from fangcun.storage.folder import DataFolder
from fangcun.storage.loading import load
from fangcun.storage.save import Save, encode
from tests.saves import MORNING, digest, edited, files_under, in_english, played, saved_folder


@pytest.fixture
def folder(tmp_path):
    """Its newest good backup has the seed 2, and the earliest date."""
    folder = saved_folder(tmp_path)
    backups.add(folder, encode(Save(played(1), MORNING)), MORNING)
    backups.add(folder, encode(Save(played(2), MORNING - DAY)), MORNING - DAY)
    backups.add(folder, b"spoilt since", MORNING + DAY)
    return folder


def test_an_empty_folder_has_no_sect(tmp_path):
    assert load(DataFolder.locate(tmp_path / "new")) is None


def test_a_good_save_is_preferred_to_its_backups(folder):
    loaded = load(folder)
    assert (digest(loaded.save.game), loaded.fallback) == (digest(played()), None)


@pytest.mark.parametrize(("data", "cause"), [(b"", "empty"), (b'{"format', "cut short"), (None, "missing")])
def test_a_damaged_or_missing_save_gives_way_to_the_newest_good_backup(folder, data, cause):
    folder.save.unlink()
    if data is not None:
        folder.save.write_bytes(data)
    before = files_under(folder.root)
    loaded = load(folder)
    assert digest(loaded.save.game) == digest(played(2))
    assert cause in in_english(loaded.fallback)
    assert files_under(folder.root) == before


def test_a_save_from_a_newer_version_does_not_give_way_to_a_backup(folder):
    folder.save.write_bytes(edited("format", 2))
    with pytest.raises(Refused) as refusal:
        load(folder)
    assert "Update the game" in in_english(refusal.value.reason)


def test_backups_thin_out_with_age_but_a_replaced_save_stays(tmp_path, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    folder = DataFolder.locate(tmp_path)
    for number in range(302):
        backups.add(folder, b"", MORNING, replaced=number == 7)
    kept = [backup.number for backup in backups.newest_first(folder)]
    assert kept == [301, 300, 299, 298, 297, 294, 288, 282, 276, 144, 7, 0]
