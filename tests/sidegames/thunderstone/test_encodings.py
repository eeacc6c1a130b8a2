import subprocess
import sys

import pytest
from msgspec.structs import replace

from fangcun.sidegames.thunderstone.sheets.importing import import_sheet
from fangcun.sidegames.thunderstone.sheets.sheet import built_in, write_sheet
from fangcun.text.translator import Translator
from tests.sidegames.thunderstone.sheets import cards_named, sheet_named


@pytest.mark.parametrize("name", ["Épée", "Café Guard", "Jäger", "Señor Œuf", "King’s Man", "5 € Sword"])
def test_a_western_name_is_read_and_shown_for_checking(name):
    reading = import_sheet(sheet_named(name, encoding="cp1252"))
    assert (reading.cards, reading.guess, reading.to_check()) == (cards_named(name), "windows-1252", [name])


@pytest.mark.parametrize("encoding", ["big5", "gbk", "utf-8"])
def test_a_few_chinese_names_are_shown_for_checking_and_the_encoding_can_be_chosen(encoding):
    data = sheet_named("長劍", "火把", encoding=encoding)
    assert len(import_sheet(data).to_check()) == 2
    assert import_sheet(data, encoding).cards == cards_named("長劍", "火把")


@pytest.mark.parametrize(
    "data",
    [
        sheet_named("~{ab~}", encoding="ascii"),
        sheet_named("Épée", encoding="utf-8-sig"),
        sheet_named("Épée", encoding="utf-16"),
        write_sheet(built_in()).encode(),
    ],
    ids=range(4),
)
def test_a_file_that_leaves_no_doubt_has_nothing_to_check(data):
    reading = import_sheet(data)
    assert (len(reading.cards), reading.to_check()) == (len(built_in()), [])


def test_a_chosen_encoding_that_does_not_fit_is_refused_with_the_row():
    refusal = import_sheet(sheet_named("Bob", "Épée", encoding="cp1252"), "utf-8").refusal
    assert Translator("en").say(refusal.reason).startswith("Row 3: the text's encoding is not UTF-8")


def test_big5_punctuation_is_read_as_windows_writes_it():
    cards = (replace(built_in()[0], name_zh="民兵‧甲～"), *built_in()[1:])
    assert import_sheet(write_sheet(cards).encode("cp950")).cards == cards


def test_a_name_loses_its_direction_controls_and_keeps_its_joined_emoji():
    family = "👨\u200d👩\u200d👧"
    data = sheet_named("Bob\u202e", family, encoding="utf-8-sig")
    assert import_sheet(data).cards == cards_named("Bob", family)


def test_the_detector_is_not_imported_for_the_built_in_set():
    script = (
        "import sys, fangcun_desktop.bridge.requests.registry, fangcun_desktop.cli.thunderstone as cli;"
        "cli.built_in(); sys.exit('chardet' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
