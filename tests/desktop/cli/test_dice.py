import pytest

D6 = ["--die", "1,2,3,4,5,6"]


@pytest.mark.parametrize(
    ("dice", "throws", "target", "chance"),
    [
        (["1,2,3,4,5,6,7,8"], 2, 12, "15/64"),
        (["1:3, 2, 3, 4, 5, 6:6"], 2, 11, "48/169"),
        (["１，１，１，６，６，６", "Blank", "x0.8,x0.9,x1.1,×1.2,X1.3,x1.4"], 1, 14, "1/4"),
        (["1,2"], 3, 0, "1/1"),
        (["1,2"], 3, 7, "0/1"),
    ],
)
def test_odds_are_an_exact_fraction(fangcun, dice, throws, target, chance):
    given = [f"--die={die}" for die in dice]
    result = fangcun("dice", "odds", *given, "--throws", throws, "--target", target, "--json")
    assert result.json == {"probability": chance}


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ([*D6, "--throws", 10**9], "1 to 30"),
        ([*D6, "--target", 10**30], "0 to 1000000"),
        (D6 * 4, "1 to 3"),
        (["--die", "1," * 100_000 + "1"], "at most 100 faces"),
        (["--die", "1,99999999999"], "at most 100"),
        (["--die", "1:0"], "1 to 1000"),
        ([*D6, "--die", "x1e999"], "'x1e999' is not a face"),
        (["--die", "1,x1.2"], "cannot mix"),
        (["--die", "blank"], "must have numbers"),
    ],
)
def test_odds_refuse_absurd_input_and_name_the_limit(fangcun, arguments, named):
    result = fangcun("dice", "odds", "--throws", 5, "--target", 10, *arguments)
    assert (result.code, result.out) == (1, "")
    assert named in result.err


def test_simulate_repeats_for_a_seed_and_touches_no_folder(fangcun, home):
    command = ["dice", "simulate", "--bot", "sensible", "--start", "loaded", "--runs", 10, "--seed", 3]
    report = fangcun(*command, "--json").json
    assert report["win_rate"] == (10 - sum(report["losses"].values())) / 10
    assert f"Won {round(report['win_rate'] * 10)} of 10" in fangcun(*command).out
    assert not home.exists()


def test_simulate_takes_a_stake_and_the_plain_bot(fangcun):
    command = ["dice", "simulate", "--bot", "plain", "--runs", 5, "--json", "--stake"]
    assert fangcun(*command, 1).json["losses"] != fangcun(*command, 8).json["losses"]
    refused = fangcun(*command, 9)
    assert (refused.code, "1 to 8" in refused.err) == (1, True)


def test_simulate_lists_the_bots_when_given_another(fangcun):
    result = fangcun("dice", "simulate", "--bot", "psychic")
    assert result.code == 2
    assert "sensible" in result.err
