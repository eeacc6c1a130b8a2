"""Films the real pet while a pointer strokes one disciple, and lifts another to a new duty."""

import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event

from PIL import Image

from fangcun_desktop.bridge.stage import TICK_MS

GLIDE_STEPS = 10


def glide(start, end):
    """The words that have xdotool move the pointer smoothly."""
    shares = [step / GLIDE_STEPS for step in range(1, GLIDE_STEPS + 1)]
    points = [
        [round(one + (other - one) * share) for one, other in zip(start, end, strict=True)]
        for share in shares
    ]
    return [word for point in points for word in ("mousemove", *point, "sleep", 0.06)]


def act(app):
    xdotool = app.desktop.xdotool
    (x, y), lifted = (app.point(app.pet.get_by_test_id(f"disciple-{number}")) for number in (1, 2))
    xdotool("sleep", 1.5, "mousemove", x, y - 6)
    xdotool(*[word for across in (-10, 10) * 5 for word in ("mousemove", x + across, y - 6, "sleep", 0.15)])
    raised = lifted[0] + 20, lifted[1] - 30
    xdotool("sleep", 1.2, *glide((x, y), lifted), "mousedown", 1, *glide(lifted, raised))
    place = app.pet.locator(".drop-place").first
    across, down = app.point(place)
    xdotool(*glide(raised, (across, down - 22)), "sleep", 1.6, "mouseup", 1, "mousemove", 0, 0, "sleep", 4)


def film(app):
    """Returns the frames, in one palette so that each is stored as its difference from the last."""
    box, frames, done = app.box(), [], Event()

    def shoot():
        started = time.monotonic()
        while not done.wait(started + len(frames) * TICK_MS / 1000 - time.monotonic()):
            frames.append(app.desktop.picture(box=box))

    with ThreadPoolExecutor(1) as camera:
        shooting = camera.submit(shoot)
        try:
            act(app)
        finally:
            done.set()
        shooting.result()
    samples = frames[:: len(frames) // 6]
    swatch = Image.new("RGB", (box[2] * len(samples), box[3]))
    for place, sample in enumerate(samples):
        swatch.paste(sample, (place * box[2], 0))
    palette = swatch.quantize(255, Image.Quantize.FASTOCTREE)
    return [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]


def save(frames, path):
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=TICK_MS, loop=0)
