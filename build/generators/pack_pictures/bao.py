"""The example's companion: a steamed bun. His feet are at the origin."""

from PIL.Image import Image

from generators.pack_pictures import pen
from generators.pack_pictures.pen import NONE, THIN, at, disc, line, oval, pair, rod, shape

FRAME: pen.Box = (-36, -66, 72, 72)

_SMILE = line("M-3 4Q-1.5 6.2 0 4Q1.5 6.2 3 4")
_GRIN = shape("M-3 3.4H3Q2.8 8.4 0 8.4T-3 3.4Z", pen.DARK_RED, NONE)
_GASP = oval(0, 5.6, 1.8, 2.2, pen.DARK_RED, NONE)
_EYE = oval(0, 0, 2.5, 3.1, pen.INK, NONE) + disc(-0.7, -1.2, 1, "#ffffff", NONE)
_SHUT = pair(line("M11 0Q8 3 5 0", width=1.5))
FACES = {
    "open": at(-8, 0, _EYE) + at(8, 0, _EYE) + _SMILE,
    "keen": at(-8, 0, _EYE) + at(8, 0, _EYE) + _GRIN,
    "calm": _SHUT + _SMILE,
    "asleep": _SHUT + _GASP,
    "joy": pair(line("M11 1.4Q8-3 5 1.4", width=1.5)) + _GRIN,
    "shock": pair(disc(8, 0, 3.2, "#ffffff", THIN), disc(7.8, 0, 1.2, pen.INK, NONE)) + _GASP,
}

_PLEATS = "M-3-41Q-11-37-15-31M-1-40Q-5-36-6-32M2-40Q5-36 5-32M4-41Q11-37 14-31"


def dough(ink: float = 1) -> str:
    """`ink` thins the lines of one that will be enlarged."""
    return (
        shape(
            "M-4-43C-9-38-24-34-24-18C-24-7-14-4 0-4S24-7 24-18C24-34 9-38 4-43Z", pen.CLOUD, pen.FULL * ink
        )
        + shape("M15-35Q24-28 24-18C24-7 14-4 0-4Q-13-4-19-8C6-5 26-12 15-35Z", pen.CREAM, NONE)
        + line(_PLEATS, pen.TAN, 1.1 * ink**0.5)
        + shape("M-5-41Q-9-47-3.4-46Q0-51 3.4-46Q9-47 5-41Q0-39-5-41Z", pen.CLOUD, pen.FULL * ink)
    )


_SASH = (
    shape("M-23-12Q0-6 23-12L20.5-8Q0-2-20.5-8Z", pen.RED, THIN)
    + shape("M8-8L6-2 9-3ZM9-8L14-3 15-6Z", pen.RED, THIN)
    + disc(8.5, -7.6, 2.2, pen.GOLD, THIN)
)
_SHOE = oval(0, -2, 4, 2.2, pen.NAVY)
_ARM = rod("M0 0H7.5", pen.CLOUD, 5)


def bun(face: str, gaze: float = 0) -> str:
    cheeks = pair(oval(14, 4.4, 3.4, 2.1, pen.BLUSH, NONE))
    return dough() + at(gaze, -21, cheeks, FACES[face], disc(0, -7.5, 1.5, pen.RED, NONE))


def bao(
    face: str = "open",
    arms: tuple[float, float] = (50, 50),
    wide: float = 1,
    lean: float = 0,
    hop: float = 0,
    stride: float = 0,
    gaze: float = 0,
) -> str:
    """`arms` are degrees below the level, left and right. `stride` goes from -1 to 1."""
    limbs = at(0, 0, at(22, -17, _ARM, turn=arms[0]), wide=-1) + at(22, -17, _ARM, turn=arms[1])
    shoes = at(-7 + 5 * stride, min(0, 2 * stride), _SHOE) + at(7 - 5 * stride, min(0, -2 * stride), _SHOE)
    return at(0, -hop, shoes, at(0, 0, limbs, bun(face, gaze), _SASH, wide=wide, turn=lean))


def _seated(face: str, wide: float = 1) -> str:
    hands = pair(oval(3.4, -11, 3.2, 2.6, pen.CLOUD, THIN))
    return at(0, 3, bun(face), _SASH, hands, pair(oval(15, -4.6, 4, 2.4, pen.NAVY)), wide=wide)


def puff(x: float, y: float, size: float) -> str:
    steam = shape("M-4 4C-10 4-10-4-4-4C-3-10 6-9 6-3C11-2 9 5 4 4Q0 7-4 4Z", pen.CLOUD)
    return at(x, y, steam, line("M-4-4C1-5 3 0-.5 1", pen.CURL), size=size)


def _steaming(step: int) -> str:
    """Meditation, for a bun, is to be steamed."""
    rising = [(-28, (step + 0.5) / 6), (28, ((step + 3) % 6 + 0.5) / 6)]
    puffs = [puff(x, -14 - 26 * age, 0.25 + 1.7 * age * (1 - age)) for x, age in rising]
    return "".join(puffs) + _seated("calm", (1, 0.985, 0.97, 0.96, 0.97, 0.985)[step])


def _asleep(wide: float) -> str:
    basket = (
        shape("M-26-11Q0-6 26-11V-2Q0 4-26-2Z", pen.APRICOT)
        + line("M-26-6.5Q0-1 26-6.5", pen.CURL, 1.1)
        + line("M-14-8v7M14-8v7", pen.DARK_RED, 1.4)
    )
    leaf = shape("M-27-11Q-33-19-23-19H23Q33-19 27-11Z", pen.GREEN)
    return leaf + at(0, 3, bun("asleep"), wide=wide, size=0.95) + basket


def _picked_up(kick: float) -> str:
    sticks = rod("M-3-53L28-62", pen.RED, 1.8), rod("M-2-49L30-56", pen.RED, 1.8)
    return sticks[0] + bao("shock", (-20 * kick, 20 * kick), wide=0.86, stride=0.6 * kick) + sticks[1]


def pictures() -> dict[str, Image]:
    poses = {
        "stand": [bao(wide=wide) for wide in (1, 1.02, 1.035, 1.02)],
        "blink": [bao("calm")],
        "walk": [
            bao("open", (50 + 25 * step, 50 - 25 * step), 1.03 if step else 0.97, 5 * step, hop, step, 3)
            for step, hop in ((1, 0), (0, 3), (-1, 0), (0, 3))
        ],
        "sit": [_seated("open")],
        "meditate": [_steaming(step) for step in range(6)],
        "sleep": [_asleep(wide) for wide in (1.06, 1.03, 1, 1.03)],
        "happy": [
            bao("joy", (arm, arm), wide, hop=hop)
            for arm, wide, hop in ((20, 1.1, 0), (-30, 0.96, 2), (-55, 0.94, 5), (-30, 1, 2))
        ],
        "startled": [bao("shock", (-40, -40), 0.94)],
        "wave": [bao("keen", (50, arm), lean=lean) for arm, lean in ((-50, -4), (-5, 0))],
        "dangle": [_picked_up(kick) for kick in (1, 0, -1, 0)],
    }
    return {f"bao-{name}": pen.painted(FRAME, 2, *frames) for name, frames in poses.items()}
