// A chest, a furnace, a cloud, the tribulation die and a talisman's strokes.

import { CINNABAR, CLOUD, CURL, GOLD, GREEN, INK, IRON, NAVY } from "../../art/palette";
import { upTo } from "../../ui";
import { CLOUD_PATH, CURL_PATH, dyeOf, Ink } from "./ink";

interface Sized {
  size: number;
  className?: string | undefined;
}

export function Cloud({ size, className, dark }: Sized & { dark?: boolean }) {
  return (
    <Ink viewBox="-68 -38 136 52" width={size} className={className} strokeWidth={2}>
      <path d={CLOUD_PATH} fill={dark ? IRON.dark : CLOUD} />
      <path d={CURL_PATH} fill="none" stroke={dark ? IRON.light : CURL} strokeWidth={1.2} />
    </Ink>
  );
}

/** A higher tier has more gems, then wings. */
export function Chest({ tier, open, size, className }: Sized & { tier: number; open?: boolean }) {
  const [fill, shade] = dyeOf(tier);
  const metal = tier ? GOLD.light : IRON.light;
  return (
    <Ink viewBox="-50 -44 100 80" width={size} className={className}>
      {tier > 2 && (
        <path
          d="M-34 20Q-52 14-49-10Q-44 0-34 0H34Q44 0 49-10Q52 14 34 20Z"
          fill={tier > 3 ? GOLD.light : CLOUD}
        />
      )}
      {open && <path d="M-35-2L-39-30Q-39-40-28-40H28Q39-40 39-30L35-2Z" fill={shade} />}
      {open && (
        <path d="M-31 0Q-28-14-16-10Q-8-22 2-13Q14-20 19-9Q30-12 31 0Z" fill={GOLD.light} strokeWidth={1.6} />
      )}
      <rect x={-35} y={-2} width={70} height={35} rx={4} fill={fill} />
      <path d="M-35 25H26V-2H35V29Q35 33 31 33H-31Q-35 33-35 29Z" fill={shade} stroke="none" />
      <path d="M-27-2h8v35h-8ZM19-2h8v35h-8Z" fill={metal} strokeWidth={1.6} />
      {!open && (
        <>
          <path d="M-38 0V-10Q-38-29-18-29H18Q38-29 38-10V0Z" fill={fill} />
          <path d="M24-28Q38-25 38-10V0H-38V-5H30Q32-20 24-28Z" fill={shade} stroke="none" />
          <path d="M-27 0V-27L-19-29V0ZM27 0V-27L19-29V0Z" fill={metal} strokeWidth={1.6} />
        </>
      )}
      <path
        d="M0-7Q7-10 9-3Q15 2 9 8Q6 14 0 15Q-6 14-9 8Q-15 2-9-3Q-7-10 0-7Z"
        fill={metal}
        strokeWidth={1.6}
      />
      <path d="M0 1V7" strokeWidth={3} />
      {upTo(tier).map((gem) => (
        <circle
          key={gem}
          cx={gem * 8 - (tier - 1) * 4}
          cy={21}
          r={2.6}
          fill={CINNABAR.light}
          strokeWidth={1.4}
        />
      ))}
    </Ink>
  );
}

export function Furnace({ iron, lit, size, className }: Sized & { iron: boolean; lit: boolean }) {
  const [fill, shade] = iron ? [IRON.light, IRON.dark] : [GOLD.light, GOLD.dark];
  return (
    <Ink viewBox="-52 -54 104 108" width={size} className={className}>
      {lit && <path d="M-24 50Q-34 36-20 26H20Q34 36 24 50Z" fill={CINNABAR.light} />}
      {lit && (
        <path d="M-13 50Q-18 42-9 36L-4 42L2 33L7 42L11 38Q17 44 12 50Z" fill={GOLD.light} stroke="none" />
      )}
      <path d="M-30 20Q-30 40-40 50H-26Q-18 38-16 26ZM30 20Q30 40 40 50H26Q18 38 16 26Z" fill={shade} />
      <path d="M-32 6Q-50 4-49-26H-41Q-42-6-32-4ZM32 6Q50 4 49-26H41Q42-6 32-4Z" fill={shade} />
      <path d="M-30-14Q-48 32 0 34Q48 32 30-14Z" fill={fill} />
      <path d="M22-14H30Q48 32 0 34Q-18 34-26 27Q34 32 22-14Z" fill={shade} stroke="none" />
      <path d="M-28-18Q-24-38 0-39Q24-38 28-18Z" fill={iron ? NAVY : GREEN.pine} />
      <circle cy={-44} r={6} fill={CINNABAR.light} />
      <rect x={-35} y={-20} width={70} height={9} rx={4.5} fill={GOLD.light} />
      <circle cy={10} r={13} fill={lit ? CINNABAR.light : INK} stroke={CINNABAR.dark} strokeWidth={5} />
      {lit && <path d="M0 0Q10 10 5 17Q0 21-5 17Q-9 12-3 7Q0 6 0 0Z" fill={GOLD.light} stroke="none" />}
    </Ink>
  );
}

const PIPS = [[], [4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const BOLT = "M4-20L-12 3H-2L-5 20L12-5H2Z";

/** With no face it shows a bolt, so a tumbling die never hints at a number. */
export function ThunderDie({ face, size, className }: Sized & { face: number }) {
  return (
    <Ink viewBox="-32 -32 64 64" width={size} className={className}>
      <rect x={-29} y={-29} width={58} height={58} rx={12} fill={dyeOf(3)[1]} />
      <rect x={-29} y={-29} width={55} height={53} rx={12} fill={CLOUD} stroke="none" />
      {face === 0 && <path d={BOLT} transform="translate(-1 -2)" fill={GOLD.light} />}
      {PIPS[face]?.map((pip) => (
        <circle
          key={pip}
          cx={(pip % 3) * 14 - 15.5}
          cy={Math.floor(pip / 3) * 14 - 16.5}
          r={5}
          fill={face === 1 || face === 4 ? CINNABAR.dark : NAVY}
          stroke="none"
        />
      ))}
    </Ink>
  );
}

const HEADS = [
  "M-9-19l3 4 3-4M3-19l3 4 3-4M-3-23l3 4 3-4",
  "M-11-15Q0-27 11-15M0-23v8",
  "M-11-17h22M-6-22v9M6-22v9",
];
const BODIES = [
  "M-8-9H8L-8-3H8L-8 3H8",
  "M0-10a7 7 0 1 0 .1 0M-12-3h24",
  "M0-11L9-3L0 5L-9-3ZM0-4v2",
  "M-7-9Q12-12 7-2Q0 6-5-1Q-4-6 2-4",
  "M-8-9h16v12h-16ZM0-12v18",
];
const TAILS = [
  "M0 6v17M-9 11Q0 17 9 11",
  "M-7 8Q-4 18-11 22M7 8Q4 18 11 22M0 8v10",
  "M-8 9H7Q-10 16 0 17Q9 18-2 23",
];

/** Each talisman has its own strokes, picked by its id. */
export function Sigil({ id, size }: Sized & { id: string }) {
  const seed = [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 7);
  const strokes = `${HEADS[seed % 3]}${BODIES[seed % 5]}${TAILS[(seed >> 2) % 3]}`;
  return (
    <Ink viewBox="-18 -28 36 56" height={size} strokeWidth={1.6}>
      <rect x={-16} y={-27} width={32} height={54} rx={2} fill={GOLD.pale} />
      <path d={strokes} fill="none" stroke={CINNABAR.dark} strokeWidth={2} />
    </Ink>
  );
}
