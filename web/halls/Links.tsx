// The cords between neighbouring halls. Those of the picked hall are lit, and carry their kinds and factor.

import { MAP_SIZE } from "../art/map";
import type { LinkView } from "../generated/types";
import { classes, Tooltip, vars } from "../ui";
import styles from "./Links.module.css";

interface Props {
  links: LinkView[];
}

function course(link: LinkView) {
  const { x: ax, y: ay } = link.first;
  const { x: bx, y: by } = link.second;
  const key = `${ax},${ay} ${bx},${by}`;
  const x = (ax + bx) / 2;
  if (ay === by) return { key, x, y: ay - 10, stair: false, path: `M${ax} ${ay - 10}H${bx}` };
  // From behind the lower hall to under the upper one's plaque.
  const [low, high] = [ay - 40, by + 20];
  const y = (low + high) / 2;
  return { key, x, y: y - 10, stair: true, path: `M${ax} ${low}C${ax} ${y} ${bx} ${y} ${bx} ${high}` };
}

export function LinkCords({ links }: Props) {
  return (
    <svg className={styles.cords} {...MAP_SIZE} aria-hidden="true">
      {links.map((link) => {
        const { key, path } = course(link);
        return (
          <g key={key} className={classes(link.factor ? styles.lit : link.strength === 0 && styles.plain)}>
            <path d={path} className={styles.rim} />
            <path d={path} className={styles.cord} />
          </g>
        );
      })}
    </svg>
  );
}

export function LinkBadges({ links }: Props) {
  return links.map((link) => {
    const { key, x, y, stair } = course(link);
    const style = vars({ x, y });
    return link.factor ? (
      <Tooltip key={key} tip={link.note}>
        <span
          role="img"
          aria-label={link.note}
          data-link={key}
          data-label={3}
          className={styles.badge}
          style={style}
        >
          <span className={classes(styles.kinds, stair && styles.stair)}>
            {link.kinds.map((kind) => (
              <span key={kind}>{kind}</span>
            ))}
          </span>
          {link.factor}
        </span>
      </Tooltip>
    ) : (
      link.strength > 0 && (
        <span key={key} aria-hidden="true" data-label={4} className={styles.knot} style={style}>
          {link.strength}
        </span>
      )
    );
  });
}
