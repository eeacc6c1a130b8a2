"""A save that is damaged, edited or replaced by another program, while the game is closed or running."""

import json
import random

import pytest

from fangcun import BuyLevels, Pat
from fangcun.kernel.clock import DAY, HOUR, SECOND
from fangcun.runtime.runtime import Runtime
from fangcun.storage import backups, files
from fangcun.storage.folder import DataFolder
from fangcun.storage.save import Save, decode, encode, local_time, read
from fangcun.storage.save_file import BACKUP_INTERVAL_AFTER_CHOICE
from tests.playing import digest
from tests.runtime.conftest import RecordingListener
from tests.saves import MORNING, HandClock, by_a_newer_version, edited, in_english, played, saved_folder
from tests.saves.aged import sect_at

BUY = BuyLevels("herb_field", 1)


def status(runtime):
    return runtime.call(lambda _: runtime.status).result()


def save_now(runtime):
    assert runtime._worker.request(lambda game_loop: game_loop.save()).result()


def put_in_place(runtime, data):
    """Replaces the save between two of the game's own writes, one of which follows every command."""
    runtime.call(lambda _: runtime.folder.save.write_bytes(data)).result()


def kept(folder, mark):
    return [digest(read(each.path).game) for each in backups.newest_first(folder) if each.mark == mark]


@pytest.fixture
def laptop(tmp_path, folder, clock):
    """Copies the save to another computer, gives some commands there, and returns that computer's save."""

    def play(*commands):
        other = DataFolder.locate(tmp_path / "laptop")
        other.root.mkdir()
        other.save.write_bytes(folder.save.read_bytes())
        runtime = Runtime(other, RecordingListener(), clock)
        runtime.start()
        for command in commands:
            runtime.apply(command).result()
        runtime.stop()
        return other.save.read_bytes()

    return play


def test_choices_made_just_before_quitting_survive_a_save_cut_short(launch, folder, clock, listener):
    runtime = launch()
    clock.run(SECOND)
    runtime.apply(BUY).result()
    chosen = runtime.call(digest).result()
    runtime.stop()
    folder.save.write_bytes(folder.save.read_bytes()[:500])
    assert launch().call(digest).result() == chosen
    assert f"its backup of {local_time(clock.wall)}" in in_english(listener.troubles[0])


def test_a_choice_is_backed_up_soon_and_time_alone_is_not(launch, folder, clock):
    runtime = launch()
    clock.run(BACKUP_INTERVAL_AFTER_CHOICE)
    save_now(runtime)
    assert len(backups.newest_first(folder)) == 1
    runtime.apply(BUY).result()
    save_now(runtime)
    assert kept(folder, None)[0] == runtime.call(digest).result()


def test_the_away_card_survives_a_restart_until_it_is_dismissed(launch, clock):
    clock.wall += HOUR
    runtime = launch()
    report = runtime.absence
    runtime.stop()
    runtime = launch()
    assert runtime.absence == report is not None
    runtime.dismiss_absence()
    runtime.stop()
    assert launch().absence is None


def test_an_edited_save_loads_and_the_last_that_the_game_wrote_is_kept_for_good(launch, folder, listener):
    runtime = launch()
    runtime.apply(BUY).result()
    written = runtime.call(digest).result()
    runtime.stop()
    document = json.loads(folder.save.read_bytes())
    document["game"]["sect"]["qi"]["amount"] = "123456"
    folder.save.write_text(json.dumps(document))
    runtime = launch()
    assert runtime.call(lambda game: game.sect.qi).result() >= 123456
    runtime.stop()
    launch().stop()
    assert kept(folder, "kept") == [written]
    assert [problem.key for problem in listener.troubles] == ["storage.changed_outside"]


def test_a_stale_copy_put_in_place_while_closed_leaves_the_later_sect_kept(launch, folder):
    launch().stop()
    stale = folder.save.read_bytes()
    runtime = launch()
    runtime.apply(BUY).result()
    later = runtime.call(digest).result()
    runtime.stop()
    folder.save.write_bytes(stale)
    assert launch().call(digest).result() == digest(played())
    assert kept(folder, "kept") == [later]


def test_a_save_that_arrives_and_carries_on_from_ours_is_taken(launch, folder, laptop, listener):
    runtime = launch()
    runtime.apply(Pat()).result()
    save_now(runtime)
    theirs = laptop(BUY)
    put_in_place(runtime, theirs)
    save_now(runtime)
    assert runtime.call(digest).result() == digest(read(folder.save).game) == digest(decode(theirs).game)
    assert (listener.troubles, {each.mark for each in backups.newest_first(folder)}) == ([], {None})


