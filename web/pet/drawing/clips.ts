// Hands each picture to the shell once, as a clip, and has it drop those that have gone longest unused.

import { shell } from "../../bridge";
import { drawSheet, type Picture } from "./sheet";

export const MOST_CLIPS = 200;
/** In characters of base 64, at one screen pixel to a CSS pixel. The shell's own limit is higher. */
export const BUDGET = 4 * 2 ** 20;
const LARGEST_BUDGET = 24 * 2 ** 20;
/** Fits in one message to the shell. It is a multiple of four, so each part is whole base 64. */
export const PART = 200_000;

interface Entry {
  id: number;
  /** Zero until the shell has it. */
  size: number;
  ratio: number;
  transient: boolean;
  sent: Promise<void>;
}

export class Clips {
  /** Least recently used first. */
  private readonly kept = new Map<string, Entry>();
  private readonly pinned = new Set<string>();
  private lastId = 0;
  /** Sheets are drawn one at a time, so that only one large document is alive at once. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly onReady: () => void) {}

  /** Returns null while the clip is still being drawn, and calls `onReady` when it is done. */
  get(picture: Picture): number | null {
    const { id, size } = this.entry(picture);
    return size ? id : null;
  }

  /** The picture's clip, which the shell keeps until `unpin`. */
  async pin(picture: Picture): Promise<number> {
    this.pinned.add(nameOf(picture));
    const { id, sent } = this.entry(picture);
    await sent;
    return id;
  }

  unpin(picture: Picture): void {
    this.pinned.delete(nameOf(picture));
  }

  /** Resolves once every picture that has been asked for so far is drawn, or has failed. */
  async drawn(): Promise<void> {
    await this.queue;
  }

  /** Drops what is over the budget, transient, or drawn for another screen, but nothing in `onShow`. */
  trim(onShow: Set<number>): void {
    const budget = Math.min(BUDGET * devicePixelRatio ** 2, LARGEST_BUDGET);
    let total = [...this.kept.values()].reduce((sum, { size }) => sum + size, 0);
    const dropped: number[] = [];
    for (const [name, { id, size, ratio, transient }] of this.kept) {
      const surplus =
        transient || ratio !== devicePixelRatio || total > budget || this.kept.size > MOST_CLIPS;
      if (!surplus || !size || onShow.has(id) || this.pinned.has(name)) continue;
      this.kept.delete(name);
      total -= size;
      dropped.push(id);
    }
    if (dropped.length) shell({ type: "drop_clips", clips: dropped });
  }

  private entry(picture: Picture): Entry {
    const name = nameOf(picture);
    const entry = this.kept.get(name) ?? this.begin(picture);
    this.kept.delete(name);
    this.kept.set(name, entry);
    return entry;
  }

  private begin(picture: Picture): Entry {
    const [id, ratio] = [++this.lastId, devicePixelRatio];
    const sent = this.queue.then(async () => {
      const { png, sheet } = await drawSheet(picture, ratio);
      for (let start = 0; start < png.length; start += PART) {
        const last = start + PART >= png.length;
        shell({
          type: "add_clip",
          clip: id,
          png: png.slice(start, start + PART),
          sheet: last ? sheet : null,
        });
      }
      entry.size = png.length;
      this.onReady();
    });
    const entry = { id, size: 0, ratio, transient: picture.transient ?? false, sent };
    this.queue = sent.catch(reportError);
    return entry;
  }
}

function nameOf({ key }: Picture): string {
  return `${devicePixelRatio} ${key}`;
}
