"""What the disciples say on the pet."""

import functools
import subprocess
import sys
from collections import Counter
from decimal import Decimal
from itertools import chain

import pytest

from fangcun import Assign, Game, Pat
from fangcun.content.almanac.almanac import SEASONS
from fangcun.content.companions.companions import COMPANIONS
from fangcun.content.doctrine.doctrine import TECHNIQUES
from fangcun.content.halls.halls import HALLS, RANKS
from fangcun.content.production.crafts import ITEMS
from fangcun.fate.expeditions import SendOnExpedition, waiting_tales
from fangcun.fate.furnaces import StartFiring, open_forms
from fangcun.fate.tribulation import RollTribulation
from fangcun.fate.wheel import SpinWheel
from fangcun.game.rewards import pay_win
from fangcun.game.tidings import Tiding
from fangcun.kernel.clock import DAY, HOUR, MINUTE
from fangcun.kernel.messages import Message
from fangcun.kernel.numbers import in_game_context
from fangcun.sect.companions.affection import HIGHEST_LEVEL
from fangcun.sect.companions.circle import take_in, temperament_of
from fangcun.sect.disciples.duties import seats
from fangcun.sect.disciples.names import Rename
from fangcun.sect.disciples.roster import Ascend, Recruit, SetFavourite
from fangcun.sect.disciples.training import BreakThrough, wait_to_break_through
from fangcun.text.catalog import catalog
from fangcun.text.notation import LANGUAGES
from fangcun.text.translator import PLACEHOLDER, Translator
from fangcun.views.pet.lines import lines
from fangcun.views.pet.situations import RARE_CRIT, SITUATIONS, Moment
from fangcun.views.pet.speech import fitting, speak, worded
from tests.playing import digest, perfect, plenty, reloaded, sect_with
from tests.saves.aged import sect_at
from tests.views.contexts import late

ENGLISH = Translator("en")


