// The storybook, lying open: its contents on the left, and one chapter on the right.

import { useText } from "../../bridge/react";
import type { CardFace, DelvePage, Reader, ThunderstoneView } from "../../generated/types";
import { Button, Segmented } from "../../ui";
import { act } from "./act";
import { CardButton, Picture, Sign } from "./Card";
import type { Waiting } from "./GameInHand";
import type { Difficulty } from "./NewGame";
import { Passage, ReaderChoice, type Seating } from "./Reader";
import { Reading } from "./Scrolls";
import styles from "./Storybook.module.css";

export interface Bookmark {
  /** Null for the last one reached. */
  chapter: string | null;
  difficulty: Difficulty;
}

export function beginChapter(chapter: string, asked: Difficulty, seed: number | null, reader: Reader | null) {
  const difficulty = asked === "guided" ? "normal" : asked;
  return act({ type: "delve_begin_chapter", chapter, difficulty, seed, reader }, "swish");
}

/** Pictures alone, each with its card's note. */
function Vignettes({ faces }: { faces: readonly CardFace[] }) {
  return (
    <ul className={styles.vignettes}>
      {faces.map((face) => (
        <li key={face.id}>
          <CardButton face={face} aria-label={face.name}>
            <Picture id={face.picture} className={styles.vignette} />
          </CardButton>
        </li>
      ))}
    </ul>
  );
}

export function Prizes({ page }: { page: DelvePage }) {
  const t = useText();
  return (
    <div className={styles.prizes}>
      <h3>{t("thunderstone.book.prizes_won")}</h3>
      <ul>
        {page.prizes.map((face) => (
          <li key={face.id}>
            <CardButton face={face} />
          </li>
        ))}
      </ul>
    </div>
  );
}

/** What makes a chapter play as it does: the rule, and the boss's traits. */
function Terms({ page }: { page: DelvePage }) {
  const t = useText();
  const { boss, rule } = page;
  return (
    <div className={styles.terms}>
      <Picture id={boss.picture} className={styles.boss} />
      <div>
        <p className={styles.rule}>
          <b>{rule.name}</b> · {rule.about}
        </p>
        <p>
          <strong>{boss.name}</strong> · {t("thunderstone.sum.health", { health: boss.health ?? 0 })}
        </p>
        {boss.keywords.map(({ id, label, about }) => (
          <p key={id}>
            <b>{label}</b> {about}
          </p>
        ))}
      </div>
    </div>
  );
}

export function ChapterScroll({ page, onClose }: { page: DelvePage; onClose: () => void }) {
  return (
    <Reading title={page.title} width={720} onClose={onClose}>
      <Passage mate={undefined} text={page.opening} />
      <Terms page={page} />
    </Reading>
  );
}

interface Props {
  view: ThunderstoneView;
  bookmark: Bookmark;
  onBookmark: (bookmark: Bookmark) => void;
  seating: Seating;
  waiting: Waiting | null;
}

export function Storybook({ view, bookmark, onBookmark, seating, waiting }: Props) {
  const t = useText();
  const { contents, page } = view.book;
  const { difficulty } = bookmark;
  return (
    <div className={styles.book}>
      <nav className={styles.leaf} aria-label={t("thunderstone.book.contents")}>
        <h2>{t("thunderstone.book.title")}</h2>
        <ol className={styles.contents}>
          {contents.map(({ id, number, name, boss_picture, open, won_on }) => (
            <li key={id}>
              <button
                type="button"
                disabled={!open}
                aria-current={id === page.id}
                data-testid={`chapter:${number}`}
                onClick={() => onBookmark({ chapter: id, difficulty })}
              >
                <b>{number}</b>
                <Picture id={boss_picture} className={styles.thumb} />
                <span>{open ? name : t("thunderstone.book.shut")}</span>
                {won_on && (
                  <small>
                    <Sign name="stone" size={16} />
                    {won_on}
                  </small>
                )}
              </button>
            </li>
          ))}
        </ol>
      </nav>
      <section className={styles.leaf} aria-label={page.title}>
        <h2>
          {page.title} <small>{page.record}</small>
        </h2>
        <Passage mate={(seating.chosen ?? view.readers[0])?.mate} text={page.opening} />
        <Terms page={page} />
        <div>
          <h3>{t("thunderstone.book.village")}</h3>
          <Vignettes faces={page.village} />
        </div>
        {page.prizes.length > 0 && (
          <div>
            <h3>{t(page.won ? "thunderstone.book.prizes_won" : "thunderstone.book.prizes")}</h3>
            <Vignettes faces={page.prizes} />
          </div>
        )}
        <div className={styles.start}>
          <ReaderChoice readers={view.readers} seating={seating} />
          <Segmented
            label={t("thunderstone.lobby.difficulty")}
            options={(["easy", "normal", "hard"] as const).map((value) => ({
              value,
              label: t(`delve_difficulty.${value}`),
            }))}
            value={difficulty}
            onChange={(value) => onBookmark({ chapter: page.id, difficulty: value })}
          />
          {waiting ? (
            <Button onClick={waiting.onResume}>{t("thunderstone.lobby.in_hand")}</Button>
          ) : (
            <Button
              tone="gold"
              data-testid="read"
              onClick={() => beginChapter(page.id, difficulty, null, seating.reader)}
            >
              {t(page.won ? "thunderstone.book.again" : "thunderstone.book.begin")}
            </Button>
          )}
        </div>
      </section>
    </div>
  );
}
