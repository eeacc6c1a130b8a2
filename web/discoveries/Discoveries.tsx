// The page of what has been found: the subjects down the side, and for one or all what is next and what is new.

import { Almanac } from "../almanac/Almanac";
import { iconArt } from "../art/icons";
import { useText, useView } from "../bridge/react";
import type { DiscoveriesView, DiscoveryHint } from "../generated/types";
import { goTo, pick, usePicked } from "../panel/place";
import { Pages } from "../record/Pages";
import { Art, Button, Heading, Meter, Tile } from "../ui";
import styles from "./Discoveries.module.css";

const EVERYTHING = "everything";

export function Discoveries() {
  const t = useText();
  const view = useView("discoveries", { subject: usePicked("discoveries") });
  if (!view) return null;
  const all = { id: EVERYTHING, icon: "record", name: t("discoveries.everything"), progress: view.progress };
  return (
    <Pages page="discoveries" tools={null}>
      <div className={styles.spread}>
        <fieldset aria-label={t("discoveries.subjects")} className={styles.subjects}>
          {[all, ...view.subjects].map(({ id, icon, name, progress }) => (
            <Tile
              key={id}
              data-subject={id}
              picked={id === (view.picked ?? EVERYTHING)}
              onClick={() => pick("discoveries", id)}
            >
              <Art src={iconArt(icon)} size={28} />
              <span className={styles.words}>
                {name}
                <span className={styles.count}>
                  <span aria-hidden="true">
                    <Meter label={name} share={progress.share} tone="gold" />
                  </span>
                  <small>{progress.text}</small>
                </span>
              </span>
            </Tile>
          ))}
          {view.closed && <p>{view.closed}</p>}
        </fieldset>
        <div className={styles.detail}>
          {view.picked === "calendar" ? <Almanac next={view.hints[0]?.text} /> : <Lately view={view} />}
        </div>
      </div>
    </Pages>
  );
}

function Lately({ view }: { view: DiscoveriesView }) {
  const t = useText();
  return (
    <>
      {view.hints.length > 0 && <Heading>{t("discoveries.next")}</Heading>}
      {view.hints.map((hint) => (
        <Hint key={hint.subject} hint={hint} />
      ))}
      <Heading>{t("discoveries.latest")}</Heading>
      {view.finds.length === 0 && <p>{t("discoveries.nothing")}</p>}
      <ul className={styles.finds}>
        {view.finds.map(({ icon, name, day }) => (
          <li key={icon + name} data-testid="find">
            <Art src={iconArt(icon)} size={22} />
            <span>{name}</span>
            <small>{day}</small>
          </li>
        ))}
      </ul>
    </>
  );
}

function Hint({ hint }: { hint: DiscoveryHint }) {
  const t = useText();
  const [screen = "discoveries", page] = hint.screen?.split("/") ?? [undefined, hint.subject];
  return (
    <div data-hint={hint.subject} className={styles.hint}>
      <Art src={iconArt(hint.icon)} size={28} />
      <p>{hint.text}</p>
      <Button aria-label={t("discoveries.go_to", { name: hint.name })} onClick={() => goTo(screen, page)}>
        {t("discoveries.go")}
      </Button>
    </div>
  );
}
