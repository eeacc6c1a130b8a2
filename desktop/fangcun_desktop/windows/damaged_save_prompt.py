"""Starts the runtime. If its save will not load, it offers the backups or, failing those, a new sect."""

from fangcun.kernel.messages import Refused
from fangcun.runtime.runtime import Runtime
from fangcun.storage import backups
from fangcun.storage.loading import NoGoodBackup
from fangcun.storage.lock import AlreadyRunning
from fangcun.storage.recovery import start_from_backup, start_new_sect
from fangcun.text.translator import Translator
from fangcun_desktop.bridge.requests.backups import describe
from fangcun_desktop.system.steam import is_started_by_steam
from fangcun_desktop.windows import dialogs

OPENING_S = 1.5
"""About as long as the pet's window takes to open."""


class Declined(Refused):
    """The player has read why the save will not load, and chose to quit."""


def start_or_ask(runtime: Runtime, translator: Translator) -> None:
    """Start the runtime, asking the player what to do if the save will not load.

    Raises `Declined` if they choose to quit. If there is nothing to offer, the error of `Runtime.start`
    passes through.
    """
    under_steam = is_started_by_steam()
    try:
        runtime.start(first_save_delay_s=OPENING_S, under_steam=under_steam)
        return
    except AlreadyRunning:
        raise
    except NoGoodBackup as lost:
        _offer_new_sect(runtime, lost, translator)
    except Refused as refused:
        _offer_backups(runtime, refused, translator)
    runtime.start(under_steam=under_steam)


def _offer_new_sect(runtime: Runtime, lost: NoGoodBackup, translator: Translator) -> None:
    question = translator.text("saves.anew.question", problem=lost.reason.args["problem"])
    choices = translator.text("saves.anew.yes"), translator.text("saves.anew.no")
    if not dialogs.confirm(translator.text("saves.anew.title"), question, *choices):
        raise Declined(lost.reason.key, **lost.reason.args)
    start_new_sect(runtime.folder)


def _offer_backups(runtime: Runtime, refused: Refused, translator: Translator) -> None:
    rows = ((backup, describe(backup, translator)) for backup in backups.newest_first(runtime.folder))
    usable = [(backup.path, f"{row.when}  {row.about}") for backup, row in rows if row.restorable]
    if not usable:
        raise refused
    picked = dialogs.pick(
        translator.text("saves.recover.title"),
        translator.text("saves.recover.question", problem=refused.reason),
        [text for _, text in usable],
        translator.text("saves.recover.yes"),
        translator.text("saves.anew.no"),
    )
    if picked is None:
        raise Declined(refused.reason.key, **refused.reason.args)
    start_from_backup(runtime.folder, usable[picked][0])
