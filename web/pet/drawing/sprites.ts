// Tells the shell what to play under the page: the sprites, and the ticking numbers. It speaks only of changes.

import { shell } from "../../bridge";
import type { Caption, StageSprite, Waypoint } from "../../generated/types";
import { Clips } from "./clips";
import { setAttribute } from "./dom";
import { stilled } from "./pictures";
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

/** Stands in for the sprite until its whole clip is drawn, which takes many times as long. */
function firstFrame(sprite: Sprite): Sprite {
  const { picture } = sprite;
  return picture.frames === 1 ? sprite : { ...sprite, picture: { ...stilled(picture), transient: true } };
}

export class SpriteRenderer {
  readonly clips = new Clips(() => this.show(this.wanted));
  private wanted: Sprite[] = [];
  private shown: StageSprite[] = [];
  private captions: Caption[] = [];
  private backdrop: string | null = null;
  private sent = "";
  private sending = false;
  /** True until `bringToLife`. Meanwhile every picture is shown as its first frame. */
  private opening = true;

  /** Shows sprites from back to front. The previous ones stay up until every new clip is ready. */
  show(sprites: Sprite[]): void {
    this.wanted = sprites;
    const ready = (this.opening ? sprites.map(firstFrame) : sprites).flatMap((sprite) => {
      const clip = this.clips.get(sprite.picture);
      return clip === null ? [] : [staged(sprite, clip)];
    });
    const drawn = ready.length === sprites.length;
    // For the tests of the real window.
    setAttribute(document.documentElement, "data-drawn", `${drawn && !this.opening}`);
    if (!drawn) return;
    this.shown = ready;
    this.clips.trim(new Set(ready.map(({ clip }) => clip)));
    this.sendSoon();
  }

  /** Call it once the first picture has all its parts. Whole clips are drawn as soon as that is on show. */
  async bringToLife(): Promise<void> {
    await this.clips.drawn();
    // The page paints nothing while it draws clips, and its scroll and buttons should not wait for them.
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    this.opening = false;
    this.show(this.wanted);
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
