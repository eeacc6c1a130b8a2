import json
from decimal import Decimal

import msgspec
import pytest

from fangcun.game.state import GameState
from fangcun.kernel.clock import HOUR
from fangcun.storage import migrations
from fangcun.storage.document import Damaged, parse
from fangcun.storage.save import Save, decode, encode
from tests.playing import digest
from tests.saves import MORNING, played
from tests.saves.keep import FOLDER, figures_kept, keep, places, rates

PRESENT = migrations.present_format()


def renaming(old, new):
    def upgrade(document):
        document["game"][new] = document["game"].pop(old)

    return upgrade


@pytest.fixture
def written_in(monkeypatch):
    """Two stand-in formats follow the present one. Each renames what is now called `world`."""
    steps = (*migrations.STEPS, renaming("earth", "globe"), renaming("globe", "world"))
    monkeypatch.setattr(migrations, "STEPS", steps)

    def write(version, name):
        document = json.loads(encode(Save(played(), MORNING)))
        renaming("world", name)(document)
        return json.dumps({**document, "format": version}).encode()

    return write


@pytest.mark.parametrize(("later", "name"), [(0, "earth"), (1, "globe"), (2, "world")])
def test_a_save_takes_each_step_after_its_own_format_in_order(written_in, later, name):
    save = decode(written_in(PRESENT + later, name))
    assert digest(save.game) == digest(played())
    assert json.loads(encode(save))["format"] == PRESENT + 2


def test_an_old_save_that_a_step_cannot_read_is_damaged(written_in):
    with pytest.raises(Damaged):
        decode(written_in(PRESENT, "sky"))


def test_no_step_leads_from_a_format_past_the_last(written_in):
    with pytest.raises(Damaged) as refusal:
        migrations.upgraded(parse(written_in(PRESENT + 3, "world")))
    assert refusal.value.reason.key == "storage.flaw.not_a_save"


def holds(whole, part):
    """Later versions may add fields, but may drop or change none without a migration."""
    if isinstance(part, dict):
        return all(name in whole and holds(whole[name], child) for name, child in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == (float(part) if isinstance(part, Decimal) else part)


def stock_rates(state):
    """Of the sect's currencies and each disciple's training. Opening a save may lower none."""
    sect = state["sect"]
    stocks = {name: sect[name] for name in ("qi", "cultivation", "insight")}
    stocks |= {disciple["id"]: disciple["training"] for disciple in sect["disciples"]}
    return {name: Decimal(f"{Decimal(stock['rate']):.12e}") for name, stock in stocks.items()}


def check_kept_saves(folder):
    kept = figures_kept(folder)
    assert {path.relative_to(folder).as_posix() for path in folder.glob("format_*/*")} == set(kept)
    for name, figures in kept.items():
        data = (folder / name).read_bytes()
        written = migrations.upgraded(parse(data))["game"]
        assert holds(msgspec.to_builtins(msgspec.convert(written, GameState, str_keys=True)), written), name
        game, saved_at = decode(data)[:2]
        assert holds(game.summary() | {"places": places(game), "rates": rates(game)}, figures), name
        now = stock_rates(msgspec.to_builtins(game.state))
        assert [stock for stock, rate in stock_rates(written).items() if now[stock] < rate] == [], name
        game.advance(HOUR)
        assert digest(decode(encode(Save(game, saved_at))).game) == digest(game), name


def test_every_kept_save_loads_whole_and_plays_on():
    formats = {name.partition("/")[0] for name in figures_kept(FOLDER)}
    assert formats == {f"format_{each}" for each in range(1, PRESENT + 1)}
    check_kept_saves(FOLDER)


def test_a_save_once_kept_may_neither_change_nor_go_missing(tmp_path):
    (tmp_path / "figures.json").write_text("{}")
    keep(tmp_path, "young", ["--seed", "3", "--days", "0.1"])
    check_kept_saves(tmp_path)
    (path,) = tmp_path.glob("*/young.json")
    path.write_bytes(encode(Save(played(), MORNING)))
    with pytest.raises(AssertionError):
        check_kept_saves(tmp_path)
    path.unlink()
    with pytest.raises(AssertionError):
        check_kept_saves(tmp_path)


@pytest.mark.parametrize("plot", [-1, 44, "3", None, [3]])
def test_a_format_1_save_with_a_plot_that_never_was_is_damaged(plot):
    document = json.loads((FOLDER / "format_1" / "first_minute.json").read_bytes())
    document["game"]["sect"]["halls"]["herb_field"]["plot"] = plot
    with pytest.raises(Damaged):
        migrations.upgraded(document)
