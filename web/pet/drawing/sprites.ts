// Tells the shell what to play under the page: the sprites, and the ticking numbers. It speaks only of changes.

import { shell } from "../../bridge";
import type { Caption, StageSprite, Waypoint } from "../../generated/types";
import { Clips } from "./clips";
import { setAttribute } from "./dom";
import type { Picture } from "./sheet";

/** Where the island's origin lies in the window. */
export const ORIGIN = { x: 12, y: 26 };

/** Times are on the clock of `performance.now()`. */
export interface Sprite {
  picture: Picture;
  x: number;
  y: number;
  flip?: boolean;
  /** A frame to hold. Without it, the shell plays the picture's frames in their order. */
  frame?: number;
  /** When the picture began to play, and when the sprite left (x, y) along its path. */
  since?: number;
  path?: Waypoint[];
  /** On the island, what has a greater depth stands in front. Without it, `y` serves. */
  depth?: number;
}

function staged(
  { picture, x, y, flip = false, frame, since = 0, path = [] }: Sprite,
  clip: number,
): StageSprite {
  return {
    clip,
    x: ORIGIN.x + x,
    y: ORIGIN.y + y,
    flip,
    frame: frame === undefined ? null : frame % picture.frames,
    since,
    path: path.map(({ x, y, at }) => ({ x: ORIGIN.x + x, y: ORIGIN.y + y, at })),
  };
}

export class SpriteRenderer {
  readonly clips = new Clips(() => this.show(this.wanted));
  private wanted: Sprite[] = [];
  private shown: StageSprite[] = [];
  private captions: Caption[] = [];
  private backdrop: string | null = null;
  private sent = "";
  private sending = false;

  /** Shows sprites from back to front. The previous ones stay up until every new clip is ready. */
  show(sprites: Sprite[]): void {
    this.wanted = sprites;
    const ready = sprites.flatMap((sprite) => {
      const clip = this.clips.get(sprite.picture);
      return clip === null ? [] : [staged(sprite, clip)];
    });
    const drawn = ready.length === sprites.length;
    setAttribute(document.documentElement, "data-drawn", `${drawn}`); // for the tests of the real window
    if (!drawn) return;
    this.shown = ready;
    this.clips.trim(new Set(ready.map(({ clip }) => clip)));
    this.sendSoon();
  }

  /** Starts drawing a picture's clip before it is needed. */
  preload(picture: Picture): void {
    this.clips.get(picture);
  }

  write(captions: Caption[]): void {
    this.captions = captions;
    this.sendSoon();
  }

  /** With no compositor, unpainted parts of the window would be black, so the shell fills them with this. */
  setBackdrop(colour: string | null): void {
    this.backdrop = colour;
    this.sendSoon();
  }

  private sendSoon(): void {
    if (!this.sending) queueMicrotask(() => this.send());
    this.sending = true;
  }

  private send(): void {
    this.sending = false;
    const stage = { sprites: this.shown, captions: this.captions, backdrop: this.backdrop };
    const signature = JSON.stringify(stage);
    if (signature !== this.sent) shell({ type: "show_stage", stage: { ...stage, now: performance.now() } });
    this.sent = signature;
  }
}
