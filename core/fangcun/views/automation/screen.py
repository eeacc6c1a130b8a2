"""The automation screen: every mechanism at a glance, and the log of what the stewards did."""

from decimal import Decimal

from fangcun.automation.context import AutomationContext
from fangcun.automation.steps import Wait
from fangcun.automation.steward import Steward
from fangcun.content.automation.unlocks import UNLOCKS, Unlock
from fangcun.game.achievements.measures import measure
from fangcun.game.game import Game
from fangcun.kernel.clock import GRID, HOUR, MINUTE, SECOND
from fangcun.kernel.messages import Duration
from fangcun.sect.sect import realm_name
from fangcun.text.translator import Translator
from fangcun.viewkit.view import Params, View
from fangcun.viewkit.widgets import ago
from fangcun.views.automation.next_action import next_action_text
from fangcun.views.automation.passive_rows import PassiveRow, passive_rows
from fangcun.views.automation.passives import PASSIVES
from fangcun.views.context import ViewContext

_LINES_EACH = 4
"""The most lines for each steward in the combined log, so that a busy one does not crowd out the others."""


class AutomationParams(Params):
    mechanism: str | None = None
    """The picked mechanism. If it is a steward, the log shows only that steward's lines."""


class MechanismLock(View):
    task: str
    latest: str
    """How long until it unlocks even without the task. It is empty if time alone never unlocks it."""
    share: float


class MechanismCard(View):
    id: str
    name: str
    about: str
    passive: bool
    on: bool | None
    """Whether the steward is on. None for a passive mechanism or a locked steward."""
    status: str
    detail: str
    """A longer status. For a steward, it is filled in only while that steward is picked."""
    lock: MechanismLock | None


class LogLine(View):
    steward: str
    what: str
    why: str
    when: str


class AutomationView(View):
    cards: list[MechanismCard]
    reserve: str
    log: list[LogLine]
    rows: list[PassiveRow]
    """Where the picked mechanism is at work, if it is a passive one."""


def draw(context: ViewContext, params: AutomationParams) -> AutomationView:
    game, translator = context.game, context.translator
    stewards, reserve = game.automation.stewards, game.automation.reserve
    picked = stewards.get(params.mechanism or "")
    shown, each = ([picked], len(picked.log)) if picked else (list(stewards.values()), _LINES_EACH)
    entries = [(entry, steward.unlock) for steward in shown for entry in reversed(steward.log[-each:])]
    entries.sort(key=lambda pair: -pair[0].time)
    kept = len(reserve.items) + bool(reserve.qi) + bool(reserve.insight)
    cards = [_card(game, translator, unlock) for unlock in UNLOCKS.values() if _is_shown(game, unlock)]
    rows = []
    for card in (each for each in cards if each.id == params.mechanism and not each.lock):
        if picked:
            card.detail = _speech(game.automation, translator, picked)
        else:
            rows = passive_rows(game.sect, translator, card.id)
    return AutomationView(
        cards=cards,
        reserve=translator.text("auto_screen.reserved" if kept else "auto_screen.no_reserve", count=kept),
        log=[
            LogLine(
                steward,
                translator.say(entry.what),
                translator.say(entry.why),
                ago(translator, game.now - entry.time),
            )
            for entry, steward in entries
        ],
        rows=rows,
    )


def has_new_steward(game: Game) -> bool:
    """True if a steward is unlocked but has never been put to work."""
    stewards = game.automation.stewards.values()
    return any(not each.on and not each.deeds and game.sect.has(each.unlock) for each in stewards)


def _is_shown(game: Game, unlock: Unlock) -> bool:
    return unlock.number is not None or unlock.id in game.automation.stewards


def _card(game: Game, translator: Translator, unlock: Unlock) -> MechanismCard:
    name, about = translator.text(f"unlock.{unlock.id}"), translator.text(f"unlock.{unlock.id}.about")
    card = MechanismCard(unlock.id, name, about, unlock.id in PASSIVES, None, "", "", None)
    if not game.sect.has(unlock.id):
        card.lock = _lock(game, translator, unlock)
        card.status = card.lock.task
    elif steward := game.automation.stewards.get(unlock.id):
        card.on, card.status = steward.on, _status(translator, steward)
    elif card.passive:
        args = PASSIVES[unlock.id](game.sect)
        card.status = translator.text(f"passive.{unlock.id}.now", **args)
        card.detail = translator.text(f"passive.{unlock.id}.detail", **args)
    return card


def _status(translator: Translator, steward: Steward) -> str:
    if steward.on:
        return translator.text("auto_screen.on_duty", count=translator.whole(Decimal(steward.deeds)))
    return translator.text("auto_screen.off_duty" if steward.deeds else "auto_screen.new")


def _speech(automation: AutomationContext, translator: Translator, steward: Steward) -> str:
    """What the steward says on its page. It is worked out afresh, since its last turn may be an hour old."""
    if not steward.on:
        return translator.text("auto_screen.off_detail")
    step = steward.next_step_to_show(automation)
    if isinstance(step, Wait):
        return translator.say(step.why)
    if step and step.commands:
        return next_action_text(automation, translator, steward, step)
    wait = (automation.due(steward) or 0) - automation.sect.now
    return translator.text(
        "auto_screen.starting_in" if wait > GRID else "auto_screen.starting", time=Duration(wait)
    )


def _lock(game: Game, translator: Translator, unlock: Unlock) -> MechanismLock:
    task, latest, share = "", "", 0.0
    if unlock.hours:
        opens = int(unlock.hours * HOUR)
        left = max(SECOND, opens - game.now)
        task = translator.text("ui.wait", wait=Duration(left + -left % MINUTE))
        latest = translator.text("auto_screen.at_latest", wait=Duration(left + -left % MINUTE))
        share = game.now / opens
    if unlock.measure:
        done = min(unlock.goal, int(measure(game, unlock.measure)))
        goal = realm_name(unlock.goal) if unlock.measure == "realm" else unlock.goal
        task = translator.text(f"unlock_task.{unlock.measure.removeprefix('event:')}", done=done, goal=goal)
        share = max(share, done / unlock.goal)
    return MechanismLock(task, latest, round(min(1.0, share), 2))
