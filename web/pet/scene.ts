// Directs the island: who stands where, doing what, and the short bursts that answer the player.

import type { Pose } from "../art/disciple";
import type { Island, Spot } from "../art/island/island";
import type { PetDisciple } from "../generated/types";
import type { Picture } from "./bitmaps";
import { prefersStillness } from "./dom";
import { inland, perch, person, SPARKLES, scenery, shadow, station } from "./pictures";
import { actOf, lightAt } from "./routine";
import type { Sprite, Stage } from "./stage";

/** A disciple on show, and where their feet are now. */
export interface Actor {
  disciple: PetDisciple;
  x: number;
  y: number;
}

const BURST_FRAME_MS = 110;
const REACTION_FRAMES = 12;

export class Scene {
  actors: Actor[] = [];
  private disciples: PetDisciple[] = [];
  private beat = 0;
  private hovered: number | null = null;
  private readonly reactions = new Map<number, { pose: Pose; frame: number }>();
  private sparkle: number | null = null;
  private burst: ReturnType<typeof setInterval> | undefined;

  constructor(
    private readonly stage: Stage,
    readonly island: Island,
  ) {}

  show(disciples: PetDisciple[], beat: number): void {
    this.disciples = disciples;
    this.beat = prefersStillness() ? 0 : beat;
    this.draw();
  }

  /** The disciple under the pointer looks up from their work. */
  hover(id: number | null): void {
    this.hovered = id;
    this.draw();
  }

  react(id: number, pose: Pose): void {
    this.reactions.set(id, { pose, frame: 0 });
    this.startBurst();
  }

  celebrate(): void {
    if (prefersStillness()) return;
    this.sparkle = 0;
    this.startBurst();
  }

  private startBurst(): void {
    this.burst ??= setInterval(() => this.stepBurst(), BURST_FRAME_MS);
    this.draw();
  }

  private stepBurst(): void {
    for (const [id, reaction] of this.reactions)
      if (++reaction.frame >= REACTION_FRAMES) this.reactions.delete(id);
    if (this.sparkle !== null && ++this.sparkle >= SPARKLES.frames) this.sparkle = null;
    if (this.reactions.size === 0 && this.sparkle === null) {
      clearInterval(this.burst);
      this.burst = undefined;
    }
    this.draw();
  }

  private draw(): void {
    const light = lightAt(new Date().getHours());
    const sprites: Sprite[] = scenery(this.island, light).map((picture) => ({
      picture,
      frame: this.beat,
      x: 0,
      y: 0,
    }));
    const people: Sprite[] = [];
    this.actors = [];
    for (const [seat, spot] of this.island.spots.entries()) {
      const disciple = this.disciples[seat];
      if (!disciple) break;
      const duty = disciple.pose;
      const act = actOf(
        { duty, seat, aloft: spot.aloft, neighbour: this.neighbourOf(spot) },
        this.beat,
        light,
      );
      const reaction = this.reactions.get(disciple.id);
      const attentive = this.hovered === disciple.id && duty !== "meditate";
      const pose = reaction?.pose ?? (attentive ? "stand" : act.pose);
      const frame = prefersStillness() ? 0 : (reaction?.frame ?? this.beat + seat);
      const [x, y] = [spot.x + act.offset, spot.y];
      const placed = (picture: Picture) => (spot.aloft ? picture : inland(picture));
      const bench = station(duty);

      sprites.push({ picture: placed(spot.aloft ? perch(duty, light) : shadow(light)), frame: 0, x, y });
      if (bench) sprites.push({ picture: placed(bench), frame: pose === duty ? frame : 0, x: spot.x, y });
      people.push({
        picture: placed(person(disciple.look, pose)),
        frame,
        x,
        y,
        flip: act.flip && pose === act.pose,
      });
      if (this.hovered === disciple.id) this.stage.rehearse(placed(person(disciple.look, "petted")));
      this.actors.push({ disciple, x, y });
    }
    if (this.sparkle !== null) {
      const [left, top, width, height] = this.island.hall;
      people.push({ picture: SPARKLES, frame: this.sparkle, x: left + width / 2, y: top + height / 2 });
    }
    this.stage.show([...sprites, ...people]);
  }

  private neighbourOf(spot: Spot): number {
    const other = this.island.spots.find((near, seat) => {
      const free = this.disciples[seat] && this.disciples[seat].pose !== "meditate";
      return near !== spot && !near.aloft && free;
    });
    return other && !spot.aloft ? Math.sign(other.x - spot.x) : 0;
  }
}
