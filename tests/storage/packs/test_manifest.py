"""`pack.txt` as people type and save it, and what they are told when it is wrong."""

import pytest

from fangcun.content.packs.faults import Faulty
from fangcun.content.packs.limits import MOST_FAULTS
from fangcun.content.packs.own import own_rows
from fangcun.text.translator import Translator
from fangcun.views.pet.lines import LINE
from tests.packs import HEAD, checked, faults_of, png

TRADITIONAL = (
    "[pack]\nid = moon\nname = 月宮玉兔\n\n[line]\nwhen = patted\nsay = 掌門，今天的藥已經搗好了。\n"
)
SIMPLIFIED = "[pack]\nid = moon\nname = 月宫玉兔\n\n[line]\nwhen = patted\nsay = 掌门，今天的药已经捣好了。\n"
WESTERN = "[pack]\nid = moon\nname = Café Lune\n\n[line]\nwhen = patted\nsay = Déjà l’heure du goûter ?\n"


def read(data):
    pack = checked({"pack.txt": data}).pack
    return pack.id, pack.name.first, [(line.when, line.say.first) for line in pack.rows[LINE].values()]


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((TRADITIONAL, each) for each in ("utf-8", "utf-8-sig", "utf-16", "cp950")),
        ("\ufeff" + TRADITIONAL, "utf-16-be"),
        (SIMPLIFIED, "gbk"),
        (WESTERN, "cp1252"),
    ],
)
def test_every_encoding_and_line_end_of_notepad_reads_the_same(text, encoding, end):
    lines = text.splitlines()
    assert read(text.replace("\n", end).encode(encoding)) == (
        "moon",
        lines[2][7:],
        [("patted", lines[6][6:])],
    )


def test_a_guessed_encoding_is_pointed_out_with_a_sample():
    (note,) = checked({"pack.txt": TRADITIONAL.encode("cp950")}).notes
    assert "read as big5: “name = 月宮玉兔”" in Translator("en").say(note)
    assert checked({"pack.txt": TRADITIONAL}).notes == []


@pytest.mark.parametrize(
    "text",
    [
        '[pack]\nid = "moon"\nname = “Moon”\n[line]\nwhen = ‘patted’\nsay = ”It’s 3:00 # at = last”',
        "【ＰＡＣＫ】\nＩＤ＝Moon\nName：Moon\n＃ 註解\n"
        "［line］\nwhen： Patted，\nsay＝It’s 3:00 # at = last",
        "\n\n  [ Pack ]  # mine\n\tid:moon\n name\u00a0=\u3000Moon  \nabout =\n"
        "[line]\nsay=It’s 3:00 # at = last\nwhen=patted",
    ],
)
def test_quotes_capitals_and_a_chinese_keyboard_make_no_difference(text):
    assert read(text) == ("moon", "Moon", [("patted", "It’s 3:00 # at = last")])


def test_quotes_that_belong_to_the_text_stay():
    assert read(HEAD + '[line]\nsay = "Eat," he said, "first."')[2] == [("", '"Eat," he said, "first."')]


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        ("name = 月兔", ["月兔"] * 3),
        ("name.ja = 月の兎", ["月の兎"] * 3),
        ("name = Moon\nname.zh = 月兔", ["Moon", "月兔", "月兔"]),
        ("name = 月兔\nname.EN = Moon", ["Moon", "月兔", "月兔"]),
        ("name.zh-TW = 月宮\nname.zh_CN = 月宫\nname.en = Moon", ["Moon", "月宮", "月宫"]),
    ],
)
def test_text_in_one_language_is_enough_and_more_are_used(names, shown):
    name = checked({"pack.txt": f"[pack]\nid = a\n{names}"}).pack.name
    assert [name.say(Translator(each)) for each in ("en", "zh-Hant", "zh-Hans")] == shown


