// Decides what the island shows. The shell plays whatever lasts, so this wakes only when something changes.

import type { Pose } from "../../art/disciple";
import { GRIP, gazeFrame, POSES } from "../../art/figure/poses";
import type { Light } from "../../art/island/light";
import { TICK_MS } from "../../art/loop";
import type { PetDisciple, PetView } from "../../generated/types";
import { Bursts } from "../drawing/bursts";
import { prefersStillness } from "../drawing/dom";
import type { Effect, Point } from "../drawing/effects";
import { compactGround, type Ground, islandGround, type Place } from "../drawing/ground";
import { awaitsPacks } from "../drawing/home";
import { outlying, stilled } from "../drawing/pictures";
import type { Sprite, SpriteRenderer } from "../drawing/sprites";
import { type Actor, figureOf, figureSprite, type Part, props, tokenOf } from "./actors";
import { type Cue, Errand, reached } from "./cues";
import { isAbsorbed, lightAt, usualPose } from "./routine";
import { type Player, SCENE_MS, type Scene, sceneFor } from "./scenes";

export interface Cast extends Pick<PetView, "realm" | "ornaments" | "disciples"> {
  home?: PetView["home"];
  /** True while the focus timer runs: everyone meditates, whatever their duty, and takes no break. */
  absorbed?: boolean;
  /** True while everyone should keep to their place, as when the guide points at one. */
  settled?: boolean;
  /** The ids of those who are out on the desktop. Their places wait for them. */
  out?: number[];
}

export interface Form {
  compact: boolean;
  /** True if nothing moves but in answer to the player. */
  still: boolean;
}

export interface Listener {
  /** The actors have moved or changed. */
  onChange(): void;
  /** A moment in a scene when a word would suit. `pair` are talking. */
  onLull(pair: [number, number] | null): void;
}

/** Gives the sprites of whoever else is on the island. It is asked at every drawing, and never in the compact form. */
export type Extra = (ground: Ground, light: Light) => Sprite[];

const REACTION_MS = 1400;
export const FIRST_SCENE_MS = 20_000;
/** A scene is planned this long before it begins, which gives its clips time to be drawn. */
const LEAD_MS = 1500;
/** Eyes follow a pointer that is this near, until it has rested this long. */
const WATCHED = { within: 105, forMs: 3000 };
const EYE_HEIGHT = 32;
const SEATED: Pose[] = ["read", "meditate", "tea", "play_go", "doze"];

export class Director {
  actors: Actor[] = [];
  ground: Ground | undefined;
  private cast: Cast | undefined;
  /** The newest cast. `cast` lags behind it while an effect freezes the island. */
  private latest: Cast | undefined;
  private form: Form = { compact: false, still: true };
  /** Most views change nothing on the island, and are passed over by this. */
  private signature = "";
  private light: Light = "day";
  /** Who is on which ground. When it changes, any scene is cut short. */
  private lineUp = "";
  /** The index of each seat's place, where two have changed places. */
  private seating: number[] = [];
  /** It starts from the date, so that each launch does not open with the same scenes. */
  private sceneNumber = Math.floor(Date.now() / SCENE_MS);
  private nextScene = performance.now() + FIRST_SCENE_MS;
  private scene: Scene | undefined;
  private lull: Scene["lull"] | undefined;
  private readonly errands = new Map<number, Cue[]>();
  private readonly reactions = new Map<number, Pick<Cue, "pose" | "since" | "until">>();
  private pointer: (Point & { until: number }) | undefined;
  private held: { id: number; place: Place; since: number } | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly extras: Extra[] = [];
  private readonly bursts = new Bursts<Effect>(() => this.draw());

  constructor(
    private readonly renderer: Pick<SpriteRenderer, "show" | "preload">,
    private readonly listener: Listener,
  ) {}

  show(cast: Cast, form: Form): void {
    const { realm, ornaments, disciples, absorbed, settled, out } = cast;
    const signature = JSON.stringify([
      realm,
      ornaments,
      cast.home?.sky,
      disciples,
      absorbed,
      settled,
      out,
      form,
    ]);
    this.latest = cast;
    this.form = form;
    if (signature !== this.signature || this.light !== lightAt(new Date().getHours())) this.draw();
    this.signature = signature;
  }

  /** Call `draw` when what it gives has changed. */
  addExtra(extra: Extra): void {
    this.extras.push(extra);
  }

  actor(id: number): Actor | undefined {
    return this.actors.find(({ disciple }) => disciple.id === id);
  }

  /** Those near the pointer look up from what they are doing, and follow it with their eyes. */
  watch(point: Point): void {
    this.pointer = { ...point, until: performance.now() + WATCHED.forMs };
    this.draw();
  }

