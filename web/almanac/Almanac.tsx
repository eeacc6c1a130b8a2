// The year's terms and festivals: one that the sect has lived through shows its island and what was said.

import { useMemo, useState } from "react";
import { emblemSvg, seasonDrawing } from "../art/almanac";
import { iconArt } from "../art/icons";
import { islandSvg } from "../art/island";
import { useText, useView } from "../bridge/react";
import type { SeasonPage } from "../generated/types";
import { Art, Heading, Tile } from "../ui";
import styles from "./Almanac.module.css";

/** `next` says which season is coming. */
export function Almanac({ next }: { next: string | undefined }) {
  const t = useText();
  const [season, setSeason] = useState<string | null>(null);
  const view = useView("almanac", { season });
  if (!view) return null;
  return (
    <>
      <fieldset aria-label={t("almanac.seasons")} className={styles.seasons}>
        {view.seasons.map(({ id, name, met }) => (
          <Tile
            key={id}
            data-season={id}
            data-met={met}
            title={name}
            aria-label={met ? name : t("almanac.unmet_tile", { name })}
            picked={id === view.picked.id}
            onClick={() => setSeason(id)}
          >
            {met ? <Art svg={emblemSvg(id)} size={32} /> : <Art src={iconArt("calendar")} size={16} />}
          </Tile>
        ))}
        <p>{next}</p>
      </fieldset>
      <Season page={view.picked} realm={view.realm} />
    </>
  );
}

function Season({ page, realm }: { page: SeasonPage; realm: number }) {
  const t = useText();
  const { id, about } = page;
  const island = useMemo(
    () => islandSvg(realm, [], "day", null, about ? seasonDrawing(id) : ""),
    [realm, id, about],
  );
  return (
    <section aria-label={page.name} data-testid="season" className={styles.season}>
      <Heading aside={<small>{page.dates}</small>}>{page.name}</Heading>
      <Art svg={island} className={styles.island} />
      <div className={styles.said}>
        <p>{about ?? t("almanac.unmet")}</p>
        {page.lines.map(({ speaker, text }) => (
          <p key={text} data-testid="season-line">
            <b>{speaker}</b> {text}
          </p>
        ))}
      </div>
    </section>
  );
}
