import pytest

from fangcun import Game
from fangcun.kernel.clock import DAY
from tests.playing import digest
from tests.saves import files_under, saved_folder


def test_simulate_plays_the_real_game_and_touches_no_data_folder(fangcun, home):
    game = Game.new(5)
    game.advance(DAY // 10)
    result = fangcun("simulate", "--seed", 5, "--days", "0.1", "--json").json
    assert result.items() >= game.summary().items()
    figures = {"first_ascension_day", "realm_entry_days", "purchases_first_hour", "firsts", "cpu_s"}
    assert result.keys() - game.summary().keys() == figures
    assert digest(game) in fangcun("simulate", "--seed", 5, "--days", "0.1").out
    assert not home.exists()


def test_neither_a_step_nor_a_save_on_the_way_changes_the_digest(fangcun, tmp_path):
    half = tmp_path / "half.json"
    fangcun("simulate", "--seed", 5, "--days", 0.5, "--step", 7.777, "--out", half)
    in_two = fangcun("simulate", "--from", half, "--days", 1.5, "--json").json
    assert in_two["digest"] == fangcun("simulate", "--seed", 5, "--days", 2, "--json").json["digest"]


def test_firsts_are_what_the_sect_met_in_this_run_dated_from_its_founding(fangcun, tmp_path):
    half = tmp_path / "half.json"
    early = fangcun("simulate", "--seed", 5, "--days", 0.5, "--out", half, "--json").json["firsts"]
    late = fangcun("simulate", "--from", half, "--days", 1, "--json").json["firsts"]
    assert early + late == fangcun("simulate", "--seed", 5, "--days", 1.5, "--json").json["firsts"]
    assert {"day": 1.0, "kind": "achievement", "id": "one_day"} in late
    assert {"day": 1.0, "kind": "keepsake", "id": "stone_lantern"} in late
    assert "rule" in {each["kind"] for each in early + late}


def test_simulate_will_not_write_over_the_players_save(fangcun, home):
    folder = saved_folder(home)
    before = files_under(home)
    assert fangcun("simulate", "--seed", 5, "--days", 1, "--out", folder.save).code == 1
    assert files_under(home) == before


@pytest.mark.parametrize(
    ("arguments", "blamed"),
    [
        *((f"--seed 1 --days {days}", "--days") for days in ("nan", "inf", "-1", "1e999999999", "soon")),
        *((f"--seed 1 --days 1 --step {step}", "--step") for step in ("0", "sNaN", "1e-9", "-5")),
        ("--seed 1 --days 365 --step 0.001", "--step"),
        ("--seed 1", "--days"),
        ("--days 1", "--seed"),
        ("--seed 1 --from x --days 1", "--from"),
        (f"--seed {2**64} --days 1", "--seed"),
        ("--seed 1 --days 1 --bot genius", "--bot"),
        ("--seed 1 --days 1 --until-realm 6", "--until-realm"),
    ],
)
def test_an_absurd_argument_is_a_usage_error_that_names_it(fangcun, arguments, blamed):
    code, out, err = fangcun("simulate", *arguments.split())
    assert (code, out) == (2, "")
    assert blamed in err
