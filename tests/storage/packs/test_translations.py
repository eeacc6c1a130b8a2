"""Translating the game: the sheet of texts, its checks, and what falls back to English."""

import csv
import io

import pytest

from fangcun import Game, Refused
from fangcun.content.packs.translations import TRANSLATION, read_translation, text_rows
from fangcun.storage.packs.texts import game_texts, write_texts
from fangcun.text.spreadsheet import csv_file, csv_text
from fangcun.text.translator import Translator
from fangcun.views.pet.situations import Moment
from fangcun.views.pet.speech import speak
from fangcun_desktop.settings.preferences import Preferences
from tests.packs import HEAD, checked, drawn, faults_of, loaded
from tests.playing import reloaded


def pack(sheet):
    return {"pack.txt": HEAD + "[translation fr]\nname = Français\nsheet = fr.csv", "fr.csv": sheet}


def french(sheet):
    return Translator("zh-Hant", None, loaded(pack(sheet)).rows(TRANSLATION)["test/fr"].load())


def rows_of(path):
    return [row for _, row in text_rows("", path.read_text("utf-8-sig"))]


@pytest.mark.parametrize(
    "sheet",
    [
        "english,translation\nHalls,Pavillons à thé\nDisciples,\nNo longer in the game,Parti",
        "Ma traduction\r\n\r\nWhere;Translation;notes;ENGLISH\r\n;  Pavillons à thé ;hm;Halls \r\n".encode(
            "cp1252"
        ),
        'english\ttranslation\r\n"Halls"\t"Pavillons\r\nà thé"\t\t'.encode("utf-16"),
    ],
)
def test_what_is_translated_is_shown_and_the_rest_is_english(sheet):
    translator = french(sheet)
    assert [translator.text(f"tab.{each}") for each in ("halls", "disciples")] == [
        "Pavillons à thé",
        "Disciples",
    ]


def test_a_translation_that_will_never_be_shown_is_pointed_out():
    (note,) = checked(pack("english,translation\nHalls,Salles\nHals,Salles")).notes
    assert "1 translation is of English that the game does not have, such as “Hals”" in Translator("en").say(
        note
    )


def test_a_translation_may_reorder_arguments_and_choose_its_own_plurals():
    translator = french('english,translation\n"{first}, {then}",{then} {then:et|ou} {first}')
    assert translator.text("packs.and", first="a", then=2) == "2 ou a"


def test_the_chinese_tells_two_uses_of_a_word_apart():
    translator = french("english,chinese,translation\nLight,淺色,Clair\nLight,光照,Lumière")
    assert [translator.pick(zh, "Light") for zh in ("光照", "淺色", "輕")] == ["Lumière", "Clair", "Clair"]


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        ("in {wait},dans {attente}", "made_up_blank"),
        ("in {wait},bientôt", "lost_blank"),
        ("{pats.factor:factor},{pats.factor:effects}", "made_up_blank"),
        (",Bonjour", "no_english"),
        ("Halls,Oui, non", "slipped"),
        ("Halls," + "a" * 200, "too_long"),
    ],
)
def test_a_fault_names_its_row(row, fault):
    assert faults_of(pack(f"english,translation\n\n{row}")) == [("fr.csv", 3, fault)]


def test_the_games_own_chinese_passes_as_a_packs_translation():
    rows = [
        ("english", "chinese", "translation"),
        *((row.english, row.chinese, row.chinese) for row in game_texts()),
    ]
    translator, own = (
        Translator("en", None, read_translation("lzh", "", csv_text(rows))),
        Translator("zh-Hant"),
    )
    assert [translator.text(key) for key in ("tab.halls", "hall.herb_field")] == [
        "殿堂",
        own.text("hall.herb_field"),
    ]


def test_a_filled_sheet_reaches_the_screens_the_handbook_the_cards_and_speech(tmp_path):
    write_texts(tmp_path / "fr.csv")
    heading, *rows = csv.reader(io.StringIO((tmp_path / "fr.csv").read_text("utf-8-sig"), newline=""))
    translator = french(csv_file([heading, *([row[0], f"¡{row[0]}", *row[2:]] for row in rows)]))
    assert [key for key, text in translator.catalog.items() if "¡" not in text and "cli" not in key] == []
    game = reloaded(Game.new(1))
    assert speak(Moment(game, "patted", 1, 12), translator, [])[1][0].startswith("¡")
    assert drawn(game, "thunderstone", translator=translator).book.page.boss.name.startswith("¡")
    book = drawn(game, "handbook", translator=translator, query="¡Pat")
    assert book.entry.paragraphs[0][0].text.startswith("¡")


def test_writing_the_texts_again_keeps_every_translation(tmp_path):
    path = tmp_path / "fr.csv"
    path.write_text("english;translation\nHalls;=Pavillons\nNo longer in the game;Parti", "utf-8")
    written, rows = write_texts(path), rows_of(path)
    assert {(row.english, row.translation) for row in rows if row.translation} == {
        ("Halls", "=Pavillons"),
        ("No longer in the game", "Parti"),
    }
    assert written.texts == len(rows) - 1 > 3000
    assert "'=Pavillons" in path.read_text("utf-8")
    assert (write_texts(path), rows_of(path)) == (written, rows)


def test_another_file_is_never_written_over(tmp_path):
    (tmp_path / "a.csv").write_text("my,taxes")
    with pytest.raises(Refused):
        write_texts(tmp_path / "a.csv")
    assert (tmp_path / "a.csv").read_text() == "my,taxes"


def test_the_setting_waits_for_its_pack(tmp_path):
    preferences, packs = (
        Preferences(tmp_path / "settings.json"),
        loaded(pack("english,translation\nHalls,Salles")),
    )
    preferences.change({"language": "zh-Hant", "translation": "test/fr"})
    shown = []
    for here in (loaded(), packs, loaded(), packs):
        preferences.use_packs(here)
        shown.append(preferences.translator.text("tab.halls"))
    assert shown == ["殿堂", "Salles", "殿堂", "Salles"]
