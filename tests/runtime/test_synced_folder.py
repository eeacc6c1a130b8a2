"""Two computers, each with its own copy of a folder, and a sync tool that is slow and clumsy."""

import random
import shutil
import threading
import zipfile

import pytest

from fangcun import BuyLevels, Pat, Refused
from fangcun.game.keepsakes.finding import FinishFocus
from fangcun.kernel.clock import HOUR, MINUTE
from fangcun.runtime import syncing
from fangcun.runtime.runtime import Runtime
from fangcun.sect.disciples import names
from fangcun.storage import backups
from fangcun.storage.export.archive import read_archived_save
from fangcun.storage.export.card_sets import IN_USE
from fangcun.storage.folder import DataFolder
from fangcun.storage.save import read
from tests.playing import digest
from tests.runtime.conftest import RecordingListener
from tests.saves import HandClock, by_a_newer_version, edited, in_english, saved_folder

BUY = BuyLevels("herb_field", 1)


class Computer:
    def __init__(self, path, clock, *, has_sect):
        self.folder = saved_folder(path / "data") if has_sect else DataFolder.locate(path / "data")
        self.dropbox, self.clock, self.runtime = path / "我的 Dropbox", clock, None
        self.dropbox.mkdir(parents=True)
        self.shared = self.dropbox / "Fangcun"
        self.open().sync_with(self.dropbox)

    def open(self, **options):
        if self.runtime is None:
            self.runtime = Runtime(self.folder, RecordingListener(), self.clock)
            self.runtime.start(**options)
        self.runtime.sync_now()
        return self.runtime

    def close(self):
        if self.runtime:
            self.runtime.stop()
        self.runtime = None

    def ask(self, question):
        runtime = self.open()
        return runtime.call(question).result()

    @property
    def status(self):
        return self.ask(lambda _: self.runtime.status)

    def kept(self):
        return [read(each.path) for each in backups.newest_first(self.folder) if each.mark]


def deliver(source, target):
    """The files that `source` wrote itself."""
    for path in source.shared.glob("*.fangcun"):
        if path.stem[5:] in source.folder.sync_choice.read_text():
            shutil.copy(path, target.shared)


@pytest.fixture(autouse=True)
def only_when_asked(monkeypatch):
    """The thread that syncs has had its first look by the time that it has started, and takes no other."""
    start, exchange, looked = syncing.Syncing.start, syncing.Syncing.exchange, threading.Event()

    def start_and_wait(self):
        looked.clear()
        start(self)
        assert looked.wait(60)

    def exchange_and_tell(self):
        exchange(self)
        looked.set()

    monkeypatch.setattr(syncing, "POLL_S", 3600)
    monkeypatch.setattr(syncing.Syncing, "start", start_and_wait)
    monkeypatch.setattr(syncing.Syncing, "exchange", exchange_and_tell)


def two_computers(path):
    clock = HandClock()
    return Computer(path / "desk", clock, has_sect=True), Computer(path / "laptop", clock, has_sect=False)


@pytest.fixture
def computers(tmp_path):
    desktop, laptop = two_computers(tmp_path)
    deliver(desktop, laptop)
    assert laptop.ask(digest) == desktop.ask(digest)
    yield desktop, laptop
    desktop.close()
    laptop.close()


def chronicle(computer):
    return [(entry.time, entry.headline) for entry in computer.open().read_history().result().entries()]


def test_the_sect_its_record_and_its_cards_are_found_where_they_were_left(computers):
    desktop, laptop = computers
    desktop.close()
    (laptop.folder.root / IN_USE).write_bytes(b"my cards")
    laptop.clock.run(5 * HOUR)
    laptop.open().apply(BuyLevels("herb_field", "max")).result()
    expected, told = laptop.ask(digest), chronicle(laptop)
    laptop.close()
    deliver(laptop, desktop)
    assert (desktop.ask(digest), desktop.status.rivals) == (expected, None)
    assert chronicle(desktop) == told != []
    assert (desktop.folder.root / IN_USE).read_bytes() == b"my cards"
    assert {path.suffix for path in desktop.dropbox.rglob("*.*")} == {".fangcun"}


def test_a_choice_is_sent_within_a_minute_and_time_alone_writes_nothing(computers):
    desktop, _ = computers
    (path,) = desktop.shared.iterdir()
    sent = path.read_bytes()
    desktop.clock.run(HOUR)
    desktop.open()
    assert path.read_bytes() == sent
    desktop.open().apply(BUY).result()
    assert desktop.ask(digest) == digest(read_archived_save(path).game)


def test_a_focus_timer_that_runs_out_with_nothing_found_starts_no_rivalry(computers):
    desktop, laptop = computers
    assert laptop.open().apply(FinishFocus(25)).result() == []
    desktop.open().apply(BUY).result()
    chosen = desktop.ask(digest)
    desktop.close()
    deliver(desktop, laptop)
    assert (laptop.ask(digest), laptop.status.rivals) == (chosen, None)


def test_a_half_arrived_file_is_left_alone_until_it_is_whole(computers):
    desktop, laptop = computers
    before = laptop.ask(digest)
    desktop.open().apply(BUY).result()
    desktop.close()
    (path,) = desktop.shared.iterdir()
    for part in (b"", b"PK", path.read_bytes()[:-30], bytes(path.stat().st_size)):
        (laptop.shared / path.name).write_bytes(part)
        assert (laptop.ask(digest), laptop.status.notice) == (before, None)
    deliver(desktop, laptop)
    assert laptop.ask(digest) == desktop.ask(digest) != before


