// Decides what the island shows: where each disciple stands, their pose, and any short animation in progress.

import type { Pose } from "../../art/disciple";
import type { Spot } from "../../art/island/island";
import type { Light } from "../../art/island/light";
import type { PetDisciple, PetView } from "../../generated/types";
import type { Picture } from "../drawing/bitmaps";
import { Bursts } from "../drawing/bursts";
import { prefersStillness } from "../drawing/dom";
import type { Effect } from "../drawing/effects";
import { compactGround, type Ground, islandGround } from "../drawing/ground";
import { ECHO_SCALE, echo, inland, perch, person, shadow, station } from "../drawing/pictures";
import type { Sprite, SpriteRenderer } from "../drawing/sprites";
import { actOf, isAbsorbed, lightAt } from "./routine";

/** A disciple or an echo that is on the island, with the position of their feet. */
export interface Actor {
  disciple: PetDisciple;
  x: number;
  y: number;
  scale: number;
  aloft: boolean;
  /** What they are seen doing. */
  pose: Pose;
}

export interface Cast extends Pick<PetView, "realm" | "ornaments" | "disciples" | "echoes"> {
  /** True while the focus timer runs: everyone meditates, whatever their duty, and takes no break. */
  absorbed?: boolean;
}

const REACTION_FRAMES = 12;

export class Director {
  actors: Actor[] = [];
  ground: Ground | undefined;
  private cast: Cast | undefined;
  /** The newest cast. `cast` lags behind it while an effect freezes the island. */
  private latest: Cast | undefined;
  private beat = 0;
  private compact = false;
  private hovered: number | null = null;
  private readonly bursts = new Bursts<Pose | Effect>(() => this.draw());

  constructor(private readonly renderer: Pick<SpriteRenderer, "show" | "preload">) {}

  show(cast: Cast, beat: number, compact: boolean): void {
    this.latest = cast;
    this.beat = beat;
    this.compact = compact;
    this.draw();
  }

  /** The disciple under the pointer looks up from their work. */
  hover(id: number | null): void {
    this.hovered = id;
    this.draw();
  }

  actor(id: number): Actor | undefined {
    return this.actors.find(({ disciple }) => disciple.id === id);
  }

  /** Plays a pose for a moment. Does nothing if the disciple is not on the island. */
  react(id: number, pose: Pose): void {
    if (this.actor(id)) this.bursts.play(`${id}`, pose, REACTION_FRAMES);
  }

  play(effect: Effect): void {
    if (!prefersStillness()) this.bursts.play(effect.name, effect, effect.frames);
  }

  private effects(): { what: Effect; frame: number }[] {
    return this.bursts
      .all()
      .flatMap(({ what, frame }) => (typeof what === "string" ? [] : [{ what, frame }]));
  }

  private draw(): void {
    const effects = this.effects();
    if (!effects.some(({ what, frame }) => frame < (what.freezeFrames ?? 0))) this.cast = this.latest;
    if (!this.cast) return;
    const { realm, ornaments, disciples, echoes } = this.cast;
    const light = lightAt(new Date().getHours());
    const ground = this.compact
      ? compactGround(realm, disciples.length === 0)
      : islandGround(realm, ornaments, light);
    this.ground = ground;
    this.actors = [];
    const scenery: Sprite[] = ground.scenery.map((picture) => ({ picture, frame: this.beat, x: 0, y: 0 }));
    const people: Sprite[] = [];
    for (const [seat, spot] of ground.spots.entries()) {
      const disciple = disciples[seat];
      if (!disciple) break;
      const [figure, ...props] = this.seat(disciple, seat, spot, ground, light);
      scenery.push(...props);
      if (!effects.some(({ what }) => what.drawsDisciple === disciple.id)) people.push(figure);
    }
    for (const [seat, spot] of ground.echoSpots.entries()) {
      const founder = echoes[seat];
      if (founder) people.push(this.seatEcho(founder, seat, spot));
    }
    const over = effects.flatMap(({ what, frame }) => what.sprites(frame, ground.centre));
    this.renderer.show([...scenery, ...people, ...over]);
  }

  /** Places a disciple. Returns their figure's sprite, then those of their footing and workbench. */
  private seat(
    disciple: PetDisciple,
    seat: number,
    spot: Spot,
    ground: Ground,
    light: Light,
  ): [Sprite, ...Sprite[]] {
    const { id, look } = disciple;
    const absorbed = this.cast?.absorbed;
    const duty = absorbed ? "meditate" : disciple.pose;
    const { aloft } = spot;
    const act = actOf(
      { duty, seat, aloft, neighbour: this.neighbourOf(seat, ground.spots) },
      absorbed ? 0 : this.beat,
      light,
    );
    const { pose, frame } = this.poseOf(
      id,
      seat,
      this.hovered === id && !isAbsorbed(duty) ? "stand" : act.pose,
    );
    const [x, y] = [spot.x + act.offset, spot.y];
    const placed = (picture: Picture) => (aloft ? picture : inland(picture));
    const footing = aloft ? perch(duty, light, ground.dyes) : shadow(light, ground.dyes);
    const bench = station(duty);

    if (this.hovered === id) this.renderer.preload(placed(person(look, "petted")));
    this.actors.push({ disciple, x, y, scale: 1, aloft, pose });
    return [
      { picture: placed(person(look, pose)), frame, x, y, flip: act.flip && pose === act.pose },
      { picture: placed(footing), frame: 0, x, y },
      ...(bench ? [{ picture: placed(bench), frame: pose === duty ? frame : 0, x: spot.x, y }] : []),
    ];
  }

  private seatEcho(founder: PetDisciple, seat: number, { x, y }: Spot): Sprite {
    const { pose, frame } = this.poseOf(founder.id, seat, founder.pose);
    if (this.hovered === founder.id) this.renderer.preload(echo(founder.look, "petted"));
    this.actors.push({ disciple: founder, x, y, scale: ECHO_SCALE, aloft: false, pose });
    return { picture: echo(founder.look, pose), frame, x, y };
  }

  private poseOf(id: number, seat: number, usual: Pose): { pose: Pose; frame: number } {
    const reaction = this.bursts.get(`${id}`);
    if (typeof reaction?.what !== "string") return { pose: usual, frame: this.beat + seat };
    return { pose: reaction.what, frame: prefersStillness() ? 0 : reaction.frame };
  }

  /**
   * The side on which a seat's chat partner stands, or 0 for none. Only the first two seats chat, since they
   * are side by side on every island.
   */
  private neighbourOf(seat: number, spots: Spot[]): number {
    const [own, other, partner] = [spots[seat], spots[1 - seat], this.cast?.disciples[1 - seat]];
    return own && other && partner && !isAbsorbed(partner.pose) ? Math.sign(other.x - own.x) : 0;
  }
}
