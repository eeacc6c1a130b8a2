import pytest

from fangcun.sidegames.thunderstone.bots import BOTS, simulate
from fangcun.sidegames.thunderstone.content.storybook import CHAPTERS
from fangcun.sidegames.thunderstone.sheets.sheet import built_in
from tests.sidegames.thunderstone.sheets import sheet_named


@pytest.mark.parametrize(("rank", "attack", "win"), [(1, 4, True), (4, -2, False)])
def test_battle_gives_the_best_attack_of_a_hand(fangcun, rank, attack, win):
    hand = "militia,militia, Militia,dagger,torch,rations"
    result = fangcun("thunderstone", "battle", "--hand", hand, "--rank", rank, "--health", 4, "--json")
    assert result.json == {"final_attack": attack, "win": win}


@pytest.mark.parametrize(("hand", "cause"), [("militia,spoon", "no card spoon"), ("torch," * 13, "1 to 12")])
def test_a_hand_that_cannot_exist_is_a_usage_error(fangcun, hand, cause):
    result = fangcun("thunderstone", "battle", "--hand", hand, "--rank", 1, "--health", 4)
    assert result.code == 2
    assert cause in result.err


def test_cards_prints_an_untidy_sheet_clean(fangcun, tmp_path, home):
    clean, file = fangcun("thunderstone", "cards").out, tmp_path / "卡.csv"
    file.write_bytes(("Title\n\n" + clean).encode("utf-16"))
    assert fangcun("thunderstone", "cards", file).out == clean
    assert len(fangcun("thunderstone", "cards", file, "--json").json["cards"]) == len(built_in())
    assert not home.exists()


def test_cards_names_the_flaw_and_prints_nothing_else(fangcun, tmp_path):
    file = tmp_path / "cards.csv"
    file.write_text("id,type,cost\nx,item,many")
    code, out, err = fangcun("thunderstone", "cards", file)
    assert (code, out) == (1, "")
    assert "Row 2, column cost" in err


def test_simulate_plays_the_set_that_it_is_given(fangcun, tmp_path):
    file, sheet = tmp_path / "cards.csv", fangcun("thunderstone", "cards").out
    file.write_text(sheet.replace("Militia,,,6,0,0,0,1,", "Militia,,,6,0,0,0,99,"), "utf-8")
    play = ("thunderstone", "simulate", "--runs", 5, "--seed", 1, "--json", "--bot")
    assert fangcun(*play, "sensible", "--cards", file).json["win_rate"] == 1.0
    assert fangcun(*play, "random").json["win_rate"] == 0.0


def test_simulate_plays_a_chapter_and_counts_the_fights_won(fangcun, tmp_path):
    play = ("thunderstone", "simulate", "--runs", 1, "--seed", 1, "--json", "--bot", "sensible", "--chapter")
    tally = simulate(BOTS["sensible"], CHAPTERS["upside_down_well"], 1, 1)
    assert fangcun(*play, 2).json == {
        "win_rate": tally.wins,
        "fights_won_share": tally.fights_won / tally.turns,
    }
    assert [fangcun(*play, number).code for number in (0, 13)] == [2, 2]
    assert "its own cards" in fangcun(*play, 1, "--cards", tmp_path / "cards.csv").err


def test_content_lists_the_chapters_in_order(fangcun):
    assert [row["id"] for row in fangcun("content", "--json").json["thunderstone_chapters"]] == list(CHAPTERS)


def test_cards_shows_guessed_names_beside_the_sheet_and_takes_an_encoding(fangcun, tmp_path):
    file = tmp_path / "cards.csv"
    file.write_bytes(sheet_named("Épée", "Café Guard", encoding="cp1252"))
    code, out, err = fangcun("thunderstone", "cards", file)
    assert (code, out) == (0, sheet_named("Épée", "Café Guard", encoding="utf-8").decode())
    assert "read as windows-1252. Check this text: Épée, Café Guard" in err
    file.write_bytes(sheet_named("長劍", encoding="cp950"))
    code, out, err = fangcun("thunderstone", "cards", file, "--encoding", "big5")
    assert (code, "長劍" in out, err) == (0, True, "")