  /** Starts drawing a pose that is likely to be asked for. */
  expect(id: number, pose: Pose): void {
    const actor = this.actor(id);
    if (actor && !prefersStillness()) this.renderer.preload(figureOf(actor.disciple, pose, actor));
  }

  /** Plays a pose through once or, if it loops, for `ms`. Does nothing if the disciple is not on the island. */
  react(id: number, pose: Pose, ms = REACTION_MS): void {
    if (!this.actor(id)) return;
    const [now, { once, order }, last] = [performance.now(), POSES[pose], this.reactions.get(id)];
    const since = !once && last?.pose === pose ? last.since : now;
    this.reactions.set(id, {
      pose,
      since,
      until: now + (once ? (order.length + 2) * TICK_MS : ms),
    });
    this.draw();
  }

  /** The disciple dangles from `grip` until `release`. */
  hold(id: number, grip: Point): void {
    const place = { x: grip.x, y: grip.y + GRIP, aloft: true, scale: 1 };
    this.held = { id, place, since: this.held?.since ?? performance.now() };
    this.errands.delete(id);
    this.reactions.delete(id);
    this.draw();
  }

  /** Whoever dangles flies home from where they were let go. Returns how long that takes. */
  release(): number {
    const { held } = this;
    const home = this.players().find(({ disciple }) => disciple.id === held?.id)?.home;
    this.held = undefined;
    if (held && home && !this.form.still) {
      const landing = POSES.land.order.length * TICK_MS;
      this.errands.set(
        held.id,
        new Errand(held.place, performance.now()).go(home, 2).play("land", landing).cues,
      );
    }
    this.draw();
    const landed = held && this.errands.get(held.id)?.at(-1)?.since;
    return landed ? landed - performance.now() : 0;
  }

  play(effect: Effect): void {
    if (!prefersStillness()) this.bursts.play(effect.name, effect, effect.frames);
  }

  /** Call it when the pictures change though the cast does not, as with the screen's scaling. */
  draw(): void {
    const effects = this.bursts.all();
    if (!effects.some(({ what, frame }) => frame < (what.freezeFrames ?? 0))) this.cast = this.latest;
    if (!this.cast || awaitsPacks()) return;
    const now = performance.now();
    const light = lightAt(new Date().getHours());
    const ground = this.form.compact ? compactGround(this.cast.realm) : islandGround(this.cast, light);
    [this.ground, this.light] = [ground, light];
    this.keepTime(now);

    const parts = this.players().map((player, seat) => this.partOf(player, seat, now));
    this.actors = parts.map(({ disciple, cue }) => {
      const { aloft, scale } = cue.place;
      return { disciple, ...reached(cue, now), scale, aloft, pose: cue.pose, flip: cue.flip };
    });
    const hosting = ({ disciple }: Part) => this.scene?.host === disciple.id && this.errands.has(disciple.id);
    const people = parts
      .filter(({ disciple }) => !effects.some(({ what }) => what.drawsDisciple === disciple.id))
      .map((part) => this.calmed(figureSprite(part), this.isTouched(part.disciple)));
    const standing = [
      ...ground.fixtures,
      ...parts.flatMap((part) => props(part, light, ground.dyes, hosting(part))),
      ...(this.form.compact ? [] : this.extras)
        .flatMap((extra) => extra(ground, light))
        .map((sprite) => this.calmed(sprite, false)),
      ...people,
    ].map((sprite) => (ground.fromPack ? { ...sprite, picture: outlying(sprite.picture) } : sprite));
    this.renderer.show([
      ...ground.scenery.map((picture) => this.calmed({ picture, x: 0, y: 0 }, false)),
      ...standing.sort((one, other) => (one.depth ?? one.y) - (other.depth ?? other.y)),
      ...(this.cast.absorbed ? [] : parts.flatMap(tokenOf)),
      ...effects.flatMap(({ what, frame }) => what.sprites(frame, ground.centre)),
    ]);
    this.listener.onChange();
    this.tellOfLull(now);
    this.sleep(now);
  }

  /** A still pet shows only first frames, though in quiet mode a touch still gets its answer. */
  private calmed(sprite: Sprite, touched: boolean): Sprite {
    const moves = !this.form.still || (touched && !prefersStillness());
    return moves ? sprite : { ...sprite, picture: stilled(sprite.picture) };
  }

  private isTouched({ id }: PetDisciple): boolean {
    return this.reactions.has(id) || this.held?.id === id;
  }

  private players(): Player[] {
    const { disciples = [], out = [] } = this.cast ?? {};
    const atHome = ({ id }: PetDisciple) => !out.includes(id);
    return (this.form.compact ? disciples.filter(atHome) : disciples).flatMap((disciple, seat) => {
      const home = this.ground?.places[this.seating[seat] ?? seat];
      return home && atHome(disciple) ? [{ disciple, home }] : [];
    });
  }

