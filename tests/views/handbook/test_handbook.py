import re
import subprocess
import sys
from decimal import Decimal
from pathlib import Path

import msgspec
import pytest

from fangcun import Game
from fangcun.content.automation.unlocks import AUTOMATIONS, UNLOCKS
from fangcun.content.disciples.disciples import DUTIES, PATS, STAGES
from fangcun.content.handbook.handbook import CHAPTERS, ENTRIES
from fangcun.content.realms.openings import OPENINGS
from fangcun.content.realms.realms import REALMS
from fangcun.sidegames.registry import SIDE_GAMES
from fangcun.sidegames.thunderstone.rules import table
from fangcun.text.catalog import texts
from fangcun.text.notation import LANGUAGES
from fangcun.text.translator import Translator
from fangcun.views.handbook.figures import FIGURE, FORMS, SOURCES
from fangcun.views.handbook.tables import TABLES
from tests.views.contexts import view
from tests.views.test_every_view import UNFINISHED

WEB = Path(__file__).parents[3] / "web"
GAME = Game.new(1)

# "One" and 一 are articles too, so they are let through.
LITERAL = re.compile(
    r"\d|[二兩三四五六七八九十百千萬億半雙倍]|\b(?:two|three|four|five|six|seven|eight|nine|ten|eleven"
    r"|twelve|\w+teen|twenty|thirty|hundred|thousand|twice|half|halves|doubles?|triples?|third|quarter|tenth)\b",
    re.IGNORECASE,
)
NOT_FIGURES = re.compile("F1|五行|百分比|千王之王|萬進制|倍率|雙方")


def book(language="en", **params):
    return view(GAME, "handbook", language, **params)


def read(entry, language="en"):
    """All the words of an entry."""
    shown = book(language, at=entry).entry
    lines = [*shown.paragraphs, *(gloss.text for gloss in shown.glossary)]
    rows = [row for each in shown.tables for row in (each.head, *(row.cells for row in each.rows))]
    prose = ["".join(span.text for span in line) for line in lines]
    terms = [gloss.term for gloss in shown.glossary]
    return "\n".join([shown.name, shown.opens, *prose, *terms, *map(" | ".join, rows)])


def written():
    return [(entry.id, text) for entry in ENTRIES.values() for text in (entry.text, *entry.glossary)]


def literal_figures(text):
    return LITERAL.findall(NOT_FIGURES.sub("", FIGURE.sub("", text)))


def test_no_entry_holds_a_literal_figure():
    found = [(entry, literal_figures(text.zh + text.en)) for entry, text in written()]
    assert [each for each in found if each[1]] == []


@pytest.mark.parametrize("text", ["for 30 seconds", "Twice the qi", "a pat doubles qi", "每十級", "靈氣加倍"])
def test_a_literal_figure_would_be_noticed(text):
    assert literal_figures(text)


def test_both_languages_give_the_same_figures():
    differing = [
        entry for entry, text in written() if {*FIGURE.findall(text.zh)} != {*FIGURE.findall(text.en)}
    ]
    assert differing == []


