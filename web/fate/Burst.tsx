// The light behind a lucky result.

import { upTo, vars } from "../ui";
import styles from "./Burst.module.css";

/** Rays and sparks from the middle of its parent, once. `power` runs from 0 to 5. */
export function Burst({ power, size = 300 }: { power: number; size?: number }) {
  const rays = 6 + 3 * power;
  const sparks = 5 + 6 * power;
  return (
    <span className={styles.burst} style={vars({ size: `${size}px`, power })} aria-hidden="true">
      {power > 0 && (
        <svg viewBox="-50 -50 100 100" aria-hidden="true">
          {upTo(rays).map((ray) => (
            <path
              key={ray}
              d={ray % 2 ? "M0 0L-2-38H2Z" : "M0 0L-4-50H4Z"}
              transform={`rotate(${(ray * 360) / rays})`}
            />
          ))}
        </svg>
      )}
      {upTo(sparks).map((spark) => (
        <i key={spark} style={vars({ turn: `${spark * 137.5}deg`, reach: 0.25 + ((spark * 7) % 10) / 30 })} />
      ))}
    </span>
  );
}

export const powerOf = (rarity: number) => [0, 1, 3, 5][rarity] ?? 0;