  private get resting(): boolean {
    return this.form.still || Boolean(this.cast?.absorbed);
  }

  /** Forgets whatever is over, and begins the next scene when it is due. */
  private keepTime(now: number): void {
    const ids = this.cast?.disciples.map(({ id }) => id);
    const lineUp = [this.ground?.name, ids, this.cast?.out, this.resting].join(" ");
    if (lineUp !== this.lineUp) {
      this.errands.clear();
      [this.seating, this.scene, this.lull, this.lineUp] = [[], undefined, undefined, lineUp];
    }
    this.swapIfDue(now);
    for (const [id, { until }] of this.reactions) if (until <= now) this.reactions.delete(id);
    for (const [id, cues] of this.errands)
      if (cues.every(({ until }) => until <= now)) this.errands.delete(id);
    if (this.pointer && this.pointer.until <= now) this.pointer = undefined;
    if (this.resting || now < this.nextScene) return;
    this.nextScene = now + SCENE_MS;
    if (!this.pointer && !this.held && !this.cast?.settled) this.beginScene(now);
  }

  private beginScene(now: number): void {
    const everyone = this.players();
    const players = everyone.filter(
      ({ disciple }) => !isAbsorbed(disciple) && !this.errands.has(disciple.id),
    );
    this.scene = sceneFor({
      players,
      everyone,
      number: ++this.sceneNumber,
      light: this.light,
      start: now + LEAD_MS,
    });
    this.lull = this.scene?.lull ?? { at: now, pair: null };
    for (const { disciple } of players) {
      const cues = this.scene?.errands.get(disciple.id) ?? [];
      if (cues.length) this.errands.set(disciple.id, cues);
      for (const { pose, place } of cues) this.renderer.preload(figureOf(disciple, pose, place));
    }
  }

  /** Two who change places do so as they set off, so that each place keeps its workbench until then. */
  private swapIfDue(now: number): void {
    const swapped = this.scene?.swapped;
    const first = swapped && this.errands.get(swapped[0])?.[0];
    if (!this.scene || !swapped || !first || first.since > now) return;
    const [one = 0, other = 0] = swapped.map((id) =>
      this.cast?.disciples.findIndex((each) => each.id === id),
    );
    [this.seating[one], this.seating[other]] = [this.seating[other] ?? other, this.seating[one] ?? one];
    this.scene = { errands: this.scene.errands, lull: this.scene.lull };
  }

  private partOf({ disciple, home }: Player, seat: number, now: number): Part {
    const duty = this.cast?.absorbed ? "meditate" : usualPose(disciple, this.sceneNumber);
    // Each seat is a few ticks behind the last, so that they do not all move as one.
    const usual = {
      pose: duty,
      place: home,
      since: 7 * seat * TICK_MS,
      until: Infinity,
      flip: false,
      path: [],
    };
    const errand = this.errands.get(disciple.id)?.find(({ since, until }) => since <= now && now < until);
    const part: Part = { disciple, home, duty, cue: errand ?? usual, working: !errand };
    const instead = (change: Partial<Cue>): Part => ({
      ...part,
      cue: { ...part.cue, ...change },
      working: false,
    });

    if (this.held?.id === disciple.id)
      return instead({ pose: "dangle", place: this.held.place, since: this.held.since });
    const reaction = this.reactions.get(disciple.id);
    if (reaction) {
      // A traveller goes on their way meanwhile, from where they were when it began.
      const place = { ...part.cue.place, ...reached(part.cue, reaction.since) };
      const path = part.cue.path.filter(({ at }) => at > reaction.since);
      return instead({ ...reaction, ...(errand && { place, path }) });
    }
    if (!this.pointer || this.resting || errand || duty === "set_out") return part;
    const [right, down] = [this.pointer.x - home.x, this.pointer.y - (home.y - EYE_HEIGHT * home.scale)];
    if (Math.hypot(right, down) > WATCHED.within) return part;
    const pose = SEATED.includes(duty) ? "watch_seated" : "watch";
    return { ...instead({ pose }), frame: gazeFrame(right, down) };
  }

  private tellOfLull(now: number): void {
    const { lull } = this;
    if (!lull || now < lull.at) return;
    this.lull = undefined;
    this.listener.onLull(lull.pair);
  }

  /** Sleeps until the next thing changes. A still pet that nobody touches has no timer at all. */
  private sleep(now: number): void {
    const cues = [...this.errands.values()].flat();
    const changes = [
      ...cues.flatMap(({ since, until }) => [since, until]),
      ...[...this.reactions.values()].map(({ until }) => until),
      this.pointer?.until ?? 0,
      this.resting ? 0 : this.nextScene,
    ].filter((time) => time > now);
    clearTimeout(this.timer);
    if (changes.length) this.timer = setTimeout(() => this.draw(), Math.ceil(Math.min(...changes) - now));
  }
}
