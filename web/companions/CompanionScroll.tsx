// A companion's scroll: their affection, above their nature, their scenes or their life story.

import { useState } from "react";
import type { Pose } from "../art/disciple";
import { useText } from "../bridge/react";
import { Portrait } from "../disciples/Portrait";
import { Rename } from "../disciples/Rename";
import type { CompanionDetail } from "../generated/types";
import { Button, Heading, Meter, ScrollCard, ScrollTitle, Seal, Segmented, Tag, Tile } from "../ui";
import styles from "./CompanionScroll.module.css";
import { RoamButton } from "./RoamButton";

const PAGES = ["about", "scenes", "story"] as const;
const TASTES = ["loved", "liked", "disliked"] as const;

interface Props {
  companion: CompanionDetail;
  onPlay: (scene: number) => void;
  onMotion: (pose: Pose) => void;
}

export function CompanionScroll({ companion, onPlay, onMotion }: Props) {
  const t = useText();
  const [page, setPage] = useState<(typeof PAGES)[number]>("about");
  const [renaming, setRenaming] = useState(false);
  const { who, affection } = companion;
  return (
    <ScrollCard label={who.name}>
      <ScrollTitle
        picture={<Portrait look={who.look} size={56} />}
        title={who.name}
        caption={
          <>
            <Tag tone="accent-text">{companion.temperament}</Tag> {companion.days}
          </>
        }
        aside={
          <Button small onClick={() => setRenaming(true)}>
            {t("disciple_screen.rename")}
          </Button>
        }
      />
      <div className={styles.affection} data-testid="affection">
        <p>
          <b>{affection.level}</b>
          <span>{affection.progress}</span>
        </p>
        <Meter
          label={t("companion.affection")}
          share={affection.share}
          text={affection.progress}
          tone="accent"
        />
        <small>{affection.saved}</small>
      </div>
      <Segmented
        label={t("companion.pages")}
        options={PAGES.map((value) => ({ value, label: t(`companion.page.${value}`) }))}
        value={page}
        onChange={setPage}
      />
      {page === "about" && <Nature companion={companion} onMotion={onMotion} />}
      {page === "scenes" && <Scenes companion={companion} onPlay={onPlay} />}
      {page === "story" && <LifeStory companion={companion} />}
      {renaming && <Rename key={who.id} disciple={who} onClose={() => setRenaming(false)} />}
    </ScrollCard>
  );
}

function Nature({ companion, onMotion }: Omit<Props, "onPlay">) {
  const t = useText();
  const things = [
    ...companion.gifts,
    ...companion.touches.map(({ kind, taste }) => ({ name: t(`companion.touch.${kind}`), taste })),
  ];
  const known = TASTES.map((taste) => ({ taste, found: things.filter((each) => each.taste === taste) }));
  const untried = things.filter(({ taste }) => taste === null).length;
  return (
    <>
      <p className={styles.about}>{companion.about}</p>
      <p className={styles.whereabouts}>
        <Tag>{companion.whereabouts}</Tag>
        <RoamButton disciple={companion.who.id} />
      </p>
      <Heading aside={untried > 0 && <small>{t("companion.untried", { count: untried })}</small>}>
        {t("companion.tastes")}
      </Heading>
      <dl className={styles.rows} data-testid="tastes">
        {known.map(({ taste, found }) => (
          <div key={taste}>
            <dt>{t(`companion.taste.${taste}`)}</dt>
            <dd>{found.map(({ name }) => name).join(" · ") || "?"}</dd>
          </div>
        ))}
      </dl>
      <Heading>{t("companion.motions")}</Heading>
      <ul className={styles.motions}>
        {companion.motions.map(({ id, name, opens }) => (
          <li key={id}>
            <Tile disabled={opens !== null} onClick={() => onMotion(id)}>
              {opens ?? name}
            </Tile>
          </li>
        ))}
      </ul>
    </>
  );
}

function Scenes({ companion, onPlay }: Omit<Props, "onMotion">) {
  const t = useText();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, also by keyboard, when no scene is open
    <ol tabIndex={0} aria-label={t("companion.page.scenes")} className={styles.scenes}>
      {companion.scenes.map(({ number, title, seen, waits }) => (
        <li key={number}>
          <Tile disabled={!seen && !waits} data-scene={number} onClick={() => onPlay(number)}>
            <small>{number}</small>
            <span>{title}</span>
            {waits && <Seal>{t("scene.new")}</Seal>}
          </Tile>
        </li>
      ))}
    </ol>
  );
}

function LifeStory({ companion }: Pick<Props, "companion">) {
  const t = useText();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long life scrolls, also by keyboard
    <ol tabIndex={0} aria-label={t("companion.page.story")} className={styles.life}>
      {companion.story.map(({ day, text }) => (
        <li key={day + text}>
          <small>{day}</small>
          {text}
        </li>
      ))}
    </ol>
  );
}
