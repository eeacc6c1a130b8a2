"""Draws an achievement's icon for Steam: its drawing from the game on a medal, above its Chinese name."""

from PIL import Image, ImageDraw, ImageEnhance, ImageFont, ImageOps

from fangcun.content.achievements.achievements import Achievement
from fangcun.views.achievements.screen import icon_of
from shipping.icons import render
from tasklib.project import PAGES, WEB

SIDE = 256

_DRAWN_AT = 512
_INK, _PAPER, _RED = "#3b2a2a", "#fff3d6", "#b6411f"
_GRADES = ((10, "#ffd166", "#7a2c1a"), (5, "#dfe6ea", "#2b4a6b"), (0, "#dba273", "#2b6b60"))
"""The least prize in tokens for a gold, a silver and a bronze medal, with its colour and its background."""


def earned(achievement: Achievement) -> Image.Image:
    metal, ground = next(colours for least, *colours in _GRADES if achievement.tokens >= least)
    picture = Image.new("RGB", (_DRAWN_AT, _DRAWN_AT), ground)
    pen = ImageDraw.Draw(picture)
    pen.ellipse((56, 16, 456, 416), metal, _INK, 10)
    pen.ellipse((92, 52, 420, 380), _PAPER, _INK, 6)
    drawing = render(_drawing(icon_of(achievement)), 270)
    picture.paste(drawing, (121, 78), drawing)
    pen.rounded_rectangle((14, 372, 498, 498), 22, _RED, _INK, 10)
    name = achievement.name.zh
    font = ImageFont.truetype(PAGES / "fonts" / "wenkai.ttf", min(100, 450 // len(name)))
    pen.text((256, 434), name, _PAPER, font, anchor="mm")
    return picture.resize((SIDE, SIDE), Image.Resampling.LANCZOS)


def locked(medal: Image.Image) -> Image.Image:
    return ImageEnhance.Brightness(ImageOps.grayscale(medal)).enhance(0.6).convert("RGB")


def _drawing(name: str) -> bytes:
    own = WEB / "art" / "icons" / f"{name}.svg"
    source = (own if own.exists() else WEB / "sidegames" / name / "icon.svg").read_bytes()
    # A browser paints the outline behind the fill, which hides half of it. Qt paints it in front.
    return source.replace(b'stroke-width="2.4"', b'stroke-width="1.3"', 1)
