// How a game ended, and what to do next.

import { iconArt } from "../../art/icons";
import { shell } from "../../bridge";
import { useText } from "../../bridge/react";
import type { CardFace, DelveResult, ThunderstoneView } from "../../generated/types";
import { Art, Button, classes, Dialog } from "../../ui";
import { act } from "./act";
import { Picture, Sign } from "./Card";
import { begin } from "./NewGame";
import styles from "./Scrolls.module.css";

interface Props {
  view: ThunderstoneView;
  result: DelveResult;
  boss: CardFace;
  paid: boolean;
  onClose: () => void;
}

export function Ending({ view, result, boss, paid, onClose }: Props) {
  const t = useText();
  const won = result.outcome === "won";
  const figures = [
    [t("thunderstone.table.score"), result.score],
    [t("thunderstone.lobby.turns"), result.turns],
    [t("thunderstone.lobby.escapes"), result.escapes],
  ] as const;
  const actions = (
    <>
      <Button tone="gold" onClick={() => act({ type: "delve_leave" })}>
        {t("thunderstone.end.lobby")}
      </Button>
      <Button onClick={() => begin(result.difficulty, result.seed, result.own_set)}>
        {t("thunderstone.end.again")}
      </Button>
      <Button onClick={onClose}>{t("thunderstone.end.look")}</Button>
    </>
  );
  return (
    <Dialog
      title={t(`thunderstone.outcome.${result.outcome}`)}
      width={500}
      onClose={onClose}
      actions={actions}
    >
      <div className={styles.ending}>
        <div className={classes(styles.trophy, won && styles.won)}>
          {won ? <Sign name="stone" size={96} /> : <Picture id={boss.picture} />}
        </div>
        <dl className={styles.figures}>
          {figures.map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        {view.is_best && <p className={styles.news}>{t("thunderstone.end.best")}</p>}
        {won && paid && (
          <p className={styles.news}>
            <Art src={iconArt("chest")} size={30} />
            {t("thunderstone.end.paid")}
            <Button small onClick={() => shell({ type: "open_panel", screen: "fate/chests" })}>
              {t("thunderstone.end.to_prize")}
            </Button>
          </p>
        )}
        <small>
          {result.mode} · {t("thunderstone.lobby.seed")} {result.seed}
          <br />
          {view.prize}
        </small>
      </div>
    </Dialog>
  );
}
