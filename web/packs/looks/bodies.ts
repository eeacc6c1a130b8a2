// Cuts a companion's sheets into bodies, all at one scale and standing on the origin.

import { BUST } from "../../art/disciple";
import { type Box, mirrored } from "../../art/draw";
import type { Skin } from "../../art/figure/skin";
import type { CompanionArt } from "../../generated/types";
import { fromFrames } from "./cutting";
import { boxAround, type Fit, fitted, fittedBox, keptWithin, type Point, standing } from "./fitting";
import type { Body } from "./puppet";
import { type Sheets, skinFrom } from "./skin";

const WIDEST = 68;
/** What any frame keeps within, which leaves it room to lean and hop inside `FIGURE_BOX`. */
const ROOM: Box = [-41, -76, 82, 88];

async function cutSheets({ sheets, height, faces }: CompanionArt): Promise<Sheets> {
  const cut: Sheets = new Map();
  /** Sheets of one height share a fit, so that a crouch stays low and a jump stays in the air. */
  const fits = new Map<number, Fit & { frameWidth: number }>();
  for (const { pose, picture, frames: count, speed } of sheets) {
    const [first, ...others] =
      (await fromFrames(picture, count, (frames) => {
        const drawn = frames.flatMap((frame) => {
          const paint = frame.paint();
          return paint ? [{ frame, paint }] : [];
        });
        if (!drawn[0]) return null;
        const [{ width: frameWidth }] = frames;
        const shared = fits.get(picture.height) ?? {
          ...standing(drawn[0].paint.box, WIDEST, height),
          frameWidth,
        };
        fits.set(picture.height, shared);
        const origin: Point = [shared.origin[0] + (frameWidth - shared.frameWidth) / 2, shared.origin[1]];
        const reach = boxAround(drawn.flatMap(({ paint }) => paint.outline));
        const fit = keptWithin({ scale: shared.scale, origin }, reach, ROOM);
        return drawn.map(({ frame, paint }): Body => {
          const body = {
            drawing: frame.cut(paint.box, fittedBox(fit, paint.box)),
            outline: paint.outline.map((point) => fitted(fit, point)),
            crown: fitted(fit, [0, paint.crown])[1],
          };
          return faces === "left" ? turnedRound(body) : body;
        });
      })) ?? [];
    if (first) cut.set(pose, { bodies: [first, ...others], speed });
  }
  return cut;
}

/** Null if none of its pictures shows anything. */
export async function loadSkin(art: CompanionArt): Promise<Skin | null> {
  const portrait =
    art.portrait &&
    (await fromFrames(art.portrait, 1, ([frame]) => {
      const side = Math.min(frame.width, frame.height);
      return frame.cut([(frame.width - side) / 2, 0, side, side], BUST);
    }));
  return skinFrom(await cutSheets(art), art.eyes / 100, portrait);
}

function turnedRound({ drawing, outline, crown }: Body): Body {
  return { drawing: mirrored(drawing), outline: outline.map(([x, y]) => [-x, y]), crown };
}
