// The island as the player has arranged it. Each decoration is a button that is dragged, or moved by keys.

import { type CSSProperties, type KeyboardEvent, type PointerEvent, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { discipleSvg } from "../art/disciple";
import { type Box, layers, svg } from "../art/draw";
import { ISLAND_BOX } from "../art/island";
import {
  builtParts,
  decorationDrawing,
  decorationKey,
  decorationPart,
  packLand,
} from "../art/keepsakes/home";
import { useText } from "../bridge/react";
import type { Figure, HomeDecoration, IslandView } from "../generated/types";
import { IslandArt } from "../realms/IslandArt";
import { Art, runCommand } from "../ui";
import { figureBox } from "./picture";
import { type Point, placeInLine, within } from "./placing";
import styles from "./Scene.module.css";
import { useLoaded, useOutfit } from "./useLoaded";

const [LEFT, TOP, WIDTH, HEIGHT] = ISLAND_BOX;
const STEP = 4;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -STEP, y: 0 },
  ArrowRight: { x: STEP, y: 0 },
  ArrowUp: { x: 0, y: -STEP },
  ArrowDown: { x: 0, y: STEP },
};

function laidOut([left, top, width, height]: Box, depth: number): CSSProperties {
  return {
    left: `${(100 * (left - LEFT)) / WIDTH}%`,
    top: `${(100 * (top - TOP)) / HEIGHT}%`,
    width: `${(100 * width) / WIDTH}%`,
    height: `${(100 * height) / HEIGHT}%`,
    zIndex: depth,
  };
}

export function place({ id, x, y, flipped, art }: HomeDecoration, fromPack = art !== null) {
  const where = { x, y, flipped };
  return runCommand(
    fromPack
      ? { type: "place_from_pack", ref: id, ...where }
      : { type: "place_decoration", keepsake: id, ...where },
  );
}

export function putAway({ id, art }: HomeDecoration) {
  return runCommand(art ? { type: "store_from_pack", ref: id } : { type: "store_decoration", keepsake: id });
}

interface Props {
  view: IslandView;
  nameOf: (keepsake: string) => string;
  picked: string | null;
  onPick: (keepsake: string) => void;
}

export function Scene({ view, nameOf, picked, onPick }: Props) {
  const { home, companions } = view;
  const pictures = JSON.stringify(home.island);
  const land = useLoaded(pictures, () => packLand(home));
  const built = useLoaded(`${home.realm} ${home.halls} ${pictures} ${home.name}`, () => builtParts(home));
  // In a fixed order: moving an element in the page would take the focus and the pointer from it.
  const decorations = home.decorations.toSorted((one, other) => one.id.localeCompare(other.id));
  return (
    <div className={styles.room}>
      <div className={styles.scene} data-testid="scene">
        {home.island && land !== null ? (
          <Art svg={svg(ISLAND_BOX, land?.draw("day") ?? "")} className={styles.layer} />
        ) : (
          <IslandArt realm={home.realm} ornaments={view.ornaments} sky={home.sky} className={styles.layer} />
        )}
        <Art
          svg={svg(ISLAND_BOX, layers(...(built ?? []).map((part) => part.drawing)))}
          className={styles.layer}
        />
        {companions.map((companion, index) => (
          <Companion key={companion.id} companion={companion} at={placeInLine(index, companions.length)} />
        ))}
        {decorations.map((each) => (
          <Decoration
            key={each.id}
            view={view}
            placed={each}
            name={nameOf(each.id)}
            picked={picked === each.id}
            onPick={() => onPick(each.id)}
          />
        ))}
      </div>
    </div>
  );
}

function Companion({ companion, at }: { companion: Figure; at: Point }) {
  useOutfit(companion.look);
  return (
    <span className={styles.figure} style={laidOut(figureBox(at), at.y)}>
      <Art svg={discipleSvg(companion.look, "stand")} className={styles.layer} />
    </span>
  );
}

interface DecorationProps {
  view: IslandView;
  placed: HomeDecoration;
  name: string;
  picked: boolean;
  onPick: () => void;
}

function Decoration({ view, placed, name, picked, onPick }: DecorationProps) {
  const t = useText();
  const drawing = useLoaded(decorationKey(placed), () => decorationDrawing(placed));
  /** Where it is being moved to. The game hears of it when the button or the key is let go. */
  const [moving, setMoving] = useState<Point | null>(null);
  const grip = useRef<{ pointer: Point; foot: Point; unit: number } | null>(null);
  const shown = { ...placed, ...moving };
  const part = decorationPart(view.home, shown, drawing ?? "");

  const take = (event: PointerEvent<HTMLButtonElement>) => {
    if (event.button !== 0) return;
    const unit = event.currentTarget.getBoundingClientRect().width / part.box[2];
    grip.current = { pointer: { x: event.clientX, y: event.clientY }, foot: shown, unit };
    event.currentTarget.setPointerCapture(event.pointerId);
    onPick();
  };
  const drag = (event: PointerEvent) => {
    if (!grip.current) return;
    const { pointer, foot, unit } = grip.current;
    const [x, y] = [foot.x + (event.clientX - pointer.x) / unit, foot.y + (event.clientY - pointer.y) / unit];
    // At once, or a quick release would set it down where it was a move ago.
    flushSync(() => setMoving(within(view.bounds, { x, y })));
  };
  const setDown = async () => {
    grip.current = null;
    if (!moving) return;
    await place(shown);
    setMoving((latest) => (latest === moving ? null : latest));
  };
  const press = (event: KeyboardEvent) => {
    const step = ARROWS[event.key];
    if (step) setMoving(within(view.bounds, { x: shown.x + step.x, y: shown.y + step.y }));
    else if (event.key === "Delete" || event.key === "Backspace") void putAway(placed);
    else return;
    event.preventDefault();
  };
  return (
    <button
      type="button"
      data-decoration={placed.id}
      aria-label={t("island_screen.movable", { name })}
      aria-pressed={picked}
      className={styles.decoration}
      style={laidOut(part.box, part.depth)}
      onClick={onPick}
      onPointerDown={take}
      onPointerMove={drag}
      onLostPointerCapture={setDown}
      onKeyDown={press}
      onKeyUp={setDown}
      onBlur={setDown}
    >
      <Art svg={svg(part.box, part.drawing)} className={styles.layer} />
    </button>
  );
}