@pytest.mark.parametrize(
    ("more", "line", "fault"),
    [
        ("just words", 4, "no_equals"),
        ("name = Again", 4, "key_twice"),
        ("autor = Me", 4, "misspelt"),
        ("rate = 100", 4, "key"),
        ("about.klingonese = x", 4, "language"),
        ("version = " + "1" * 21, 4, "too_long"),
        ("[line\nsay = Hi", 4, "heading"),
        ("[lines]\nsay = Hi", 4, "misspelt"),
        ("[script]\nrun = x", 4, "section"),
        ("[pack]", 4, "many_rows"),
        ("\n[line]\nwhen = patted", 5, "lacks"),
        ("[line one]\nsay = Hi", 4, "needless_id"),
        ("[line]\nsay = Hi\nwhen = pated", 6, "misspelt"),
        ("[line]\nsay = Hi\nwhen = xyzzy", 6, "situation"),
        ("[line]\nsay = Hi\nanswer = Ho", 6, "answer"),
        ("[line]\nsay = Hi\nwhen = chatting", 4, "lacks"),
        ("[line]\nsay = Hi {nmae}", 5, "argument"),
        ("[line]\nsay = Hi\nsay.zh = {other}好", 6, "unlent"),
        ("[line]\nsay = Hi\nwho = nobody", 6, "no_row"),
        ("[translation]\nname = A\nsheet = a.csv", 4, "row_id"),
        (
            "[translation fr]\nname = A\nsheet = a.csv\n[translation FR]\nname = B\nsheet = a.csv",
            7,
            "row_twice",
        ),
        ("preview = gone.jpeg", 4, "no_file"),
        ("preview = pictures/a.png", 4, "misnamed_file"),
        ("preview = a.csv", 4, "not_png"),
        ("preview = C:\\Users\\me\\a.png", 4, "outside"),
    ],
)
def test_each_fault_has_its_file_and_line(more, line, fault):
    files = {"pack.txt": HEAD + more, "a.csv": "english,translation", "picture/a.png": png()}
    assert faults_of(files) == [("pack.txt", line, fault)]


@pytest.mark.parametrize(
    ("text", "faults"),
    [
        ("", [(1, "no_head")]),
        ("id = a\n" + HEAD, [(1, "no_section")]),
        ("[pack]\nname = A", [(1, "lacks")]),
        ("[pack]\nid = ../a\nname = A", [(2, "pack_id")]),
        ("[pack]\nid = 月兔\nnmae = A", [(1, "lacks"), (2, "pack_id"), (3, "misspelt")]),
    ],
)
def test_the_head_is_checked_too(text, faults):
    assert [fault[1:] for fault in faults_of({"pack.txt": text})] == faults


def test_a_fault_is_told_with_its_mend():
    with pytest.raises(Faulty) as refusal:
        checked({"pack.txt": HEAD + "[line]\nsay = Hi\nwhen = pated"})
    told = Translator("en").say(refusal.value.reason)
    assert told == "pack.txt, line 6: “pated” is not known. Did you mean “patted”?"


def test_checking_stops_after_many_faults():
    assert len(faults_of({"pack.txt": HEAD + "what\n" * 9000})) == MOST_FAULTS


def test_the_games_own_lines_meet_the_same_checks():
    with pytest.raises(ValueError, match=r"pats.toml, line 2: None of this line's situations fills in"):
        own_rows(LINE, "pats.toml", [{"say": {"en": "Hi"}}, {"when": "patted", "say": {"en": "Hi, {other}"}}])


@pytest.mark.parametrize(("drawn", "told"), [((2480, 3508), (1721, 2435)), ((8192, 100), (4096, 50))])
def test_a_picture_that_is_too_large_is_given_a_size_that_will_do(drawn, told):
    manifest = {"pack.txt": HEAD + "preview = a.png"}
    with pytest.raises(Faulty) as raised:
        checked({**manifest, "a.png": png(*drawn)})
    assert Translator("en").say(raised.value.faults[0].mend) == "Scale it down to {}×{} or less.".format(
        *told
    )
    assert faults_of({**manifest, "a.png": png(*told)}) == []
