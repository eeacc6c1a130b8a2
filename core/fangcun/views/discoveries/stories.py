"""The subjects that are read: the companions' scenes, the visitors' stories and the travellers' tales."""

from fangcun.content.fate.fate import DESTINATIONS, ENCOUNTERS
from fangcun.content.visitors.scripts import stories
from fangcun.content.visitors.visitors import REGULARS
from fangcun.fate import destinations
from fangcun.game.visitors.stories import chapter_due, rested_at, visitor_name
from fangcun.kernel.messages import Message, message
from fangcun.sect.companions.circle import person
from fangcun.sect.companions.scenes import scene_levels, scene_waiting
from fangcun.sect.disciples.names import name_of
from fangcun.views.companions.scene import story_of, title_of
from fangcun.views.context import ViewContext
from fangcun.views.discoveries.subject import LATER, Hint, Subject, Things, after, timed, waiting


def _scenes(context: ViewContext) -> Things:
    sect = context.game.sect
    return {
        ("story", f"companion_{each.id}_scene_{number}"): message(
            "discoveries.titled",
            name=name_of(person(sect, each.id).name),
            title=title_of(script, context.translator),
        )
        for each in sect.state.companions
        for number, script in enumerate(story_of(each), start=1)
    }


def _next_scene(context: ViewContext) -> Hint:
    sect = context.game.sect
    unfinished = (each for each in sect.state.companions if len(each.scenes) < len(scene_levels(each)))
    levels = [(scene_levels(each)[len(each.scenes)], each) for each in unfinished]
    level, nearest = min(levels, key=lambda pair: pair[0] - pair[1].level)
    name = name_of(person(sect, nearest.id).name)
    if scene_waiting(nearest):
        return waiting("discoveries.hint.scene_waits", name=name)
    return Hint(message("discoveries.hint.scene", name=name, level=level))


def _visits(context: ViewContext) -> Things:
    return {
        ("story", f"visitor_{regular}_chapter_{number}"): message(
            "discoveries.titled",
            name=visitor_name(regular),
            title=context.translator.pick(chapter.title.zh, chapter.title.en),
        )
        for regular, story in stories().items()
        for number, chapter in enumerate(story, start=1)
    }


def _next_visit(context: ViewContext) -> Hint:
    game = context.game
    if any(each in REGULARS for each in game.state.visitors.waiting):
        return waiting("discoveries.hint.visitor_waits")
    dues = [due for each in REGULARS.values() if (due := chapter_due(game, each)) is not None]
    if not dues:
        return LATER
    wait = max(min(dues), rested_at(game)) - game.now
    return (
        timed("discoveries.hint.visitor", wait) if wait > 0 else Hint(Message("discoveries.hint.on_the_way"))
    )


_PLACE_OF = {each.id: each.destination for each in ENCOUNTERS.values() if each.destination}


def _tales(_: ViewContext) -> Things:
    return {("story", each): Message(f"expedition_event.{each}") for each in _PLACE_OF}


def _next_tale(context: ViewContext) -> Hint:
    game = context.game
    untold = [place for tale, place in _PLACE_OF.items() if tale not in game.fate.state.first_told]
    reachable = [each for each in untold if destinations.is_open(game.sect, DESTINATIONS[each])]
    if not reachable:
        return LATER
    place = max(reachable, key=reachable.count)
    name = destinations.destination_name(place)
    return Hint(message("discoveries.hint.tale", name=name, count=reachable.count(place)))


SCENES = Subject("scenes", "companions", "companions", _scenes, _next_scene)
VISITS = Subject("visits", "affairs", "visitors", _visits, _next_visit, after("visitors"))
TALES = Subject("tales", "expedition", "fate/expeditions", _tales, _next_tale, after(destinations.OPENING))