def test_a_conflict_copy_is_found_and_one_answer_settles_both_computers(computers):
    desktop, laptop = computers
    desktop.open().apply(BUY).result()
    laptop.open().apply(Pat()).result()
    chosen, other = laptop.ask(digest), desktop.ask(digest)
    desktop.close()
    (path,) = desktop.shared.iterdir()
    shutil.copy(path, laptop.shared / f"{path.stem} (desk's conflicted copy).fangcun")
    rivals = laptop.status.rivals
    assert rivals.here.qi_per_s != rivals.elsewhere.qi_per_s
    laptop.open().answer("rivals", yes=False).result()
    laptop.close()
    deliver(laptop, desktop)
    for computer in computers:
        assert (computer.ask(digest), computer.status.rivals) == (chosen, None)
        assert other in [digest(save.game) for save in computer.kept()]


def test_a_restored_backup_is_not_undone_by_the_synced_copy(computers):
    desktop, laptop = computers
    earlier = desktop.open().snapshot().result()
    expected = digest(earlier.game)
    desktop.open().apply(BUY).result()
    desktop.close()
    deliver(desktop, laptop)
    laptop.open().replace(earlier).result()
    laptop.close()
    deliver(laptop, desktop)
    assert laptop.ask(digest) == desktop.ask(digest) == expected


def test_a_file_that_another_computer_wrote_under_this_one_s_name_is_not_replaced(computers):
    desktop, laptop = computers
    desktop.open().apply(BUY).result()
    laptop.open().apply(Pat()).result()
    laptop.close()
    (own,) = desktop.shared.iterdir()
    (theirs,) = (path for path in laptop.shared.iterdir() if path.name != own.name)
    shutil.copy(theirs, own)
    desktop.close()
    assert (own.read_bytes(), len(list(desktop.shared.iterdir()))) == (theirs.read_bytes(), 2)
    assert desktop.status.rivals


def test_a_folder_that_is_away_or_holds_a_newer_version_s_sect_is_told_of(computers, tmp_path):
    desktop, _ = computers
    desktop.dropbox.rename(tmp_path / "unplugged")
    assert "no such file or folder" in in_english(desktop.status.notice.text)
    assert not desktop.dropbox.exists()
    (tmp_path / "unplugged").rename(desktop.dropbox)
    assert desktop.status.sync.problem is None
    with zipfile.ZipFile(desktop.shared / "other.fangcun", "w") as archive:
        archive.writestr("save.json", by_a_newer_version(edited("format", 99)))
    assert "Update the game" in in_english(desktop.status.sync.problem)


def test_the_game_s_own_subfolder_may_be_picked_but_not_the_data_folder(computers):
    desktop, _ = computers
    desktop.open().sync_with(desktop.shared)
    assert desktop.status.sync.folder == str(desktop.shared)
    with pytest.raises(Refused) as refusal:
        desktop.open().sync_with(desktop.folder.root)
    assert refusal.value.reason.key == "sync.own_folder"


def test_under_steam_the_folder_that_its_cloud_copies_is_used_unless_another_is_picked(computers):
    desktop, _ = computers
    desktop.open().sync_with(None)
    assert desktop.status.sync.folder is None
    desktop.close()
    desktop.open(under_steam=True)
    (path,) = desktop.folder.steam_cloud.iterdir()
    assert digest(read_archived_save(path).game) == desktop.ask(digest)


def name_of(game):
    return str(names.name_of(game.state.sect.disciples[0].name))


@pytest.mark.slow
@pytest.mark.parametrize("sequences", [2, pytest.param(60, marks=pytest.mark.verify)])
def test_with_delays_and_conflicts_no_branch_is_ever_lost(tmp_path, sequences):
    """Each choice gives a disciple a new name, so the test can tell by itself what each sect came from."""
    questions = 0
    for seed in range(sequences):
        chance, pair = random.Random(seed), two_computers(tmp_path / str(seed))
        deliver(*pair)
        came_from, in_transit = {}, []
        for step in range(30):
            here, there = chance.sample(pair, 2)
            roll = chance.random()
            if roll < 0.3:
                came_from[f"n{step}"] = here.ask(name_of)
                disciple = here.ask(lambda game: game.state.sect.disciples[0].id)
                here.runtime.apply(names.Rename(disciple, f"n{step}")).result()
            elif roll < 0.45:
                here.close()
            elif roll < 0.65:
                in_transit += [
                    (there.shared / path.name, path.read_bytes()) for path in here.shared.iterdir()
                ]
            elif roll < 0.9:
                chance.shuffle(in_transit)
                for path, data in (in_transit.pop() for _ in range(min(3, len(in_transit)))):
                    copy = path.with_stem(f"{path.stem[:13]}.sync-conflict-{step}")
                    chance.choice([path, path, copy]).write_bytes(data[: chance.choice([None, None, 900])])
            elif here.status.rivals:
                questions += 1
                here.runtime.answer("rivals", yes=chance.random() < 0.5).result()
            here.clock.run(chance.choice([0, 2 * MINUTE]))
            if here.runtime:
                here.runtime.sync_now()
        for here, there in (pair, pair[::-1]) * 2:
            while here.status.rivals:
                questions += 1
                here.runtime.answer("rivals", yes=chance.random() < 0.5).result()
            here.close()
            deliver(here, there)
        assert pair[0].ask(digest) == pair[1].ask(digest), seed
        surviving = {name_of(save.game) for each in pair for save in each.kept()} | {pair[0].ask(name_of)}
        assert set(came_from) - set(came_from.values()) <= surviving, seed
        for each in pair:
            each.close()
    assert questions > 0
