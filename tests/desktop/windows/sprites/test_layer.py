"""Clips and the layer that plays them, with a clock that the tests turn."""

from random import Random

import msgspec
import pytest
from PySide6.QtCore import QBuffer, QPoint, QRect, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QRegion
from PySide6.QtWidgets import QWidget

from fangcun_desktop.bridge.stage import TICK_MS, Caption, Sheet, Stage, StageSprite, Waypoint
from fangcun_desktop.windows.sprites import clips, patches, ticker
from fangcun_desktop.windows.sprites.clips import ClipStore
from fangcun_desktop.windows.sprites.layer import SpriteLayer
from fangcun_desktop.windows.sprites.timing import frame_at, next_text_at, place_at, text_at

RED, BLUE, PAPER = "#ff0000", "#0000ff", "#fff3d6"
SIDE = 20


def sheet(**changes):
    usual = {"frames": 2, "order": [0, 1], "once": False, "rimmed": True, "left": 0, "top": 0, "ratio": 1}
    return Sheet(**usual | changes)


def png(ratio=1):
    """A red square and then a blue one, in the left half of each frame, over wider rims."""
    image = QImage(round(2 * SIDE * ratio), round(2 * SIDE * ratio), QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        painter.scale(ratio, ratio)
        for frame, colour in enumerate((RED, BLUE)):
            painter.fillRect(frame * SIDE + 4, 4, 6, 6, QColor(colour))
            painter.fillRect(frame * SIDE + 2, SIDE + 2, 10, 10, QColor(PAPER))
    buffer = QBuffer()
    image.save(buffer, "png")
    return bytes(buffer.data().data())


class Theatre:
    def __init__(self, application, monkeypatch):
        self.application, self.ms = application, 0
        monkeypatch.setattr(ticker, "time", self)
        self.window = QWidget()
        self.window.setAttribute(Qt.WidgetAttribute.WA_TranslucentBackground)
        self.window.resize(100, 100)
        self.layer = SpriteLayer(self.window, ClipStore())
        self.layer.resize(100, 100)
        self.layer.clips.add(1, png(), sheet())
        self.window.show()

    def monotonic(self):
        return self.ms / 1000

    def show(self, *sprites, **rest):
        self.layer.show_stage(Stage(self.ms, list(sprites), **rest))

    def tick(self):
        self.application.processEvents()
        self.ms += TICK_MS
        self.layer._ticker.timer.timeout.emit()

    def cover(self, area):
        """Lays a transparent page over the layer, and returns the green card on it."""
        page = QWidget(self.window)
        page.resize(self.window.size())
        card = QWidget(page, styleSheet="background: #00ff00")
        card.setGeometry(area)
        page.show()
        self.layer.set_front(page, QRegion(area))
        return card

    def buffer(self):
        """What is in the window's buffer, which a fresh repaint would not tell."""
        self.application.processEvents()
        return self.window.screen().grabWindow(self.window.winId()).toImage().copy()

    def colour(self, x, y):
        colour = self.buffer().pixelColor(x, y)
        return colour.name() if colour.alpha() else None


@pytest.fixture
def theatre(application, monkeypatch):
    made = Theatre(application, monkeypatch)
    yield made
    made.window.close()


def test_each_tick_shows_the_next_frame_over_every_rim(theatre):
    theatre.show(StageSprite(1, 10, 10), StageSprite(1, 16, 10, frame=0))
    seen = []
    for _ in range(3):
        seen.append([theatre.colour(x, 16) for x in (12, 19, 22)])
        theatre.tick()
    assert seen == [[PAPER, RED, RED], [PAPER, BLUE, RED], [PAPER, RED, RED]]


def test_a_sprite_never_paints_over_what_is_in_front(theatre):
    card = theatre.cover(QRect(17, 0, 30, 30))
    theatre.show(StageSprite(1, 10, 10))
    theatre.tick()
    assert [theatre.colour(x, 16) for x in (15, 18)] == [BLUE, "#00ff00"]
    card.setStyleSheet("background: #00ffff")
    theatre.tick()
    assert [theatre.colour(x, 16) for x in (15, 18)] == [RED, "#00ffff"]


@pytest.mark.parametrize("zoom", [1, 1.5])
@pytest.mark.parametrize("most_pixels", [0, patches.MOST_PIXELS])
def test_ticks_leave_just_what_a_whole_repaint_would(theatre, monkeypatch, zoom, most_pixels):
    monkeypatch.setattr(patches, "MOST_PIXELS", most_pixels)
    chance = Random(1)
    ratio = zoom * theatre.window.devicePixelRatio()
    theatre.layer.clips.add(2, png(ratio), sheet(ratio=ratio))
    theatre.layer.clips.add(3, png(ratio), sheet(ratio=ratio, order=[0, 0, 1]))
    theatre.layer.clips.add(4, png(ratio), sheet(ratio=ratio, rimmed=False))
    theatre.layer.set_zoom(zoom)
    theatre.cover(QRect(40, 0, 8, 30))
    box = 0, 30, 20, 12
    caption = Caption(list("1234567890" * 3), 0, 900, box, False, 12, RED, PAPER, box, 0)

    def sprite():
        x, y, frame = chance.randrange(10, 40), chance.randrange(25), chance.choice([None, None, 0])
        end = Waypoint(chance.randrange(50), 5, theatre.ms + chance.choice([300, 3000]))
        path = [end] if chance.random() < 0.2 else []
        return StageSprite(chance.choice([2, 3, 4, 4]), x, y, theatre.ms, path, chance.random() < 0.3, frame)

    sprites = [sprite() for _ in range(6)]
    for turn in range(30):
        sprites[chance.randrange(6)] = sprite()
        sprites.append(sprites.pop(chance.randrange(6)))
        theatre.show(*sprites, captions=[caption][: turn % 4], backdrop=PAPER if turn > 25 else None)
        for _ in range(chance.randrange(1, 20)):
            theatre.ms += chance.choice([0] * 9 + [TICK_MS])  # a missed tick
            theatre.tick()
        ticked = theatre.buffer()
        theatre.layer.set_zoom(zoom)  # which works everything out afresh
        assert ticked == theatre.buffer()


def test_a_traveller_takes_the_shape_along_and_leaves_no_trail(theatre):
    theatre.show(StageSprite(1, 10, 10, path=[Waypoint(70, 10, 2 * TICK_MS)], frame=0))
    theatre.tick()
    assert [theatre.colour(x, 16) for x in (16, 46)] == [None, RED]
    assert [theatre.layer.shape.contains(QPoint(x, 16)) for x in (16, 46)] == [False, True]


def test_a_walker_whose_steps_were_made_ahead_leaves_no_trail_when_the_stage_changes(theatre):
    theatre.layer.clips.add(2, png(), sheet(rimmed=False))
    sprites = StageSprite(2, 0, 10, path=[Waypoint(80, 10, 10 * TICK_MS)], frame=0), StageSprite(1, 10, 60)
    theatre.show(*sprites)
    for _ in range(6):
        theatre.tick()
    assert theatre.colour(55, 16) == RED
    theatre.ms += TICK_MS
    theatre.show(*sprites)
    assert [theatre.colour(x, 16) for x in (53, 63)] == [None, RED]


@pytest.mark.parametrize(("zoom", "flip"), [(1, True), (2, False), (1.5, True)])
def test_the_shape_holds_every_painted_pixel_and_little_more(theatre, zoom, flip):
    theatre.layer.clips.add(2, png(2), sheet(ratio=2))
    theatre.layer.set_zoom(zoom)
    theatre.show(StageSprite(2, 25, 10, flip=flip))
    image = theatre.window.grab().toImage()
    points = [QPoint(x, y) for x in range(100) for y in range(100)]
    painted = [point for point in points if image.pixelColor(point).alpha()]
    assert len(painted) == pytest.approx((10 * zoom) ** 2, rel=0.15)
    assert all(map(theatre.layer.shape.contains, painted))
    assert sum(map(theatre.layer.shape.contains, points)) < 2.3 * len(painted)


def test_no_timer_runs_while_it_is_still_or_hidden(theatre):
    theatre.show(StageSprite(1, 10, 10))
    assert theatre.layer._ticker.timer.isActive()
    theatre.window.hide()
    assert not theatre.layer._ticker.timer.isActive()
    theatre.window.show()
    theatre.show(StageSprite(1, 10, 10, frame=1))
    assert not theatre.layer._ticker.timer.isActive()


def test_a_stage_that_names_a_missing_clip_leaves_the_last_one_up(theatre):
    theatre.show(StageSprite(1, 10, 10))
    with pytest.raises(ValueError, match="no clip 9"):
        theatre.show(StageSprite(9, 50, 50))
    assert theatre.colour(16, 16) == RED


def test_a_clip_knows_where_its_frames_differ():
    store = ClipStore()
    store.add(1, png(), sheet())
    assert store.decoded([1])[0].stir == QRect(4, 4, 6, 6)


def test_a_clip_may_come_in_parts():
    store, whole = ClipStore(), png()
    store.add(1, whole[:30], None)
    store.add(1, whole[30:], sheet())
    assert len(store.decoded([1])[0].drawings) == 2


@pytest.mark.parametrize(
    ("limit", "cut", "frames", "cause"),
    [
        ({}, 4, 2, "not a PNG"),
        ({}, -30, 2, "damaged"),
        ({}, None, 3, "does not divide"),
        ({"MOST_SHEET_PIXELS": 100}, None, 2, "more than 100 pixels"),
        ({"MOST_STAGE_PIXELS": 100}, None, 2, "stage has more"),
        ({"MOST_PNG_BYTES": 50}, None, 2, "no room"),
        ({"MOST_CLIPS": 0}, None, 2, "no room"),
    ],
)
def test_a_bad_or_excessive_clip_is_refused_with_its_cause(monkeypatch, limit, cut, frames, cause):
    for name, value in limit.items():
        monkeypatch.setattr(clips, name, value)
    store = ClipStore()

    def play():
        store.add(1, png()[:cut], sheet(frames=frames))
        store.decoded([1])

    with pytest.raises(ValueError, match=cause):
        play()


def test_clips_off_the_stage_give_their_pixels_back(monkeypatch):
    store = ClipStore()
    for clip in range(3):
        store.add(clip, png(), sheet())
    (first,) = store.decoded([0])
    monkeypatch.setattr(clips, "SPARE_PIXELS", first.pixels)
    (second,) = store.decoded([1])
    store.decoded([2])
    again = store.decoded([0, 1])
    assert (again[0] is first, again[1] is second) == (False, True)


@pytest.mark.parametrize("changes", [{"order": [2]}, {"order": []}, {"ratio": 0}, {"frames": 1000}])
def test_a_sheet_that_could_not_be_played_does_not_decode(changes):
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(msgspec.to_builtins(sheet()) | changes, Sheet)


def test_a_clip_loops_or_stops_at_its_end():
    sprite, times = StageSprite(1, 0, 0, since=1000), [1000 + tick * TICK_MS for tick in (-3, 0, 1, 2)]
    assert [frame_at(sprite, sheet(), now) for now in times] == [0, 0, 1, 0]
    assert [frame_at(sprite, sheet(once=True), now) for now in times] == [0, 0, 1, 1]


def test_a_path_is_followed_leg_by_leg():
    sprite = StageSprite(
        1, 0, 0, since=100, path=[Waypoint(10, 0, 200), Waypoint(10, 0, 200), Waypoint(10, 20, 400)]
    )
    assert [place_at(sprite, now) for now in (0, 150, 300, 999)] == [(0, 0), (5, 0), (10, 10), (10, 20)]


def test_a_caption_shows_its_texts_in_turn_and_keeps_the_last():
    box = 0, 0, 1, 1
    caption = Caption(["a", "b"], 1000, 800, box, False, 12, RED, PAPER, box, 0)
    shown = [(text_at(caption, now), next_text_at(caption, now)) for now in (0, 1799, 1800, 9999)]
    assert shown == [("a", 1800), ("a", 1800), ("b", None), ("b", None)]


def test_only_the_clips_of_the_first_stage_are_decoded_as_they_come(theatre, monkeypatch):
    made = []
    monkeypatch.setattr(clips, "Clip", lambda *parts, make=clips.Clip: made.append(1) or make(*parts))
    monkeypatch.setattr(clips, "OPENING_PIXELS", 2 * (2 * SIDE) ** 2)
    monkeypatch.setattr(clips, "SPARE_PIXELS", 0)
    for clip in (2, 3, 4):
        theatre.layer.add_clip(clip, png(), sheet())
    theatre.show()
    assert len(made) == 2
    theatre.show(StageSprite(2, 0, 0))
    theatre.layer.add_clip(5, png(), sheet())
    assert len(made) == 2