def childhood():
    """The founders from their first minute until all have ascended."""
    game = Game.new(1)
    yield game
    game.apply(Pat())
    game.apply(SpinWheel())
    game.apply(SetFavourite(1, True))
    yield game
    for number in (1, 2, 3):
        game.apply(Assign(number, duty="seclusion" if number == 3 else "study"))
    game.advance(wait_to_break_through(game.sect, game.sect.disciple(1)) * 19 // 20)
    yield game
    game.advance(DAY)
    yield game
    game.apply(Assign(1, hall="herb_field"))
    for _ in range(60):
        game.apply(Pat(1))
    yield game
    for number in (1, 2, 3):
        one = game.sect.disciple(number)
        while one.stage < 9:
            game.advance(wait_to_break_through(game.sect, one))
            game.apply(BreakThrough(number))
            for _ in range(2):
                if stakes := game.fate.state.stakes:
                    game.apply(RollTribulation(stakes[-1].id))
            yield game
    for number in (1, 2, 3):
        game.apply(Ascend(number))
        yield game
    game.apply(Recruit(0))
    game.apply(Pat(4))
    yield game
    game.advance(31 * DAY)
    yield game


def industry():
    """A last-realm sect with a disciple of each kind in each kind of hall, and some luck."""
    game = late(qi="1e300", insight="1e9", items=plenty())
    game.sect.state.doctrine = dict.fromkeys((each.line.id for each in TECHNIQUES.values()), RANKS)
    game = reloaded(game)
    for count in range(seats(game.sect) - 3):
        game.sect.add_qi(Decimal("1e300"))
        game.apply(Recruit(count % 5))
    for hall in {hall.pose: hall.id for hall in HALLS.values()}.values():
        game.apply(Assign(1, hall=hall))
        yield game
    game.apply(SendOnExpedition(2))
    game.apply(StartFiring(open_forms(game.fate, "pill")[0].id))
    game.automation.stewards["auto_breakthrough"].on = True
    for side_game in ("dice", "thunderstone"):
        pay_win(game, side_game)
    yield game
    while not waiting_tales(game.fate):
        game.advance(HOUR)
        if game.sect.disciple(2).duty != "expedition":
            game.apply(SendOnExpedition(2))
    yield game
    while not any(crit.grade >= RARE_CRIT and game.now - crit.at < HOUR for crit in game.fate.state.crits):
        game.advance(10 * MINUTE)
    yield game


def realms():
    for realm in (1, 2, 3, 4, 5):
        game = sect_with(realm=realm, echoes=2000, cultivation="1e200", items=plenty())
        game.advance(MINUTE)
        yield game
    game.sect.state.heaven = 1
    yield game
    for items in (None, plenty(500)):
        game = sect_with(levels={"sword_forge": 60, "alchemy_room": 60}, items=items)
        yield game
    game = sect_with(levels={"herb_field": 9, "alchemy_room": 25})
    game.advance(1)
    yield game


def devotion():
    """A companion of every temperament, as fond as can be."""
    game = sect_at("day_14")
    for disciple in {temperament_of(each.id).id: each for each in game.sect.state.disciples}.values():
        take_in(game.sect, disciple.id, game.now)
    for companion in game.sect.state.companions:
        companion.level = HIGHEST_LEVEL
    for companion in game.sect.state.companions:
        for hour in (2, 7, 12, 15):
            for occasion in ("patted", "returned", "stroked", "poked", "lifted"):
                yield Moment(game, occasion, companion.id, hour)
        yield from (Moment(game, "given", companion.id, 12, gift=item) for item in COMPANIONS.gifts)
    game = Game.new(1)
    game.apply(Assign(1, duty="seclusion"))
    yield Moment(game, "poked", 1, 12)


def seasons():
    """Each season, with the founders as echoes and a disciple of every temperament."""
    game = sect_at("day_14")
    speakers = {temperament_of(each.id).id: each.id for each in game.sect.state.disciples}.values()
    for speaker in {1, 2, 3, *speakers}:
        yield from (Moment(game, "rest", speaker, 12, season=season) for season in SEASONS)


def moments(game):
    for speaker in {1, 2, 3, *game.sect.roster}:
        listener = next((other for other in game.sect.roster if other != speaker), None)
        for hour in (2, 7, 12, 15):
            yield Moment(game, "patted" if hour < 12 else "rest", speaker, hour)
        for hour in (7, 22):
            yield Moment(game, "chatting", speaker, hour, listener)
        yield Moment(game, "returned", speaker, 12, away_ms=3 * DAY)
        for news in (None, Message("game.title")):
            yield Moment(game, "recounting", speaker, 12, tiding=Tiding(3, news))


@functools.cache
@in_game_context
def survey():
    """Whether each situation held and failed, and the arguments that each line was given."""
    outcomes, sayable = set(), {}
    stories = (
        moment for story in (childhood, industry, realms) for game in story() for moment in moments(game)
    )
    for moment in chain(stories, devotion(), seasons()):
        for name, situation in SITUATIONS.items():
            if not {(name, True), (name, False)} <= outcomes:
                outcomes.add((name, bool(situation.find(moment))))
        sayable |= fitting(moment)
    return outcomes, sayable


def said(moment, heard=(), translator=ENGLISH):
    return speak(moment, translator, heard)


def test_there_are_many_lines_and_none_is_written_twice():
    assert len(lines()) >= 120
    for language in ("zh", "en"):
        assert [
            text for text, n in Counter(each.say.by_language[language] for each in lines()).items() if n > 1
        ] == []


def test_every_line_waits_for_a_situation_and_every_situation_has_a_line():
    assert all(line.when.split() for line in lines())
    assert {name for line in lines() for name in line.when.split()} == set(SITUATIONS)


def test_a_line_has_an_answer_exactly_when_it_is_for_a_chat():
    assert all(("chatting" in line.when.split()) == (line.answer is not None) for line in lines())


@pytest.mark.verify
def test_every_situation_can_hold_and_can_fail():
    assert {(name, held) for name in SITUATIONS for held in (True, False)} - survey()[0] == set()


def test_every_line_can_be_said():
    assert [line.say.say(ENGLISH) for number, line in enumerate(lines()) if number not in survey()[1]] == []


def width(text):
    """In the bubble's ems. A Latin letter of its face is narrower than 0.55."""
    return sum(1 if ord(character) > 0x2000 else 0.55 for character in text)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_line_is_filled_in_and_fits_three_rows_of_the_bubble_with_the_longest_names(language):
    translator, room = Translator(language), 3 * (200 - 23) / 13
    names = [translator.text(f"hall.{hall}") for hall in HALLS] + [
        translator.text(f"item.{item}") for item in ITEMS
    ]
    longest = max(names, key=width)
    for number, arguments in survey()[1].items():
        line = lines()[number]
        assert not any(PLACEHOLDER.search(text) for text in worded(line, translator, arguments)), (
            line.say.say(ENGLISH)
        )
        for text in worded(line, translator, dict.fromkeys(arguments, longest)):
            assert 0 < width(text) <= room, text


def test_simplified_lines_are_converted():
    (line,) = (each for each in lines() if each.say.say(ENGLISH) == "Master came to see me!")
    assert worded(line, Translator("zh-Hans"), {}) == ["掌门来看我了！"]


def test_no_line_comes_twice_until_all_that_fit_were_said_and_then_the_oldest_does():
    moment, heard = Moment(Game.new(1), "patted", 1, 12), []
    for _ in fitting(moment):
        heard.append(said(moment, heard)[0])
    assert len(set(heard)) == len(heard) > 20
    assert said(moment, heard)[0] == heard[0]


def test_disciples_speak_of_their_own_work_in_their_own_voice_and_thank_only_for_pats():
    def topics(speaker, occasion):
        numbers = fitting(Moment(Game.new(1), occasion, speaker, 12))
        return {name for number in numbers for name in lines()[number].when.split()}

    asked = {"garden", "mine", "eldest", "youngest", "water", "fire", "patted", "noon", "night"}
    assert topics(1, "patted") & asked == {"garden", "eldest", "water", "patted", "noon"}
    assert topics(3, "rest") & asked == {"mine", "youngest", "fire", "noon"}


def test_a_companion_who_has_ascended_keeps_their_voice_and_one_who_has_gone_says_nothing():
    game = Game.new(1)
    perfect(game, 2)
    game.apply(Ascend(2))
    numbers = fitting(Moment(game, "patted", 2, 12))
    voices = [{"echo", "second", "dreamy"} & {*lines()[number].when.split()} for number in numbers]
    assert all(voices)
    assert set().union(*voices) == {"echo", "second", "dreamy"}
    assert said(Moment(game, "patted", 99, 12)) is None


def test_a_touch_or_a_gift_is_answered_for_what_it_is_in_the_speakers_temperament():
    def answers(speaker, occasion, gift=None):
        return {
            lines()[number].when for number in fitting(Moment(Game.new(1), occasion, speaker, 12, gift=gift))
        }

    assert answers(2, "poked") == {"poked", "poked dreamy"}
    assert answers(3, "given", "herb") == {"gift_disliked eager"}
    assert answers(3, "given", "qi_pill") == {"gift_loved eager qi_pill"}
    assert answers(3, "given", "no such thing") == set()


def test_a_typed_name_is_spoken_as_typed():
    game = Game.new(1)
    game.apply(Rename(2, "<b>{item}</b>"))
    moment = Moment(game, "chatting", 1, 12, listener=2)
    texts = [worded(lines()[number], ENGLISH, arguments) for number, arguments in fitting(moment).items()]
    assert ["<b>{item}</b>, are your exercises done?", "In spirit."] in texts


def test_speaking_changes_nothing():
    game = late()
    before = digest(game)
    assert all(said(moment) for moment in moments(game))
    assert digest(game) == before


def test_the_lines_are_in_no_catalog_and_off_the_path_to_the_first_view():
    assert not {line.say.say(ENGLISH) for line in lines()} & set(catalog("en").values())
    module = "fangcun.views.pet.lines"
    probe = f"import sys, fangcun_desktop.bridge.bridge; sys.exit('{module}' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", probe], check=False).returncode == 0