def test_an_older_save_that_arrives_is_kept_and_ours_goes_on(launch, folder):
    runtime = launch()
    older = folder.save.read_bytes()
    runtime.apply(BUY).result()
    save_now(runtime)
    ours = runtime.call(digest).result()
    put_in_place(runtime, older)
    save_now(runtime)
    assert digest(read(folder.save).game) == ours
    assert (kept(folder, None)[:2], status(runtime).rivals) == ([ours, digest(played())], None)


def test_a_later_save_that_another_program_made_is_taken_if_nothing_was_chosen_here(launch, folder, clock):
    runtime, later = launch(), played()
    later.advance(2 * DAY)
    folder.save.write_bytes(encode(Save(later, clock.wall)))
    save_now(runtime)
    assert (runtime.call(digest).result(), kept(folder, "replaced")) == (digest(later), [digest(played())])


@pytest.mark.parametrize("take_theirs", [False, True])
def test_when_both_were_played_the_player_chooses_even_after_a_restart(launch, folder, laptop, take_theirs):
    runtime = launch()
    data = laptop(BUY)
    runtime.apply(Pat()).result()
    ours, theirs = runtime.call(digest).result(), digest(decode(data).game)
    put_in_place(runtime, data)
    runtime.stop()
    runtime = launch()
    assert runtime.call(digest).result() == ours
    assert status(runtime).rivals
    runtime.answer("rivals", yes=take_theirs).result()
    runtime.stop()
    runtime = launch()
    chosen, other = (theirs, ours) if take_theirs else (ours, theirs)
    assert (runtime.call(digest).result(), kept(folder, "replaced")) == (chosen, [other])
    assert status(runtime).rivals is None


@pytest.mark.parametrize("data", [b'{"form', by_a_newer_version(edited("format", 99))], ids=["half", "newer"])
def test_an_unreadable_file_that_arrives_is_moved_aside_and_told_of(launch, folder, data):
    runtime = launch()
    folder.save.write_bytes(data)
    save_now(runtime)
    assert (folder.root / "save.unreadable-1.json").read_bytes() == data
    assert digest(read(folder.save).game) == digest(played())
    assert "save.unreadable-1.json" in in_english(status(runtime).notice.text)


def test_a_save_that_arrives_in_the_middle_of_a_write_is_not_replaced(launch, folder, laptop, monkeypatch):
    runtime = launch()
    theirs, sync = laptop(BUY), files.os.fsync

    def arrive(descriptor):
        folder.save.write_bytes(theirs)
        monkeypatch.setattr(files.os, "fsync", sync)

    monkeypatch.setattr(files.os, "fsync", arrive)
    assert not runtime._worker.request(lambda game_loop: game_loop.save()).result()
    save_now(runtime)
    assert runtime.call(digest).result() == digest(decode(theirs).game)


@pytest.mark.slow
@pytest.mark.parametrize("changes", [10, pytest.param(1000, marks=pytest.mark.verify)])
def test_any_single_byte_changed_in_a_late_save_loads_or_recovers(tmp_path, changes):
    """The envelope is a small part of the file, so every fifth change is aimed at it."""

    def start():
        runtime = Runtime(folder, listener := RecordingListener(), HandClock())
        runtime.start(first_save_delay_s=60)
        realm = runtime.call(lambda game: game.state.sect.realm).result()
        runtime.stop()
        return realm, [problem.key for problem in listener.troubles]

    folder, outcomes = saved_folder(tmp_path, sect_at("day_60"), MORNING), set()
    realm, _ = start()
    good = {path: path.read_bytes() for path in tmp_path.rglob("*.json")}
    for seed in range(changes):
        chance, data = random.Random(seed), bytearray(good[folder.save])
        at = chance.randrange(len(data) - 1 if seed % 5 else data.index(b'"game"'))
        data[at] ^= 1 << chance.randrange(8) if seed % 2 else chance.randrange(1, 256)
        for path in list(tmp_path.rglob("*.json")):
            path.unlink()
        for path, original in (good | {folder.save: data}).items():
            path.write_bytes(original)
        found, told = start()
        assert found == realm, (seed, at)
        assert told[0] in ("storage.fell_back", "storage.changed_outside"), (seed, at)
        assert good[folder.save] in {each.path.read_bytes() for each in backups.newest_first(folder)}
        outcomes.add(told[0])
    assert "storage.fell_back" in outcomes
