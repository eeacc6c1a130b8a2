// Hands the shell the clips of each companion who is out on the desktop. The shell decides where they go.

import { lookKey, type Pose } from "../../art/disciple";
import { FIGURE_BOX, GRIP, WALK_STEP } from "../../art/figure/poses";
import { shell } from "../../bridge";
import type { Costume, PetDisciple } from "../../generated/types";
import type { Clips } from "../drawing/clips";
import { person, stilled } from "../drawing/pictures";
import type { Picture } from "../drawing/sheet";

/** While the player is focusing, a roamer meditates and keeps still. */
export type Mood = "lively" | "still" | "absorbed";

type Wardrobe = Pick<Clips, "pin" | "unpin">;

const [LEFT, TOP, WIDTH, HEIGHT] = FIGURE_BOX;
const REACH: Costume["reach"] = [Math.max(-LEFT, LEFT + WIDTH), -TOP, TOP + HEIGHT];

export class Roaming {
  /** What each roamer's last costume was made from. */
  private readonly dressed = new Map<number, string>();

  constructor(private readonly clips: Wardrobe) {}

  /** `out` may name someone who is no companion of this sect, as after an import. */
  follow(out: readonly number[], disciples: readonly PetDisciple[], mood: Mood): void {
    for (const id of this.dressed.keys()) if (!out.includes(id)) this.dressed.delete(id);
    for (const id of out) {
      const who = disciples.find((each) => each.id === id && each.companion);
      const key = who ? [lookKey(who.look), who.motions, mood, devicePixelRatio].join() : "";
      if (this.dressed.get(id) === key) continue;
      const leaving = !this.dressed.has(id);
      this.dressed.set(id, key);
      if (who) void this.dress(who, mood, key, leaving);
      else shell({ type: "call_home", disciple: id });
    }
  }

  /** One who is `leaving` gets a few clips first, so as to appear without waiting for the rest to be drawn. */
  private async dress(who: PetDisciple, mood: Mood, key: string, leaving: boolean): Promise<void> {
    const resting = mood === "absorbed" ? "meditate" : "stand";
    const only = (poses: Pose[]) => (pose: Pose) => person(who.look, poses.includes(pose) ? pose : resting);
    if (mood !== "lively") return this.send(who, key, true, (pose) => stilled(only(["dangle"])(pose)));
    if (leaving) await this.send(who, key, false, only(["dangle", "fly"]));
    await this.send(who, key, false, (pose) => person(who.look, pose));
  }

  private async send(who: PetDisciple, key: string, still: boolean, draw: (pose: Pose) => Picture) {
    const pinned: Picture[] = [];
    const clip = (pose: Pose) => {
      const picture = draw(pose);
      pinned.push(picture);
      return this.clips.pin(picture);
    };
    const pastimes: Pose[] = [`idle_${who.temperament}`, "stretch", ...who.motions];
    const costume: Costume = {
      stand: await clip("stand"),
      sit: await clip("sit_edge"),
      walk: await clip("walk"),
      fly: await clip("fly"),
      dangle: await clip("dangle"),
      land: await clip("land"),
      startled: await clip("startled"),
      wave: await clip("wave"),
      pastimes: await Promise.all(pastimes.map(clip)),
      step: WALK_STEP,
      grip: GRIP,
      reach: REACH,
      still,
    };
    if (this.dressed.get(who.id) === key) shell({ type: "dress_roamer", disciple: who.id, costume });
    for (const picture of pinned) this.clips.unpin(picture);
  }
}
