"""What the record's pages follow live. It reads no history: it tells them when to."""

from fangcun.content.crafts import ITEMS
from fangcun.kernel.clock import MINUTE
from fangcun.present.screen import Params, Scene, View
from fangcun.sect.sect import item_name


class ChartedItem(View):
    id: str
    name: str


class RecordView(View):
    stamp: str
    """Changes with each new sample, and with the way that numbers and words are written."""
    items: list[ChartedItem]


def draw(scene: Scene, params: Params) -> RecordView:
    words, known = scene.words, scene.game.sect.state.items
    minute = None if scene.standing.progress else scene.game.now // MINUTE
    return RecordView(
        f"{minute} {words.language} {words.notation}",
        [ChartedItem(item, words.say(item_name(item))) for item in ITEMS if item in known],
    )
