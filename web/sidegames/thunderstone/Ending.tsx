// How a game ended, and what to do next.

import { iconArt } from "../../art/icons";
import { shell } from "../../bridge";
import { useText } from "../../bridge/react";
import type { CardFace, DelveResult, ThunderstoneView } from "../../generated/types";
import { Art, Button, classes, Dialog } from "../../ui";
import { act } from "./act";
import { FacePicture, Sign } from "./Card";
import { begin } from "./NewGame";
import { Passage } from "./Reader";
import styles from "./Scrolls.module.css";
import { beginChapter, Prizes } from "./Storybook";

interface Props {
  view: ThunderstoneView;
  result: DelveResult;
  boss: CardFace;
  paid: boolean;
  onClose: () => void;
  onLeave: (chapter: string | null) => void;
}

export function Ending({ view, result, boss, paid, onClose, onLeave }: Props) {
  const t = useText();
  const won = result.outcome === "won";
  const figures = [
    [t("thunderstone.table.score"), result.score],
    [t("thunderstone.lobby.turns"), result.turns],
    [t("thunderstone.lobby.escapes"), result.escapes],
  ] as const;
  const { story, voice } = view;
  const again = () => {
    const { chapter, difficulty, seed } = result;
    if (chapter) void beginChapter(chapter, difficulty, seed, view.seated);
    else if (result.daily) void act({ type: "delve_begin_daily", seed }, "swish");
    else void begin(difficulty, seed, result.own_set, view.seated, view.table_set);
  };
  const onward = story?.next ? "book.next" : story ? "book.open" : "end.lobby";
  const actions = (
    <>
      <Button tone="gold" data-testid="onward" onClick={() => onLeave(story?.next ?? result.chapter)}>
        {t(`thunderstone.${onward}`)}
      </Button>
      <Button onClick={again}>{t("thunderstone.end.again")}</Button>
      <Button onClick={onClose}>{t("thunderstone.end.look")}</Button>
    </>
  );
  return (
    <Dialog
      title={t(`thunderstone.outcome.${result.outcome}`)}
      width={story ? 800 : 500}
      onClose={onClose}
      actions={actions}
    >
      <div className={styles.ending}>
        {story?.closing && <Passage mate={voice?.reader.mate} text={story.closing} />}
        {story?.is_first_win && story.page.prizes.length > 0 ? (
          <Prizes page={story.page} />
        ) : (
          <div className={classes(styles.trophy, won && styles.won)}>
            {won ? <Sign name="stone" size={96} /> : <FacePicture face={boss} />}
          </div>
        )}
        {voice && <p>{t("thunderstone.book.named", { name: voice.reader.mate.name, text: voice.line })}</p>}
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
