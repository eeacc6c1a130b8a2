// The whole sky: the four symbols round the pole star, and the twenty-eight mansions round them.

import type { ReactNode } from "react";
import { useText } from "../bridge/react";
import type { MansionView, StarsView, SymbolView } from "../generated/types";
import { Tooltip, upTo, vars } from "../ui";
import { Figure } from "./Figure";
import { ROOTS } from "./roots";
import styles from "./Sky.module.css";
import { symbolArt } from "./symbols";

const RADIUS = 250;
const MANSION_DEGREES = 360 / 28;
const SYMBOL_RING = 78;
const GOLDEN_ANGLE = 137.508;

function polar(degrees: number, radius: number) {
  const angle = (degrees * Math.PI) / 180;
  return { x: Math.cos(angle) * radius, y: Math.sin(angle) * radius };
}

/** Far stars, as dots to be stroked. More of them come out as the chart fills. */
const farStars = (from: number, count: number) =>
  upTo(count)
    .map((n) =>
      polar(
        (from + n) * GOLDEN_ANGLE,
        240 * Math.sqrt((Math.sin((from + n) * 12.9898) * 43758.5 + 43759) % 1),
      ),
    )
    .map(({ x, y }) => `M${x.toFixed(1)} ${y.toFixed(1)}h.1`)
    .join("");

/** Neighbours stand on an outer and an inner ring in turn. */
function placeOf(symbol: string, index: number) {
  const { bearing } = symbolArt(symbol);
  const degrees = bearing + (index - 3) * MANSION_DEGREES;
  const isOuter = (index + bearing / 90) % 2 === 0;
  return { ...polar(degrees, isOuter ? 205 : 156), turn: degrees + 90, scale: isOuter ? 0.7 : 0.6 };
}

export function Sky({ view }: { view: StarsView }) {
  const t = useText();
  const lit = view.symbols.reduce((sum, { finished }) => sum + finished, 0);
  return (
    <section className={styles.sky} aria-label={t("stars.sky")}>
      <svg viewBox={`${-RADIUS} ${-RADIUS} ${2 * RADIUS} ${2 * RADIUS}`} aria-hidden="true">
        <defs>
          {ROOTS.map((root) => (
            <Glow key={root} id={`glow-${root}`} colour={`var(--element-${root})`} />
          ))}
          <Glow id="glow-milk" colour="#c9d4ff" />
          {view.symbols.map(({ id }) => (
            <Glow key={id} id={`glow-${id}`} colour={symbolArt(id).colour} />
          ))}
        </defs>
        <g fill="url(#glow-milk)" opacity={0.1 + lit / 160} transform="rotate(-38)">
          <ellipse cx={-90} cy={14} rx={156} ry={62} />
          <ellipse cx={90} cy={-14} rx={156} ry={52} />
        </g>
        <path className={styles.far} d={farStars(0, 90 + lit * 12)} strokeWidth={1} />
        <path className={styles.far} d={farStars(500, 12 + lit * 2)} strokeWidth={2} />
        <g className={styles.rings}>
          <circle r={124} />
          <circle r={238} />
          <circle r={243} strokeWidth={6} pathLength={112} strokeDasharray="0.1 0.9" />
          <path d="M30 30L168 168M-30 30L-168 168M30-30L168-168M-30-30L-168-168" strokeDasharray="2 6" />
        </g>
        <circle r={22} fill="url(#glow-earth)" />
        <path className={styles.star} d="M0-13Q1.5-1.5 13 0Q1.5 1.5 0 13Q-1.5 1.5-13 0Q-1.5-1.5 0-13Z" />
        {view.symbols.map((symbol) => (
          <Quarter key={symbol.id} symbol={symbol} moon={view.moon} />
        ))}
      </svg>
      {view.symbols.map((symbol) => (
        <Spots key={symbol.id} symbol={symbol} />
      ))}
    </section>
  );
}

function Glow({ id, colour }: { id: string; colour: string }) {
  return (
    <radialGradient id={id}>
      <stop style={{ stopColor: colour }} />
      <stop offset={1} stopOpacity={0} style={{ stopColor: colour }} />
    </radialGradient>
  );
}

function Quarter({ symbol, moon }: { symbol: SymbolView; moon: string | null }) {
  const { bearing, colour, body, strokes } = symbolArt(symbol.id);
  const share = symbol.finished / symbol.mansions.length;
  const { x, y } = polar(bearing, SYMBOL_RING);
  return (
    <g opacity={symbol.is_open ? 1 : 0.35}>
      <circle
        {...centre(polar(bearing, 130))}
        r={115}
        fill={`url(#glow-${symbol.id})`}
        opacity={share * 0.2}
      />
      <g
        className={styles.symbol}
        transform={`translate(${x} ${y}) scale(0.9)`}
        stroke={colour}
        opacity={0.35 + share * 0.65}
      >
        <path d={body} fill={colour} fillOpacity={share === 1 ? 0.4 : share * 0.2} />
        <path d={strokes} fill="none" />
      </g>
      {symbol.mansions.map((mansion, index) => {
        const { x, y, turn, scale } = placeOf(symbol.id, index);
        return (
          <g
            key={mansion.id}
            transform={`translate(${x} ${y}) rotate(${turn}) scale(${scale}) translate(-50 -30)`}
          >
            {mansion.is_open && (
              <rect className={styles.open} x={-4} y={-4} width={108} height={68} rx={26} />
            )}
            <Figure mansion={mansion} />
            {mansion.id === moon && (
              <path className={styles.moon} d="M108-16A15 15 0 1 0 120 8A13 13 0 0 1 108-16Z" />
            )}
          </g>
        );
      })}
    </g>
  );
}

const centre = ({ x, y }: { x: number; y: number }) => ({ cx: x, cy: y });

/** What can be pointed at in a quarter: its symbol, and each mansion that is lit. */
function Spots({ symbol }: { symbol: SymbolView }) {
  const t = useText();
  const isWhole = symbol.finished === symbol.mansions.length;
  const boon = t(isWhole ? "stars.for_ever" : "stars.when_whole", { boon: symbol.boon });
  return (
    <>
      <Spot name={symbol.name} {...polar(symbolArt(symbol.id).bearing, SYMBOL_RING)}>
        <p>{symbol.is_open ? boon : t("stars.clouded")}</p>
      </Spot>
      {symbol.mansions.map(
        (mansion, index) =>
          mansion.finished && (
            <Spot key={mansion.id} name={mansion.name} {...placeOf(symbol.id, index)}>
              <Story mansion={mansion} />
            </Spot>
          ),
      )}
    </>
  );
}

function Spot({ name, x, y, children }: { name: string; x: number; y: number; children: ReactNode }) {
  const tip = (
    <>
      <b>{name}</b>
      {children}
    </>
  );
  return (
    <Tooltip tip={tip}>
      <span
        role="img"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must reach its tooltip
        tabIndex={0}
        aria-label={name}
        className={styles.spot}
        style={vars({ x: x / RADIUS, y: y / RADIUS })}
      />
    </Tooltip>
  );
}

function Story({ mansion }: { mansion: MansionView }) {
  const t = useText();
  return (
    <>
      <p>{mansion.lore}</p>
      <p>{t("stars.light", { light: mansion.light })}</p>
      <p>{t("stars.for_ever", { boon: mansion.boon })}</p>
      {mansion.stars.map(({ x, y, keeper }) => (
        <p key={`${x} ${y}`}>{keeper}</p>
      ))}
    </>
  );
}
