"""What the player must know of the clock and the save: a catch-up, a question, a notice, a warning."""

from fangcun.game.packs.naming import missing_notice, missing_packs
from fangcun.game.runtime_status import QuestionKind, RuntimeStatus, SectOutline, SyncStatus
from fangcun.kernel.clock import DAY
from fangcun.kernel.messages import Amount, Duration, Message, message
from fangcun.sect.sect import realm_name
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View
from fangcun.views.context import ViewContext


class CatchUpView(View):
    share: float
    text: str
    """How much of the time away has been played."""
    wait: str


class QuestionView(View):
    kind: QuestionKind
    title: str
    lines: list[str]
    yes: str
    no: str


class SaveNoticeView(View):
    title: str
    text: str


class SyncView(View):
    where: str | None
    """None if the sect is kept in no synced folder."""
    can_stop: bool
    problem: str | None


class RuntimeStatusView(View):
    catch_up: CatchUpView | None
    question: QuestionView | None
    warning: str | None
    """A warning is shown for as long as its cause lasts."""
    notice: SaveNoticeView | None
    """A notice is shown until the player dismisses it."""
    sync: SyncView
    missing_packs: str | None


def draw(context: ViewContext, params: Params) -> RuntimeStatusView:
    status, translator = context.runtime_status, context.translator
    notice = None
    if status.notice:
        notice = SaveNoticeView(
            translator.text(f"standing.{status.notice.kind}"), translator.say(status.notice.text)
        )
    warning = translator.say(status.warning) if status.warning else None
    return RuntimeStatusView(
        catch_up_view(context),
        _question(status, translator),
        warning,
        notice,
        _sync(status.sync, translator),
        _missing_packs(context),
    )


def _missing_packs(context: ViewContext) -> str | None:
    missing = missing_packs(context.game.state, context.packs)
    notice = missing_notice([each for each in missing if each.id not in context.packs.noted])
    return context.translator.say(notice) if notice else None


def catch_up_view(context: ViewContext) -> CatchUpView | None:
    progress, translator = context.runtime_status.progress, context.translator
    if progress is None:
        return None
    done, total = progress.played_ms, progress.total_ms
    return CatchUpView(
        round(done / total, 3),
        translator.text("standing.played", done=_whole_days(done), total=_whole_days(total)),
        translator.text("standing.wait", wait=progress.rough_wait),
    )


def _whole_days(ms: int) -> Duration:
    """Past a few days, the hours would only be a blur."""
    return Duration(ms // DAY * DAY if ms >= 3 * DAY else ms)


def _question(status: RuntimeStatus, translator: Translator) -> QuestionView | None:
    def view(kind: QuestionKind, title: str, yes: str, no: str, *lines: Message) -> QuestionView:
        said = [translator.say(line) for line in lines]
        return QuestionView(kind, translator.text(title), said, translator.text(yes), translator.text(no))

    if rivals := status.rivals:
        return view(
            "rivals",
            *("standing.rivals_title", "standing.rivals_yes", "standing.rivals_no"),
            message("standing.rivals"),
            message("standing.here", sect=_outline(rivals.here)),
            message("standing.elsewhere", sect=_outline(rivals.elsewhere)),
        )
    if gap := status.false_gap:
        return view(
            "false_gap",
            *("standing.false_gap_title", "standing.false_gap_yes", "standing.false_gap_no"),
            message("standing.false_gap", gap=Duration(gap.ms), when=gap.before),
        )
    if status.doubted_ms is not None:
        return view(
            "gap",
            *("standing.clock", "standing.clock_right", "standing.clock_wrong"),
            message("standing.gap", gap=Duration(status.doubted_ms)),
        )
    return None


def _outline(sect: SectOutline) -> Message:
    outline = message(
        "standing.sect",
        age=Duration(sect.age_ms),
        realm=realm_name(sect.realm),
        disciples=sect.disciples,
        rate=Amount(sect.qi_per_s),
    )
    return (
        message("standing.last_played", sect=outline, when=sect.last_choice) if sect.last_choice else outline
    )


def _sync(status: SyncStatus, translator: Translator) -> SyncView:
    problem = translator.say(status.problem) if status.problem else None
    if status.folder is None:
        return SyncView(None, False, problem)
    where = message("sync.by_steam") if status.by_steam else message("sync.kept_in", path=status.folder)
    if status.sent:
        where = message("sync.sent", where=where, when=status.sent)
    return SyncView(translator.say(where), not status.by_steam, problem)
