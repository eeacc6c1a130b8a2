// One seat of the roster: a disciple on a small island or on a tile, or an empty place.

import { memo, type ReactNode } from "react";
import { hallArt } from "../art/halls";
import { iconArt } from "../art/icons";
import { useText } from "../bridge/react";
import type { DiscipleCard } from "../generated/types";
import { Art, classes, Tile } from "../ui";
import { percentOf } from "../ui/share";
import { Islet } from "./Islet";
import { Portrait } from "./Portrait";
import { Posed } from "./Posed";
import styles from "./Seat.module.css";

export const DUTY_POSES = {
  work: "stand",
  study: "read",
  seclusion: "meditate",
  expedition: "walk",
} as const;

interface Props {
  disciple: DiscipleCard;
  island: boolean;
  /** A tile with room for the whole figure and the duty. */
  large: boolean;
  selecting: boolean;
  picked: boolean;
  onChoose: (id: number) => void;
}

/** Compares props by value: every view brings new objects, but few of the 64 cards really change. */
const same = (a: Props, b: Props) => a.onChoose === b.onChoose && JSON.stringify(a) === JSON.stringify(b);

export const Seat = memo(function Seat({ disciple, island, large, selecting, picked, onChoose }: Props) {
  const t = useText();
  const shared = { "data-disciple": disciple.id, onClick: () => onChoose(disciple.id) };
  const marks = (
    <>
      {disciple.favourite && (
        <span role="img" aria-label={t("disciple_screen.favourite")} className={styles.favourite}>
          <Art src={iconArt("favourite")} size={island ? 24 : 16} />
        </span>
      )}
      {selecting && <span className={classes(styles.tick, picked && styles.ticked)} />}
    </>
  );
  const progress = disciple.awaits ? (
    <small className={styles[disciple.awaits]}>{t(`roster_screen.awaits.${disciple.awaits}`)}</small>
  ) : (
    <span className={styles.bar}>
      <span style={{ width: percentOf(disciple.share) }} />
    </span>
  );
  if (island) {
    return (
      <li>
        <button type="button" aria-pressed={picked} className={styles.island} {...shared}>
          <Ground>
            {disciple.hall && <Art src={hallArt(disciple.hall)} size={84} className={styles.hall} />}
            <Posed
              look={disciple.look}
              pose={DUTY_POSES[disciple.doing]}
              size={128}
              className={styles.figure}
            />
          </Ground>
          <span className={styles.plaque}>
            <b>{disciple.name}</b>
            <small>{t("ui.joined", { first: disciple.stage, second: disciple.duty })}</small>
            {progress}
          </span>
          {marks}
        </button>
      </li>
    );
  }
  return (
    <li>
      <Tile
        picked={picked}
        title={t("ui.joined", { first: disciple.grade, second: disciple.duty })}
        className={styles.tile}
        {...shared}
      >
        {large ? (
          <Posed look={disciple.look} pose={DUTY_POSES[disciple.doing]} size={84} className={styles.whole} />
        ) : (
          <Portrait look={disciple.look} size={36} />
        )}
        <span className={styles.words}>
          <b style={{ color: `var(--grade-${disciple.look.grade})` }}>{disciple.name}</b>
          <small>{disciple.stage}</small>
          {large && <small>{disciple.duty}</small>}
          {progress}
        </span>
        <span role="img" aria-label={`${disciple.grade}, ${disciple.duty}`} className={styles.duty}>
          <Art src={disciple.hall ? hallArt(disciple.hall) : iconArt(disciple.doing)} size={20} />
        </span>
        {marks}
      </Tile>
    </li>
  );
}, same);

export function EmptySeat({
  count,
  island,
  onClick,
}: {
  count: number;
  island: boolean;
  onClick: () => void;
}) {
  const t = useText();
  const label = t("roster_screen.empty_seats", { count });
  return (
    <li>
      {island ? (
        <button type="button" className={styles.island} onClick={onClick}>
          <Ground>
            <span aria-hidden="true" className={styles.plus}>
              +
            </span>
          </Ground>
          <span className={styles.plaque}>
            <b>{label}</b>
            <small>{t("roster_screen.recruit")}</small>
          </span>
        </button>
      ) : (
        <Tile className={classes(styles.tile, styles.empty)} onClick={onClick}>
          + {label}
        </Tile>
      )}
    </li>
  );
}

function Ground({ children }: { children: ReactNode }) {
  return (
    <span className={styles.islandView}>
      <Islet className={styles.ground} />
      {children}
    </span>
  );
}
