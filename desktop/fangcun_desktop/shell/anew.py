"""Starts the runtime, asking first whether to start anew if neither the save nor any backup will load."""

from fangcun.content.words import Words
from fangcun.runtime.runtime import Runtime
from fangcun.storage.loading import NoGoodBackup
from fangcun.storage.transfer import start_anew
from fangcun_desktop.shell import dialogs

OPENING_S = 1.5
"""About as long as the pet's window takes to open."""


def start_or_ask(runtime: Runtime, words: Words) -> None:
    """Raises as `Runtime.start` does; `NoGoodBackup` means that the player chose to quit."""
    try:
        runtime.start(unhurried_s=OPENING_S)
    except NoGoodBackup as lost:
        question = words.text("saves.anew.question", problem=lost.reason.args["problem"])
        choices = words.text("saves.anew.yes"), words.text("saves.anew.no")
        if not dialogs.confirm(words.text("saves.anew.title"), question, *choices):
            raise
        start_anew(runtime.folder)
        runtime.start()