@pytest.mark.parametrize(
    ("owner", "field", "value", "entry", "shown"),
    [
        (PATS, "seconds", 47, "pat", "47"),
        (DUTIES, "seclusion", Decimal("1.71"), "duties", "+71%"),
        (STAGES[2], "chance", Decimal("0.123"), "stages", "12.3%"),
        (REALMS[2].gate, "echoes", 17, "realms", "| 17 |"),
        (UNLOCKS["rules"], "goal", 777, "rules", "777"),
        (table, "HAND_SIZE", 19, "delve_turn", "19"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_changed_value_changes_its_entry(monkeypatch, owner, field, value, entry, shown):
    assert not any(shown in read(entry, language) for language in LANGUAGES)
    monkeypatch.setattr(owner, field, value)
    assert all(shown in read(entry, language) for language in LANGUAGES)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_entry_resolves(language):
    for entry in ENTRIES.values():
        shown, translator = book(language, at=entry.id).entry, read(entry.id, language)
        assert shown.id == entry.id
        assert entry.id not in [link.id for link in shown.see]
        assert shown.see
        assert not UNFINISHED.findall(translator), entry.id
        assert not re.search("[{}]", translator), entry.id
        if language == "en" and entry.id != "numbers":
            assert not re.findall(r"[\u4e00-\u9fff]+", translator), entry.id
        if language == "zh-Hans":
            assert not re.findall("[靈門個們為級這會]", translator), entry.id


def test_every_source_form_and_table_is_used():
    figures = [found for _, text in written() for found in FIGURE.findall(text.en)]
    assert {path.partition(".")[0] for path, _ in figures} == set(SOURCES)
    assert {form or None for _, form in figures} == set(FORMS)
    assert {name for entry in ENTRIES.values() for name in entry.tables} == set(TABLES)


def test_every_picture_is_drawn():
    views = "".join(msgspec.json.encode(book(at=entry)).decode() for entry in ENTRIES)
    folders = {"icon": "art/icons", "hall": "art/halls", "item": "art/items"}
    folders |= {game.id: f"sidegames/{game.id}/art" for game in SIDE_GAMES}
    drawn = {f"{kind}:{path.stem}" for kind in folders for path in (WEB / folders[kind]).glob("*.svg")}
    drawn |= {f"icon:{path.parent.name}" for path in WEB.glob("sidegames/*/icon.svg")}
    sources = "".join(path.read_text("utf-8") for path in WEB.glob("art/figure/poses/*.ts"))
    poses = re.findall(r"^  (\w+): \w+\(", sources, re.MULTILINE)
    drawn |= {f"pose:{pose}" for pose in poses} | {f"island:{realm}" for realm in REALMS}
    drawn |= {key.replace("form.", "piece:") for key in texts()} | {f"face:{grade}" for grade in range(5)}
    assert set(re.findall(r'"art":"([^"]+)"', views)) - drawn == set()


def test_every_screen_has_a_chapter_and_every_entry_leads_to_a_real_one():
    sources = (WEB / "panel/tabs.ts").read_text("utf-8")
    tabs = set(re.findall(r'\bid: "(\w+)"', sources)) - {"handbook"} | {game.id for game in SIDE_GAMES}
    assert sorted(screen for chapter in CHAPTERS.values() for screen in chapter.screens) == sorted(tabs)
    pages = {
        "discoveries/calendar",
        *(f"automation/{each}" for each in (*UNLOCKS, "reserve")),
        *(key.replace("fate_tab.page.", "fate/") for key in texts()),
        *(
            f"settings/{page}"
            for page in re.findall(r'page: "([\w.]+)"', (WEB / "settings/sections.ts").read_text("utf-8"))
        ),
    }
    assert {entry.screen for entry in ENTRIES.values()} - tabs - pages == {None}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "kind",
    ["unlock", "currency", "stat", "realm", "duty", "stage", "grade", "element", "school", "link", "hall"],
)
def test_every_term_of_a_kind_heads_an_entry_or_a_line(kind, language):
    entries = [book(language, at=entry).entry for entry in ENTRIES]
    heads = {
        *(entry.name for entry in entries),
        *(gloss.term for entry in entries for gloss in entry.glossary),
        *(row.cells[0] for entry in entries for each in entry.tables for row in each.rows),
    }
    terms = {Translator(language).text(key) for key in texts() if re.fullmatch(rf"{kind}\.\w+", key)}
    assert terms
    assert terms - heads == set()


def test_every_stat_has_a_line_and_every_automation_and_way_of_fate_an_entry():
    glossed = {gloss.term for entry in ENTRIES.values() for gloss in entry.glossary}
    assert {key for key in texts() if key.startswith("stat.")} - glossed == set()
    assert len(AUTOMATIONS) == 15
    assert {entry.unlock for entry in ENTRIES.values()} - set(OPENINGS) == {*UNLOCKS, None}
    ways = {key.replace("fate_tab.page.", "fate/") for key in texts() if key.startswith("fate_tab.page.")}
    assert len(ways) == 9  # the eight systems, and the record of luck
    assert ways <= {entry.screen for entry in ENTRIES.values()}


@pytest.mark.parametrize("query", ["風水", "风水", "  FENG  shui ", "ｆｅｎｇ"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_word_in_any_language_finds_its_entry_first(language, query):
    found = book(language, query=query)
    assert found.listed[0].id == found.entry.id == "feng_shui"
    assert 1 < len(found.listed) < len(ENTRIES) / 4


def test_a_search_reaches_tables_and_may_find_nothing():
    assert book(query="不可說").entry.id == "numbers"
    assert book(query="nascent soul").entry.id == "stages"
    nothing = book(query="<b>{(" * 1000)
    assert (nothing.listed, nothing.heading, nothing.entry.id) == ([], "0 found", "welcome")


@pytest.mark.parametrize(
    ("at", "entry"),
    [
        ("@halls/herb_field", "halls"),
        ("@fate/chests", "chests"),
        ("@storehouse/herb", "storehouse"),
        ("@nowhere/", "welcome"),
        ("no such entry", "welcome"),
    ],
)
def test_the_book_opens_at_the_entry_for_a_place(at, entry):
    assert book(at=at).entry.id == entry


def test_the_book_is_not_read_until_it_is_opened():
    script = """if True:
        import sys
        read = []
        sys.addaudithook(lambda event, args: event == "open" and read.append(str(args[0])))
        from fangcun import Game
        from fangcun_desktop import bridge
        from tests.views.contexts import view
        for screen in ("pet", "header", "handbook"):
            view(Game.new(1), screen)
            print(any("chapters" in path for path in read))
    """
    ran = subprocess.run([sys.executable, "-c", script], cwd=WEB.parent, capture_output=True, check=True)
    assert ran.stdout.split() == [b"False", b"False", b"True"]


def test_the_side_games_stand_together_after_the_chapters_on_the_sect():
    assert list(CHAPTERS)[-4:-1] == ["affairs", "dice", "thunderstone"]
