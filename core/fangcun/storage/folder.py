"""Where the game keeps its files."""

import os
from dataclasses import dataclass
from pathlib import Path

import platformdirs

OVERRIDE_VARIABLE = "FANGCUN_DATA_DIR"
_APP = "fangcun"


@dataclass(frozen=True)
class DataFolder:
    """The paths of the game's files.

    Nothing is created here: each writer makes its own folder, so reading leaves no trace.
    """

    root: Path
    settings: Path
    """The file of this machine's settings, such as window positions. It does not travel with the save."""
    logs: Path
    cache: Path

    @classmethod
    def locate(cls, override: Path | str | None = None) -> "DataFolder":
        """The system's usual folders, unless `override` or the environment names one for everything."""
        chosen = override or os.environ.get(OVERRIDE_VARIABLE)
        if chosen:
            # Unlike Path.expanduser, this leaves "~nobody" alone instead of raising.
            root = Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111
            return cls(root, root / "settings.json", root / "logs", root / "cache")
        system = platformdirs.PlatformDirs(_APP, appauthor=False)
        return cls(
            system.user_data_path,
            system.user_config_path / "settings.json",
            system.user_log_path,
            system.user_cache_path,
        )

    @property
    def save(self) -> Path:
        return self.root / "save.json"

    @property
    def backups(self) -> Path:
        return self.root / "backups"

    @property
    def history(self) -> Path:
        return self.root / "history.sqlite3"

    @property
    def packs(self) -> Path:
        return self.root / "packs"

    @property
    def steam_cloud(self) -> Path:
        """The folder that Steam's cloud syncs, used when Steam starts the game."""
        return self.root / "cloud"

    @property
    def sync_choice(self) -> Path:
        """The file that says which synced folder this computer uses."""
        return self.settings.with_name("sync.json")

    @property
    def lock(self) -> Path:
        return self.root / "running.lock"
