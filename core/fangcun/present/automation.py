"""The automation screen: every mechanism at a glance, and the log of what the stewards did."""

from decimal import Decimal

from fangcun.automation.office import Office, Steward
from fangcun.automation.steps import Rest
from fangcun.content.unlocks import UNLOCKS, Unlock
from fangcun.content.words import Words
from fangcun.game.game import Game
from fangcun.game.measures import measure
from fangcun.kernel.clock import GRID, HOUR, MINUTE, SECOND
from fangcun.kernel.messages import Duration
from fangcun.present.parts import ago
from fangcun.present.passive_rows import PassiveRow, passive_rows
from fangcun.present.passives import PASSIVES
from fangcun.present.rules import announced
from fangcun.present.screen import Params, Scene, View
from fangcun.sect.sect import realm_name

_LINES_EACH = 4
"""In the log of all stewards, so that a busy one does not crowd out the rest."""


class AutomationParams(Params):
    mechanism: str | None = None
    """A steward here narrows the log to its own."""


class MechanismLock(View):
    task: str
    latest: str
    """The time at which it opens anyway, if there is one."""
    share: float


class MechanismCard(View):
    id: str
    name: str
    about: str
    passive: bool
    on: bool | None
    """None for anything but an open steward."""
    status: str
    detail: str
    """A steward says it only on its own page."""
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


def draw(scene: Scene, params: AutomationParams) -> AutomationView:
    game, words = scene.game, scene.words
    stewards, reserve = game.office.stewards, game.office.reserve
    picked = stewards.get(params.mechanism or "")
    shown, each = ([picked], len(picked.log)) if picked else (list(stewards.values()), _LINES_EACH)
    entries = [(entry, steward.unlock) for steward in shown for entry in reversed(steward.log[-each:])]
    entries.sort(key=lambda pair: -pair[0].time)
    kept = len(reserve.items) + bool(reserve.qi) + bool(reserve.insight)
    cards = [_card(game, words, unlock) for unlock in UNLOCKS.values() if _is_shown(game, unlock)]
    rows = []
    for card in (each for each in cards if each.id == params.mechanism and not each.lock):
        if picked:
            card.detail = _speech(game.office, words, picked)
        else:
            rows = passive_rows(game.sect, words, card.id)
    return AutomationView(
        cards=cards,
        reserve=words.text("auto_screen.reserved" if kept else "auto_screen.no_reserve", count=kept),
        log=[
            LogLine(steward, words.say(entry.what), words.say(entry.why), ago(words, game.now - entry.time))
            for entry, steward in entries
        ],
        rows=rows,
    )


def has_new_steward(game: Game) -> bool:
    """One that is open and has never been put to work."""
    stewards = game.office.stewards.values()
    return any(not each.on and not each.deeds and game.sect.has(each.unlock) for each in stewards)


def _is_shown(game: Game, unlock: Unlock) -> bool:
    return unlock.number is not None or unlock.id in game.office.stewards


def _card(game: Game, words: Words, unlock: Unlock) -> MechanismCard:
    name, about = words.text(f"unlock.{unlock.id}"), words.text(f"unlock.{unlock.id}.about")
    card = MechanismCard(unlock.id, name, about, unlock.id in PASSIVES, None, "", "", None)
    if not game.sect.has(unlock.id):
        card.lock = _lock(game, words, unlock)
        card.status = card.lock.task
    elif steward := game.office.stewards.get(unlock.id):
        card.on, card.status = steward.on, _status(words, steward)
    elif card.passive:
        args = PASSIVES[unlock.id](game.sect)
        card.status = words.text(f"passive.{unlock.id}.now", **args)
        card.detail = words.text(f"passive.{unlock.id}.detail", **args)
    return card


def _status(words: Words, steward: Steward) -> str:
    if steward.on:
        return words.text("auto_screen.on_duty", count=words.whole(Decimal(steward.deeds)))
    return words.text("auto_screen.off_duty" if steward.deeds else "auto_screen.new")


def _speech(office: Office, words: Words, steward: Steward) -> str:
    """As things stand now: what it said at its last turn may be an hour old."""
    if not steward.on:
        return words.text("auto_screen.off_detail")
    step = steward.next_step_to_show(office)
    if isinstance(step, Rest):
        return words.say(step.why)
    if step and step.commands:
        return announced(office, words, steward, step)
    wait = (office.due(steward) or 0) - office.sect.now
    return words.text(
        "auto_screen.starting_in" if wait > GRID else "auto_screen.starting", time=Duration(wait)
    )


def _lock(game: Game, words: Words, unlock: Unlock) -> MechanismLock:
    task, latest, share = "", "", 0.0
    if unlock.hours:
        opens = int(unlock.hours * HOUR)
        left = max(SECOND, opens - game.now)
        task = words.text("ui.wait", wait=Duration(left + -left % MINUTE))
        latest = words.text("auto_screen.at_latest", wait=Duration(left + -left % MINUTE))
        share = game.now / opens
    if unlock.measure:
        done = min(unlock.goal, int(measure(game, unlock.measure)))
        goal = realm_name(unlock.goal) if unlock.measure == "realm" else unlock.goal
        task = words.text(f"unlock_task.{unlock.measure.removeprefix('event:')}", done=done, goal=goal)
        share = max(share, done / unlock.goal)
    return MechanismLock(task, latest, round(min(1.0, share), 2))
