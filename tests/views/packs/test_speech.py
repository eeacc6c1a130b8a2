"""A pack's lines among the game's own."""

import re

from fangcun import Game
from fangcun.text.translator import Translator
from fangcun.views.pet.lines import LENDERS, lines
from fangcun.views.pet.situations import SITUATIONS, Moment
from fangcun.views.pet.speech import every_line, fitting, speak, worded
from tasklib.project import ROOT
from tests.packs import HEAD, loaded


def sayable(text, moment):
    packs = loaded({"pack.txt": HEAD + text})
    found = fitting(moment, packs).items()
    return [
        worded(every_line(packs)[n], Translator("zh-Hant"), args) for n, args in found if n >= len(lines())
    ]


def test_a_pack_may_write_for_every_situation():
    text = "".join(f"[line]\nwhen = {each}\nsay = Hi\n" for each in SITUATIONS if each != "chatting")
    assert len(every_line(loaded({"pack.txt": HEAD + text}))) == len(lines()) + len(SITUATIONS) - 1


def test_a_line_is_said_only_when_all_its_situations_hold():
    text = "[line]\nwhen = patted, night\nsay = Late\n[line]\nsay = Ever\n[line]\nwhen = poked\nsay = Ow"
    game = Game.new(1)
    assert sayable(text, Moment(game, "patted", 1, 12)) == [["Ever"]]
    assert sayable(text, Moment(game, "patted", 1, 23)) == [["Late"], ["Ever"]]
    assert sayable(text, Moment(game, "poked", 1, 12)) == [["Ow"]]


def test_arguments_are_filled_in_and_all_else_stays_text():
    text = "[line]\nwhen = working\nsay = <b>{hall}</b> {hall.__class__} {0!r} %s ${HOME.x}"
    said = "<b>靈田</b> {hall.__class__} {0!r} %s ${HOME.x}"
    assert sayable(text, Moment(Game.new(1), "rest", 1, 12)) == [[said]]


def test_an_author_hears_a_new_line_within_a_few_pats():
    packs, heard = loaded({"pack.txt": HEAD + "[line]\nwhen = patted\nsay = Mine"}), []
    for _ in range(15):
        heard.append(speak(Moment(Game.new(1), "patted", 1, 12), Translator("en"), heard, packs)[0])
    assert heard.count(len(lines())) == 1


def test_the_players_page_lists_every_situation_and_argument():
    page = (ROOT / "docs" / "players" / "packs.md").read_text("utf-8")
    table = page[page.index("| About | Situations |") :].partition("\n\n")[0]
    assert set(re.findall("`(.+?)`", table)) == {*SITUATIONS, *(f"{{{each}}}" for each in LENDERS)}
