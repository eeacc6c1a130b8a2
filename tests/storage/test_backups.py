import pytest

from fangcun import Refused
from fangcun.kernel.clock import DAY, HOUR, MINUTE
from fangcun.storage import backups
from fangcun.storage.folder import DataFolder
from fangcun.storage.loading import NoGoodBackup, load
from fangcun.storage.recovery import start_from_backup, start_new_sect
from fangcun.storage.save import Save, encode, local_time
from fangcun.storage.save_file import BACKUP_INTERVAL
from tests.playing import digest
from tests.saves import MORNING, by_a_newer_version, edited, files_under, in_english, played, saved_folder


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
    assert f"its backup of {local_time(MORNING - DAY)}" in in_english(loaded.fallback)
    assert files_under(folder.root) == before


def test_a_save_from_a_newer_version_does_not_give_way_to_a_backup(folder):
    folder.save.write_bytes(by_a_newer_version(edited("format", 99)))
    with pytest.raises(Refused) as refusal:
        load(folder)
    assert "Update the game" in in_english(refusal.value.reason)


def test_a_backup_can_take_the_place_of_a_newer_version_s_save_which_is_kept(folder):
    newer = by_a_newer_version(edited("format", 99))
    folder.save.write_bytes(newer)
    start_from_backup(folder, backups.newest_first(folder)[-1].path)
    assert digest(load(folder).save.game) == digest(played(1))
    assert (folder.root / "save.unreadable-1.json").read_bytes() == newer


def test_a_save_that_breaks_a_rule_gives_way_to_a_backup(folder):
    folder.save.write_bytes(edited("game.sect.qi.amount", "-5"))
    assert digest(load(folder).save.game) == digest(played(2))


def test_starting_a_new_sect_keeps_every_unreadable_file(tmp_path):
    folder = saved_folder(tmp_path)
    folder.save.write_bytes(b"torn")
    backups.add(folder, b"torn too", MORNING)
    with pytest.raises(NoGoodBackup):
        load(folder)
    start_new_sect(folder)
    assert load(folder) is None
    assert sorted(files_under(folder.root).values()) == [b"torn", b"torn too"]


def test_starting_a_new_sect_spares_a_sect_that_loads_after_all(folder):
    before = files_under(folder.root)
    start_new_sect(folder)
    assert files_under(folder.root) == before


@pytest.fixture
def kept_of(tmp_path, monkeypatch):
    """Makes a backup at each of some times, and gives the times of those that remain, newest first."""
    monkeypatch.setattr("os.fsync", lambda _: None)
    folder = DataFolder.locate(tmp_path)

    def make(times, **options):
        for time in times:
            backups.add(folder, b"", time, **options)
        return [backup.saved_at for backup in backups.newest_first(folder)]

    return make


SIX_WEEKS = [
    *range(MORNING - 42 * DAY, MORNING - DAY, 8 * HOUR),
    *range(MORNING - DAY, MORNING + 1, BACKUP_INTERVAL),
]


def test_backups_thin_out_by_minutes_hours_days_and_weeks(kept_of):
    ages = [MORNING - time for time in kept_of(SIX_WEEKS)]
    assert ages == [
        *(tens * 10 * MINUTE for tens in range(5)),
        *(hours * HOUR for hours in (1, 2, 3, 4)),
        *(days * DAY + 8 * HOUR for days in (0, 1, 2, 3, 4, 9, 16, 23, 30)),
    ]


@pytest.mark.parametrize("wrong", [MORNING + 3650 * DAY, 0], ids=["ten years on", "1970"])
def test_a_wrong_clock_and_many_launches_spare_the_older_backups(kept_of, wrong):
    old = {time for time in kept_of(SIX_WEEKS) if time < MORNING - DAY}
    kept = kept_of(range(wrong, wrong + 50_000, 1000))
    assert kept[0] == wrong + 49_000
    assert len(old - set(kept)) <= 2 < len(old)


@pytest.mark.parametrize("mark", ["replaced", "kept", "arrived"])
def test_a_marked_backup_is_never_pruned(kept_of, mark):
    kept_of([DAY], mark=mark)
    assert DAY in kept_of(SIX_WEEKS)


def test_a_backup_from_before_a_gap_stays_until_three_more_gaps_and_a_longer_one_have_come(kept_of):
    kept_of([DAY], gap=365 * DAY)
    kept_of([2 * DAY], gap=2 * DAY)
    weekends = [weeks * 7 * DAY for weeks in range(1, 9)]
    kept_of(weekends, gap=2 * DAY)
    assert [time for time in kept_of(SIX_WEEKS) if time < SIX_WEEKS[0]] == [*weekends[:-4:-1], DAY]
