"""Whatever is done to a save, it is refused in words or it plays, takes commands and draws."""

import contextlib
import json
import random
import signal

import pytest

from fangcun import BuyLevels, Refused
from fangcun.kernel.clock import HOUR
from fangcun.storage.save import Save, decode, encode
from fangcun.storage.trial_load import play_on_trial
from fangcun.text.translator import Translator
from fangcun.views.context import ViewContext
from fangcun.views.screens import SCREENS
from tests.monkey import any_command
from tests.saves import MORNING, edited, in_english, late_sect, played
from tests.saves.keep import FOLDER

MOST_CPU_S = 10
"""Not a target for speed: a case takes a hundredth of this, and a hang should fail rather than stall."""

NUMBERS = [-1, 0, 1, 7, 1000, 10**6, 2**31, 2**53 - 1, 2**53, 2**63, 0.5]
DECIMALS = ["0", "-0", "-5", "1e-30", "1e30", "1e4000", "1e900000", "9.9e999999", "1e-999999", "sNaN"]
EXTREMES = ["1e-999999", "1e5000", "1e900000", "9.9e999999"]
OTHERS = [None, True, "", "<b>{x}</b>'\0", "x" * 5000, [], {}, ["x"], {"x": 1}]


class Hang(BaseException):
    pass


@contextlib.contextmanager
def no_hang(what):
    def ring(*_):
        raise Hang(what)

    if not hasattr(signal, "setitimer"):
        yield
        return
    earlier = signal.signal(signal.SIGVTALRM, ring)
    signal.setitimer(signal.ITIMER_VIRTUAL, MOST_CPU_S)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, earlier)


@pytest.fixture(scope="module")
def originals():
    game = played()
    game.advance(8 * HOUR)
    kept = [path.read_bytes() for path in sorted(FOLDER.glob("*/*.json"))]
    return [encode(Save(game, MORNING)), encode(Save(late_sect(), MORNING)), *kept]


def slots(node, path=""):
    children = node.items() if isinstance(node, dict) else enumerate(node) if isinstance(node, list) else ()
    for name, child in children:
        yield node, name, f"{path}{name}"
        yield from slots(child, f"{path}{name}.")


def with_values_changed(data, chance):
    """Mostly to a value of the same type, which a schema would let through."""
    document, changes = json.loads(data), []
    for _ in range(chance.choice([1, 1, 2, 4])):
        places = list(slots(document))
        node, name, path = chance.choice(places)
        old, roll = node[name], chance.random()
        if roll < 0.1:
            del node[name]
            changes.append(f"{path} removed")
            continue
        alike = [other[key] for other, key, _ in places if type(other[key]) is type(old)]
        if roll < 0.2:
            alike = NUMBERS + DECIMALS + OTHERS
        elif type(old) is int:
            alike = NUMBERS
        elif isinstance(old, str) and old[:1].isdigit():
            alike = DECIMALS
        node[name] = json.loads(json.dumps(chance.choice(alike)))
        changes.append(f"{path} = {node[name]!r:.60}")
    return json.dumps(document).encode(), changes


def with_bytes_changed(data, chance):
    start = chance.randrange(len(data))
    end = start + chance.choice([0, 1, 1, 20, len(data)])
    patch = chance.choice(
        [b"", chance.randbytes(3), bytes(end - start), data[start:end] * 2, b"9" * 30, b"e9"]
    )
    return data[:start] + patch + data[end:], [f"bytes {start} to {end} = {patch!r:.60}"]


def is_accepted(data):
    try:
        save = decode(data)
        play_on_trial(save)
    except Refused as refusal:
        in_english(refusal.reason)  # raises if it has no words
        return False
    chance = random.Random(len(data))
    for command in [BuyLevels("herb_field", "max"), *(any_command(chance, save.game) for _ in range(8))]:
        with contextlib.suppress(Refused):
            save.game.apply(command)
    for screen in SCREENS.values():
        screen.draw(ViewContext(save.game, Translator("en")), screen.params_type())
    return True


@pytest.mark.slow
@pytest.mark.parametrize("change", [with_values_changed, with_bytes_changed])
@pytest.mark.parametrize("cases", [120, pytest.param(1500, marks=pytest.mark.verify)])
def test_no_changed_save_crashes_or_hangs_the_game(originals, change, cases):
    outcomes = set()
    for seed in range(cases):
        # A late sect costs far more to play, so it gets fewer cases.
        original = originals[0 if seed % 3 else seed // 3 % len(originals)]
        data, changes = change(original, random.Random(seed))
        try:
            with no_hang(changes):
                outcomes.add(is_accepted(data))
        except (Exception, Hang) as error:
            raise AssertionError(f"seed {seed}: {changes}") from error
    assert False in outcomes
    assert True in outcomes or change is with_bytes_changed


@pytest.mark.verify
def test_no_field_set_to_an_extreme_crashes_or_hangs_the_game(originals):
    document, failures = json.loads(originals[1]), []
    # One of each field, rather than that of every hall, item and disciple.
    fields = {
        (*path.split(".")[:3], name if path.count(".") > 3 else None): (node, name, path)
        for node, name, path in slots(document)
    }
    for node, name, path in fields.values():
        old = node[name]
        is_decimal = isinstance(old, str) and old[:1].isdigit()
        for value in [0, 10**6, 2**53] if type(old) is int else EXTREMES if is_decimal else []:
            node[name] = value
            try:
                with no_hang(path):
                    is_accepted(json.dumps(document).encode())
            except (Exception, Hang) as error:
                failures.append(f"{path} = {value}: {error!r:.100}")
        node[name] = old
    assert failures == []


def test_a_sect_about_to_outgrow_its_save_fails_the_trial_load():
    document = json.loads(edited("game.world.now", 2**53))
    document["game"]["world"]["timers"] = {}
    with pytest.raises(Refused), no_hang("the end of time"):
        play_on_trial(decode(json.dumps(document).encode()))
