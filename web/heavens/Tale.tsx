// The nine heavens, and the chapters of the tale that each holds.

import { useState } from "react";
import { useText, useView } from "../bridge/react";
import { Reading } from "../companions/Scene";
import { goTo, usePicked } from "../panel/place";
import { RealmPages } from "../realms/RealmPages";
import { Backdrop, runCommand, ScrollCard, ScrollTitle, Seal, Tile } from "../ui";
import { SkyBackdrop } from "./SkyBackdrop";
import styles from "./Tale.module.css";

export function Tale() {
  const t = useText();
  const view = useView("tale");
  const picked = usePicked("tale");
  const [reading, setReading] = useState<{ chapter: number; sky: string } | null>(null);
  const shown = view?.skies.find(({ id }) => id === (picked ?? view.current));
  if (!view || !shown) return null;
  return (
    <Backdrop columns="minmax(0, 1fr) 350px">
      <div className={styles.page}>
        <RealmPages page="tale" />
        <ul aria-label={t("tale.skies")} className={styles.skies}>
          {view.skies.map(({ id, name, heavens, reached, chapters }) => (
            <li key={id}>
              <Tile picked={id === shown.id} className={styles.sky} onClick={() => goTo("tale", id)}>
                <span className={styles.picture}>
                  {reached && <SkyBackdrop sky={id} size={[200, 130]} scale={0.75} />}
                </span>
                <span>
                  {name} {chapters.some(({ waits }) => waits) && <Seal>{t("scene.new")}</Seal>}
                </span>
                <small>{heavens}</small>
              </Tile>
            </li>
          ))}
        </ul>
      </div>
      <ScrollCard label={shown.name}>
        <ScrollTitle title={shown.name} caption={shown.lore} />
        <ol className={styles.chapters}>
          {shown.chapters.map(({ number, title, open, waits }) => (
            <li key={number}>
              <Tile
                data-chapter={number}
                aria-disabled={!open}
                onClick={() => open && setReading({ chapter: number, sky: shown.id })}
              >
                <span className={styles.words}>
                  <small>{t("tale.chapter", { number })}</small>
                  {title}
                </span>
                {waits && <Seal>{t("scene.new")}</Seal>}
              </Tile>
            </li>
          ))}
        </ol>
        <p className={styles.note}>{view.progress}</p>
      </ScrollCard>
      {reading && <Chapter {...reading} onClose={() => setReading(null)} />}
    </Backdrop>
  );
}

function Chapter({ chapter, sky, onClose }: { chapter: number; sky: string; onClose: () => void }) {
  const view = useView("chapter", { chapter });
  if (!view?.lines.length) return null;
  return (
    <Reading
      view={view}
      scenery={<SkyBackdrop sky={sky} size={[580, 200]} scale={1} />}
      onClose={onClose}
      onEnd={() => runCommand({ type: "read_chapter", chapter })}
    />
  );
}
