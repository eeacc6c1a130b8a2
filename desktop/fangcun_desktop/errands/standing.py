"""The player's answers about the clock and the save, and their choice of a synced folder."""

from fangcun.game.standing import QuestionKind
from fangcun_desktop.errands.base import Desk, Errand


class AnswerQuestion(Errand, tag="answer_question"):
    kind: QuestionKind
    yes: bool

    def run(self, desk: Desk) -> None:
        desk.runtime.answer(self.kind, yes=self.yes).result()


class DismissNotice(Errand, tag="dismiss_notice"):
    def run(self, desk: Desk) -> None:
        desk.runtime.dismiss_notice()


class ChooseSyncedFolder(Errand, tag="choose_synced_folder"):
    def run(self, desk: Desk) -> None:
        desk.runtime.sync_with(desk.folder_to_pick("sync.pick"))


class StopSyncing(Errand, tag="stop_syncing"):
    def run(self, desk: Desk) -> None:
        desk.runtime.sync_with(None)
