"""What the player can do when the game will not start from its save."""

from pathlib import Path

from fangcun.storage.export.transfer import install
from fangcun.storage.files import set_aside
from fangcun.storage.folder import DataFolder
from fangcun.storage.history.recorder import History
from fangcun.storage.loading import NoGoodBackup, load
from fangcun.storage.lock import exclusive_lock
from fangcun.storage.trial_load import read_after_trial


def start_from_backup(folder: DataFolder, backup: Path) -> None:
    """Move aside the save, whatever it holds, and put the backup in its place."""
    save = read_after_trial(backup)
    with exclusive_lock(folder):
        set_aside(folder.save)
        install(folder, save)
        History(folder.history, save.game, new_branch=True, runs=save.lineage.starts).close()


def start_new_sect(folder: DataFolder) -> None:
    """Move aside a save and backups of which none loads, so that the next start founds a sect."""
    with exclusive_lock(folder):
        try:
            load(folder)  # the player may have put a good save there while the question was open
        except NoGoodBackup:
            set_aside(folder.backups)
            set_aside(folder.save)
