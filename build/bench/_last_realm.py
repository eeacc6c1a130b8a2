"""A data folder holding a sect in the last realm, played by the `casual` bot once and then kept."""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from fangcun.content.realms.realms import LAST_REALM
from fangcun.game.game import Game
from fangcun.kernel.content_files import fingerprint
from fangcun.kernel.messages import Refused
from fangcun.storage import save
from fangcun.storage.folder import DataFolder

KEPT = Path(__file__).resolve().parents[2] / ".cache" / "last-realm.json"
PLAYING = ["--seed", "1", "--days", "365", "--bot", "casual", "--until-realm", str(LAST_REALM)]


def last_realm_game() -> Game:
    with suppress(OSError, Refused):
        # Look for the content's fingerprint in the file's text, because loading a save would update it.
        if fingerprint() in KEPT.read_text("utf-8"):
            return save.read(KEPT).game
    print("Playing a sect to the last realm, once.", flush=True)
    KEPT.parent.mkdir(exist_ok=True)
    command = [sys.executable, "-m", "fangcun_desktop", "simulate", *PLAYING, "--out", str(KEPT)]
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    game = save.read(KEPT).game
    if game.sect.state.realm != LAST_REALM:
        KEPT.unlink()
        raise SystemExit("the bot did not reach the last realm")
    return game


@contextmanager
def last_realm_folder(**settings: object) -> Iterator[Path]:
    """A temporary data folder whose save was made just now, so that there is no time away to play."""
    game = last_realm_game()
    with tempfile.TemporaryDirectory() as root:
        folder = DataFolder.locate(Path(root))
        folder.save.write_bytes(save.encode(save.Save(game, int(time.time() * 1000))))
        folder.settings.write_text(json.dumps(settings))
        yield folder.root
