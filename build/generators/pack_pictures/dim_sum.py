"""The example's clothes, decorations, cards and preview."""

from PIL.Image import Image

from generators.pack_pictures import pen
from generators.pack_pictures.bao import bao, puff
from generators.pack_pictures.pen import NONE, THIN, at, disc, line, oval, pair, rod, shape

THING: pen.Box = (-26, -48, 52, 52)
CARD: pen.Box = (-48, -62, 96, 72)

LID = at(
    0,
    -14,
    rod("M-4-13Q0-21 4-13", pen.DARK_RED, 1.4),
    shape("M-19-4Q-12-14 0-14T19-4Z", pen.STRAW),
    line("M-12-10L-5-4M-5-13L4-4M3-13L12-5M12-10L5-4M5-13L-4-4M-3-13L-12-5", pen.DARK_GOLD, 0.9),
    shape("M-20-5Q0-2 20-5V0Q0 4-20 0Z", pen.APRICOT),
    line("M-11-3v4M11-3v4", pen.DARK_RED, 1.3),
    turn=-8,
)

_STICK = (
    shape("M-1.8-24H1.8L.7 22H-.7Z", pen.RED)
    + shape("M-1.8-24H1.8L1.6-16H-1.6Z", pen.GOLD, THIN)
    + line("M-1-12h2", pen.GOLD)
)
CHOPSTICKS = at(0, -22, pair(at(0, 3, _STICK, turn=52)))

CABBAGE_ROBE = at(
    0,
    -8,
    shape("M-6.5-24H6.5Q10-13 14-5Q12 0 8-2Q4 1 0-1Q-4 1-8-2Q-12 0-14-5Q-10-13-6.5-24Z", pen.GREEN),
    shape("M-5-23H5Q5-14 3-6L0-11-3-6Q-5-14-5-23Z", pen.CLOUD, NONE),
    line("M-4-14L-9-6M4-14L9-6M0-12V-4", pen.LAWN, 1.2),
    line("M-5-23.5L0-18 5-23.5", pen.PINE, 1.8),
    rod("M-8.4-13.5H8.4", pen.RED, 1.2),
)

VINEGAR = (
    shape("M-8-31C-22-27-19-6-11 0H11C19-6 22-27 8-31Z", pen.WOOD)
    + line("M-13-22Q-15-16-13-11", pen.TAN, 1.6)
    + shape("M-11-30L-7-35Q-9-41 0-41T7-35L11-30Q0-27-11-30Z", pen.RED)
    + rod("M-7-34.5Q0-33 7-34.5", pen.GOLD, 0.8)
    + shape("M0-25L10-15 0-5-10-15Z", pen.PAPER, THIN)
    + pair(line("M5.5-17.5L2-16", width=1.2), disc(3.4, -15, 0.9, pen.INK, NONE))
    + line("M-2-11Q0-13 2-11")
)

_DUMPLING = (
    shape("M-11-1Q-13-9-7-12Q-6-16-2.5-14Q0-17 2.5-14Q6-16 7-12Q13-9 11-1Q0 2-11-1Z", pen.CLOUD)
    + line("M-6-12l1 2.4M-2-14l.4 3M2-14l-.4 3M6-12l-1 2.4", pen.TAN, 0.9)
    + pair(disc(3.6, -5.4, 1.1, pen.INK, NONE), oval(7, -3.6, 1.8, 1.1, pen.BLUSH, NONE))
    + line("M-1-3.6Q0-2.4 1-3.6", width=0.8)
)
JUNIORS = (
    shape("M-23-6H23Q20 0 11 1H-11Q-20 0-23-6Z", pen.BLUE)
    + at(0, -17, _DUMPLING, turn=6)
    + at(-11, -6, _DUMPLING, size=0.95)
    + at(11, -6, _DUMPLING, size=0.95)
)

_STALK = (
    shape("M-2-12L-7-33-3-34 0-22 2-38 6-37 2-12Z", pen.GREEN)
    + shape("M-2-14H2L3-2Q0 1-3-2Z", pen.CLOUD, THIN)
    + line("M-2-14H2", pen.LAWN, 2)
)
SCALLIONS = (
    at(-6, -6, _STALK, turn=-14, size=0.85)
    + at(6, -6, _STALK, turn=14, size=0.9)
    + at(0, -7, _STALK)
    + shape("M-13-10H13Q12-1 6 0H-6Q-12-1-13-10Z", pen.WATER)
    + line("M-8-6q2-2 4 0t4 0t4 0t4 0", pen.DARK_BLUE, 1.1)
)

_CHILLI = (
    shape("M-9-36C-25-24-20 0 0 0S25-24 9-36Z", pen.RED)
    + line("M-13-24Q-16-18-14-12", pen.APRICOT, 2)
    + shape("M-11-41H11V-35H-11Z", pen.GOLD)
    + shape("M0-44C-12-46-5-52-4-55L-1-52 2-59C4-53 12-46 0-44Z", pen.GOLD, THIN)
    + pair(line("M10-24L3-20", width=1.6), disc(6, -18, 1.8, pen.INK, NONE))
    + shape("M-5-12H5Q4-6 0-6T-5-12Z", pen.PAPER, THIN)
)

_GLUTTON = (
    pair(shape("M12-44Q26-46 25-57Q36-44 22-35Z", pen.GOLD), oval(17, -2, 8, 4, pen.PINE))
    + shape("M0-48C24-48 33-32 32-18S18-2 0-2-31-4-32-18-24-48 0-48Z", pen.GREEN)
    + shape("M-24-27Q0-21 24-27Q23-6 0-6T-24-27Z", pen.DARK_RED, THIN)
    + oval(0, -10, 10, 4, pen.BLUSH, NONE)
    + pair(shape("M3-24L6-18 9-24.4ZM13-25L17-16 20-26Z", pen.CLOUD, THIN))
    + pair(disc(11, -35, 5, "#ffffff", THIN), disc(10, -34, 2, pen.INK, NONE))
    + shape("M25-19Q31-10 26-8Q21-10 25-19Z", pen.WATER, THIN)
)


def pictures() -> dict[str, Image]:
    things = {
        "lid": LID,
        "chopsticks": CHOPSTICKS,
        "cabbage-robe": CABBAGE_ROBE,
        "vinegar": VINEGAR,
        "juniors": JUNIORS,
        "scallions": SCALLIONS,
    }
    hero = at(27, -16, _STALK, turn=14) + bao("keen", (40, -10), gaze=1)
    cards = {
        "bao": at(-3, 2, hero),
        "chopsticks": at(0, 9, CHOPSTICKS, size=1.6),
        "chilli": at(0, 3, _CHILLI),
        "glutton": at(0, 3, _GLUTTON),
    }
    preview = puff(-25, -44, 0.7) + puff(26, -50, 0.55) + bao("joy", (-30, -30))
    return {
        **{name: pen.painted(THING, 3, drawing) for name, drawing in things.items()},
        **{f"card-{name}": pen.painted(CARD, 2.5, drawing) for name, drawing in cards.items()},
        "preview": pen.painted((-35, -62, 70, 70), 2, preview),
    }
