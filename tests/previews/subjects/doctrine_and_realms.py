"""The doctrine and realm screens."""

import re
from decimal import Decimal

from fangcun.content.doctrine.doctrine import LINES, TECHNIQUES
from fangcun.content.realms.realms import LAST_REALM
from fangcun.kernel.clock import DAY, GRID, HOUR, MINUTE, SECOND
from fangcun.sect.doctrine.learning import Learn, Learned, LearnEndless, SetLessons
from fangcun.sect.doctrine.techniques import endless_price, knows, learnable, technique_name
from fangcun.sect.realms.gates import HoldCeremony, gate_of
from tests.previews.promises import covers, figures

_UNITS = {"d": DAY, "h": HOUR, "m": MINUTE, "s": SECOND}


def rates(game):
    sect = game.sect
    return {
        "Qi": sect.cache.income,
        "Cultivation": sect.state.cultivation.rate,
        "Insight": sect.state.insight.rate,
    }


def compare_rates(trial, text, before, after):
    """A rate that the text leaves out must stay as it was."""
    shown = dict(re.findall(r"(Qi|Cultivation|Insight) ([-+×]\S+)", text))
    for name, rate in rates(before).items():
        amount = shown.get(name, "×1")
        factor = figures(amount)[0] + (0 if amount.startswith("×") else 1)
        rounding = "0.0005" if "%" in amount else 0  # a percentage is shown to a tenth
        trial.same(factor, rates(after)[name] / rate, within=rounding)


def milliseconds(text):
    return sum(int(count) * _UNITS[unit] for count, unit in re.findall(r"(\d+) ?([dhms])", text))


def detail(trial, line, game=None):
    return trial.view("doctrine", game=game, school=line.school, realm=line.realm, line=line.id).detail


@covers(Learn)
def technique_gain(trial):
    for technique in trial.some(learnable(trial.game.sect)):
        shown = detail(trial, technique.line).next
        after = trial.after(Learn(shown.technique), insight=technique.price)
        compare_rates(trial, shown.gain, trial.game, after)


@covers(LearnEndless)
def endless_gain(trial):
    if trial.game.sect.state.realm == LAST_REALM:
        shown = trial.view("doctrine", school=trial.random.choice(list(LINES.values())).school).endless
        after = trial.after(LearnEndless(shown.id), insight=endless_price(trial.game.sect, shown.id))
        compare_rates(trial, shown.gain, trial.game, after)


@covers(SetLessons)
def queued_rank(trial):
    """Other timers are stopped, since the time shown assumes that only the queue changes insight."""
    for soonest in trial.some(learnable(trial.game.sect)[:12]):
        game = trial.copy()
        game.apply(SetLessons([each.id for each in trial.some(learnable(game.sect)[:3])]))
        rows = [row for row in detail(trial, soonest.line, game).ranks if not row.known][:2]
        goal, start, learned = TECHNIQUES[rows[-1].technique], game.now, []
        game.apply(SetLessons([*game.sect.state.lessons, goal.id]))
        while not knows(game.sect, goal):
            for key in game.state.world.timers.keys() - {"lesson"}:
                game.world.agenda.set(key, None)
            wait = min(game.state.world.timers.values()) - game.now
            learned += [each.technique for each in game.advance(wait) if isinstance(each, Learned)]
        shown = milliseconds(rows[-1].wait)
        trial.same(Decimal(shown), Decimal(game.now - start), within=max(GRID, shown // 24))

        named = "".join(row.first for row in rows)
        others = [each for each in learned[: learned.index(goal.id)] if TECHNIQUES[each].line != goal.line]
        counted = named.count("First: ") + sum(map(int, re.findall(r"and (\d+) more", named)))
        trial.same(counted, len(others))
        assert not others or trial.translator.say(technique_name(TECHNIQUES[others[0]])) in named


@covers(HoldCeremony)
def ceremony_gain(trial):
    game, gate = trial.copy(), gate_of(trial.game.sect)
    shown = trial.view("realm").gate.gains
    game.sect.state.echoes = max(game.sect.state.echoes, gate.echoes)
    game.sect.state.cultivation.add(game.now, gate.cultivation)
    for good in gate_of(game.sect).goods:
        good.made.add(game.now, good.count)
    before = trial.after(SetLessons(game.sect.state.lessons), game=game)
    after = before.fork()
    after.apply(HoldCeremony())
    compare_rates(trial, shown, before, after)
