"""The player's answers about the clock and the save, and their choice of a synced folder."""

from fangcun.game.runtime_status import QuestionKind
from fangcun_desktop.bridge.requests.base import Request, RequestContext


class AnswerQuestion(Request, tag="answer_question"):
    kind: QuestionKind
    yes: bool

    def run(self, context: RequestContext) -> None:
        context.runtime.answer(self.kind, yes=self.yes).result()


class DismissNotice(Request, tag="dismiss_notice"):
    def run(self, context: RequestContext) -> None:
        context.runtime.dismiss_notice()


class ChooseSyncedFolder(Request, tag="choose_synced_folder"):
    def run(self, context: RequestContext) -> None:
        context.runtime.sync_with(context.folder_to_pick("sync.pick"))


class StopSyncing(Request, tag="stop_syncing"):
    def run(self, context: RequestContext) -> None:
        context.runtime.sync_with(None)
