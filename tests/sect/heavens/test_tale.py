"""The tale of the nine heavens: when its chapters open, and that each can be told."""

import pytest

from fangcun.content.heavens.heavens import CHAPTERS, SKIES, TALE, sky_of
from fangcun.content.heavens.scripts import chapters
from fangcun.game.firsts import firsts
from fangcun.kernel.clock import DAY, HOUR
from fangcun.kernel.content_files import documents
from fangcun.sect.heavens.tale import ChapterOpened, ReadChapter, chapter_waiting
from fangcun.sect.realms.gates import HoldCeremony
from tests.heavens import at_the_gate
from tests.playing import digest, refusal, reloaded, sect_with
from tests.views.contexts import view

pytestmark = pytest.mark.usefixtures("exact")


def in_heaven(number):
    game = sect_with(realm=5)
    game.sect.state.heaven = number
    return reloaded(game)


def test_a_chapter_opens_some_days_into_its_heaven_and_is_a_first_once_read():
    game = at_the_gate(sect_with(realm=5))
    game.apply(HoldCeremony())
    assert ChapterOpened(1) not in game.advance(int(TALE.days * DAY) - 1)
    assert refusal(game, ReadChapter(1)) == "refused.chapter_not_open"
    assert not view(game, "chapter", chapter=1).lines
    assert ChapterOpened(1) in game.advance(1)
    game.apply(ReadChapter(1))
    assert (game.now, "story", "chapter_1") in firsts(game)
    before = digest(game)
    game.apply(ReadChapter(1))
    assert digest(game) == before
    game.advance(2 * DAY)
    assert chapter_waiting(game.sect) is None


def test_the_chapters_of_heavens_passed_come_in_order_and_the_last_leaves_a_keepsake():
    game = in_heaven(len(CHAPTERS) + 5)
    for number in range(1, len(CHAPTERS) + 1):
        assert chapter_waiting(game.sect) == number
        assert refusal(game, ReadChapter(number + 1)) == "refused.chapter_not_open"
        assert "bowl_of_noodles" not in game.state.keepsakes.found
        game.apply(ReadChapter(number))
        assert chapter_waiting(game.sect) is None
        game.advance(TALE.catch_up_hours * HOUR)
    assert chapter_waiting(game.sect) is None
    assert "bowl_of_noodles" in game.state.keepsakes.found


def test_each_of_the_nine_has_as_many_chapters_as_heavens_and_they_come_round_after_the_end():
    assert len(SKIES) == 9
    assert sum(len(each["chapter"]) for each in documents("tale").values()) == len(chapters())
    assert [sky_of(len(CHAPTERS) + 1 + index) for index in range(9)] == list(SKIES.values())


@pytest.mark.parametrize("founders", [3, 0])
def test_every_line_has_its_speaker_and_its_names_even_if_the_founders_are_forgotten(founders):
    game = in_heaven(len(CHAPTERS))
    game.sect.state.heavens.read = [0] * len(CHAPTERS)
    if not founders:
        game.sect.roster.clear()
    for number, chapter in enumerate(chapters(), start=1):
        for beat, line in zip(chapter.beats, view(game, "chapter", chapter=number).lines, strict=True):
            assert "{" not in line.text
            assert (bool(line.speaker), len(line.stage)) == (beat.by != "narrator", founders)


def test_the_page_gives_away_nothing_that_is_still_to_come():
    skies = view(in_heaven(4), "tale").skies
    assert [sky.name for sky in skies[:3]] == ["The Porch", "The Drying Green", "???"]
    titles = [row.title for sky in skies[:2] for row in sky.chapters]
    assert titles[:2] == ["Sign Here", "After the one before"]
    assert titles[-1] == "Told in heaven 6"


def test_after_the_last_chapter_the_page_says_what_goes_on():
    game = in_heaven(len(CHAPTERS))
    game.sect.state.heavens.read = [0] * (len(CHAPTERS) - 1)
    game.sect.state.heavens.chapter_waits = True
    assert "The tale waits for you" in view(game, "tale").progress
    game.apply(ReadChapter(len(CHAPTERS)))
    assert "the heavens go on" in view(game, "tale").progress
